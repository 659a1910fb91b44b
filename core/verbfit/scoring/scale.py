"""From a raw plausibility to the rating from 1 to 7 that people would give, and a word for it."""

import math
from dataclasses import astuple, dataclass

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Arrays, Floats

LOWEST, MIDDLE, HIGHEST = 1, 4, 7
# Each word holds from its rating up to the next one's.
RATING_WORDS = {
    "very implausible": LOWEST,
    "implausible": 2.5,
    "possible": MIDDLE,
    "plausible": 5,
    "very plausible": 6,
}
UNSURE = "unsure"
NO_SCALE = "This model lacks the scale. Build it again, from a base or with ratings."


@dataclass(frozen=True)
class Scale:
    """A logistic curve from 1 to 7. It gives 4 at `middle`, and 5.4 a `width` above that."""

    middle: float
    width: float

    def rate(self, plausibility: Floats | float) -> Floats:
        steps = np.asarray(plausibility, float) - self.middle
        return np.asarray(MIDDLE + (HIGHEST - MIDDLE) * np.tanh(steps / (2 * self.width)))

    def to_arrays(self) -> Arrays:
        return {"curve": np.array(astuple(self))}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Scale":
        return cls(*arrays["curve"].tolist())


def rating_figure(rating: float) -> str:
    """One decimal, rounded down, so that an implausible 3.96 never shows as 4.0."""
    return f"{math.floor(rating * 10) / 10:.1f}"


def rating_word(rating: float, doubt: str = "") -> str:
    """ "implausible" for 3.2, unless there is a doubt."""
    return str(rating_words(np.array([rating]), np.array([doubt], object))[0])


def rating_words(ratings: Floats, doubts: NDArray[np.object_]) -> NDArray[np.object_]:
    """ "" where there is no rating."""
    places = np.searchsorted([*RATING_WORDS.values()], ratings, "right") - 1
    words = np.where(doubts == "", np.array([*RATING_WORDS], object)[places], UNSURE)
    return np.where(np.isnan(ratings), "", words)
