"""How well each noun suits each condition of a slot. The cheapest is best; inf rules it out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbfit.arrays import Bools, Floats
from verbfit.design.nouns import ABSTRACT, NounTable
from verbfit.design.ratings import Slot
from verbfit.design.request import HIGHEST_IMPOSSIBLE, LOWEST_POSSIBLE

# Costs are in points of the rating scale.
_LUCK, _UNFAMILIAR, _ABSTRACT = 0.6, 0.8, 1.5


def oddness(nouns: NounTable, luck: Floats) -> Floats:
    """What speaks against a noun as a stimulus, whatever the verb: few know it, or it is vague."""
    unfamiliar = (nouns.zipf - nouns.familiarity) + (4 - nouns.familiarity).clip(0)
    vague = _ABSTRACT * (nouns.type == ABSTRACT) + 2 * (1 - nouns.clarity)
    return np.asarray(_LUCK * luck + _UNFAMILIAR * unfamiliar + vague)


@dataclass(frozen=True, eq=False)
class Costs:
    slot: Slot
    nouns: NounTable
    oddness: Floats

    @cached_property
    def typical(self) -> Floats:
        """Surely possible, and often seen here, for a noun of its frequency."""
        seen = self.slot.seen
        attested = self.possible & (seen > 0)
        costs = -self.slot.ratings - self.usualness - 2 * self.kinship
        return self._where(attested if attested.any() else self.possible, costs)

    @cached_property
    def untypical(self) -> Floats:
        """Surely possible, and like the nouns that were seen here."""
        return self._where(self.possible, -2 * self.slot.ratings - 3 * self.kinship)

    @cached_property
    def impossible(self) -> Floats:
        """Surely impossible, never seen here, and best of another kind than the seen nouns."""
        ratings, sure, seen = self.slot
        allowed = sure & (ratings <= HIGHEST_IMPOSSIBLE) & (seen == 0)
        return self._where(allowed, 2 * ratings + 4 * self.kinship)

    @cached_property
    def possible(self) -> Bools:
        return np.asarray(self.slot.sure & (self.slot.ratings >= LOWEST_POSSIBLE))

    @cached_property
    def usualness(self) -> Floats:
        """0 for an unseen noun. Wein is a more usual object of trinken than the commoner Ding."""
        return np.asarray(np.log1p(self.slot.seen * 10 ** ((4.5 - self.nouns.zipf) / 3)))

    @cached_property
    def kinship(self) -> Floats:
        """From 0 to 1: how common the noun's WordNet kind is here, as food is with essen."""
        profile = np.sqrt(self.slot.seen) * self.possible @ self.nouns.kinds
        return np.asarray(self.nouns.kinds @ profile / max(profile.max(), 1e-9))

    def _where(self, allowed: Bools, costs: Floats) -> Floats:
        return np.where(allowed, self.oddness + costs, np.inf)
