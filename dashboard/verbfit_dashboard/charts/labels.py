"""Choosing labels that do not cover each other. Everything here is in pixels."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_CELL = 64
# The mean width of a letter, as a share of the font's size.
_LETTER = 0.52


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        across = 2 * abs(self.x - other.x) < self.width + other.width
        return across and 2 * abs(self.y - other.y) < self.height + other.height


def text_box(text: str, x: float, y: float, size: float, padding: float) -> Box:
    """The room for a text that is centred on x and y."""
    return Box(x, y, _LETTER * size * len(text) + 2 * padding, size + padding)


class Canvas:
    """Gives room to those who ask first."""

    def __init__(self) -> None:
        self._boxes: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def is_free(self, box: Box) -> bool:
        return not any(box.overlaps(other) for cell in _cells(box) for other in self._boxes[cell])

    def take(self, box: Box) -> None:
        for cell in _cells(box):
            self._boxes[cell].append(box)

    def take_if_free(self, box: Box) -> bool:
        if free := self.is_free(box):
            self.take(box)
        return free


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    columns, rows = (
        range(int((middle - size / 2) // _CELL), int((middle + size / 2) // _CELL) + 1)
        for middle, size in ((box.x, box.width), (box.y, box.height))
    )
    return itertools.product(columns, rows)
