"""PCIbex and Ibex results: comments name the columns, and most rows log events, not answers."""

import re
from functools import lru_cache
from urllib.parse import unquote

from verbfit.tables.cells.grid import MAX_COLUMNS, Grid, Row, check_size
from verbfit.tables.layout import RATING, is_headed

_MARK = re.compile(r"^# Columns below this comment are as follows", re.MULTILINE)
_COLUMN = re.compile(r"#\s+(?:Col\. )?(\d{1,3})[.:] (.*?)\.?")
_ANSWER_PARAMETERS = ("Choice", "Selection", "Selected", "PressedKey")
_ANSWER_COLUMNS = ("Value", "Answer")


def pcibex_grid(text: str, name: str) -> Grid | None:
    """The answers under one header, with their value as the rating; None for any other text."""
    if not _MARK.search(text):
        return None
    records = _records(text)
    answers = {
        line: record
        for line, record in records.items()
        if record.get("Parameter", _ANSWER_PARAMETERS[0]) in _ANSWER_PARAMETERS
    }
    # Consent forms and questionnaires have answers too, but log no item.
    logging_items = {line: record for line, record in answers.items() if _logs_item(record)}
    answers = logging_items or answers
    labels = list({label: None for record in answers.values() for label in record})
    check_size(name, len(answers), len(labels))
    header = labels.copy()
    value = next((label for label in _ANSWER_COLUMNS if label in labels), None)
    if value and not any(is_headed(label, RATING) for label in labels):
        header[labels.index(value)] = RATING
    rows: list[Row] = [(1, header)] if answers else []
    rows += [(line, [record.get(at, "") for at in labels]) for line, record in answers.items()]
    note = f"{name} was read as PCIbex results, with each answer as a rating."
    if skipped := len(records) - len(answers):
        note += f" Rows that hold no answer to an item were left out: {skipped:,}."
    return Grid(name, lambda: ((line, list(cells)) for line, cells in rows), ",", notes=(note,))


def _records(text: str) -> dict[int, dict[str, str]]:
    """Each row's cells by column name. A later comment renames only the columns that it lists."""
    columns: dict[int, str] = {}
    records = {}
    for line, content in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if column := _COLUMN.fullmatch(content):
            columns[int(column[1])] = column[2]
        elif content and not content.startswith("#"):
            cells = enumerate(content.split(",", MAX_COLUMNS), 1)
            records[line] = {columns[at]: unquote(c).strip() for at, c in cells if at in columns}
    return records


def _logs_item(record: dict[str, str]) -> bool:
    return any(
        cell not in ("", "NULL", "undefined") and _names_stimulus(label)
        for label, cell in record.items()
    )


@lru_cache(maxsize=MAX_COLUMNS)
def _names_stimulus(label: str) -> bool:
    return is_headed(label, "verb") or is_headed(label, "sentence")
