"""Which part of the map is shown, and at how many pixels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbfit import Floats
from verbfit.maps import Place, WordMap
from verbfit_dashboard.screen import USUAL_WIDTH

HEIGHT = 440
_SMALLEST = np.array([0.11, 0.055])


@dataclass(frozen=True)
class Focus:
    """A word and its translations, the best first."""

    place: Place
    translations: Sequence[Place]


@dataclass(frozen=True)
class MapView:
    """The lower left corner and the size in the map's coordinates, and the size on the screen."""

    low: Floats
    size: Floats
    screen: Floats

    def pixels(self, coordinates: Floats) -> Floats:
        return np.asarray((coordinates - self.low) / self.size * self.screen)

    def coordinates(self, pixels: Floats) -> Floats:
        return np.asarray(self.low + pixels / self.screen * self.size)

    def holds(self, pixels: Floats, beyond: float = 0) -> Floats:
        """Which points lie in the view, or at most `beyond` times its size outside."""
        return np.asarray((np.abs(pixels / self.screen - 0.5) <= 0.5 + beyond).all(axis=1))


def focus_places(focus: Sequence[Focus]) -> list[Place]:
    """The words in focus, then their translations, each once."""
    places = [f.place for f in focus] + [place for f in focus for place in f.translations]
    return list(dict.fromkeys(places))


def view_of(shown: WordMap, places: Sequence[Place] = (), width: int = USUAL_WIDTH) -> MapView:
    """Around the places; without any, the whole map, which is the same in every round."""
    screen = np.array([width, HEIGHT], float)
    every_round = shown.layouts.coordinates.reshape(-1, 2)
    whole = _around(np.quantile(every_round, [0.002, 0.998], axis=0), 0.04, screen)
    if not places:
        return whole
    close = _around(np.array([(place.x, place.y) for place in places]), 0.25, screen)
    size = whole.size * min((close.size / whole.size).max(), 1)
    low = close.low + (close.size - size) / 2
    return MapView(low, size, screen) if (size < whole.size).all() else whole


def _around(coordinates: Floats, margin: float, screen: Floats) -> MapView:
    low, high = coordinates.min(axis=0), coordinates.max(axis=0)
    size = np.maximum((high - low) * (1 + 2 * margin), _SMALLEST)
    return MapView((low + high - size) / 2, size, screen)
