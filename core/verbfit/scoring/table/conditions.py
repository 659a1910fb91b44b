"""An experiment's conditions, and the items that fall on the wrong side of the scale's middle."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from verbfit.errors import InputError
from verbfit.languages.base import fold
from verbfit.languages.headers import CONDITION_TERMS
from verbfit.scoring.scale import HIGHEST, LOWEST, MIDDLE
from verbfit.tables.layout import RATING, is_headed
from verbfit.tables.messages import listing, quote, with_notes
from verbfit.tables.numbers import is_factor
from verbfit.tables.rating_scale import rating_scale

SHOULD_BE, WRONG_SIDE = "should_be", "wrong_side"
SIDES = PLAUSIBLE, IMPLAUSIBLE, EITHER = "plausible", "implausible", "either"
# A column with more values than this holds contexts or labels of items, not conditions.
MOST_CONDITIONS = 48
_NAMED_SIDES = {fold(term): side for term, side in CONDITION_TERMS.items()}
# The key in a frame's `attrs` of the sides that the user has set.
_CHOSEN = "chosen sides"


class Side(NamedTuple):
    """Whether a condition's items should be plausible, implausible or either.

    `source` says who decided: "you", "its name", "your ratings" or "our scores".
    """

    side: str
    source: str


def conditions_of(frame: pd.DataFrame) -> "pd.Series[str] | None":
    """Each row's condition, or "". Spellings that differ only in case or spaces are one."""
    return next((names for names in _candidates(frame) if _count(names) <= MOST_CONDITIONS), None)


def sides_of(scored: pd.DataFrame, conditions: "pd.Series[str]") -> dict[str, Side]:
    """For each condition, whether its items should be plausible or implausible.

    The first of these decides: the user's choice, the condition's name, the mean of her ratings,
    the median of our scores. Only a whole name counts: "low_plaus" does not mean plausible.
    """
    groups, chosen = conditions.to_numpy(), scored.attrs.get(_CHOSEN, {})
    scores = scored["expected_rating"].groupby(groups, sort=False).median()
    ratings = pd.Series(ratings_from_1_to_7(scored)).groupby(groups).mean()
    sides = {}
    for name in filter(None, scores.index.tolist()):
        ways = (
            Side(chosen.get(name, ""), "you"),
            Side(_NAMED_SIDES.get(fold(name), ""), "its name"),
            Side(_side(ratings[name]), "your ratings"),
            Side(_side(scores[name]) or EITHER, "our scores"),
        )
        sides[name] = next(way for way in ways if way.side)
    return sides


def with_sides(scored: pd.DataFrame, sides: Mapping[str, str]) -> pd.DataFrame:
    """A scored table with `should_be` and `wrong_side` after its status, if it has conditions.

    `sides` sets where some of them belong, as in {"low_plaus": "implausible", "x": "either"}.
    """
    conditions = conditions_of(scored)
    if conditions is None or "expected_rating" not in scored:
        if sides:
            raise InputError('Sides need a column "condition", in a table with one item a row.')
        return with_notes(scored, _why_no_conditions(scored) if conditions is None else "")
    flagged = scored.drop(columns=[SHOULD_BE, WRONG_SIDE], errors="ignore")
    flagged.attrs[_CHOSEN] = dict(_checked(*pair, conditions) for pair in sides.items())
    found = {name: side for name, (side, _) in sides_of(flagged, conditions).items()}
    expected = conditions.map({"": ""} | found).to_numpy()
    ratings = flagged["expected_rating"].to_numpy(float)
    wrong = np.where(ratings < MIDDLE, expected == PLAUSIBLE, expected == IMPLAUSIBLE)
    flags = np.where(np.isnan(ratings), np.array(None), wrong)
    after_status = flagged.columns.tolist().index("status") + 1
    flagged.insert(after_status, WRONG_SIDE, flags)
    flagged.insert(after_status, SHOULD_BE, expected)
    return flagged


def ratings_from_1_to_7(frame: pd.DataFrame) -> np.ndarray:
    """The user's ratings on our scale, whichever she used; NaN where there is none."""
    if RATING not in frame or not pd.api.types.is_numeric_dtype(frame[RATING]):
        return np.full(len(frame), np.nan)
    ratings = frame[RATING].to_numpy(float, na_value=np.nan)
    return rating_scale(ratings).stretch(ratings, LOWEST, HIGHEST)


def _candidates(frame: pd.DataFrame) -> Iterator["pd.Series[str]"]:
    """The columns that may hold the conditions, best first, with their spellings unified.

    A column headed "condition" comes first, then one headed "plausibility" that holds levels and
    not scores, and last a "context" that holds short labels and not prose.
    """
    labels = [label for label in frame if is_headed(label, "condition")]
    labels += [
        label
        for label in frame
        if is_headed(label, "plausibility") and is_factor(label, frame[label].head(100))
    ]
    for label in sorted(labels, key=_is_context):
        names = frame[label].astype(object).fillna("").astype(str).str.strip()
        spellings: dict[str, str] = {}
        names = names.map({n: spellings.setdefault(_spelling(n), n) for n in names.unique()})
        is_prose = _is_context(label) and names.head(100).str.count(" ").mean() > 2
        if _count(names) and not is_prose:
            yield names


def _is_context(label: object) -> bool:
    return fold(str(label)).startswith(("context", "kontext"))


def _count(names: "pd.Series[str]") -> int:
    return len(set(names.unique()) - {""})


def _why_no_conditions(frame: pd.DataFrame) -> str:
    return " ".join(
        f"{quote(str(names.name))} has {_count(names):,} different values, so it is not shown by "
        f"condition. The limit is {MOST_CONDITIONS}."
        for names in _candidates(frame)
    )


def _checked(name: str, side: str, conditions: "pd.Series[str]") -> tuple[str, str]:
    """The condition as the table spells it, and the side as we do."""
    known = {_spelling(each): each for each in conditions.unique() if each}
    if (spelling := _spelling(name.strip())) not in known:
        raise InputError(
            f"No condition is named {quote(name)}. There are {listing(known.values())}."
        )
    if fold(side.strip()) not in _NAMED_SIDES:
        raise InputError(f"{quote(side)} is no side. Use plausible, implausible or either.")
    return known[spelling], _NAMED_SIDES[fold(side.strip())]


def _spelling(name: str) -> str:
    # Conditions such as "a" and "A", or "Ab" and "aB", are meant to differ.
    return name.lower() if len(name) > 3 else name


def _side(rating: float) -> str:
    return "" if np.isnan(rating) else PLAUSIBLE if rating >= MIDDLE else IMPLAUSIBLE
