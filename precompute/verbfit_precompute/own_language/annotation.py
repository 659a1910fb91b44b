"""What a treebank, a tagger or a table of triples says of a language: lemmas, kinds and triples."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from verbfit.errors import InputError, QueryError
from verbfit.languages import get_language
from verbfit.reading.relations import parse_relation
from verbfit.relations import ANY_PREPOSITION, preposition_of, prepositional
from verbfit.syntax.extraction import GRAMMARS
from verbfit.tables import read_items
from verbfit.texts.formats import read_text
from verbfit_precompute.engine.cache import cached, checksum, fingerprint
from verbfit_precompute.engine.code import code_key
from verbfit_precompute.engine.workers import map_shards
from verbfit_precompute.extraction import Tokens, extract_shard
from verbfit_precompute.stages.annotate import annotate_shard
from verbfit_precompute.stages.counting.words import count_words
from verbfit_precompute.text.conllu import read_conllu
from verbfit_precompute.text.corpus import TextShard, store_shards


def treebank_shard(path: Path, language: str, cache: Path) -> Path:
    key = fingerprint(checksum(path), language, code_key(Tokens, read_conllu))
    return cached(
        cache / "tokens" / f"{key}.npz",
        lambda shard: Tokens.from_parses(read_conllu(path), language, universal=True).save(shard),
    )


def triples_shard(path: Path, language: str, cache: Path) -> Path:
    key = fingerprint(checksum(path), language, code_key(_read_triples))
    return cached(cache / "tokens" / f"{key}.npz", lambda s: _read_triples(path, language).save(s))


def tagged_shards(
    files: Sequence[Path], encoding: str | None, language: str, tagger: str, words: int, cache: Path
) -> list[Path]:
    """The opening of every file, `words` in all, through a spaCy pipeline."""
    share = -(-words // len(files))
    paragraphs = (text for file in files for text in _opening(file, encoding, share))
    tag = partial(_tag, language=language, tagger=tagger, cache=cache)
    return list(map_shards(tag, list(store_shards(paragraphs, "", cache)), f"Parsing ({tagger})"))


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


def _tag(shard: TextShard, language: str, tagger: str, cache: Path) -> Path:
    universal = language not in GRAMMARS
    return extract_shard(annotate_shard(shard, tagger, cache), language, cache, universal)


def _opening(path: Path, encoding: str | None, words: int) -> Iterator[str]:
    for block in read_text(path, encoding):
        for line in block.text.splitlines():
            if paragraph := list(islice(line.split(), words)):
                yield " ".join(paragraph)
                words -= len(paragraph)
                if not words:
                    return


def _read_triples(path: Path, language: str) -> Tokens:
    words: dict[tuple[str, str], int] = {}
    relations: dict[str, int] = {}
    rows = []
    items = read_items(path)
    columns = (items[name] for name in ("verb", "relation", "noun"))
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
    try:
        relation = parse_relation(typed)
    except QueryError as error:
        raise QueryError(
            f'relation "{typed}" is unknown. Use subj, obj, iobj or pobj:PREPOSITION.'
        ) from error
    if relation == ANY_PREPOSITION:
        raise QueryError("pobj lacks its preposition. Write it as in pobj:with.")
    preposition = preposition_of(relation)
    return (
        prepositional(get_language(language).preposition(preposition)) if preposition else relation
    )
