"""Load a part once, however many threads ask for it at the same time."""

import functools
import threading
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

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
