"""Tables as CSV or xlsx, in which text stays text and numbers have one format."""

import io
import math
import re

import pandas as pd

from verbfit.errors import InputError
from verbfit.tables.formulas import guard
from verbfit.tables.numbers import is_missing, may_group_thousands

# "007" and "+49" are labels. Beyond 15 digits, a spreadsheet would round.
_PLAIN_NUMBER = re.compile(r"(?=.{1,15}$)-?(?:0|[1-9]\d*)(?:[.,](?P<decimals>\d+))?", re.ASCII)
_LONGEST_CELL = 32_767
_NARROWEST, _WIDEST = 8, 40


def to_csv(frame: pd.DataFrame, *, spreadsheet: bool, decimal_comma: bool = False) -> bytes:
    """UTF-8 without the index. Text that could act as a formula gets a leading apostrophe.

    `spreadsheet` adds the byte-order mark and line ends that Excel expects. `decimal_comma` writes
    6,5 and semicolons, for an Excel set to German or Spanish. The user's numbers follow suit.
    """
    decimal = "," if decimal_comma else "."
    guarded = pd.DataFrame(
        {at: _csv_column(column, decimal) for at, (_, column) in enumerate(frame.items())}
    )
    text = guarded.to_csv(
        header=[_csv_cell(str(label), decimal) for label in frame.columns],
        index=False,
        sep=";" if decimal_comma else ",",
        decimal=decimal,
        lineterminator="\r\n" if spreadsheet else "\n",
    )
    return text.encode("utf-8-sig" if spreadsheet else "utf-8", errors="replace")


def to_xlsx(frame: pd.DataFrame) -> bytes:
    """A workbook without the index. "+belebt" and "007" stay as they are, and none is a formula.

    In a column of numbers that the user typed, 0,50 is a number that shows its two decimals.
    """
    from xlsxwriter import Workbook

    as_text = {"strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(content := io.BytesIO(), {"in_memory": True, **as_text}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        formats = [book.add_format({"num_format": f"{0:.{places}f}"}) for places in range(15)]
        sheet.freeze_panes(1, 0)
        for at, (label, column) in enumerate(frame.items()):
            numbers = _typed_numbers(column)
            sheet.write_string(0, at, _xlsx_text(label), bold)
            width = max(len(str(cell)) for cell in (label, *column.head(50)))
            sheet.set_column(at, at, min(max(width + 1, _NARROWEST), _WIDEST))
            cells = zip(column.tolist(), column.isna().tolist(), strict=True)
            for row, (cell, is_empty) in enumerate(cells, 1):
                if is_empty or cell == "":
                    continue
                if isinstance(cell, int | float) and math.isfinite(cell):
                    sheet.write(row, at, cell)
                elif number := numbers.get(cell):
                    shown = formats[len(number["decimals"] or "")]
                    sheet.write_number(row, at, float(cell.replace(",", ".")), shown)
                else:
                    sheet.write_string(row, at, _xlsx_text(cell))
    return content.getvalue()


def _typed_numbers(column: pd.Series) -> dict[str, re.Match[str]]:
    """The cells of a column of text that are numbers; none if any other cell holds a word."""
    numbers = {}
    for cell in () if pd.api.types.is_numeric_dtype(column) else column.dropna():
        if not isinstance(cell, str):
            return {}
        if cell not in numbers and (number := _PLAIN_NUMBER.fullmatch(cell)):
            numbers[cell] = number
        elif cell not in numbers and not is_missing(cell):
            return {}
    # Items 1.1 and 1.10 are two labels for what would be one number.
    merges = len({float(cell.replace(",", ".")) for cell in numbers}) < len(numbers)
    is_outline = merges and not any("," in cell for cell in numbers)
    return {} if is_outline or may_group_thousands(numbers) else numbers


def _xlsx_text(cell: object) -> str:
    if len(text := str(cell)) > _LONGEST_CELL:
        raise InputError(
            f"A cell has over {_LONGEST_CELL:,} characters, too many for xlsx. Use CSV."
        )
    return text.encode(errors="replace").decode()


def _csv_column(column: pd.Series, decimal: str) -> pd.Series:
    column = column.reset_index(drop=True)
    if pd.api.types.is_numeric_dtype(column):
        return column
    if pd.api.types.is_string_dtype(column):  # Words recur, so each is guarded once.
        cells = {text: _csv_cell(text, decimal) for text in column.dropna().unique()}
        numbers = {text: re.sub("[.,]", decimal, text) for text in _typed_numbers(column)}
        return column.map(cells | numbers)
    return column.astype(object).map(lambda value: _csv_cell(value, decimal), na_action="ignore")


def _csv_cell(value: object, decimal: str) -> str:
    if isinstance(value, float):
        return str(value).replace(".", decimal)
    # The writer would leave a lone carriage return unquoted, and it would end the row.
    return guard(str(value).replace("\r\n", "\n").replace("\r", "\n"))
