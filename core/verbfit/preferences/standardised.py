"""Puts any English model on the scale of the tuned one, so that it can take that one's place."""

import numpy as np

from verbfit.arrays import MISSING, Floats, Ints, distinct_ids
from verbfit.preferences.base import Preferences, Support

# A slot's scores are compared with those of this many common nouns.
SAMPLE = 200
# A noun this many standard deviations above the common nouns scores 0, as in the tuned model.
LEVEL = 1.5


class Standardised(Preferences):
    """The scores of the model `other`, in standard deviations above the common nouns, less LEVEL.

    Slots are numbered as in the model `like`, whose place this one takes.
    """

    def __init__(self, other: Preferences, like: Preferences, common_nouns: Ints) -> None:
        self.slots, self.words = like.slots, other.words
        self._other = other
        self._sample = common_nouns[common_nouns < other.words][:SAMPLE]

    def table(self, slots: Ints, nouns: Ints) -> Floats:
        own, asked = self._own_slots(slots), nouns < self.words
        scores = np.full((len(slots), len(nouns)), np.nan, np.float32)
        scored = self._other.table(own[own != MISSING], np.append(self._sample, nouns[asked]))
        sample = np.ma.masked_invalid(scored[:, : len(self._sample)])
        steps = (scored[:, len(self._sample) :] - sample.mean(1)[:, None]) / sample.std(1)[:, None]
        scores[np.ix_(own != MISSING, asked)] = steps.filled(np.nan) - LEVEL
        return scores

    def support(self, slot: int, noun: int) -> Support:
        """The seen nouns behind a score, with contributions on `other`'s scale, unconverted."""
        [own] = self._own_slots(np.array([slot]))
        if own == MISSING or noun >= self.words:
            return Support(*np.empty((2, 0), np.intp), *np.empty((2, 0)))
        return self._other.support(own, noun)

    def _own_slots(self, slots: Ints) -> Ints:
        distinct, rows = distinct_ids(slots)
        relations = [self.slots.relation(slot) for slot in distinct]
        return self._other.slots.find(self.slots.verbs[distinct], relations)[rows]
