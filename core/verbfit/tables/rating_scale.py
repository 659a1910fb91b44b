"""The scale that a user's ratings were given on, such as 1 to 5, judged from the ratings."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from verbfit.arrays import Bools
from verbfit.tables.numbers import Ratings

# The first that holds the ratings is taken.
_CUSTOMARY = ((0, 1), (1, 5), (1, 7), (-3, 3), (0, 6), (1, 9), (1, 10), (0, 10), (0, 100))
# The shares of ratings that may lie off the scale: slips such as 8 for 7, and wild ones such as 65.
_MOST_SLIPS, _MOST_WILD = 0.02, 0.1
_WILD_FROM = 11
_MOST_NAMED = 4


@dataclass(frozen=True)
class RatingScale:
    lowest: float
    highest: float

    def __str__(self) -> str:
        return f"{self.lowest:g} to {self.highest:g}"

    def lacks(self, ratings: Ratings) -> Bools:
        return (ratings < self.lowest) | (ratings > self.highest)

    def stretch(self, ratings: Ratings, lowest: float, highest: float) -> Ratings:
        """The ratings on another scale: 3 of 1 to 5 is 4 of 1 to 7."""
        return np.interp(ratings, (self.lowest, self.highest), (lowest, highest))


def rating_scale(ratings: Ratings) -> RatingScale:
    """A customary scale that holds all ratings but a few typing errors; or else their range."""
    given = ratings[~np.isnan(ratings)]
    is_wild = np.abs(given) >= _WILD_FROM
    most_wild = max(_MOST_WILD * len(given), len(given) > 3)
    for scale in (RatingScale(*ends) for ends in _CUSTOMARY):
        off = scale.lacks(given)
        wild, slips = (off & is_wild).sum(), (off & ~is_wild).sum()
        if wild <= most_wild and slips <= _MOST_SLIPS * len(given):
            return scale
    return RatingScale(float(given.min()), float(given.max()))


def note_on_strays(ratings: Ratings, lines: pd.Index) -> str:
    """Names the ratings that lie off the scale of all the others, such as 65 typed for 6.5."""
    scale = rating_scale(ratings)
    off = np.flatnonzero(scale.lacks(ratings)).tolist()
    strays = [f"{ratings[at]:g} in line {lines[at]}" for at in off]
    if not strays:
        return ""
    more = f" and {len(strays) - _MOST_NAMED:,} more" if len(strays) > _MOST_NAMED else ""
    return (
        f"Check the rating {', '.join(strays[:_MOST_NAMED])}{more}: the others run from {scale}. "
        "It counts as typed."
    )
