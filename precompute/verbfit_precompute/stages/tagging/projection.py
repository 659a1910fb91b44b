"""Guessing the parts of speech of frequent words from those of their likely English translations.

If читать lands among read, write and recite, it gets three votes as a verb.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints, Sparse, top_columns, unit_vectors
from verbfit.loading.bundle import Bundle
from verbfit.loading.language import LanguageParts
from verbfit.vocabulary import ENGLISH, Vocabulary
from verbfit_precompute.stages.counting import windows
from verbfit_precompute.stages.effort import QUICK
from verbfit_precompute.stages.tagging import first_alignment
from verbfit_precompute.stages.tagging.paradigms import group_forms
from verbfit_precompute.stages.tagging.raw_text import NOUN, members_of
from verbfit_precompute.stages.tuned import alignment
from verbfit_precompute.stages.tuned.genre import english_order
from verbfit_precompute.stages.tuned.views import count_view
from verbfit_precompute.text.corpus_lemmas import LemmaTable
from verbfit_precompute.text.seeds import LOAN_WORDS, Pair, seed_ids, sound_alikes, starting_pairs
from verbfit_precompute.text.wanted_seeds import TooFewSeedsError, worth_translating

# This many words of each language take part in the vote.
WORDS = 4_000
# Without a lemmatiser, this many forms get a vector, which shows that sagte and sagen are one word.
VECTOR_WORDS = 12_000
DIMENSIONS, NEIGHBOUR_DIMENSIONS = 200, 60
FIT = replace(QUICK.fit, round_words=(2_000, 3_000))
# The weight of a word's direct neighbours ("the", "to") against its wider context. It is high, as
# they say most about its part of speech.
NEIGHBOURS_WEIGHT = 0.7
VOTERS = 5
MINIMUM_SEEDS = 10


@dataclass(frozen=True)
class Projection:
    """The tables have a row for each frequent lemma, which is zero for a function word."""

    # The share of the votes for noun, verb, adjective and name.
    votes: Floats
    vectors: Floats
    # The lemma whose votes it shares: sagen for sagte if there is no lemmatiser, else itself.
    heads: Ints
    # Frequent words with their likely English translations.
    pairs: list[Pair]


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

    `ungrouped` says that the lemmas are still plain forms. Since the English side has only
    lemmas, forms such as Haus and Hauses are then joined before they are translated.
    """
    lemma_ids = np.flatnonzero(candidates)[: VECTOR_WORDS if ungrouped else LOAN_WORDS]
    ids = np.full(len(table.lemmas) + 1, MISSING, np.int32)
    # Words too rare for a row still get an id, so that they keep the others apart in the text.
    ids[:-1][candidates] = np.arange(candidates.sum())
    shape = len(lemma_ids), min(len(lemma_ids), WORDS)
    counts = windows.window_counts(((ids[lemmas], bounds) for lemmas, bounds in sample), shape)
    vectors = count_view(counts, DIMENSIONS, WORDS)
    heads: Ints = np.arange(len(lemma_ids))
    if ungrouped:
        forms = [table.lemmas[i] for i in lemma_ids.tolist()]
        heads = group_forms(forms, np.full(len(forms), NOUN), vectors)
    kept, groups = np.unique(heads, return_inverse=True)
    members = members_of(groups, len(kept))[:LOAN_WORDS]
    weights = np.sqrt(table.frequencies[lemma_ids], dtype=np.float32)[:, None]
    window = unit_vectors(members @ (weights * vectors))
    beside = count_view(members @ neighbours[lemma_ids], NEIGHBOUR_DIMENSIONS, WORDS)
    source = _as_nouns(table, lemma_ids[kept[:LOAN_WORDS]], language)
    side, english = bundle.language(ENGLISH), bundle.english_vectors()
    first = _seeds(source, window, side.vocabulary(), english, seeds)
    if len(first) < MINIMUM_SEEDS:
        names = np.array([lemma[0].isupper() for lemma in source.lemmas])
        wanted = worth_translating(replace(source, is_name=names), members @ counts)
        raise TooFewSeedsError(len(first), wanted)
    votes, pairs = _votes(source, window, beside, side, english, first)

    def by_lemma(values: Floats) -> Floats:
        return np.asarray(members_of(lemma_ids, lemma_ids[-1] + 1).astype(np.float32) @ values)

    lemma_heads = np.arange(len(table.lemmas))
    lemma_heads[lemma_ids] = lemma_ids[heads]
    return Projection(by_lemma(members[:WORDS].T @ votes), by_lemma(vectors), lemma_heads, pairs)


def _seeds(
    source: Vocabulary, window: Floats, target: Vocabulary, english: Floats, listed: Sequence[Pair]
) -> Ints:
    """The user's pairs, and those found by spelling that the corpus bears out."""
    pairs, given = starting_pairs(source, target, listed), seed_ids(listed, source, target)
    pairs, given = (found[found[:, 1] < len(english)] for found in (pairs, given))
    if len(pairs) < MINIMUM_SEEDS:
        return pairs
    pairs = np.unique(np.vstack([pairs, sound_alikes(source.lemmas, target.lemmas)]), axis=0)
    sifted = first_alignment.sift(pairs[pairs[:, 1] < len(english)], window, english)
    return np.vstack([given, sifted[~np.isin(sifted[:, 0], given[:, 0])]])


def _votes(
    source: Vocabulary,
    window: Floats,
    beside: Floats,
    side: LanguageParts,
    english: Floats,
    seeds: Ints,
) -> tuple[Floats, list[Pair]]:
    target, order = side.vocabulary(), english_order(side, len(english), seeds, source.frequencies)
    pairs = first_alignment.grow(seeds, window, beside, english, order)
    nouns = np.zeros(len(target), np.uint8)
    one_class = replace(target, pos_codes=nouns, is_name=nouns.astype(bool))
    rows = np.hstack([window, NEIGHBOURS_WEIGHT * beside])
    found, pairs = alignment.align(source, one_class, rows, english, pairs, FIT, order)
    own, other = alignment.project(found, rows[:WORDS], english[order[:WORDS]])
    nearest = order[top_columns(own @ other.T, VOTERS)[0]]
    votes = np.eye(4)[target.categories[nearest]] / np.arange(1, nearest.shape[1] + 1)[:, None]
    spelled = [(source.lemmas[word], target.lemmas[other]) for word, other in pairs.tolist()]
    return np.asarray(votes.sum(axis=1) / votes.sum(axis=(1, 2))[:, None]), spelled


def _as_nouns(table: LemmaTable, lemma_ids: Ints, language: str) -> Vocabulary:
    return Vocabulary(
        language=language,
        lemmas=[table.lemmas[i] for i in lemma_ids.tolist()],
        pos_codes=np.zeros(len(lemma_ids), np.uint8),
        frequencies=table.frequencies[lemma_ids],
        is_name=np.zeros(len(lemma_ids), bool),
        tokens=int(table.tokens.sum()),
    )
