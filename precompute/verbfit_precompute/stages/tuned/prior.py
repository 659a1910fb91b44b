"""Learning how source relations map to English ones over all verbs, without any labelled pair."""

import numpy as np

from verbfit.arrays import Floats, group_sums
from verbfit.relations import CORE_RELATIONS
from verbfit.slots import Slots
from verbfit.transfer.base import Queries
from verbfit.transfer.positions import PositionPrior
from verbfit.transfer.weighted import WeightedTransfer

ROUNDS = 5
VERBS = 3
FEWEST_HEADS = 5
# The first guess counts as much as this many slots.
SMOOTHING = 3.0


def learn_prior(transfer: WeightedTransfer, source: Slots) -> PositionPrior:
    """Expectation maximisation: map every slot under the prior, then count what was mapped."""
    taught = np.flatnonzero(source.distinct_heads >= FEWEST_HEADS)
    verbs, relations = source.verbs[taught], [source.relation(slot) for slot in taught]
    translations = transfer.space.neighbours(verbs, VERBS)
    queries = Queries(verbs, relations, translations, source.heads[taught], source)
    query, rank, slot = transfer.english_slots(queries)
    names, mapper = sorted({*relations, *CORE_RELATIONS}), transfer.mapper()
    start = PositionPrior.first_guess(names, transfer.preferences.slots.relations)
    found = mapper.pairings(start, queries, query, query * VERBS + rank, slot)
    cells = np.ravel_multi_index(found.lift_cells, start.lifts.shape, mode="wrap")

    def counts(odds: Floats) -> Floats:
        chances = found.chances(odds, mapper.matching.unmatched) / (1 + rank)
        return group_sums(cells[: found.asked], chances, start.lifts.size)

    lifts = guess = start.lifts.ravel()
    for _ in range(ROUNDS):
        odds = lifts[cells] * found.by_shares
        mapped, by_chance = counts(odds * found.by_heads), counts(odds) / lifts
        lifts = (mapped + SMOOTHING) / (by_chance + SMOOTHING / guess)
    return PositionPrior(names, lifts.reshape(start.lifts.shape))
