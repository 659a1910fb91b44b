"""When the answer is "unsure", and why."""

import functools

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Bools
from verbfit.transfer import formula
from verbfit.transfer.base import Scores
from verbfit.transfer.events import EventScores

# A tuned score of 0 means even odds. One that is within MARGIN of 0 is wrong so often that the
# answer is "unsure". With thin evidence, the wider THIN_MARGIN applies.
MARGIN, THIN_MARGIN = 1.5, 2.0
# A score of 0 or more is never "unsure" if the animacy witness adds more than this. The noun is
# then a person, in a slot that people fill: "der Senator isst" is possible, though not typical.
SURELY_ANYONE = 1.8
# Witnesses disagree if one adds this much to the score and another takes as much away.
_CLEAR = 0.7
_KNOWS_LITTLE = "The corpora know too little of these words to decide."
_NO_ONE_IS_SURE = "No witness speaks clearly for it or against it."
_ODD_TOGETHER = "A phrase fits poorly, or the nouns would fit better the other way round."
_NOT_RULED_OUT = "Little speaks for it, but it is attested or could be said of any person."


def doubts(scores: Scores, thin: Bools) -> NDArray[np.object_]:
    """For each tuned score, why it is too near to even odds to be an answer, or ""."""
    reasons = np.full(len(thin), "", object)
    close = abs(scores.plausibility) < np.where(thin, THIN_MARGIN, MARGIN)
    anyone = (scores.plausibility >= 0) & (scores.witnesses.get("animacy", 0) > SURELY_ANYONE)
    near = np.flatnonzero(close & ~anyone)
    names = tuple(scores.witnesses)
    said = np.array([contributions[near] for contributions in scores.witnesses.values()])
    disagree = (said.max(axis=0) > _CLEAR) & (said.min(axis=0) < -_CLEAR)
    named = _disagreements(names)[said.argmax(axis=0), said.argmin(axis=0)]
    found = np.where(disagree, named, _NO_ONE_IS_SURE)
    found[thin[near]] = _KNOWS_LITTLE
    found[scores.witnesses[formula.BENEFIT_OF_THE_DOUBT][near] > _CLEAR] = _NOT_RULED_OUT
    reasons[near] = found
    return reasons


def event_doubts(events: EventScores, own: NDArray[np.object_]) -> NDArray[np.object_]:
    """For each event, why its answer is "unsure", or "". `own` has that for each argument.

    An event takes the reason of its weakest argument. It is also unsure if that argument's score
    was changed by the rest of the event, and is now near 0.
    """
    reasons, distance = np.append(own, "")[events.weakest], abs(events.lowest)
    reasons[(reasons == "") & (distance < MARGIN) & events.is_moved] = _ODD_TOGETHER
    return np.where(distance < THIN_MARGIN, reasons, "")


@functools.cache
def _disagreements(names: tuple[str, ...]) -> NDArray[np.object_]:
    """A table of sentences: cell [i, j] says that witness i is for the triple and j against it."""
    text = 'The witnesses disagree: "{}" speaks for it, and "{}" against.'.format
    return np.array([[text(pro, contra) for contra in names] for pro in names], object)
