"""Triples of a small corpus as a vocabulary and slots of their own, apart from the model's ids."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from verbfit.arrays import MISSING, Arrays
from verbfit.classes.counts.corpus_names import WORDS
from verbfit.vocabulary import Vocabulary, pos_code
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.counting.dependencies import (
    NAME,
    OTHER,
    PERSON,
    Dependencies,
    count_slots,
)


class TaggedWord(NamedTuple):
    lemma: str
    # "verb", "noun", "name", "person" for a personal pronoun, or anything else.
    kind: str
    synset: int = MISSING


Triple = tuple[TaggedWord, str, TaggedWord]


def shard_triples(paths: Iterable[Path]) -> Iterator[Triple]:
    for tokens in map(Tokens.load, paths):
        words = [TaggedWord(*word) for word in tokens.words]
        for verb, relation, head, _ in tokens.triples.tolist():
            yield words[verb], tokens.relations[relation], words[head]


def count_triples(triples: Iterable[Triple], language: str) -> Arrays:
    """A word's frequency is the number of triples that it is in."""
    found = [triple for triple in triples if triple[0].kind == "verb"]
    counts = Counter(verb for verb, _, _ in found)
    counts.update(head for _, _, head in found if head.kind == "noun")
    words = sorted(counts, key=lambda word: (-counts[word], word))
    ids = {word: i for i, word in enumerate(words)}
    vocabulary = Vocabulary(
        language=language,
        lemmas=[word.lemma for word in words],
        pos_codes=np.array([pos_code(word.kind) for word in words], np.uint8),
        frequencies=np.array([counts[word] for word in words], np.int64),
        is_name=np.zeros(len(words), bool),
        tokens=len(found),
    )

    def head_id(head: TaggedWord) -> int:
        others = {"name": NAME, "person": PERSON}
        return ids[head] if head.kind == "noun" else others.get(head.kind, OTHER)

    relations = {name: i for i, name in enumerate(sorted({name for _, name, _ in found}))}
    rows = np.array([(ids[v], relations[r], head_id(h), 0) for v, r, h in found], np.int32)
    arrays = {WORDS + name: array for name, array in vocabulary.to_arrays().items()}
    arrays |= count_slots(
        Dependencies(list(relations), rows.reshape(-1, 4)), vocabulary
    ).to_arrays()
    tags = np.array([word.synset for word in words], np.int32)
    return arrays | ({"tags": tags} if (tags != MISSING).any() else {})
