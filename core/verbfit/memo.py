"""Compute a thing once, however many threads ask for it at the same time."""

import functools
import threading
from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast

import numpy as np

from verbfit.arrays import Floats, Ints

Owner = TypeVar("Owner")
Value = TypeVar("Value")
Parameters = ParamSpec("Parameters")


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


class Deferred(Generic[Value]):
    """A dataclass field that may be given a function, which is called when it is first read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        if instance is None:
            # This tells `dataclass` that the field has no default.
            raise AttributeError(self._name)
        if callable(given := vars(instance)[self._name]):
            vars(instance)[self._name] = given = given()
        return cast(Value, given)

    def __set__(self, instance: object, value: Value | Callable[[], Value]) -> None:
        vars(instance)[self._name] = value


class LazyRows:
    """A table whose rows are computed when first asked for. Untouched rows take no memory."""

    def __init__(self, rows: int, width: int, compute: Callable[[Ints], Floats]) -> None:
        self._compute = compute
        self._places = np.zeros(rows, np.int32)
        self._table = np.empty((rows + 1, width), np.float32)
        self._filled = 0
        self._lock = threading.Lock()

    def __getitem__(self, rows: Ints) -> Floats:
        if not self._places[rows].all():
            with self._lock:
                new = np.unique(rows[self._places[rows] == 0])
                places = np.arange(self._filled + 1, self._filled + 1 + len(new))
                self._table[places] = self._compute(new)
                self._places[new] = places
                self._filled += len(new)
        return self._table.take(self._places[rows], axis=0)
