"""One view of some words: which of them get a label, and which one a click means."""

from collections.abc import Sequence

import numpy as np

from verbfit import Floats, Word
from verbfit_dashboard.charts.map import labels
from verbfit_dashboard.charts.map.canvas import Box, Canvas
from verbfit_dashboard.charts.map.view import Focus, MapView, focus_places

# A click this many pixels from a point still means it: a fingertip is no more exact.
REACH = 10


class Scene:
    """`words` come in the order in which they get labels, as far as there is room."""

    def __init__(
        self, words: Sequence[Word], coordinates: Floats, focus: Sequence[Focus], view: MapView
    ) -> None:
        self.words, self.coordinates, self.focus, self.view = words, coordinates, focus, view
        self.places = focus_places(focus)
        self.pixels = view.pixels(coordinates)
        self.in_view = np.flatnonzero(view.holds(self.pixels)).tolist()
        canvas, named = Canvas(), {place.word for place in self.places}
        self.focus_labels = labels.label_focus(self.places, view, canvas)
        unnamed = [number for number in self.in_view if words[number] not in named]
        self.labels = labels.label_words(words, unnamed, self.pixels, view, canvas)
        # A point under a label gives way to it, for the eye and for the pointer.
        self.covered = np.zeros(len(words), bool)
        self.covered[self.in_view] = [
            not canvas.is_free(Box(x, y, 4, 4)) for x, y in self.pixels[self.in_view].tolist()
        ]

    @property
    def area_per_word(self) -> float:
        """In square pixels."""
        return float(self.view.screen.prod() / max(len(self.in_view), 1))

    def word_at(self, x: float, y: float) -> Word | None:
        """The word whose label holds this point of the map, or else the nearest dot in reach."""
        pixel = self.view.pixels(np.array([x, y]))
        pointer = Box(pixel[0], pixel[1], 2, 2)
        labelled = [(self.places[label.number].word, label) for label in self.focus_labels]
        labelled += [(self.words[label.number], label) for label in self.labels]
        for word, label in labelled:
            if label.text.overlaps(pointer):
                return word
        free = np.flatnonzero(~self.covered).tolist()
        words = [word for word, _ in labelled] + [self.words[number] for number in free]
        dots = [label.dot[:2] for _, label in labelled] + self.pixels[free].tolist()
        distances = np.linalg.norm(np.reshape(dots, (-1, 2)) - pixel, axis=1)
        return words[distances.argmin()] if distances.min(initial=np.inf) <= REACH else None
