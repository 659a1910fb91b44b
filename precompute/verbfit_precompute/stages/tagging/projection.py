"""A first alignment, which lends frequent words their English neighbours' parts of speech."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints, Sparse, top_columns
from verbfit.errors import InputError
from verbfit.loading.bundle import Bundle
from verbfit.vocabulary import ENGLISH, Vocabulary
from verbfit_precompute.stages.counting import windows
from verbfit_precompute.stages.effort import QUICK
from verbfit_precompute.stages.tuned import alignment
from verbfit_precompute.stages.tuned.views import NEIGHBOUR_DIMENSIONS, count_view
from verbfit_precompute.text.lemmas import LemmaTable
from verbfit_precompute.text.seeds import Pair, starting_pairs

WORDS = 4_000
# This many get a vector, by which forms of one word can be told.
VECTOR_WORDS = 12_000
DIMENSIONS = 200
FIT = replace(QUICK.fit, round_words=(2_000,) * 4 + (3_000,))
# The small words beside a word say most about its part of speech.
NEIGHBOURS_WEIGHT = 0.7
VOTERS = 5
MINIMUM_SEEDS = 10


@dataclass(frozen=True)
class Projection:
    lemma_ids: Ints
    # For each of those lemmas, each part of speech's share of its English neighbours' votes.
    votes: Floats
    # By lemma id, for the most frequent; zero for those that were no candidates.
    vectors: Floats


def project_parts_of_speech(
    table: LemmaTable,
    candidates: Bools,
    sample: Sequence[windows.Sentences],
    neighbours: Sparse,
    language: str,
    bundle: Bundle,
    seeds: Sequence[Pair],
    words: int = WORDS,
) -> Projection:
    """`sample` is text as lemma ids, of which only the `candidates` may be content words.

    The first `words` of them get a vector.
    """
    lemma_ids = np.flatnonzero(candidates)
    source = _as_nouns(table, lemma_ids, language)
    target, english = bundle.language(ENGLISH).vocabulary(), bundle.english_vectors()[:WORDS]
    size = min(len(source), WORDS)
    first = starting_pairs(source, target, seeds)
    first = first[(first < [size, len(english)]).all(axis=1)]
    if len(first) < MINIMUM_SEEDS:
        raise InputError(
            f"The bootstrap cannot start: only {len(first)} frequent words are spelled or "
            "transliterated as in English, or listed as seeds. Give a few hundred frequent words "
            "and their English translations with --seeds."
        )
    ids = np.full(len(table.lemmas) + 1, MISSING, np.int32)
    ids[lemma_ids] = np.arange(len(lemma_ids))
    shape = min(len(source), words), size
    counts = windows.sum_windows(((ids[lemmas], bounds) for lemmas, bounds in sample), shape)
    rows, nouns = count_view(counts, DIMENSIONS, WORDS), np.zeros(len(target), np.uint8)
    vectors = np.zeros((lemma_ids[len(rows) - 1] + 1, rows.shape[1]), np.float32)
    vectors[lemma_ids[: len(rows)]], rows = rows, rows[:size]
    beside = count_view(neighbours[lemma_ids[:size]], NEIGHBOUR_DIMENSIONS)
    rows = np.hstack([rows, NEIGHBOURS_WEIGHT * beside])
    one_class = replace(target, pos_codes=nouns, is_name=nouns.astype(bool))
    found = alignment.align(source, one_class, rows, english, first, FIT)
    own, other = alignment.project(found, rows, english)
    nearest, _ = top_columns(own @ other.T, VOTERS)
    votes = np.eye(4)[target.categories[nearest]] / np.arange(1, nearest.shape[1] + 1)[:, None]
    shares = votes.sum(axis=1) / votes.sum(axis=(1, 2))[:, None]
    return Projection(lemma_ids[:size], shares, vectors)


def _as_nouns(table: LemmaTable, lemma_ids: Ints, language: str) -> Vocabulary:
    return Vocabulary(
        language=language,
        lemmas=[table.lemmas[i] for i in lemma_ids.tolist()],
        pos_codes=np.zeros(len(lemma_ids), np.uint8),
        frequencies=table.frequencies[lemma_ids],
        is_name=np.zeros(len(lemma_ids), bool),
        tokens=int(table.tokens.sum()),
    )
