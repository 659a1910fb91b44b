"""SemCor: parsed on its own tokens, so that every triple keeps its sense tags."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from xopen import xopen

from verbfit.classes.wordnet.inventory import lookup_form
from verbfit.parse_arrays.parses import Parses
from verbfit.relations import OBJECT, preposition_of
from verbfit.syntax.extraction import extract
from verbfit.syntax.parser import get_parser
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.cache import cached, fingerprint
from verbfit_precompute.stages.annotate import parser_key
from verbfit_precompute.stages.classes.triples import TaggedWord, Triple

SHARD_SENTENCES = 5_000
_UNTAGGED = "_"
_QUOTES = {"``": '"', "''": '"'}


class SenseToken(NamedTuple):
    form: str
    lemma: str
    # Such as "01072949-v", or "" without a tag.
    synset: str

    @property
    def words(self) -> list[str]:
        """The parser knows "took" and "place", but not "took_place"."""
        return [word for word in _QUOTES.get(self.form, self.form).split("_") if word] or ["_"]


Sentence = list[SenseToken]


def read_semcor(path: Path) -> Iterator[Sentence]:
    with xopen(path, "rt", encoding="utf-8", threads=0) as lines:
        rows = (line.rstrip("\n").split("\t") for line in lines if line.strip())
        for _, sentence in groupby(rows, key=lambda row: row[:2]):
            yield [
                SenseToken(form, lemma, "" if synset == _UNTAGGED else synset)
                for _, _, form, lemma, _, _, synset in sentence
            ]


def count_tags(path: Path) -> Counter[str]:
    return Counter(token.synset for sentence in read_semcor(path) for token in sentence)


def parse_semcor(path: Path, parser: str, cache: Path) -> Iterator[tuple[list[Sentence], Path]]:
    """Runs of the sentences that have a tagged verb, each with the file of its parses."""
    sentences = [s for s in read_semcor(path) if any(t.synset.endswith("v") for t in s)]
    for start in range(0, len(sentences), SHARD_SENTENCES):
        shard = sentences[start : start + SHARD_SENTENCES]
        words = [[word for token in sentence for word in token.words] for sentence in shard]
        target = cache / "parses" / f"{fingerprint(words, parser_key(parser))}.npz"
        yield shard, cached(target, partial(_parse, words, parser))


def tagged_triples(
    sentences: list[Sentence], parses: Parses, synsets: Mapping[str, int]
) -> Iterator[Triple]:
    """The arguments of tagged verbs. A name counts as the person, group or location that it is
    tagged as; a noun without a tag stays ambiguous.
    """
    tokens = [token for sentence in sentences for token in sentence]
    owners = [i for i, token in enumerate(tokens) for _ in token.words]
    found = extract(parses, ENGLISH)
    for verb_at, code, head_at in zip(found.verbs, found.relation_ids, found.heads, strict=True):
        verb, head = tokens[owners[verb_at]], tokens[owners[head_at]]
        is_tagged = verb.synset.endswith("v") and verb.synset in synsets
        if not is_tagged or owners[verb_at] == owners[head_at]:
            continue
        relation = found.relations[code]
        # The preposition of "look_at" is part of the verb.
        if preposition_of(relation) in verb.words[1:]:
            relation = OBJECT
        if head.synset.endswith("n") and head.synset in synsets:
            noun = TaggedWord(lookup_form(head.lemma), "noun", synsets[head.synset])
        else:
            noun = TaggedWord(*found.words[found.word_ids[head_at]])
        yield TaggedWord(lookup_form(verb.lemma), "verb", synsets[verb.synset]), relation, noun


def _parse(words: list[list[str]], parser: str, path: Path) -> None:
    get_parser(parser).parse_tokens(words).save(path)
