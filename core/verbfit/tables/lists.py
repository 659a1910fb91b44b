"""Telling a bare list of sentences from a table, so that none of its lines passes for a header."""

import re

from verbfit.tables.cells.grid import Grid, Row
from verbfit.tables.cells.lines import ITEM_NUMBER
from verbfit.tables.layout import Layout

_ENDS_SENTENCE = re.compile(r"[.!?…]\W*$")
_FEWEST_WORDS = 3


def list_header(grid: Grid, layout: Layout) -> list[str] | None:
    """The header that the grid would have, if most rows are one entry, perhaps after its number."""
    rows = [cells for _, cells in grid.opening]
    filled = sorted({at for cells in rows for at, cell in enumerate(cells) if cell})
    if layout.is_listed is None or not 0 < len(filled) <= 2:
        return None
    *numbers, entries = ([cells[at] for cells in rows if cells[at:]] for at in filled)
    counts = [sum(bool(ITEM_NUMBER.fullmatch(cell)) for cell in column) for column in numbers]
    if any(2 * count <= len(rows) for count in (*counts, sum(map(layout.is_listed, entries)))):
        return None
    header = [""] * filled[-1] + list(layout.required)
    if numbers:
        header[filled[0]] = "item"
    return header


def is_line_of_list(header: Row, grid: Grid) -> bool:
    """Whether a row that names a column is really a sentence, or a heading between sentences.

    "She read the poem, text, and letter." has a cell "text", and "Sätze (Liste B)" names sentences.
    """
    line, cells = header
    if len(named := list(filter(None, cells))) > 1:
        return any(map(_is_prose, named))
    above = sum(any(map(_is_prose, row)) for at, row in grid.opening if at < line)
    # One sentence above a plain "sentence" is the table's title.
    return above > 1 or (above == 1 and not named[0].isalpha())


def _is_prose(cell: str) -> bool:
    words = len(cell.split())
    return words >= _FEWEST_WORDS or (words > 1 and bool(_ENDS_SENTENCE.search(cell)))
