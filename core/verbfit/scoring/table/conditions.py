"""An experiment's conditions, and the items that fall on the wrong side of the scale's middle."""

import re

import numpy as np
import pandas as pd

from verbfit.languages.base import fold
from verbfit.languages.headers import CONDITION_TERMS
from verbfit.scoring.scale import MIDDLE
from verbfit.scoring.table.words import Columns
from verbfit.tables.layout import is_headed

WRONG_SIDE = "wrong_side"
PLAUSIBLE, IMPLAUSIBLE, EITHER = "plausible", "implausible", "either"
# A column with more values than this holds contexts or labels of items, not conditions.
MOST_CONDITIONS = 16
_SIDES = {fold(term): side for term, side in CONDITION_TERMS.items()}
_NEGATIONS = frozenset({"not", "non", "nicht", "no"})


def conditions_of(frame: pd.DataFrame) -> "pd.Series[str] | None":
    """Each row's condition, or "". Spellings that differ only in case or spaces are one."""
    labels = [label for label in frame.columns if is_headed(label, "condition")]
    for label in sorted(labels, key=lambda label: fold(label).startswith(("context", "kontext"))):
        names = frame[label].astype(object).fillna("").astype(str).str.strip()
        spellings: dict[str, str] = {}
        names = names.map({n: spellings.setdefault(_spelling(n), n) for n in names.unique()})
        if 0 < len(set(spellings) - {""}) <= MOST_CONDITIONS:
            return names
    return None


def expected_sides(conditions: "pd.Series[str]", ratings: np.ndarray) -> dict[str, str]:
    """Where each condition's items belong: as its name says, or else where its median lies."""
    medians = pd.Series(ratings).groupby(conditions.to_numpy(), sort=False).median()
    return {
        str(name): _named_side(str(name)) or _side(median)
        for name, median in medians.items()
        if name
    }


def with_flags(columns: Columns, frame: pd.DataFrame) -> Columns:
    """Adds `wrong_side` after the status, if the table has conditions."""
    conditions = conditions_of(frame)
    if conditions is None or "expected_rating" not in columns:
        return columns
    ratings = columns["expected_rating"]
    sides = conditions.map(expected_sides(conditions, ratings)).to_numpy()
    wrong = np.where(ratings < MIDDLE, sides == PLAUSIBLE, sides == IMPLAUSIBLE).astype(object)
    wrong[np.isnan(ratings)] = None
    labels = list(columns)
    labels.insert(labels.index("status") + 1, WRONG_SIDE)
    return {label: columns.get(label, wrong) for label in labels}


def _spelling(name: str) -> str:
    # Conditions such as "a" and "A", or "Ab" and "aB", are meant to differ.
    return name.lower() if len(name) > 3 else name


def _named_side(name: str) -> str | None:
    """ "passive_implausible" is implausible, and so is "nicht plausibel"."""
    words = re.findall(r"[^\W\d_]+", fold(name))
    sides = set()
    for before, word in zip(["", *words], words, strict=False):
        if side := _SIDES.get(word):
            sides.add(IMPLAUSIBLE if before in _NEGATIONS and side == PLAUSIBLE else side)
    # "unexpected_plausible" and "plausible filler" say two things.
    return sides.pop() if len(sides) == 1 else None


def _side(rating: float) -> str:
    return EITHER if np.isnan(rating) else PLAUSIBLE if rating >= MIDDLE else IMPLAUSIBLE
