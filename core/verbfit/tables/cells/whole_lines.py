"""Text with one entry a line, such as a list of sentences. Its commas and quotes are just text."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from verbfit.tables.cells.grid import LINE_BREAK, Grid, Row

# "12", "12a." or "(3b)".
ITEM_NUMBER = re.compile(r"\(?\d{1,6}[a-z]?[.):]?")
_SAMPLED_LINES = 50
# A spreadsheet saves a cell in quotation marks if it holds a comma, a quote or a line break.
_LINE = re.compile(r' *(?:"(?P<quoted>(?:[^"]|"")*+)" *(?=\n|\Z)|[^\n]*)')
_PLAIN_LINE = re.compile(r"[^\n]*")
_SENTENCE_ENDS_LINE = re.compile(r"[.!?…]\s*\n")


def line_grid(text: str, name: str) -> Grid:
    """A cell for each line. If most lines start with a number and a tab, that is a cell too."""
    text = re.sub(r"\r\n?", "\n", text)
    opening = [line for _, (line,) in islice(_rows(text, name, False), _SAMPLED_LINES)]
    numbered = 2 * sum(bool(_number_and_rest(line)[0]) for line in opening) > len(opening)
    return Grid(name, partial(_rows, text, name, numbered), LINE_BREAK)


def _rows(text: str, name: str, numbered: bool) -> Iterator[Row]:
    is_csv = name.lower().endswith((".csv", ".tsv"))
    line, start = 1, 0
    while start < len(text) and (match := _LINE.match(text, start)):
        quoted = match["quoted"]
        # In a text file, a quotation that runs over several sentences is still several lines.
        if quoted and not is_csv and _SENTENCE_ENDS_LINE.search(quoted):
            match, quoted = _PLAIN_LINE.match(text, start) or match, None
        if cell := (match[0] if quoted is None else quoted.replace('""', '"')).strip():
            yield line, _number_and_rest(cell) if numbered else [cell]
        line, start = line + match[0].count("\n") + 1, match.end() + 1


def _number_and_rest(line: str) -> list[str]:
    number, tab, rest = line.partition("\t")
    is_numbered = tab and ITEM_NUMBER.fullmatch(number.strip())
    return [number.strip(), rest.strip()] if is_numbered else ["", line]
