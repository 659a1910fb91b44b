"""Any user's table as a frame of text, with nothing dropped but titles and blanks."""

from collections.abc import Sequence
from itertools import islice, zip_longest

import pandas as pd

from verbfit.errors import InputError
from verbfit.tables import files
from verbfit.tables.delimited import check_quotes, text_grids
from verbfit.tables.formulas import unguard
from verbfit.tables.grid import Grid, Row, check_size, holds_entry, too_many_rows
from verbfit.tables.layout import Layout, quote
from verbfit.tables.workbook import sheet_grids

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_rows(source: files.Source, layout: Layout, name: str | None = None) -> pd.DataFrame:
    """Every row and column as text, the layout's columns under its names, indexed by line."""
    name = files.name_of(source, name)
    data = files.load(source, name)
    if data.startswith(_WORKBOOK_SIGNATURES):
        grids = sheet_grids(data, name, layout.max_rows)
    else:
        grids = text_grids(data, name)
    grid, header = _find_table(grids, layout, name)
    known = layout.rename(header[1], f"{grid.name}, line {header[0]}")
    lines, rows = _body(grid, header, known, layout)
    columns = list(zip_longest(*rows, fillvalue=""))
    columns += [("",) * len(rows)] * (len(header[1]) - len(columns))
    labels = _labels(header[1], known)
    return pd.DataFrame(
        {
            label: list(map(unguard, cells)) if "'" in "".join(cells) else cells
            for label, typed, cells in zip(labels, header[1], columns, strict=False)
            if typed or any(cells)
        },
        index=pd.Index(lines, name="line"),
        dtype=str,
    )


def _find_table(grids: list[Grid], layout: Layout, name: str) -> tuple[Grid, Row]:
    """The sheet or separator under which the table appears, and its header (line 0 if implied)."""
    readable = [grid for grid in grids if grid.opening]
    tables = [(grid, header) for grid in readable if (header := grid.header(layout))] or [
        (grid, (0, cells)) for grid in readable if (cells := grid.implied_header(layout))
    ]
    if not tables:
        # A quote left open may have swallowed the header.
        if grids:
            list(islice(grids[0].rows(), len(grids[0].opening) + 1))
        raise _no_table(readable, layout, name)
    if len(tables) > 1 and tables[0][0].separator is None:
        raise InputError(
            f"Both {tables[0][0].name} and {tables[1][0].name} hold a table. "
            "Put all rows on one sheet, or hide the sheets that should not be read."
        )
    return tables[0]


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


def _body(
    grid: Grid, header: Row, known: dict[int, str], layout: Layout
) -> tuple[list[int], list[list[str]]]:
    header_line, headers = header
    width = len(headers)
    check_size(grid.name, 1, width)
    position = {column: at for at, column in known.items()}
    required = [position[column] for column in layout.required]
    lines: list[int] = []
    rows: list[list[str]] = []
    for line, cells in grid.rows():
        if "\n" in "".join(cells):
            check_quotes((line, cells), grid, width, list(known))
        # Sorting a sheet can move entries above the header; joining files repeats it.
        if line <= header_line and not holds_entry(cells, required, layout):
            continue
        if header_line and cells == headers:
            continue
        if len(cells) > width:
            _check_overflow(grid, line, cells, width)
            del cells[width:]
        if len(rows) == layout.max_rows:
            raise too_many_rows(grid.name, layout.max_rows)
        lines.append(line)
        rows.append(cells)
    if not rows:
        raise InputError(
            f"{grid.name} has a header but no rows. Add them below line {header_line}."
        )
    check_size(grid.name, len(rows), width)
    return lines, rows


def _check_overflow(grid: Grid, line: int, cells: list[str], width: int) -> None:
    if extra := next((cell for cell in cells[width:] if cell), None):
        cause = {
            None: "",
            ",": " A decimal comma or a comma in a word may have split a cell: quote that cell.",
            " ": " Spaces separate the cells here: use tabs or semicolons instead.",
        }.get(grid.separator, " A separator inside a cell may have split it: quote that cell.")
        raise InputError(
            f"{grid.name}, line {line}: {quote(extra)} lies beyond the table's {width} columns."
            f"{cause} If it belongs to another column, give that column a header."
        )


def _labels(header: Sequence[str], known: dict[int, str]) -> list[str]:
    """Distinct column labels: ours where recognised, otherwise as typed."""
    taken = set(known.values())
    labels = []
    for at, typed in enumerate(header):
        label = known.get(at) or unguard(typed) or f"column {at + 1}"
        while at not in known and label in taken:
            label += f" ({at + 1})"
        taken.add(label)
        labels.append(label)
    return labels
