"""A first alignment, which lends frequent words their English neighbours' parts of speech."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints, Sparse, top_columns, unit_vectors
from verbfit.errors import InputError
from verbfit.loading.bundle import Bundle
from verbfit.vocabulary import ENGLISH, Vocabulary
from verbfit_precompute.stages.counting import windows
from verbfit_precompute.stages.effort import QUICK
from verbfit_precompute.stages.tagging.paradigms import group_forms
from verbfit_precompute.stages.tagging.raw_text import NOUN, members_of
from verbfit_precompute.stages.tuned import alignment
from verbfit_precompute.stages.tuned.views import count_view
from verbfit_precompute.text.lemmas import LemmaTable
from verbfit_precompute.text.seeds import Pair, starting_pairs

WORDS = 4_000
# This many get a vector, by which forms of one word can be told.
VECTOR_WORDS = 12_000
DIMENSIONS, NEIGHBOUR_DIMENSIONS = 200, 60
FIT = replace(QUICK.fit, round_words=(2_000,) * 4 + (3_000,))
# The small words beside a word say most about its part of speech.
NEIGHBOURS_WEIGHT = 0.7
VOTERS = 5
MINIMUM_SEEDS = 10


@dataclass(frozen=True)
class Projection:
    """A row for each of the most frequent lemmas; zeros for those that were no candidates."""

    # Each part of speech's share of its English neighbours' votes.
    votes: Floats
    vectors: Floats
    # The lemma that it voted with; mostly itself.
    heads: Ints


def project_parts_of_speech(
    table: LemmaTable,
    candidates: Bools,
    sample: Sequence[windows.Sentences],
    neighbours: Sparse,
    language: str,
    bundle: Bundle,
    seeds: Sequence[Pair],
    ungrouped: bool,
) -> Projection:
    """`sample` is text as lemma ids, of which only the `candidates` may be content words.

    English has no plurals to match, so `ungrouped` forms first join by the commonest endings.
    """
    lemma_ids = np.flatnonzero(candidates)[: VECTOR_WORDS if ungrouped else WORDS]
    ids = np.full(len(table.lemmas) + 1, MISSING, np.int32)
    # Rarer words get no row, but take up room in the window.
    ids[:-1][candidates] = np.arange(candidates.sum())
    shape = len(lemma_ids), min(len(lemma_ids), WORDS)
    counts = windows.sum_windows(((ids[lemmas], bounds) for lemmas, bounds in sample), shape)
    vectors = count_view(counts, DIMENSIONS, WORDS)
    heads: Ints = np.arange(len(lemma_ids))
    if ungrouped:
        forms = [table.lemmas[i] for i in lemma_ids.tolist()]
        heads = group_forms(forms, np.full(len(forms), NOUN), vectors)
    kept, groups = np.unique(heads, return_inverse=True)
    members = members_of(groups, len(kept))[:WORDS]
    weights = np.sqrt(table.frequencies[lemma_ids], dtype=np.float32)[:, None]
    beside = count_view(members @ neighbours[lemma_ids], NEIGHBOUR_DIMENSIONS)
    rows = np.hstack([unit_vectors(members @ (weights * vectors)), NEIGHBOURS_WEIGHT * beside])
    votes = _votes(_as_nouns(table, lemma_ids[kept[:WORDS]], language), rows, bundle, seeds)

    def by_lemma(values: Floats) -> Floats:
        return np.asarray(members_of(lemma_ids, lemma_ids[-1] + 1).astype(np.float32) @ values)

    lemma_heads = np.arange(len(table.lemmas))
    lemma_heads[lemma_ids] = lemma_ids[heads]
    return Projection(by_lemma(members.T @ votes), by_lemma(vectors), lemma_heads)


def _votes(source: Vocabulary, rows: Floats, bundle: Bundle, seeds: Sequence[Pair]) -> Floats:
    target, english = bundle.language(ENGLISH).vocabulary(), bundle.english_vectors()[:WORDS]
    first = starting_pairs(source, target, seeds)
    first = first[(first < [len(rows), len(english)]).all(axis=1)]
    if len(first) < MINIMUM_SEEDS:
        raise InputError(
            f"The bootstrap cannot start: only {len(first)} frequent words are spelled or "
            "transliterated as in English, or listed as seeds. Give a few hundred frequent words "
            "and their English translations with --seeds."
        )
    nouns = np.zeros(len(target), np.uint8)
    one_class = replace(target, pos_codes=nouns, is_name=nouns.astype(bool))
    found = alignment.align(source, one_class, rows, english, first, FIT)
    own, other = alignment.project(found, rows, english)
    nearest, _ = top_columns(own @ other.T, VOTERS)
    votes = np.eye(4)[target.categories[nearest]] / np.arange(1, nearest.shape[1] + 1)[:, None]
    return np.asarray(votes.sum(axis=1) / votes.sum(axis=(1, 2))[:, None])


def _as_nouns(table: LemmaTable, lemma_ids: Ints, language: str) -> Vocabulary:
    return Vocabulary(
        language=language,
        lemmas=[table.lemmas[i] for i in lemma_ids.tolist()],
        pos_codes=np.zeros(len(lemma_ids), np.uint8),
        frequencies=table.frequencies[lemma_ids],
        is_name=np.zeros(len(lemma_ids), bool),
        tokens=int(table.tokens.sum()),
    )
