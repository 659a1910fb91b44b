"""Any user's table as a frame of text, with nothing dropped but titles and blanks."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import zip_longest

import pandas as pd

from verbfit.corpora.decoding import decode, encoding_note
from verbfit.errors import InputError
from verbfit.tables.cells.delimited import check_quotes, text_grids
from verbfit.tables.cells.file_bytes import Source, load, name_of
from verbfit.tables.cells.grid import LINE_BREAK, Grid, Row, check_size, join_phrases, too_many_rows
from verbfit.tables.cells.workbook import sheet_grids
from verbfit.tables.formulas import unguard
from verbfit.tables.header import Header, find_header
from verbfit.tables.layout import Layout
from verbfit.tables.messages import listing, quote, with_notes, with_typed_headers

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_rows(
    source: Source,
    layout: Layout | Sequence[Layout],
    name: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
) -> pd.DataFrame:
    """Every row and column as text, the layout's columns under its names, indexed by line.

    Of several layouts, the first that fits is used. `notes_of` says what the user should be told.
    Unless the `encoding` is named, it is detected among those that the `language` is written in.
    """
    name = name_of(source, name)
    data = load(source, name)
    layouts = [layout] if isinstance(layout, Layout) else layout
    notes = []
    if data.startswith(_WORKBOOK_SIGNATURES):
        grids = sheet_grids(data, name, layouts[0].max_rows)
    else:
        text, encoding = decode(data, name, encoding, language)
        notes.append(encoding_note(name, encoding))
        grids = text_grids(text, name)
    header = find_header(grids, layouts, name)
    others = [grid for grid in grids if grid is not header.grid]
    notes += header.grid.notes
    notes += [
        f"{grid.name} was not read: it holds no such table."
        for grid in others
        if not grid.separator
    ]
    notes += [f"Line {line} was read as part of the header." for line in header.more_lines]
    lines, rows = _body(header, _OtherSeparators(header, others))
    titles = [row for row in header.grid.opening if row[0] < header.line and row[0] not in lines]
    notes.append(_note_on_titles(titles))
    columns = list(zip_longest(*rows, fillvalue=""))
    columns += [("",) * len(rows)] * (len(header.cells) - len(columns))
    labels = _labels(header.cells, header.known)
    frame = pd.DataFrame(
        {
            label: list(map(unguard, cells)) if "'" in "".join(cells) else cells
            for label, typed, cells in zip(labels, header.cells, columns, strict=False)
            if typed or any(cells)
        },
        index=pd.Index(lines, name="line"),
        dtype=str,
    )
    typed = {column: unguard(header.cells[at]) for at, column in header.known.items()}
    return with_notes(with_typed_headers(frame, typed), *notes)


class _OtherSeparators:
    """Rows pasted from a spreadsheet have tabs, even under a header that has commas."""

    def __init__(self, header: Header, grids: list[Grid]) -> None:
        self._header = header
        unsplit = {None, LINE_BREAK}
        self._grids = [g for g in grids if not unsplit & {g.separator, header.grid.separator}]

    def reread(self, line: int, cells: list[str]) -> list[str]:
        """The line's cells under the separator that makes it an entry; else those given."""
        header, width = self._header, len(self._header.cells)
        tabbed = any("\t" in cells[at] for at in header.required if at < len(cells))
        if header.holds_entry(cells) and not tabbed:
            return cells
        for separator, rows in self._readings:
            other = rows.get(line, [])
            if separator == " ":
                if header.layout.group_words is None:
                    continue
                other = join_phrases(other, header.required, width, header.layout)
            whole = len(other) == width > 1
            words = "".join(other[: max(header.required) + 1])
            unmixed = len(other) > 1 and str(header.grid.separator) not in words
            if (whole and separator == "\t") or (header.holds_entry(other) and (whole or unmixed)):
                return other
        return cells

    @cached_property
    def _readings(self) -> list[tuple[str | None, dict[int, list[str]]]]:
        readings: list[tuple[str | None, dict[int, list[str]]]] = []
        for grid in self._grids:
            rows: dict[int, list[str]] = {}
            readings.append((grid.separator, rows))
            with suppress(InputError):
                rows.update(grid.rows())
        return readings


def _body(header: Header, others: _OtherSeparators) -> tuple[list[int], list[list[str]]]:
    """The line numbers and the cells of the table's entries."""
    grid, layout, width = header.grid, header.layout, len(header.cells)
    check_size(grid.name, 1, width)
    repeated = dict(grid.opening).get(header.line)
    lines: list[int] = []
    rows: list[list[str]] = []
    for line, cells in grid.rows():
        text = "".join(cells)
        if "\n" in text and grid.separator != LINE_BREAK:
            check_quotes((line, cells), grid, width, list(header.known))
        # Sorting a sheet can move entries above the header; joining files repeats it.
        if line <= header.line and (layout.needs_header or not header.holds_entry(cells)):
            continue
        if cells == repeated or line in header.more_lines:
            continue
        if grid.separator == " ":
            cells = join_phrases(cells, header.required, width, layout)
        if len(cells) != width or "\t" in text:
            cells = others.reread(line, cells)
        if len(cells) > width == header.required[-1] + 1 and layout.continues(
            rest := list(filter(None, cells[width:]))
        ):
            cells[width - 1 :] = [", ".join([cells[width - 1], *rest])]
        if len(cells) > width:
            _check_overflow(grid, line, cells, width)
            del cells[width:]
        if len(rows) == layout.max_rows:
            raise too_many_rows(grid.name, layout.max_rows)
        lines.append(line)
        rows.append(cells)
    if not rows:
        raise InputError(
            f"{grid.name} has a header but no rows. Add them below line {header.line}."
        )
    check_size(grid.name, len(rows), width)
    return lines, rows


def _note_on_titles(titles: list[Row]) -> str:
    texts = [" ".join(filter(None, cells)) for _, cells in titles]
    return f"What stands above the header was left out: {listing(texts)}." if texts else ""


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
    taken = {*known.values(), *(header[at] for at in known)}
    labels = []
    for at, typed in enumerate(header):
        label = known.get(at) or unguard(typed) or f"column {at + 1}"
        while at not in known and label in taken:
            label += f" ({at + 1})"
        taken.add(label)
        labels.append(label)
    return labels
