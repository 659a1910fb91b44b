"""How well each noun suits each condition of a slot. The cheapest is best; inf rules it out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbfit.arrays import Bools, Floats
from verbfit.design.candidates import ABSTRACT, ANIMAL, KINDS, PERSON, Candidates
from verbfit.design.rater import SlotRatings
from verbfit.design.request import HIGHEST_IMPOSSIBLE, LOWEST_POSSIBLE

# What a noun pays for bad luck, rarity in some genre, and being abstract, a body part or alive.
_LUCK, _UNFAMILIAR, _ABSTRACT, _BODY_PART, _LIVING = 1.2, 0.8, 1.5, 1.5, 2.5
# A typical noun was seen this often, and fits within this of the slot's best noun.
_ATTESTED, _NEAR_THE_BEST = 2, 0.8
# An untypical noun gains nothing from a better fit, which would only make it typical.
_PLAINLY_POSSIBLE = 5.2
# A witness counts up to this many standard deviations; and what never having been seen costs.
_CONVINCED, _UNSEEN = 1.5, 3.0


def oddness(nouns: Candidates, luck: Floats) -> Floats:
    """What speaks against a noun as a stimulus, whatever the verb: few know it, or it is vague."""
    unfamiliar = (nouns.zipf - nouns.familiarity) + (4 - nouns.familiarity).clip(0)
    vague = _ABSTRACT * (nouns.type == ABSTRACT) + 2 * (1 - nouns.clarity)
    # A part of the body wants an owner: "washed the face".
    vague += _BODY_PART * nouns.kinds[:, list(KINDS).index("body")]
    return np.asarray(_LUCK * luck + _UNFAMILIAR * unfamiliar + vague)


@dataclass(frozen=True, eq=False)
class Costs:
    slot: SlotRatings
    nouns: Candidates
    oddness: Floats
    for_sentences: bool

    @cached_property
    def typical(self) -> Floats:
        """Among the slot's best nouns. One sighting may be a parser's slip."""
        fits, seen = self.slot.fits, self.slot.seen
        best = self.possible & (seen >= min(_ATTESTED, seen[self.possible].max(initial=0)))
        best &= fits >= fits[best].max(initial=0) - _NEAR_THE_BEST
        return np.where(best, self.further, np.inf)

    @cached_property
    def further(self) -> Floats:
        """For a verb's further items, which would soon use the best nouns up."""
        fits = self.slot.fits
        costs = -2 * fits - self.usualness - 2 * self.kinship - self._agreement
        return self._where(self.possible, costs + _UNSEEN * (self.slot.seen == 0))

    @cached_property
    def untypical(self) -> Floats:
        """Surely possible, best by every witness, and of the kind that is seen here."""
        fits = self.slot.fits.clip(max=_PLAINLY_POSSIBLE)
        costs = -4 * fits - 4 * self.kinship + self.usualness - 3 * self._agreement
        return self._where(self.possible, costs)

    @cached_property
    def impossible(self) -> Floats:
        """Surely impossible, never seen here, and best of another kind than the seen nouns."""
        slot, nouns = self.slot, self.nouns
        ratings = slot.in_sentence if self.for_sentences else slot.ratings
        allowed = slot.sure & (ratings <= HIGHEST_IMPOSSIBLE) & (slot.seen == 0) & ~nouns.ambiguous
        # Much can be done to a living being, if only in a gruesome story: "lit the nurse".
        living = np.isin(nouns.type, (PERSON, ANIMAL))
        return self._where(
            allowed, 4 * slot.fits + 2 * slot.best + 4 * self.kinship + _LIVING * living
        )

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

    @cached_property
    def _agreement(self) -> Floats:
        """A slip of the parser or of a translation misleads one witness, and seldom all."""
        return self.slot.worst.clip(max=_CONVINCED)

    def _where(self, allowed: Bools, costs: Floats) -> Floats:
        return np.where(allowed, self.oddness + costs, np.inf)
