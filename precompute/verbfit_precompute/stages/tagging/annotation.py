"""What a treebank, a tagger or a table of triples says of a language: lemmas, kinds and triples."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from verbfit.corpora.formats import is_annotated
from verbfit.errors import InputError, QueryError
from verbfit.languages.spelling import normalise
from verbfit.languages.tags import base_language
from verbfit.reading.relations import parse_relation
from verbfit.relations import ANY_PREPOSITION
from verbfit.syntax.extraction import GRAMMARS
from verbfit.syntax.parser import parser_language
from verbfit.tables import notes_of, read_triples
from verbfit_precompute.engine.cache import cached, checksum, fingerprint
from verbfit_precompute.engine.code import code_key
from verbfit_precompute.engine.workers import map_shards
from verbfit_precompute.extraction import Tokens, extract_shard
from verbfit_precompute.plan import LanguagePlan
from verbfit_precompute.stages.annotate import annotate_shard
from verbfit_precompute.stages.counting.words import count_words
from verbfit_precompute.text.corpus import TextShard, read_paragraphs, store_shards, table_encoding
from verbfit_precompute.text.treebanks import read_conllu


def given_annotation(
    plan: LanguagePlan, language: str, cache: Path, notes: list[str]
) -> list[Path]:
    """A token file for each treebank, those among the corpora too, and for the table of triples."""

    def convert(path: Path, read: "partial[Tokens]") -> Path:
        key = fingerprint(checksum(path), language, plan.encoding, code_key(read))
        return cached(cache / "tokens" / f"{key}.npz", lambda out: read().save(out))

    corpora = [file for file in plan.files if is_annotated(file, plan.encoding)]
    treebanks = dict.fromkeys(path.resolve() for path in (*plan.treebanks, *corpora))
    shards = [convert(p, partial(_read_treebank, p, language, plan.encoding)) for p in treebanks]
    if path := plan.triples:
        rows = read_triples(path, encoding=table_encoding(path, plan.encoding))
        notes += notes_of(rows)
        shards.append(convert(path, partial(_triples_as_tokens, rows, path, language)))
    return shards


def parse_text(
    plan: LanguagePlan, shards: Sequence[TextShard], language: str, cache: Path
) -> dict[TextShard, Path]:
    """The token files of all shards, or of a sample made of the opening of every file."""
    if not plan.parser:
        return {}
    if plan.parsed_words is not None:
        share = -(-plan.parsed_words // len(plan.files))
        paragraphs = (text for file in plan.files for text in _opening(file, plan.encoding, share))
        shards = list(store_shards(paragraphs, "", cache))
    parse = partial(_parse, language=language, parser=plan.parser, cache=cache)
    parsed = map_shards(parse, shards, "Pieces of text parsed", processes=True)
    return dict(zip(shards, parsed, strict=True))


def annotated_lemmas(shards: Sequence[Path]) -> dict[str, str]:
    """Each annotated form's most frequent lemma."""
    counts: Counter[tuple[str, str]] = Counter()
    for shard in map(Tokens.load, shards):
        for form, (word, count) in zip(shard.forms, shard.form_counts.tolist(), strict=True):
            counts[form, shard.words[word][0]] += count
    return dict(pair for pair, _ in reversed(counts.most_common()))


def annotated_kinds(shards: Sequence[Path]) -> dict[str, Counter[str]]:
    """How often each annotated lemma was of each kind."""
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for (lemma, kind), count in count_words(shards).items():
        kinds[lemma][kind] += count
    return dict(kinds)


def _parse(shard: TextShard, language: str, parser: str, cache: Path) -> Path:
    # The labels are those of the parser's language. A folder's name need not show it.
    trained_on = parser_language(parser)
    rules = trained_on if trained_on in GRAMMARS else base_language(language)
    return extract_shard(annotate_shard(shard, parser, cache), rules, cache, rules not in GRAMMARS)


def _opening(path: Path, encoding: str | None, words: int) -> Iterator[str]:
    for paragraph in read_paragraphs(path, encoding):
        yield " ".join(paragraph.split()[:words])
        if (words := words - paragraph.count(" ") - 1) <= 0:
            return


def _read_treebank(path: Path, language: str, encoding: str | None) -> Tokens:
    return Tokens.from_parses(read_conllu(path, encoding), base_language(language), universal=True)


def _triples_as_tokens(items: pd.DataFrame, path: Path, language: str) -> Tokens:
    words: dict[tuple[str, str], int] = {}
    relations: dict[str, int] = {}
    rows = []
    columns = (map(normalise, items[name]) for name in ("verb", "relation", "noun"))
    for line, verb, typed, noun in zip(items.index, *columns, strict=True):
        try:
            relation = _relation(typed, language)
            if not (verb and noun):
                raise QueryError("a word is missing. Fill it in, or delete the row.")
        except QueryError as error:
            raise InputError(f"{path}, line {line}: {error}") from error
        ids = [words.setdefault(word, len(words)) for word in ((verb, "verb"), (noun, "noun"))]
        rows.append((ids[0], relations.setdefault(relation, len(relations)), ids[1], 0))
    triples = np.array(rows)
    return Tokens(
        words=list(words),
        word_ids=triples[:, [0, 2]].ravel(),
        bounds=np.arange(0, 2 * len(rows) + 1, 2),
        forms=[],
        form_counts=np.empty((0, 2), np.int32),
        relations=list(relations),
        triples=triples,
        link_labels=[],
        links=np.empty((0, 3), np.int32),
    )


def _relation(typed: str, language: str) -> str:
    if (relation := parse_relation(typed, language)) == ANY_PREPOSITION:
        raise QueryError("pobj lacks its preposition. Write it as in pobj:with.")
    return relation
