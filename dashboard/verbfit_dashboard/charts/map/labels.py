"""Where the map's labels go, so that none covers another."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from verbfit import ENGLISH, Floats, Word
from verbfit.maps import Place
from verbfit_dashboard.charts.map.canvas import Box, Canvas, text_box
from verbfit_dashboard.charts.map.view import MapView

LABEL_SIZE, DOT_SIZE = 13, 6
FOCUS_LABEL_SIZE, FOCUS_DOT_SIZE, FOCUS_PADDING = 15, 13, 3
# How far a plain label's centre lies from its dot, as Plotly draws it.
_RISE = 11
# The distances by which the dot of a word in focus may give way to others.
_GIVE_WAY = range(0, 200, 20)
_DIRECTIONS = [(math.cos(turn), math.sin(turn)) for turn in np.arange(8) * math.pi / 4]


class Label(NamedTuple):
    """A word's dot and its text. `number` is the word's place in the list that it came from."""

    number: int
    dot: Box
    text: Box

    def targets(self) -> list[tuple[float, float]]:
        """The dot, and points along the text."""
        count = math.ceil(self.text.width / 16)
        shares = ((step + 0.5) / count - 0.5 for step in range(count))
        along = [(self.text.x + share * self.text.width, self.text.y) for share in shares]
        return [(self.dot.x, self.dot.y), *along]


def focus_text(place: Place) -> str:
    return "≈ " * place.approximate + place.word.lemma


def is_below(word: Word) -> bool:
    """English goes below its dot, so that a word and its translation can both have a label."""
    return word.language == ENGLISH


def label_focus(places: Sequence[Place], view: MapView, canvas: Canvas) -> list[Label]:
    """Every word gets a dot and a text of its own, in view. Dots that coincide move apart."""
    labels = []
    for number, place in enumerate(places):
        x, y = view.pixels(np.array([place.x, place.y])).tolist()
        spots = (Label(number, *boxes) for boxes in _spots(focus_text(place), x, y))
        first = next(spots)
        label = next((spot for spot in (first, *spots) if _fits(spot, view, canvas)), first)
        canvas.take(label.dot)
        canvas.take(label.text)
        labels.append(label)
    return labels


def label_words(
    words: Sequence[Word], numbers: Sequence[int], pixels: Floats, view: MapView, canvas: Canvas
) -> list[Label]:
    """Those of the numbered words that still fit, first come first served."""
    # Among many dots, labels keep further apart and leave the dots to be seen.
    padding = float(np.interp(view.screen.prod() / max(len(numbers), 1), [250, 1500], [14, 2]))
    labels = []
    for number, (x, y) in zip(numbers, pixels[numbers].tolist(), strict=True):
        word, dot = words[number], Box(x, y, DOT_SIZE, DOT_SIZE)
        text = text_box(word.lemma, x, y + (-_RISE if is_below(word) else _RISE), LABEL_SIZE)
        if canvas.is_free(text.padded(padding)) and canvas.is_free(dot) and _in_view(text, view):
            canvas.take(text)
            canvas.take(dot)
            labels.append(Label(number, dot, text))
    return labels


def _spots(text: str, x: float, y: float) -> Iterator[tuple[Box, Box]]:
    """A dot and its text on any of four sides, at the word's place and then ever further off."""
    box = text_box(text, 0, 0, FOCUS_LABEL_SIZE).padded(FOCUS_PADDING + 1)
    across, up = ((side + FOCUS_DOT_SIZE) / 2 + 2 for side in (box.width, box.height))
    for reach in _GIVE_WAY:
        for right, above in _DIRECTIONS if reach else _DIRECTIONS[:1]:
            dot = Box(x + reach * right, y + reach * above, FOCUS_DOT_SIZE, FOCUS_DOT_SIZE)
            for dx, dy in ((0, up), (0, -up), (across, 0), (-across, 0)):
                yield dot, box._replace(x=dot.x + dx, y=dot.y + dy)


def _fits(label: Label, view: MapView, canvas: Canvas) -> bool:
    boxes = label.dot, label.text
    return all(_in_view(box, view) and canvas.is_free(box.padded(4)) for box in boxes)


def _in_view(box: Box, view: MapView) -> bool:
    width, height = view.screen.tolist()
    across = box.width / 2 <= box.x <= width - box.width / 2
    return bool(across and box.height / 2 <= box.y <= height - box.height / 2)
