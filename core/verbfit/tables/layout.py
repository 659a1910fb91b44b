"""The columns that a kind of table has, and finding them under the names that people give them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from verbfit.errors import InputError
from verbfit.languages.headers import column_names
from verbfit.tables.messages import quote

MAX_ROWS = 200_000
RATING = "rating"


@dataclass(frozen=True)
class Layout:
    """A kind of table, such as `Layout(("noun", "class"), synonyms={"class": ["Klasse"]})`.

    `is_entry` gets a row's required cells and tells data from a title. With it, a table whose
    columns come in the order given here needs no header, unless `needs_header` is set.
    """

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    is_entry: Callable[[Sequence[str]], bool] | None = None
    needs_header: bool = False
    max_rows: int = MAX_ROWS
    # For a table of one column, such as sentences: recognises an entry in a list without a header.
    is_listed: Callable[[str], bool] | None = None
    # What to tell a user whose header does not fit, if more than the columns' names.
    header_advice: str = ""
    # The positions of the required columns, for a header that the synonyms do not cover.
    infer_columns: Callable[[Sequence[str]], Sequence[int] | None] | None = None
    # Groups the words of a row that spaces split into its cells, as "sich erinnern" is one.
    group_words: Callable[[Sequence[str]], list[str] | None] | None = None
    # Whether a cell after the required ones continues the last of them, as "fast" does in the
    # dictionary's row "schnell,quick, fast".
    is_continuation: Callable[[str], bool] | None = None

    def continues(self, cells: Sequence[str]) -> bool:
        test = self.is_continuation
        return test is not None and 2 * sum(map(test, cells)) > len(cells)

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
            column: [at for at, cell in enumerate(header) if cell == column]
            or [at for at, cell in enumerate(header) if cell.lower() == column]
            or [at for at, cell in enumerate(folded) if cell in spellings]
            for column, spellings in self._spellings.items()
        }
        # Beside the words as typed, "noun lemma" is a second column of them, such as we add.
        for column, cells in found.items():
            found[column] = [at for at in cells if "lemma" not in folded[at]] or cells
        # "Argument" is the relation beside "Head", and the noun beside "Role".
        settled = {cells[0]: column for column, cells in found.items() if len(cells) == 1}
        found = {
            column: free
            for column, cells in found.items()
            if (free := [at for at in cells if settled.get(at, column) == column])
        }
        incomplete = any(column not in found for column in self.required)
        if incomplete and self.infer_columns and (inferred := self.infer_columns(header)):
            found |= {column: [at] for column, at in zip(self.required, inferred, strict=True)}
        return found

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
            # One header over several columns of ratings stands for as many raters.
            raters = column == RATING and len({header[at] for at in cells}) == 1
            if len(cells) > 1 and not raters:
                raise InputError(
                    f"{place}: both {quote(header[cells[0]])} and {quote(header[cells[1]])} could "
                    f'be the {column}. Head the right column, and only that one, "{column}".'
                )
        return {cells[0]: column for column, cells in found.items()}

    @property
    def advice(self) -> str:
        optional = f" (and optionally {', '.join(self.optional)})" if self.optional else ""
        columns = f"{', '.join(self.required)}{optional}"
        return self.header_advice or f"Start with a row that names the columns {columns}."


def fold(header: str) -> str:
    """A header without case, accents, punctuation, or a closing remark such as "(1-7)"."""
    plain = unicodedata.normalize("NFKD", header[:200]).lower()
    return re.sub(r"[(\[]\D.*|[(\[]?\d+ ?(?:[-–]|to|bis|a) ?\d+\W*$|[\W_]|(?<=[aou])e", "", plain)


def is_headed(header: object, column: str) -> bool:
    """Whether a header is one of the names of a column: "Bewertung (1-7)" is "rating"."""
    return fold(str(header)) in _folded_names(column)


@cache
def _folded_names(column: str) -> frozenset[str]:
    return frozenset(map(fold, column_names(column)))
