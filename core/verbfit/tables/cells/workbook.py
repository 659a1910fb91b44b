"""A workbook's visible sheets as rows of text cells."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum

from verbfit.errors import InputError
from verbfit.tables.cells.grid import Grid, Row, check_size, too_many_rows

_MAX_UNPACKED_BYTES = 150 * 2**20
_ROOM_FOR_TITLES = 100
_FILLED_CELL = re.compile(rb'c\b[^<>]*?\br="([A-Z]{1,3}\d{1,9})"[^<>]*(?<!/)>')


def sheet_grids(data: bytes, name: str, max_rows: int) -> list[Grid]:
    try:
        if data.startswith(b"PK"):
            _check_archive(data, name, max_rows)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        # The reader does not know the merged cells of OpenDocument files.
        with_merges = b"opendocument.spreadsheet" not in data[:200]
        sheets = [
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=with_merges)
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        ]
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in the Rust reader is no Exception.
        raise InputError(
            f"{name} cannot be opened as a workbook: it is damaged, protected by a password or "
            "another kind of file. Save it again as xlsx or CSV."
        ) from error
    filled = [sheet for sheet in sheets if sheet.start is not None]
    for sheet in filled:
        check_size(name, sheet.total_height + 1, sheet.total_width + 1)
    return [
        _grid(sheet, f'{name}, sheet "{sheet.name}"' if len(filled) > 1 else name, with_merges)
        for sheet in filled
    ]


def _grid(sheet: CalamineSheet, name: str, with_merges: bool) -> Grid:
    first_column = sheet.start[1] if sheet.start else 0
    covered: set[tuple[int, int]] = set()
    downwards: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, right) in sheet.merged_cell_ranges if with_merges else ():
        start, stop = left - first_column, min(right - first_column + 1, sheet.width)
        if top < _ROOM_FOR_TITLES:
            covered.update((top + 1, at) for at in range(start + 1, stop))
        if bottom > top and 0 <= start < stop:
            downwards.setdefault(top + 1, []).append((start, bottom + 1))
    return Grid(name, partial(_rows, sheet, downwards), merged=frozenset(covered))


def _check_archive(data: bytes, name: str, max_rows: int) -> None:
    """The reader fills the whole rectangle around a sheet's cells, so measure that beforehand."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise InputError(
                f"{name} unpacks to more than {_MAX_UNPACKED_BYTES >> 20} MB. "
                "Save only the sheet with the table, as xlsx or CSV."
            )
        for part in archive.infolist():
            content = archive.read(part)
            if b"sheetData" not in content:
                continue
            full_rows = content.count(b"</v></c></row>") + content.count(b"</is></c></row>")
            if full_rows > max_rows + _ROOM_FOR_TITLES:
                raise too_many_rows(name, max_rows)
            if cells := _FILLED_CELL.findall(content):
                letters = {cell.rstrip(b"0123456789") for cell in cells}
                last_row = int(re.sub(rb"\D", b"", cells[-1]))
                check_size(name, last_row, max(map(_column_number, letters)))


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def _rows(sheet: CalamineSheet, downwards: dict[int, list[tuple[int, int]]]) -> Iterator[Row]:
    """`downwards` has, by line, the position and last line of each cell merged over several rows.

    Such a cell, say a verb beside its four nouns, counts for each of them.
    """
    carried: dict[int, tuple[str, int]] = {}
    cell_rows: Any = sheet.iter_rows(preserve_errors=True)
    for line, values in enumerate(cell_rows, 1):
        cells = [_text(value) for value in values]
        carried.update((at, (cells[at], last)) for at, last in downwards.get(line, ()))
        if any(cells):
            for at, (text, last) in carried.items():
                if line <= last:
                    cells[at] = text
            yield line, cells


def _text(value: object) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.strip())
    if isinstance(value, float):
        return f"{value:.15g}"  # The digits that a spreadsheet shows.
    return value.value if isinstance(value, CellError) else str(value)
