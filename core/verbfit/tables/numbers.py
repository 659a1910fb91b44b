"""Cells of ratings as numbers, as survey tools and statistics programs write them."""

import math
import re
from collections.abc import Iterable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from verbfit.errors import InputError
from verbfit.tables.formulas import NUMBER
from verbfit.tables.layout import is_headed
from verbfit.tables.messages import quote

Ratings = NDArray[np.float64]

_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_DATE = re.compile(
    r"\d+[-./]\d+[-./]\d+.*|\d\d?[-. ] ?"
    r"(?:jan|ene|feb|m[aä]r|mrz|a[pb]r|ma[iy]|ju[nl]|aug|ago|sept?|o[ck]t|nov|d[ei][cz])\.?",
    re.IGNORECASE,
)
# A point of a scale with its label: "7 - sehr plausibel", "1 (not at all)", "very plausible (7)".
_LABELLED = re.compile(
    r"([+-]?\d{1,3})\s*[-–—=:.)(\s]\s*\(?[^\W\d]\D*|[^\W\d]\D*?(?:\(|[=:]\s*|\s[-–]\s)([+-]?\d{1,3})\)?"
)
# How R, SPSS, Excel and people mark a rating that was not given.
_NOT_GIVEN = frozenset(
    {"", ".", "-", "–", "—", "na", "n/a", "n.a.", "<na>", "nan", "null", "none", "k.a.", "k. a."}
    | {"#n/a", "#nv", "#n/d", "#null!", "#nulo!", "keine angabe", "ns/nc"}
)
_MISSING_CODES = [-9999, -999, -99, -98, -97, -88, -77, -66, -9, -8, -7, -1]
_MISSING_CODES += [77, 88, 98, 99, 999, 9999]


def is_rating(text: str) -> bool:
    """Whether the cell holds a rating, or says that none was given."""
    return _number(text) is not None


def is_missing(text: str) -> bool:
    """Whether the cell is empty, or says so as "NA" does."""
    return text.lower() in _NOT_GIVEN


def may_group_thousands(numbers: Iterable[str]) -> bool:
    """Whether the points or commas of a column may not be decimal marks: "987", "1.234"."""
    marked = [number for number in numbers if "." in number or "," in number]
    return bool(marked) and all(map(_MAYBE_THOUSANDS.fullmatch, marked))


def is_factor(header: object, cells: Iterable[object]) -> bool:
    """Whether a column headed "plausibility" holds the levels of a factor, and no ratings."""
    if not is_headed(header, "plausibility"):
        return False
    numbers = [_number(str(cell)) for cell in cells]
    return None in numbers and all(number is None or math.isnan(number) for number in numbers)


def read_numbers(column: pd.Series, name: str, what: str = "rating") -> Ratings:
    """NaN where none was given. A cell that is no number raises InputError with its line."""
    if pd.api.types.is_numeric_dtype(column):
        return column.to_numpy(float, na_value=np.nan, copy=True)
    codes, distinct = pd.factorize(column.astype(object).where(column.notna(), ""))
    texts = [str(value).strip() for value in distinct]
    both_marks = {".", ","} <= set("".join(filter(NUMBER.fullmatch, texts)))
    numbers = np.full(len(texts), np.nan)

    def refuse(at: int, reason: str) -> InputError:
        line = column.index[int(np.argmax(codes == at))]
        return InputError(f"{name}, line {line}: {what} {quote(texts[at])} {reason}")

    for at, text in enumerate(texts):
        if (number := _number(text)) is None:
            raise refuse(at, f"is not a number. {_advice(text)}")
        numbers[at] = number
    for at, text in enumerate(texts if both_marks else ()):
        if _MAYBE_THOUSANDS.fullmatch(text):
            raise refuse(
                at,
                "is ambiguous, as the column has both points and commas. "
                "Use one decimal mark and no thousands separator.",
            )
    return numbers[codes]


def has_labels(column: pd.Series) -> bool:
    return any(_LABELLED.fullmatch(str(value)) for value in column.unique())


def missing_codes(ratings: Ratings) -> list[int]:
    """The customary codes for "no answer" that lie off the scale of the other ratings.

    -9 is one among ratings from 1 to 7 or from -3 to 3, but not from -10 to 10.
    """
    coded = np.isin(ratings, _MISSING_CODES)
    scale = ratings[~coded & ~np.isnan(ratings)]
    if not len(scale):
        return []
    lowest, reach = scale.min(), np.abs(scale).max()

    def is_off_scale(code: int) -> bool:
        if code > 0:
            return bool(code >= 7 * reach)
        if code == -1:
            return bool(lowest >= 0 and reach > (3 if lowest >= 1 else 5))
        return bool(lowest >= 0 or -code >= 1.75 * reach)

    return [code for code in np.unique(ratings[coded]).astype(int).tolist() if is_off_scale(code)]


def _number(text: str) -> float | None:
    text = text.replace("−", "-")
    if NUMBER.fullmatch(text):
        number = float(text.replace(",", "."))
        return number if math.isfinite(number) else None
    if is_missing(text):
        return math.nan
    labelled = None if len(text) > 200 or _DATE.fullmatch(text) else _LABELLED.fullmatch(text)
    return float(labelled[1] or labelled[2]) if labelled else None


def _advice(text: str) -> str:
    if _DATE.fullmatch(text):
        return "The spreadsheet may have turned it into a date: format the column as numbers."
    return "Write it like 6.5 or 6,5, or leave the cell empty."
