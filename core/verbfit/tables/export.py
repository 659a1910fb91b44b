"""Tables as CSV."""

import pandas as pd

from verbfit.tables.formulas import guard


def to_csv(frame: pd.DataFrame, *, spreadsheet: bool, decimal_comma: bool = False) -> bytes:
    """UTF-8 without the index. Text that could act as a formula gets a leading apostrophe.

    `spreadsheet` adds the byte-order mark and line ends that Excel expects. `decimal_comma` writes
    6,5 and semicolons, for an Excel set to German or Spanish.
    """
    decimal = "," if decimal_comma else "."
    guarded = pd.DataFrame(
        {at: _guard_column(column, decimal) for at, (_, column) in enumerate(frame.items())}
    )
    text = guarded.to_csv(
        header=[_cell(str(label), decimal) for label in frame.columns],
        index=False,
        sep=";" if decimal_comma else ",",
        decimal=decimal,
        lineterminator="\r\n" if spreadsheet else "\n",
    )
    return text.encode("utf-8-sig" if spreadsheet else "utf-8", errors="replace")


def _guard_column(column: pd.Series, decimal: str) -> pd.Series:
    column = column.reset_index(drop=True)
    if pd.api.types.is_numeric_dtype(column):
        return column
    if pd.api.types.is_string_dtype(column):  # Words recur, so each is guarded once.
        return column.map({text: _cell(text, decimal) for text in column.dropna().unique()})
    return column.astype(object).map(lambda value: _cell(value, decimal), na_action="ignore")


def _cell(value: object, decimal: str) -> str:
    if isinstance(value, float):
        return str(value).replace(".", decimal)
    # The writer would leave a lone carriage return unquoted, and it would end the row.
    return guard(str(value).replace("\r\n", "\n").replace("\r", "\n"))
