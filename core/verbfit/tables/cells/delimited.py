"""CSV, TSV and pasted text as rows of cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import chain

from verbfit.errors import InputError
from verbfit.tables.cells.grid import Grid, Row
from verbfit.tables.cells.pcibex import pcibex_grid
from verbfit.tables.cells.whole_lines import line_grid

_SEPARATORS = "\t;,| "
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\w\r\n"])"?[\t;, ]*(?=[\r\n])', re.IGNORECASE)
# In prose, a comma or semicolon follows a word and has a space or a line break after it.
_PUNCTUATION = re.compile(r"(?<=[^\d\s,;])[,;](?=\s(?![\d.]+$))", re.MULTILINE)
# Invisible characters; and in Markdown, the fence around a table and the rule under its header.
_NOISE = re.compile(
    r"[\ufeff\u200b\u00ad\x1a]|^```\w*|^(?=.*---)(?=.*\|)[ |:-]++(?=\r?$)", re.MULTILINE
)


def text_grids(text: str, name: str) -> list[Grid]:
    """The text read as whole lines, and then split by each separator that it may use."""
    if "\0" in text:
        raise InputError(f'{name} is not text, nor a workbook. Save it as "CSV UTF-8" or as xlsx.')
    text = unicodedata.normalize("NFC", _NOISE.sub("", text))
    if results := pcibex_grid(text, name):
        return [results]
    if declared := _DECLARED_SEPARATOR.match(text):
        return [Grid(name, partial(_rows, text[declared.end() :], declared[1], name), declared[1])]
    marks = [mark for mark in _SEPARATORS if mark in text]
    return [line_grid(text, name), *(Grid(name, partial(_rows, text, m, name), m) for m in marks)]


def check_quotes(row: Row, grid: Grid, width: int, known: list[int]) -> None:
    """Refuse a cell in which two stray quotation marks enclose rows. Prose may span lines."""
    line, cells = row
    for at, cell in enumerate(cells):
        if grid.separator and "\n" in cell:
            parts = _PUNCTUATION.sub("", cell).split("\n")
            separators = [part.count(grid.separator) for part in parts]
            if any(separators) if at in known else max(separators[1:]) >= max(width - 1, 1):
                raise _open_quote(grid.name, line)


def _rows(text: str, separator: str, name: str) -> Iterator[Row]:
    # The added blank line comes back as an empty record, unless an open quote swallows it.
    lines = chain(io.StringIO(text, newline=None), ["\n"])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = start = 1
    record: list[str] = []
    try:
        for record in reader:
            cells = list(map(str.strip, record))
            if any(cells):
                yield line, cells
            start, line = line, reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name}, line {line}: a cell is too long. Look for an unclosed quotation mark."
        ) from error
    if record:
        raise _open_quote(name, start)


def _open_quote(name: str, line: int) -> InputError:
    return InputError(
        f'{name}, line {line}: a quotation mark (") opens a cell and is not closed on that line. '
        "Remove it, or close it."
    )
