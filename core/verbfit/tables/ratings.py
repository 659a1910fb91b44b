"""Ratings as numbers, and several raters' judgments as one."""

import math
import re

import numpy as np
import pandas as pd

from verbfit.errors import InputError
from verbfit.languages.terms import column_names
from verbfit.reading.relations import known_relation
from verbfit.tables.formulas import NUMBER
from verbfit.tables.layout import fold, quote

TRIPLE = ("verb", "relation", "noun")

_RATER_NAMES = ("r", *column_names("rater"), *column_names("rating"))
_RATER_HEADER = re.compile(rf"(?:{'|'.join(map(fold, _RATER_NAMES))})\d+")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
# How R, Excel and people mark a rating that was not given.
_NOT_GIVEN = frozenset({"", "na", "n/a", "nan", "#n/a", "#nv", "#n/d", "k.a.", "-", "–"})
# Fewer repeats than this, with no rater named, are duplicates in a list of items.
_REPEATS_OF_RATERS = 0.05


def with_ratings(items: pd.DataFrame, name: str) -> pd.DataFrame:
    """The rating column as floats; or, failing one, columns such as "Rater 1" pooled into it."""
    if "rating" in items:
        return items.assign(rating=_numbers(items["rating"], name))
    raters = [label for label in items if _RATER_HEADER.fullmatch(fold(str(label)))]
    if not raters:
        return items
    judgments = np.concatenate([_numbers(items[label], name) for label in raters])
    pooled = _trimmed_means(judgments, np.tile(np.arange(len(items)), len(raters)))
    return items.assign(rating=pooled["rating"].to_numpy(), raters=pooled["raters"].to_numpy())


def pool_ratings(items: pd.DataFrame) -> pd.DataFrame:
    """One row per triple, at the index of its first, with the trimmed mean and `raters`.

    Other columns stay if they never differ within a triple, so a rater's name goes. A table that
    does not have a row per rater comes back as it is.
    """
    items = unpooled = with_ratings(items, "the table")
    spellings = {typed: known_relation(str(typed)) or typed for typed in set(items["relation"])}
    items = items.assign(relation=items["relation"].map(spellings))
    triples = items.groupby(list(TRIPLE), sort=False, dropna=False).ngroup().to_numpy()
    repeats = len(triples) - len(set(triples))
    names_raters = any(fold(str(label)) in map(fold, column_names("rater")) for label in items)
    if "rating" not in items or repeats <= (0 if names_raters else _REPEATS_OF_RATERS * len(items)):
        return unpooled
    ratings = items["rating"].to_numpy()
    pooled = _trimmed_means(ratings, triples)
    if "raters" in items:  # Rows that were pooled before bring their own counts.
        counts = pd.to_numeric(items["raters"], errors="coerce").fillna(1).to_numpy(float)
        pooled["raters"] = np.bincount(triples, np.where(np.isnan(ratings), 0, counts))
    agreed = items.groupby(triples).nunique(dropna=False).le(1).all()
    kept = [label for label in items if agreed[str(label)] or label == "rating"]
    firsts = np.unique(triples, return_index=True)[1]
    return items.iloc[firsts][kept].assign(
        rating=pooled["rating"].to_numpy(), raters=pooled["raters"].to_numpy(int)
    )


def _trimmed_means(judgments: np.ndarray, groups: np.ndarray) -> pd.DataFrame:
    """Each group's mean without its single lowest and highest judgment, given three or more."""
    order = np.lexsort((judgments, groups))
    values, groups = pd.Series(judgments[order]), groups[order]
    place, count = values.groupby(groups).cumcount(), values.groupby(groups).transform("count")
    kept = values.where((count < 3) | ((place > 0) & (place < count - 1)))
    return pd.DataFrame(
        {"rating": kept.groupby(groups).mean(), "raters": values.groupby(groups).count()}
    )


def _numbers(column: pd.Series, name: str) -> np.ndarray:
    if pd.api.types.is_numeric_dtype(column):
        return column.to_numpy(float, na_value=np.nan)
    codes, distinct = pd.factorize(column.astype(object).where(column.notna(), ""))
    texts = [str(value).strip().replace("−", "-") for value in distinct]
    both_marks = {".", ","} <= set("".join(filter(NUMBER.fullmatch, texts)))
    numbers = np.full(len(texts), np.nan)

    def refuse(at: int, reason: str) -> InputError:
        line = column.index[int(np.argmax(codes == at))]
        return InputError(f"{name}, line {line}: rating {quote(texts[at])} {reason}")

    for at, text in enumerate(texts):
        if NUMBER.fullmatch(text) and math.isfinite(number := float(text.replace(",", "."))):
            numbers[at] = number
        elif text.lower() not in _NOT_GIVEN:
            raise refuse(at, f"is not a number. {_advice(text)}")
    for at, text in enumerate(texts if both_marks else ()):
        if _MAYBE_THOUSANDS.fullmatch(text):
            raise refuse(
                at,
                "is ambiguous, as the column has both points and commas. "
                "Use one decimal mark and no thousands separator.",
            )
    return numbers[codes]


def _advice(text: str) -> str:
    if re.fullmatch(r"\d+[-./]\d+[-./]\d+.*|\d\d?[-.] ?[^\W\d]{3,4}\.?", text):
        return "The spreadsheet may have turned it into a date: format the column as numbers."
    return "Write it like 6.5 or 6,5, or leave the cell empty."
