"""A first bootstrap without word classes, which lends frequent words their English neighbours'."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints, top_columns
from verbfit.errors import InputError
from verbfit.side import Side
from verbfit.spaces.bootstrap import bootstrap, cognate_seeds, frequent_words
from verbfit.spaces.counts import CountSpace
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.counting import windows
from verbfit_precompute.own_language.lexicon import Lexicon
from verbfit_precompute.own_language.seeds import Pair, seed_ids

WORDS = 4_000
ROUNDS = 3
VOTERS = 5
MINIMUM_SEEDS = 10


@dataclass(frozen=True)
class Projection:
    lemma_ids: Ints
    # For each of those lemmas, each word class's share of its English neighbours' votes.
    votes: Floats


def project_classes(
    lexicon: Lexicon,
    candidates: Bools,
    sample: Sequence[windows.Sentences],
    language: str,
    english: Side,
    seeds: Sequence[Pair],
) -> Projection:
    """`sample` is text as lemma ids, of which only the `candidates` may be content words."""
    lemma_ids = np.flatnonzero(candidates)
    source = _classless(lexicon, lemma_ids, language)
    size = frequent_words(source)
    ids = np.full(len(lexicon.lemmas) + 1, MISSING, np.int32)
    ids[lemma_ids] = np.arange(len(lemma_ids))
    counts = windows.sum_windows(((ids[lemmas], bounds) for lemmas, bounds in sample), (size, size))
    tables = {language: windows.context_table(counts, size), english.language: english.contexts()}
    target = english.vocabulary()
    given = seed_ids(seeds, source, target)
    first = np.concatenate([given, cognate_seeds(source, target)])
    if len(first) < MINIMUM_SEEDS:
        raise InputError(
            f"The bootstrap cannot start: only {len(first)} frequent words are spelled as in "
            "English or listed as seeds. Give a few hundred frequent words and their English "
            "translations with --seeds."
        )
    steps = bootstrap(_compete(source, 1), _compete(target, 2), tables.__getitem__, first)
    *_, dimensions = islice(steps, ROUNDS + 1)
    space = CountSpace(source, target, tables.__getitem__, dimensions)
    words, others = np.arange(min(size, WORDS)), np.arange(min(space.size(reverse=True), WORDS))
    nearest, _ = top_columns(space.similarities(words, others), VOTERS)
    votes = np.eye(4)[target.classes[nearest]] / np.arange(1, nearest.shape[1] + 1)[:, None]
    return Projection(lemma_ids[words], votes.sum(axis=1) / votes.sum(axis=(1, 2))[:, None])


def _classless(lexicon: Lexicon, lemma_ids: Ints, language: str) -> Vocabulary:
    return Vocabulary(
        language=language,
        lemmas=[lexicon.lemmas[i] for i in lemma_ids.tolist()],
        pos_codes=np.zeros(len(lemma_ids), np.uint8),
        frequencies=lexicon.frequencies[lemma_ids],
        is_name=np.zeros(len(lemma_ids), bool),
        tokens=int(lexicon.tokens.sum()),
    )


def _compete(vocabulary: Vocabulary, rest: int) -> Vocabulary:
    """The frequent words in one class, and the rest in a class that the other language lacks."""
    codes = np.where(np.arange(len(vocabulary)) < WORDS, 0, rest)
    return replace(vocabulary, pos_codes=codes, is_name=np.zeros(len(vocabulary), bool))
