"""Two verbs side by side: the nouns that set each apart, and those that they share."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Bools, Floats, Ints
from verbfit.errors import QueryError
from verbfit.model import Model
from verbfit.whatif.sketch.cooccurrence import association
from verbfit.whatif.sketch.entries import Entry, best
from verbfit.whatif.sketch.headword import check_count, shown_relations
from verbfit.whatif.sketch.verb_sketch import VerbSlot

# A noun leans to one verb if its logDice there is higher by this much: its Dice is four times.
LEANING = 2
# Without counts, a noun belongs to a verb if it is among so many of its best-scoring nouns.
_BEST_PREDICTED = 100

Pairs = tuple[tuple[Entry, Entry], ...]


@dataclass(frozen=True)
class SlotDifference:
    """One position of two verbs, such as the objects of essen and fressen.

    Each pair has the first verb's value and then the second's.
    """

    relation: str
    shares: tuple[float | None, float | None]
    # False if a verb was seen with no argument at all: the nouns are then sorted by their scores.
    counted: bool
    # The nouns that lean to the first verb, to neither, and to the second.
    first: Pairs
    both: Pairs
    second: Pairs


def sketch_difference(
    model: Model,
    verb: str,
    against: str,
    k: int | None = None,
    count: int = 8,
    relation: str | None = None,
) -> list[SlotDifference]:
    """The main positions of either verb, or the one `relation`."""
    check_count(count)
    one, other = model.read(verb, "verb"), model.read(against, "verb")
    if one.word == other.word:
        raise QueryError(
            f'Both verbs are counted as "{one.word.lemma}", so they do not differ. Give another.'
        )
    relations = shown_relations(model, one, relation)
    if relation is None:
        relations += shown_relations(model, other)
    return [
        _difference(VerbSlot(model, one, shown, k), VerbSlot(model, other, shown, k), count)
        for shown in dict.fromkeys(relations)
    ]


def _difference(one: VerbSlot, other: VerbSlot, count: int) -> SlotDifference:
    counted = one.share is not None and other.share is not None
    nouns, rankings = _by_counts(one, other) if counted else _by_scores(one, other)
    chosen = (nouns[best(ranking, count)] for ranking in rankings)
    groups = (tuple(zip(one.entries(ids), other.entries(ids), strict=True)) for ids in chosen)
    return SlotDifference(one.relation, (one.share, other.share), counted, *groups)


def _by_counts(one: VerbSlot, other: VerbSlot) -> tuple[Ints, list[Floats]]:
    nouns = np.union1d(one.seen, other.seen)
    first, second = (
        association(s.model.slots, np.full(len(nouns), s.verb.word.id), s.relation, nouns)[1]
        for s in (one, other)
    )
    to_first = np.isnan(second) | (first - second >= LEANING)
    to_second = np.isnan(first) | (second - first >= LEANING)
    return nouns, _rankings(first, second, to_first, to_second)


def _by_scores(one: VerbSlot, other: VerbSlot) -> tuple[Ints, list[Floats]]:
    first, second = np.full((2, len(one.candidates[0])), np.nan)
    for slot, kept in ((one, first), (other, second)):
        top = best(slot.predictable, _BEST_PREDICTED)
        kept[top] = slot.predictable[top]
    return one.candidates[0], _rankings(first, second, np.isnan(second), np.isnan(first))


def _rankings(first: Floats, second: Floats, to_first: Bools, to_second: Bools) -> list[Floats]:
    """For each of the three lists, a figure to rank its nouns by, and NaN for the others."""
    return [
        np.where(to_first, first, np.nan),
        np.where(to_first | to_second, np.nan, np.minimum(first, second)),
        np.where(to_second, second, np.nan),
    ]
