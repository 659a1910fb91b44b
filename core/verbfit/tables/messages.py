"""What was done to a table on the way in. The sentences travel with the frame, in its `attrs`."""

from collections.abc import Iterable

import pandas as pd

_NOTES, _HEADERS = "notes", "headers"
_MOST_NAMED = 4


def notes_of(frame: pd.DataFrame) -> tuple[str, ...]:
    """What its user should be told: a guessed encoding, rows skipped, raters pooled."""
    return tuple(frame.attrs.get(_NOTES, ()))


def with_notes(frame: pd.DataFrame, *notes: str) -> pd.DataFrame:
    noted = frame.copy(deep=False)
    noted.attrs[_NOTES] = tuple(dict.fromkeys(filter(None, (*notes_of(frame), *notes))))
    return noted


def typed_headers(frame: pd.DataFrame) -> dict[str, str]:
    """The user's header for each column that was given our name, such as {"noun": "Nomen"}."""
    return dict(frame.attrs.get(_HEADERS, {}))


def with_typed_headers(frame: pd.DataFrame, headers: dict[str, str]) -> pd.DataFrame:
    noted = frame.copy(deep=False)
    noted.attrs[_HEADERS] = headers
    return noted


def quote(text: str) -> str:
    """A user's text for a message: on one line, and short."""
    shown = "".join(character if character.isprintable() else " " for character in text[:80])
    return f'"{shown}…"' if len(text) > len(shown) else f'"{shown}"'


def listing(texts: Iterable[object]) -> str:
    """The first few texts in quotation marks, and how many more there are."""
    quoted = [quote(str(text)) for text in texts]
    more = len(quoted) - _MOST_NAMED
    return ", ".join(quoted[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
