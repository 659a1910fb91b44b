"""Results as text for people and as JSON for programs."""

import json
import math
from collections.abc import Iterable, Sequence


def one_line(text: str) -> str:
    """A user's words cannot break the line or steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def number(value: float, spec: str = ".3f") -> str:
    return "-" if math.isnan(value) else format(value, spec)


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> None:
    """The first `words` columns align left, and the figures after them right."""
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.ljust(width) if at < words else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        print(one_line("  ".join(cells).rstrip()))


def print_json(value: object) -> None:
    print(json.dumps(_without_nan(value), ensure_ascii=False, allow_nan=False, indent=2))


def _without_nan(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_nan(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nan(member) for member in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
