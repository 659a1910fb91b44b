"""Telling a bare list of sentences from a table, so that none of its lines passes for a header."""

import re
from collections.abc import Callable

from verbfit.tables.cells.grid import Grid, Row
from verbfit.tables.cells.whole_lines import ITEM_NUMBER
from verbfit.tables.layout import Layout

_ENDS_SENTENCE = re.compile(r"[.!?…]\W*$")
_CODE = re.compile(r"\S+")
_FEWEST_WORDS = 3


def list_header(grid: Grid, layout: Layout) -> list[str] | None:
    """The header that the grid would have, if most of its rows are one entry.

    An item's number may come first, and codes such as its condition after that.
    """
    rows = [cells for _, cells in grid.opening]
    filled = sorted({at for cells in rows for at, cell in enumerate(cells) if cell})

    def mostly(test: Callable[[str], object], at: int) -> bool:
        return 2 * sum(bool(test(cells[at])) for cells in rows if cells[at:]) > len(rows)

    if layout.is_listed is None or not filled or not mostly(layout.is_listed, filled[-1]):
        return None
    header = [""] * filled[-1] + list(layout.required)
    if len(filled) > 1:
        header[filled[0]] = "item"
        codes = (mostly(_CODE.fullmatch, at) for at in filled[1:-1])
        return header if mostly(ITEM_NUMBER.fullmatch, filled[0]) and all(codes) else None
    return header


def is_line_of_list(header: Row, grid: Grid) -> bool:
    """Whether a row that names a column is really a sentence, or a heading between sentences.

    "She read the poem, text, and letter." has a cell "text", and "Sätze (Liste B)" names sentences.
    """
    line, cells = header
    if len(named := list(filter(None, cells))) > 1:
        aligned = 2 * sum(len(row) == len(cells) for at, row in grid.opening if at != line)
        is_table = aligned >= len(grid.opening) and not _ENDS_SENTENCE.search(named[-1])
        return any(map(_is_prose, named)) and not is_table
    above = sum(any(map(_is_prose, row)) for at, row in grid.opening if at < line)
    # One sentence above a plain "sentence" is the table's title.
    return above > 1 or (above == 1 and not named[0].isalpha())


def _is_prose(cell: str) -> bool:
    words = len(cell.split())
    return words >= _FEWEST_WORDS or (words > 1 and bool(_ENDS_SENTENCE.search(cell)))
