"""Averages a table with a row for each judgment into one with a row for each item.

Rows that may be two conditions, and not two raters, are never averaged.
"""

import re
from typing import Any

import numpy as np
import pandas as pd

from verbfit.arrays import Ints
from verbfit.reading.relations import known_relation
from verbfit.tables.layout import RATING, is_headed
from verbfit.tables.messages import listing, with_notes
from verbfit.tables.rating_columns import RATERS, TRIMMED_MEAN, trimmed_means, with_ratings
from verbfit.tables.shapes import SENTENCE, shape_of

_CODE = re.compile(r"\w*?[ _-]?\d+")


def pool_ratings(items: pd.DataFrame) -> pd.DataFrame:
    """One row per item, at the index of its first, with the trimmed mean and `raters`.

    Rows are raters if a column names them, or if most items recur with nothing but another rating.
    Other columns stay if they never differ within an item, so a rater's name goes. Any other table
    comes back as it is. `notes_of` says what was done.
    """
    items = with_ratings(items, "the table")
    if RATING not in items or items.empty:
        return items
    stimulus = shape_of(items).columns
    whole = SENTENCE in stimulus
    spelled = items.copy(deep=False)
    if "relation" in stimulus:
        typed = items[stimulus["relation"]]
        spellings = {text: _spelling(str(text)) for text in typed.unique()}
        spelled[stimulus["relation"]] = typed.map(spellings)
    groups = group_numbers(spelled, list(stimulus.values()))
    if _count(groups) == len(items):
        return items
    judgments = (RATING, f"{RATING} (input)", RATERS)
    varying = [label for label in _varying(spelled, groups) if label not in judgments]
    if raters := [label for label in varying if _names_raters(items[label], groups, whole)]:
        groups = _split_by_design(items[varying], groups, raters)
    elif varying or np.mean(np.bincount(groups) > 1) <= 0.5:
        return with_notes(items, _why_unpooled(len(items) - _count(groups), varying))
    if _count(groups) == len(items):
        return items
    pooled = _pool(items, groups, _varying(spelled, groups))
    taken = f"{listing(raters[:1])} for the rater" if raters else "repeated rows for raters"
    into = f"{len(pooled):,} items" if len(pooled) > 1 else "one item"
    note = f"Pooled {len(items):,} rows into {into}, taking {taken}: {TRIMMED_MEAN}."
    return with_notes(pooled, note)


def _spelling(relation: str) -> str:
    """DOBJ and obj are one relation. A word as short as "do" depends on the model's language."""
    return (known_relation(relation) if len(relation) > 2 else None) or relation


def _pool(items: pd.DataFrame, groups: Ints, varying: list[str]) -> pd.DataFrame:
    ratings = items[RATING].to_numpy(float)
    means, counts = trimmed_means(ratings, groups)
    if RATERS in items:  # Rows that were pooled before bring their own counts.
        brought = pd.to_numeric(items[RATERS], errors="coerce").fillna(1).to_numpy(float)
        counts = np.bincount(groups, np.where(np.isnan(ratings), 0, brought)).astype(int)
    dropped = [label for label in varying if label != RATING]
    firsts = items.iloc[np.unique(groups, return_index=True)[1]]
    return firsts.drop(columns=dropped).assign(rating=means, raters=counts)


def _names_raters(column: pd.Series, stimuli: Ints, sentences: bool) -> bool:
    if is_headed(column.name, "rater"):
        return True
    # A "subject" that changes while the sentence stays cannot be that sentence's subject.
    if sentences and is_headed(column.name, "rater code") and is_headed(column.name, "agent"):
        return True
    # "subject" may also be a role, and "id" a row's number.
    return (
        is_headed(column.name, "rater code")
        and all(_CODE.fullmatch(str(value)) for value in column.unique())
        and (column.nunique() < len(column) or _count(stimuli) == 1)
    )


def _split_by_design(columns: pd.DataFrame, groups: Ints, raters: list[str]) -> Ints:
    """Finer groups: the same words under another condition or item number are not pooled."""
    others = [label for label in columns.columns if label not in raters]
    for label in others:
        numbers_rows = columns[label].is_unique
        if is_headed(label, "condition") or (is_headed(label, "item") and not numbers_rows):
            groups = group_numbers(columns, [label], groups)
    # Where one rater still judged an item twice, look for the column that tells the two apart.
    # A reading time would too, but it would leave each item with a single rater.
    judgments = _count(group_numbers(columns, raters, groups))
    for label in sorted(others, key=lambda label: columns[label].nunique()):
        if judgments == len(groups):
            break
        finer = group_numbers(columns, [label], groups)
        told_apart = _count(group_numbers(columns, raters, finer))
        shared = np.mean(np.bincount(finer)[finer] > 1) > 0.5
        if shared and 2 * (told_apart - judgments) >= len(groups) - judgments:
            groups, judgments = finer, told_apart
    return groups


def _why_unpooled(repeats: int, varying: list[str]) -> str:
    if any(is_headed(label, "condition") for label in varying):
        return ""
    note = f"Rows that repeat an earlier row's words were kept as items of their own: {repeats:,}."
    if not varying:
        return f'{note} If they are raters, add a column "rater".'
    return f'{note} They differ in {listing(varying)}. If that names the raters, head it "rater".'


def group_numbers(frame: pd.DataFrame, labels: list[str], *within: Ints) -> Ints:
    """A number for each row, from 0 up, shared by rows that agree in the columns and `within`."""
    keys: list[Any] = [*within, *(frame[label] for label in labels)]
    return frame.groupby(keys, sort=False, observed=True, dropna=False).ngroup().to_numpy()


def _count(groups: Ints) -> int:
    return int(groups.max()) + 1


def _varying(frame: pd.DataFrame, groups: Ints) -> list[str]:
    """The columns that differ within a group."""
    return list(frame.columns[frame.groupby(groups).nunique(dropna=False).max() > 1])
