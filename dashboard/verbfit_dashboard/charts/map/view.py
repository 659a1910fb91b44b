"""Which part of the map is shown, and at how many pixels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbfit import Floats
from verbfit.maps import Place

HEIGHT = 440
# A view around a few words takes in at least this much of the map's width and height.
_SMALLEST = np.array([0.11, 0.055])
# The narrowest and the widest view, as shares of the whole map's width.
_ZOOM_LIMITS = (0.01, 2)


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

    def holds(self, pixels: Floats) -> Floats:
        """Which points lie in the view."""
        return np.asarray(((pixels >= 0) & (pixels <= self.screen)).all(axis=1))

    def window(self, x: float, y: float, width: float) -> "MapView":
        """A view of the same shape with this centre and width. The centre stays inside this one."""
        size = self.size * np.clip(width / self.size[0], *_ZOOM_LIMITS)
        centre = np.clip([x, y], self.low, self.low + self.size)
        return MapView(centre - size / 2, size, self.screen)

    def around(self, places: Sequence[Place]) -> "MapView":
        """A closer view of the same shape that holds the places; this one if there is none."""
        if not places:
            return self
        close = _around(np.array([(place.x, place.y) for place in places]), 0.25, self.screen)
        size = self.size * (close.size / self.size).max()
        low = close.low + (close.size - size) / 2
        return MapView(low, size, self.screen) if (size < self.size).all() else self


def focus_places(focus: Sequence[Focus]) -> list[Place]:
    """The words in focus, then their translations, each once."""
    places = [f.place for f in focus] + [place for f in focus for place in f.translations]
    return list(dict.fromkeys(places))


def frame_of(coordinates: Floats, width: int) -> MapView:
    """The view of all these points, but for the few that lie furthest out."""
    corners = np.quantile(coordinates.reshape(-1, 2), [0.002, 0.998], axis=0)
    return _around(corners, 0.04, np.array([width, HEIGHT], float))


def _around(coordinates: Floats, margin: float, screen: Floats) -> MapView:
    low, high = coordinates.min(axis=0), coordinates.max(axis=0)
    size = np.maximum((high - low) * (1 + 2 * margin), _SMALLEST)
    return MapView((low + high - size) / 2, size, screen)
