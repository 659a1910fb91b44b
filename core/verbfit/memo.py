"""Compute a thing once, however many threads ask for it at the same time."""

import functools
import threading
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np

from verbfit.arrays import Floats, Ints, blocks

Owner = TypeVar("Owner")
Value = TypeVar("Value")
Parameters = ParamSpec("Parameters")
# Computing a row of `LazyRows` takes several times its own memory.
_COMPUTED_AT_ONCE = 2_000


def once(
    method: Callable[Concatenate[Owner, Parameters], Value],
) -> Callable[Concatenate[Owner, Parameters], Value]:
    """Remember a method's result for each object and set of arguments."""

    @functools.wraps(method)
    def remembered(self: Owner, /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Value:
        memo: dict[Any, Any] = vars(self).setdefault("_memo", {})
        key = (method, args, tuple(kwargs.items()))
        if key not in memo:
            with memo.setdefault(("lock", key), threading.Lock()):
                if key not in memo:
                    try:
                        memo[key] = method(self, *args, **kwargs)
                    finally:
                        memo.pop(("lock", key), None)
        value: Value = memo[key]
        return value

    return remembered


class LazyRows:
    """A table whose rows are computed when first asked for.

    It holds about `limit` rows. To make room, it drops those that were asked for least often,
    so the rows of one larger request stay only until a new row is needed.
    """

    def __init__(
        self, rows: int, width: int, compute: Callable[[Ints], Floats], limit: int
    ) -> None:
        self._compute = compute
        self._limit = limit
        self._requests = np.zeros(rows, np.int32)
        # Each row's place, or 0; and the table. Readers take no lock, so both change at once.
        self._held = np.zeros(rows, np.int32), np.empty((1, width), np.float32)
        self._filled = 1
        self._lock = threading.Lock()

    def __getitem__(self, rows: Ints) -> Floats:
        return self.take(rows, slice(None))

    def take(self, rows: Ints, columns: slice | int) -> Floats:
        self._requests[rows] += 1
        places, table = self._held
        if not places[rows].all():
            with self._lock:
                self._fill(rows)
                places, table = self._held
        return table[places[rows], columns]

    def _fill(self, rows: Ints) -> None:
        new = np.unique(rows[self._held[0][rows] == 0])
        if self._filled + len(new) > len(self._held[1]):
            self._make_room(rows, len(new))
        places, table = self._held
        for block in blocks(len(new), _COMPUTED_AT_ONCE):
            free = np.arange(self._filled, self._filled + len(new[block]))
            table[free] = self._compute(new[block])
            places[new[block]] = free
            self._filled += len(free)

    def _make_room(self, rows: Ints, count: int) -> None:
        """Move to a new table that keeps `rows` and has room for `count` more."""
        old_places, old = self._held
        held = np.flatnonzero(old_places)
        busiest = held[np.argsort(-self._requests[held], kind="stable")[: 2 * self._limit // 3]]
        kept = np.union1d(busiest, rows[old_places[rows] > 0])
        # Old requests count less and less, or a row that was once in demand would stay for ever.
        self._requests //= 2
        places = np.zeros_like(old_places)
        table = np.empty((1 + max(self._limit, len(kept) + count), old.shape[1]), np.float32)
        places[kept], self._filled = np.arange(1, 1 + len(kept)), 1 + len(kept)
        old.take(old_places[kept], axis=0, out=table[1 : self._filled], mode="clip")
        self._held = places, table
