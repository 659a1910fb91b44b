"""Progress on standard error: a bar on a terminal, and a plain line now and then in a log."""

import sys
import time
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")

LOG_SECONDS = 60
_BAR = "  {desc}: {n} of {total} {bar} {remaining} left"
_COUNTER = "  {desc}: {n}"


def announce(step: int, steps: int, description: str) -> None:
    print(f"Step {step} of {steps}: {description}", file=sys.stderr, flush=True)


def progress(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    total = len(items) if isinstance(items, Sized) else total
    if sys.stderr.isatty():
        layout = _BAR if total else _COUNTER
        yield from tqdm(items, description, total, leave=False, bar_format=layout)
        return
    logged = time.monotonic()
    for done, item in enumerate(items, 1):
        if time.monotonic() - logged >= LOG_SECONDS:
            logged = time.monotonic()
            of = f" of {total}" if total else ""
            print(f"  {description}: {done}{of}", file=sys.stderr, flush=True)
        yield item
