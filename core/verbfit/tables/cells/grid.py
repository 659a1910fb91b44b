"""Rows of text cells, whichever format they came from, and where the table starts among them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from verbfit.errors import InputError
from verbfit.tables.layout import Layout

Row = tuple[int, list[str]]

# The separator of a grid whose cells are whole lines.
LINE_BREAK = "\n"
MAX_COLUMNS = 1_000
MAX_CELLS = 10_000_000
_OPENING_ROWS = 50


@dataclass(frozen=True)
class Grid:
    """A sheet, or a text split by one separator. `rows` yields those not blank, by line number."""

    name: str
    rows: Callable[[], Iterator[Row]]
    separator: str | None = None
    # The line and position of each cell that a merged cell to its left covers.
    merged: frozenset[tuple[int, int]] = frozenset()
    # What the user should be told if the table is read from this grid.
    notes: tuple[str, ...] = ()

    @cached_property
    def opening(self) -> list[Row]:
        """The first rows, among which the header is looked for."""
        rows: list[Row] = []
        # A wrong separator can leave a quote open. Only the reading that is chosen reports errors.
        with suppress(InputError):
            for line, cells in islice(self.rows(), _OPENING_ROWS):
                rows.append((line, cells[: MAX_COLUMNS + 1]))
        return rows

    def header(self, layout: Layout) -> Row | None:
        return next((row for row in self.opening if layout.is_header(row[1])), None)

    def implied_header(self, layout: Layout) -> list[str] | None:
        """Our column names, if the rows are plainly entries with their cells in our order."""
        rows = [cells for _, cells in self.opening]
        if not rows or layout.needs_header or len(layout.candidates(rows[0])) > 1:
            return None
        if self.separator == " ":
            required = range(len(layout.required))
            rows = [join_phrases(cells, required, len(layout.columns), layout) for cells in rows]
        filled = [at for cells in rows for at, cell in enumerate(cells) if cell]
        first, width = min(filled), max(filled) + 1 - min(filled)
        required = range(first, first + len(layout.required))
        entries = sum(holds_entry(cells, required, layout) for cells in rows)
        titled = sum(map(bool, rows[0])) == 1
        if titled or 2 * entries < len(rows):
            return None
        further = [cell for cells in rows for cell in cells[required.stop :] if cell]
        if self.separator != " " and layout.continues(further):
            return [""] * first + list(layout.required)
        return None if width > len(layout.columns) else [""] * first + list(layout.columns[:width])


def holds_entry(cells: list[str], required: Sequence[int], layout: Layout) -> bool:
    """Whether the row is data, such as "lesen, obj, Buch", rather than a title."""
    values = [cells[at] if at < len(cells) else "" for at in required]
    return layout.is_entry is not None and all(values) and layout.is_entry(values)


def join_phrases(
    words: list[str], required: Sequence[int], width: int, layout: Layout
) -> list[str]:
    """Rejoins the phrases of a row that spaces split: "sich erinnern an Oma" has three cells.

    The words come back as they are if the grouping is unclear.
    """
    first, stop = required[0], required[-1] + 1
    if layout.group_words is None or list(required) != list(range(first, stop)):
        return words
    after = width - stop
    if after == 1 and words[-1][:1].isalpha() and words[-1] != "NA":  # The row has no rating.
        after = 0
    end = len(words) - after
    cells = layout.group_words(words[first:end]) if end > stop else None
    return [*words[:first], *cells, *words[end:]] if cells else words


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise InputError(
            f"{name} spans {rows:,} rows by {columns:,} columns; the limits are {MAX_COLUMNS:,} "
            f"columns and {MAX_CELLS:,} cells. Delete stray cells and columns that are not needed."
        )


def too_many_rows(name: str, limit: int) -> InputError:
    return InputError(f"{name} has more than {limit:,} rows. Split it into parts.")
