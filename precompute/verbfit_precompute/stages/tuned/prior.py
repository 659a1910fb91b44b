"""Learning how source relations map to English ones over all verbs, without any labelled pair."""

import numpy as np
import pandas as pd

from verbfit.arrays import Floats, group_shares, group_sums
from verbfit.relations import CORE_RELATIONS, INDIRECT_OBJECT, OBJECT, SUBJECT, prepositional
from verbfit.slots import Slots
from verbfit.transfer.base import Queries
from verbfit.transfer.positions import PositionPrior
from verbfit.transfer.weighted import WeightedTransfer

ROUNDS = 5
VERBS = 3
FEWEST_HEADS = 5
# The first guess counts as much as this many slots.
SMOOTHING = 3.0
# What an indirect object becomes in English, where no triple can tell; then any other position.
DATIVE_LIFTS = {INDIRECT_OBJECT: 1.0, prepositional("to"): 1.0, OBJECT: 1.0}
NO_DATIVE = 0.001
# The lift of a guessed subject or object for the other one's place, against that for its own.
SWAPPED = {(SUBJECT, OBJECT): 0.02, (OBJECT, SUBJECT): 0.03}


def learn_prior(
    transfer: WeightedTransfer, source: Slots, parsed: bool, most: int | None
) -> PositionPrior:
    """Expectation maximisation: map every slot under the prior, then count what was mapped.

    Of each relation, the slots of the `most` frequent verbs are enough.
    """
    translated = source.verbs < transfer.space.size()
    taught = np.flatnonzero((source.distinct_heads >= FEWEST_HEADS) & translated)
    if most:
        codes = source.relation_ids[taught]
        taught = taught[pd.Series(codes).groupby(codes).cumcount().to_numpy() < most]
    verbs, relations = source.verbs[taught], [source.relation(slot) for slot in taught]
    translations = transfer.space.neighbours(verbs, VERBS)
    queries = Queries(verbs, relations, translations, source.heads[taught], source)
    query, rank, slot = transfer.english_slots(queries)
    names, mapper = sorted({*relations, *CORE_RELATIONS}), transfer.mapper()
    start = PositionPrior.first_guess(names, transfer.preferences.slots.relations)
    found = mapper.pairings(start, queries, query, query * VERBS + rank, slot)
    cells = np.ravel_multi_index(found.lift_cells, start.lifts.shape, mode="wrap")

    def counts(odds: Floats) -> Floats:
        chances = found.chances(odds, mapper.matching.unmatched)
        chances = group_shares(found.source[: found.asked], chances) / (1 + rank)
        return group_sums(cells[: found.asked], chances, start.lifts.size)

    lifts = guess = start.lifts.ravel()
    for _ in range(ROUNDS):
        odds = lifts[cells] * found.by_shares
        mapped, by_chance = counts(odds * found.by_heads), counts(odds) / lifts
        lifts = (mapped + SMOOTHING) / (by_chance + SMOOTHING / guess)
    prior = PositionPrior(names, lifts.reshape(start.lifts.shape))
    return prior if parsed else _with_fixed_roles(prior, source, transfer.preferences.slots)


def _with_fixed_roles(prior: PositionPrior, source: Slots, english: Slots) -> PositionPrior:
    """What triples without a parse cannot teach. Word order mixes subjects up with objects, which
    would be learnt as a swap. And it shows no dative, yet a user may ask for that of danken.
    """
    lifts = prior.lifts.copy()
    for roles, share in SWAPPED.items():
        row, (own, other) = prior.rows(roles)[0], english.relation_codes(roles)
        lifts[row, other] = share * lifts[row, own]
    if INDIRECT_OBJECT not in source.relations:
        datives = [DATIVE_LIFTS.get(relation, NO_DATIVE) for relation in english.relations]
        lifts[prior.rows([INDIRECT_OBJECT])] = datives
    return PositionPrior(prior.relations, lifts)
