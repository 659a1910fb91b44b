"""Boxes that must not cover each other. Everything here is in pixels."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_CELL = 64
# The widths of bold letters, as shares of the font's size.
_LETTER = 0.6
_LETTERS = dict.fromkeys("fijlrtI -", 0.34) | dict.fromkeys("mwMW", 0.88)
_CAPITAL = 0.72


class Box(NamedTuple):
    """x and y are its centre."""

    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        across = 2 * abs(self.x - other.x) < self.width + other.width
        return across and 2 * abs(self.y - other.y) < self.height + other.height

    def padded(self, padding: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * padding, self.height + 2 * padding)


def text_box(text: str, x: float, y: float, size: float) -> Box:
    """The box of a bold text that is centred on x and y."""
    width = sum(_LETTERS.get(c, _CAPITAL if c.isupper() else _LETTER) for c in text)
    return Box(x, y, width * size, 1.15 * size)


class Canvas:
    """Remembers the boxes that are taken."""

    def __init__(self) -> None:
        self._boxes: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def is_free(self, box: Box) -> bool:
        return not any(box.overlaps(other) for cell in _cells(box) for other in self._boxes[cell])

    def take(self, box: Box) -> None:
        for cell in _cells(box):
            self._boxes[cell].append(box)


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    columns, rows = (
        range(int((middle - size / 2) // _CELL), int((middle + size / 2) // _CELL) + 1)
        for middle, size in ((box.x, box.width), (box.y, box.height))
    )
    return itertools.product(columns, rows)
