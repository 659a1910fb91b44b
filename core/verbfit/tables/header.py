"""Which sheet or separator holds the table, and its header, which may take several rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, zip_longest

from verbfit.errors import InputError
from verbfit.tables.cells.grid import Grid, Row, holds_entry
from verbfit.tables.layout import RATING, Layout, fold, is_headed
from verbfit.tables.messages import quote
from verbfit.tables.numbers import is_factor, is_rating
from verbfit.tables.sentence_lists import is_line_of_list, list_header

_QUALTRICS_IDS = '{"ImportId"'


@dataclass(frozen=True)
class Header:
    grid: Grid
    layout: Layout
    # 0 if the table has no header, and its columns come in the layout's order.
    line: int
    cells: list[str]
    # The lines of further header rows, which hold no entry.
    more_lines: tuple[int, ...] = ()

    @cached_property
    def known(self) -> dict[int, str]:
        """Our name for each recognised column, by its position."""
        # "Plausibilität" heads the ratings, unless it holds levels such as "hoch" and "niedrig".
        rows = [cells for _, cells in self.below]
        names = [
            "" if is_factor(name, (cell for row in rows for cell in row[at : at + 1])) else name
            for at, name in enumerate(self.cells)
        ]
        return self.layout.rename(names, f"{self.grid.name}, line {self.line}")

    @cached_property
    def required(self) -> list[int]:
        position = {column: at for at, column in self.known.items()}
        return [position[column] for column in self.layout.required]

    @property
    def below(self) -> list[Row]:
        """The first rows under the header."""
        return [row for row in self.grid.opening if row[0] > max((self.line, *self.more_lines))]

    def holds_entry(self, cells: list[str]) -> bool:
        return holds_entry(cells, self.required, self.layout)


def find_header(grids: list[Grid], layouts: Sequence[Layout], name: str) -> Header:
    """The header of the first of the `layouts` that one of the `grids` holds a table of."""
    readable = [grid for grid in grids if grid.opening]
    # Split by spaces, a sentence may look like a header or an entry, so that reading comes last.
    spaced = [grid for grid in readable if grid.separator == " "]
    unspaced = [grid for grid in readable if grid.separator != " "]
    named, lists = _named(unspaced, layouts), _bare_lists(unspaced, layouts)
    if lists:
        # "verb agent patient" over "cut cook bread" is a table that looks like a list.
        named += [
            h
            for h in _named(spaced, layouts)
            if len(h.required) > 1 and h.cells[-1].isalpha() and h.line == h.grid.opening[0][0]
        ]
        named = [h for h in named if not is_line_of_list((h.line, h.cells), h.grid)]
    headers = (
        named
        or lists
        or _named(spaced, layouts)
        or [
            Header(grid, layout, 0, cells)
            for layout in layouts
            for grid in readable
            if (cells := grid.implied_header(layout))
        ]
    )
    if not headers:
        # A quote left open may have swallowed the header.
        if grids:
            list(islice(grids[-1].rows(), len(grids[-1].opening) + 1))
        raise _no_table(readable, layouts[0], name)
    header = headers[0]
    if header.grid.separator is None:
        _check_other_sheets(header, readable)
    elif header.line:
        header = max(headers, key=lambda found: len(found.cells))
    if not header.line:
        return header
    return _with_row_names(_with_rating_columns(_without_label_rows(header)))


def _named(grids: list[Grid], layouts: Sequence[Layout]) -> list[Header]:
    found = (
        [Header(grid, layout, *row) for grid in grids if (row := grid.header(layout))]
        for layout in layouts
    )
    return next(filter(None, found), [])


def _bare_lists(grids: list[Grid], layouts: Sequence[Layout]) -> list[Header]:
    return [
        Header(grid, layout, 0, cells)
        for layout in layouts
        for grid in grids
        if (cells := list_header(grid, layout))
    ]


def _no_table(readable: list[Grid], layout: Layout, name: str) -> InputError:
    if not readable:
        return InputError(f"{name} is empty. {layout.advice}")
    grid, (line, cells) = max(
        ((grid, row) for grid in readable for row in grid.opening),
        key=lambda found: len(layout.candidates(found[1][1])),
    )
    found = layout.candidates(cells)
    missing = " or ".join(column for column in layout.required if column not in found)
    return InputError(
        f"{grid.name}, line {line}: no column is headed {missing} in "
        f"{quote(', '.join(cells))}. {layout.advice}"
    )


def _check_other_sheets(header: Header, sheets: list[Grid]) -> None:
    """Refuse a second sheet with a table: it may be more items, or an old copy."""
    layout = header.layout
    for sheet in sheets:
        rows = [cells for _, cells in sheet.opening]
        entries = sum(map(header.holds_entry, rows))
        if sheet is not header.grid and (
            (2 * entries >= len(rows) and not layout.needs_header)
            or sheet.header(layout)
            or sheet.implied_header(layout)
            or any(len(layout.candidates(cells)) > 1 for cells in rows[:-1])
        ):
            raise InputError(
                f"Both {header.grid.name} and {sheet.name} hold a table. "
                "Put all rows on one sheet, or hide the sheets that should not be read."
            )


def _without_label_rows(header: Header) -> Header:
    """Qualtrics and SoSci Survey repeat each column's name as a label, and Qualtrics as an id."""
    below, cells = header.below[:2], header.cells
    ids = [at for at, (_, row) in enumerate(below) if any(_QUALTRICS_IDS in c for c in row)]
    count = ids[-1] + 1 if ids else int(bool(below) and _is_label_row(header, below[0][1]))
    if count and RATING not in header.known.values():
        labels = zip_longest(cells, below[0][1][: len(cells)], fillvalue="")
        cells = [label if is_headed(label, RATING) else cell for cell, label in labels]
    return replace(header, cells=cells, more_lines=tuple(line for line, _ in below[:count]))


