"""Two questions about a verb with several arguments: is it possible, and is it typical?

"Der Mechaniker isst den Apfel" is possible but not typical. "Der Bäcker trinkt das Brot" is
neither, however closely bakers and bread are related.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints, expand_ranges, group_sums

# A place or time counts as fitting this much better, since nearly any will do.
LENIENCY = 3.5
# A place, time or instrument gains up to FOR_THIN_SLOTS more if its slot was seen with few
# different nouns, and half of that with FEW_HEADS nouns.
FOR_THIN_SLOTS, FEW_HEADS = 6.0, 10
# Two nouns count as the wrong way round ("Der Apfel isst den Mann") if swapping them would raise
# their scores by more than SWAP_GAIN in all. SWAP_WIDTH is how gradually that sets in.
SWAP_GAIN, SWAP_WIDTH = 1.0, 1.0
# Such nouns lose up to this share of their scores above 0.
WRONG_WAY_LOSS = 0.8
# For typicality, an argument's score is a blend of its own fit and of UNRELATED + RELATED × its
# cosine with the other nouns. The second part weighs up to RELATEDNESS_SHARE.
RELATEDNESS_SHARE, UNRELATED, RELATED = 0.7, -2.0, 30.0
# Typicality is a soft minimum over the arguments: the lower this, the harder.
SOFTNESS = 1.5


class Arguments(NamedTuple):
    """A row for each argument of some events, which are numbered in ascending order."""

    events: Ints
    # The score in its slot alone.
    fits: Floats
    # A bonus for a phrase that any verb can take ("im Garten"). It is 0 for the verb's own
    # arguments, such as the auf phrase of warten.
    leniency: Floats
    # How related the nouns of arguments `first[i]` and `second[i]` are.
    cosines: Callable[[Ints, Ints], Floats]
    # The fit of the noun of argument `second[i]` in the slot of argument `first[i]`.
    fits_of: Callable[[Ints, Ints], Floats]


@dataclass(frozen=True)
class EventScores:
    # By event, on the scale of a triple's plausibility; NaN without a score for every argument.
    plausibility: Floats
    typicality: Floats
    # By event: its weakest argument, or MISSING; and that argument's score within the event.
    weakest: Ints
    lowest: Floats
    # By event: whether `lowest` differs from what that argument scores in its slot alone.
    is_moved: Bools
    # By argument: its score given the others.
    arguments: Floats
    # By ordered pair of one event's arguments: what `other` adds to the score of `argument`.
    argument: Ints
    other: Ints
    relatedness: Floats
    in_order: Floats
    adds: Floats


def adjunct_leniency(heads: Floats, instrument: Bools) -> Floats:
    """The bonus of each place, time or instrument, whose slot has `heads` different nouns."""
    return np.asarray(LENIENCY * ~instrument + FOR_THIN_SLOTS / (1 + (heads / FEW_HEADS) ** 2))


def together(arguments: Arguments, count: int) -> EventScores:
    """Score `count` events from their arguments. An event is above 0 only if they all are."""
    events, fits = arguments.events, arguments.fits
    sizes = np.bincount(events, minlength=count)
    other, argument = expand_ranges(events.searchsorted(events), sizes.cumsum()[events])
    other, argument = other[other != argument], argument[other != argument]
    others = (sizes - 1).clip(1)[events[argument]]
    gains = np.nan_to_num(arguments.fits_of(argument, other) - fits[argument])
    gains = gains + gains[np.lexsort((argument, other))]
    in_order = _logistic((SWAP_GAIN - gains) / SWAP_WIDTH)
    core = arguments.leniency == 0
    swapped = (1 - 2 * in_order).clip(0) * core[argument] * core[other]
    adds = np.nan_to_num(-WRONG_WAY_LOSS * swapped * fits[argument].clip(0) / others)
    given = fits + group_sums(argument, adds, len(fits))
    lenient = given + arguments.leniency * (sizes > 1)[events]
    weakest, lowest = _weakest(events, lenient, count)
    # An event scores the harmonic mean of its arguments if all are above 0, and otherwise the sum
    # of the negative ones. Both near 0 as the weakest does, so there is no jump.
    harmonic = sizes / group_sums(events, 1 / lenient.clip(1e-9), count).clip(1e-300)
    possible = np.where(lowest > 0, harmonic, group_sums(events, lenient.clip(max=0), count))

    relatedness = arguments.cosines(argument, other)
    aims = in_order * (UNRELATED + RELATED * relatedness)
    # Related nouns do not save a bad event ("Der Bäcker trinkt das Brot"): the worse its weakest
    # argument fits, the less relatedness counts.
    worst = _weakest(events, np.where(core, fits, fits + LENIENCY), count)[1]
    shares = RELATEDNESS_SHARE * _logistic(2 * worst)[events[argument]] / others
    expected = fits + group_sums(
        argument, np.nan_to_num(shares * (aims - fits[argument])), len(fits)
    )
    typicality = _soft_minimum(events, expected, count)
    whole = np.where(np.isnan(typicality), np.nan, possible), typicality, weakest, lowest
    is_moved = lowest != np.append(fits, np.nan)[weakest]
    return EventScores(*whole, is_moved, given, argument, other, relatedness, in_order, adds)


def independently(events: Ints, fits: Floats, count: int) -> EventScores:
    """The paper's model knows nothing of other arguments, and an event gets the mean of its own."""
    sizes, nothing = np.bincount(events, minlength=count), np.empty(0, np.intp)
    means = np.where(sizes > 0, group_sums(events, fits, count) / sizes.clip(1), np.nan)
    whole = means, means, *_weakest(events, fits, count), np.zeros(count, bool)
    return EventScores(*whole, fits, nothing, nothing, *np.empty((3, 0)))


def _weakest(events: Ints, values: Floats, count: int) -> tuple[Ints, Floats]:
    """For each event, the argument with the lowest value, and that value; or MISSING and NaN."""
    weakest, descending = np.full(count, MISSING), np.argsort(-values, kind="stable")
    weakest[events[descending]] = descending
    return weakest, np.append(values, np.nan)[weakest]


def _soft_minimum(events: Ints, values: Floats, count: int) -> Floats:
    """Between the minimum and the mean, and exactly the value of an event's only argument."""
    lowest, sizes = _weakest(events, values, count)[1], np.bincount(events, minlength=count)
    above = group_sums(events, np.exp((lowest[events] - values) / SOFTNESS), count)
    return np.asarray(lowest - SOFTNESS * np.log(above.clip(1e-300) / sizes.clip(1)))


def _logistic(values: Floats) -> Floats:
    """SciPy's would add a tenth to the time that a command takes to start."""
    return np.asarray((1 + np.tanh(values / 2)) / 2)
