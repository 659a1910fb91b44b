"""The slot chooses the sense of a noun: Tau is rope when knotted, and dew when it glitters."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints, group_shares
from verbfit.spaces.base import Neighbours
from verbfit.spaces.senses import NounSenses
from verbfit.transfer.base import OPEN, Nouns, Plan, best_in_group

# A sense's chance is in proportion to prior × logistic((score - WELL_FITTING) / FIT_SCALE). The
# logistic levels off, so a rare sense cannot displace a common one that fits well enough.
WELL_FITTING, FIT_SCALE = 3.0, 0.7
# The prior of a mere associate. It is not 0, so that a user can still force that sense.
_ASSOCIATE = 1e-30


def without_associates(senses: NounSenses, english: Floats, own: Floats) -> NounSenses:
    """A copy in which no slot can choose a person as the sense of a noun that never names one.

    Bezahlung never stands where people do, so its "seller" is a mere associate. `english` and `own`
    give each word's chance of naming a person.
    """
    person = english[senses.translations.ids[:, 0]] > 0.5
    thing = (own[senses.nouns] < 0.05) & ~person[senses.nouns.searchsorted(senses.nouns)]
    return replace(senses, priors=np.where(person & thing, _ASSOCIATE, senses.priors.astype(float)))


@dataclass(frozen=True)
class SenseChooser:
    senses: NounSenses
    # These turn similarities into weights, for a sense's translations and for its relatives.
    weigh_english: Callable[[Neighbours], Floats]
    weigh_own: Callable[[Neighbours], Floats]
    # Scores noun i in the slot of query i, without the penalty for a rare sense.
    score: Callable[[Plan, Ints, Nouns], Floats]

    def chances(self, plan: Plan, query: Ints, nouns: Ints) -> tuple[Ints, Ints, Floats]:
        """Every sense of the nouns, the index of its noun, and its chance in that noun's slot."""
        rows, items = self.senses.of(nouns)
        if not len(rows):
            return rows, items, np.empty(0)
        scores = self.score(plan, query[items], self._answering(rows, np.zeros(len(rows))))
        misfits = np.logaddexp(0, (WELL_FITTING - np.nan_to_num(scores, nan=-10)) / FIT_SCALE)
        return rows, items, group_shares(items, self.senses.priors[rows] * np.exp(-misfits))

    def choose(self, plan: Plan, query: Ints, nouns: Nouns) -> tuple[Nouns, Floats]:
        """The nouns, each in its likeliest sense unless one is given; and all senses' chances."""
        asked = np.flatnonzero(nouns.sense != MISSING)
        rows, items, chances = self.chances(plan, query[asked], nouns.source[asked])
        if not len(rows):
            return nouns, chances
        given = nouns.sense[asked[items]]
        chosen: Bools = best_in_group(items, chances, (given == OPEN) | (given == rows))
        likeliest = best_in_group(items, chances, np.ones(len(rows), bool))[chosen]
        rows, items = rows[chosen], asked[items[chosen]]
        # In the source slot, a sense is scored by the noun itself (Bank) or by its relatives
        # (Stuhl). The noun gets all the weight if the sense is its commonest or if it was seen in
        # this slot, and else the sense's share. It gets none if the user forced a less likely
        # sense.
        speaks = rows == self.senses.nouns.searchsorted(self.senses.nouns[rows])
        speaks |= plan.queries.times_seen(query[items], nouns.source[items]) > 0
        itself = np.where(likeliest, np.where(speaks, 1.0, self.senses.shares[rows]), 0.0)
        return nouns.replaced(items, self._answering(rows, itself)), chances

    def _answering(self, rows: Ints, itself: Floats) -> Nouns:
        """The nouns to look up for each sense: bench in English; Bank and Stuhl in German.

        In the source language, the noun has the weight `itself`, and its relatives share the rest.
        """
        senses, count = self.senses, self.senses.translations.ids.shape[1]
        english, own = senses.translations.select(rows, count), senses.relatives.select(rows, count)
        nouns, weights = senses.nouns[rows], self.weigh_own(own) * (1 - itself[:, None])
        return Nouns(
            nouns,
            english.ids,
            self.weigh_english(english),
            np.column_stack([nouns, own.ids]),
            np.column_stack([itself, weights]),
            rows,
            np.zeros(len(rows), bool),
        )