def _is_label_row(header: Header, row: list[str]) -> bool:
    if row == header.cells or _is_subheader(header, row):
        return False
    pairs = list(zip(header.cells, row, strict=False))
    if sum(bool(label) and fold(cell) == fold(label) for cell, label in pairs) > 1:
        return True
    worded = any(is_headed(cell, RATING) and not is_rating(label) for cell, label in pairs)
    plain = all(label and not is_rating(label) for _, label in pairs)
    return worded and plain and not header.holds_entry(row)


def _is_subheader(header: Header, row: list[str]) -> bool:
    """Whether the row only divides the header's columns, as "M" and "SD" do under "Rating"."""
    pairs = list(zip_longest(header.cells, row, fillvalue=""))
    if any(pairs[at][1] not in ("", pairs[at][0]) for at in header.required):
        return False
    return any(
        part and part != cell and (not cell or (is_headed(cell, RATING) and not is_rating(part)))
        for cell, part in pairs
    )


def _with_rating_columns(header: Header) -> Header:
    """Names the columns under a merged header: "Rating" over "M" and "SD" gives "Rating" and
    "Rating: SD". Over the names of raters, every column is a "Rating".
    """
    above = [row for row in header.grid.opening if row[0] < header.line][-1:]
    line, top, parts, more_lines = header.line, header.cells, [], header.more_lines
    if header.below and _is_subheader(header, header.below[0][1]):
        parts, more_lines = header.below[0][1], (*more_lines, header.below[0][0])
    elif above and RATING not in header.known.values():
        groups = above[0][1]
        if any(
            is_headed(cell, RATING) and at not in header.known for at, cell in enumerate(groups)
        ):
            line, top, parts = above[0][0], groups, header.cells
    cells: list[str] = []
    spans: dict[int, str] = {}
    group = ""
    for at, (cell, part) in enumerate(zip_longest(top, parts, fillvalue="")):
        spanned = part or (line, at) in header.grid.merged
        group = cell or (group if spanned else "")
        if at in header.required:
            group = ""
            cells.append(header.cells[at])
            continue
        if is_headed(group, RATING) and not is_headed(group, "mean"):
            spans[at] = part if part != group else ""
            cells.append(group)
        elif line != header.line:
            cells.append(part)
        else:
            cells.append(f"{cell} {part}".strip() if part != cell else cell)
    # If one column is the mean, that alone is the rating. An SD is never a rater.
    means = [at for at, part in spans.items() if is_headed(part, "mean")]
    for at, part in spans.items():
        two_named = len(spans) == 2 and part.isalpha()
        if part and at not in means and (means or two_named or is_headed(part, "statistic")):
            cells[at] = f"{cells[at]}: {part}"
    return replace(header, cells=cells, more_lines=more_lines)


def _with_row_names(header: Header) -> Header:
    """R's write.table starts each row with its name, and gives that column no header."""
    rows = [cells for _, cells in header.below]
    if not rows or any(len(cells) != len(header.cells) + 1 for cells in rows):
        return header
    shifted = sum(header.holds_entry(cells[1:]) for cells in rows)
    if shifted > sum(map(header.holds_entry, rows)) and len({r[0] for r in rows}) == len(rows):
        return replace(header, cells=["", *header.cells])
    return header
