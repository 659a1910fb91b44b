"""The columns that a kind of table has, and finding them under the names that people give them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from verbfit.errors import InputError

MAX_ROWS = 200_000


@dataclass(frozen=True)
class Layout:
    """A kind of table, such as `Layout(("noun", "class"), synonyms={"class": ["Klasse"]})`.

    `is_entry` gets a row's required cells and tells data from a title. With it, a table whose
    columns come in the order given here needs no header.
    """

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    is_entry: Callable[[Sequence[str]], bool] | None = None
    max_rows: int = MAX_ROWS

    @property
    def columns(self) -> tuple[str, ...]:
        return self.required + self.optional

    @cached_property
    def _spellings(self) -> dict[str, set[str]]:
        return {
            column: {fold(name) for name in (column, *self.synonyms.get(column, ()))}
            for column in self.columns
        }

    def candidates(self, header: Sequence[str]) -> dict[str, list[int]]:
        """For each column that the header mentions, the cells that may name it."""
        folded = [fold(cell) for cell in header]
        found = {
            column: [at for at, cell in enumerate(header) if cell.lower() == column]
            or [at for at, cell in enumerate(folded) if cell in spellings]
            for column, spellings in self._spellings.items()
        }
        # "Argument" is the relation beside "Head", and the noun beside "Role".
        settled = {cells[0]: column for column, cells in found.items() if len(cells) == 1}
        return {
            column: free
            for column, cells in found.items()
            if (free := [at for at in cells if settled.get(at, column) == column])
        }

    def is_header(self, cells: Sequence[str]) -> bool:
        return self.candidates(cells).keys() >= set(self.required)

    def rename(self, header: Sequence[str], place: str) -> dict[int, str]:
        """Our name for each recognised cell of the header, by its position."""
        found = self.candidates(header)
        if missing := [column for column in self.required if column not in found]:
            raise InputError(
                f"{place}: no column is headed {' or '.join(missing)}; the headers are "
                f"{quote(', '.join(header))}. {self.advice}"
            )
        for column, cells in found.items():
            if len(cells) > 1:
                raise InputError(
                    f"{place}: both {quote(header[cells[0]])} and {quote(header[cells[1]])} could "
                    f'be the {column}. Head the right column, and only that one, "{column}".'
                )
        return {cells[0]: column for column, cells in found.items()}

    @property
    def advice(self) -> str:
        optional = f" (and optionally {', '.join(self.optional)})" if self.optional else ""
        return f"Start with a row that names the columns {', '.join(self.required)}{optional}."


def fold(header: str) -> str:
    """A header without case, accents, punctuation, or a closing remark such as "(1-7)"."""
    plain = unicodedata.normalize("NFKD", header[:200]).lower()
    return re.sub(r"[(\[]\D.*|[(\[]?\d+ ?(?:[-–]|to|bis|a) ?\d+\W*$|[\W_]|(?<=[aou])e", "", plain)


def quote(text: str) -> str:
    """A user's text for a message: on one line, and short."""
    shown = "".join(character if character.isprintable() else " " for character in text[:80])
    return f'"{shown}…"' if len(text) > len(shown) else f'"{shown}"'
