"""A table's ratings as one column of numbers, also where each rater has a column."""

import re
from collections.abc import Iterable
from itertools import takewhile

import numpy as np
import pandas as pd

from verbfit.arrays import Ints
from verbfit.errors import InputError
from verbfit.languages.headers import column_names
from verbfit.tables.layout import RATING, fold
from verbfit.tables.messages import listing, typed_headers, with_notes
from verbfit.tables.numbers import Ratings, has_labels, is_rating, missing_codes, read_numbers
from verbfit.tables.rating_scale import note_on_strays

RATERS = "raters"
TRIMMED_MEAN = "the mean without the lowest and the highest rating"

_RATER_NAMES = {*map(fold, ("r", "p", "subject", *column_names("rater"), *column_names(RATING)))}
_NUMBERED = re.compile(r"(\D+)(\d+)")
# How `read_rows` labels a column with no header, and one whose header is taken.
_UNHEADED, _REPEATED = re.compile(r"column \d+"), re.compile(r"(.+) \(\d+\)")
_LONGEST_SCALE = 10


def make_room(frame: pd.DataFrame, labels: Iterable[str]) -> pd.DataFrame:
    """The user's columns of these names become "NAME (input)", so that ours overwrite none."""
    for column in labels:
        label = column
        while label in frame:
            label += " (input)"
        if label != column:
            frame = frame.rename(columns={column: label})
    return frame


def with_ratings(items: pd.DataFrame, name: str) -> pd.DataFrame:
    """The rating column as floats; or the columns of several raters, pooled into it.

    Cells that say more than their number, such as a label or a missing-value code, stay beside it.
    """
    columns = _rating_columns(items, name)
    if not columns:
        return items
    judgments = np.concatenate([read_numbers(items[label], name) for label in columns])
    if codes := missing_codes(judgments):
        coded = np.isin(judgments, codes)
        judgments[coded] = np.nan
        items = with_notes(
            items,
            f"Ratings of {' and '.join(map(str, codes))} lie off the scale, and were read as "
            f'"no answer": {np.count_nonzero(coded):,} of {len(coded):,}.',
        )
    rows = np.tile(np.arange(len(items)), len(columns))
    items = with_notes(items, note_on_strays(judgments, items.index[rows]))
    if columns == [RATING]:
        if codes or has_labels(items[RATING]):
            items = make_room(items, [RATING])
        return items.assign(rating=judgments)
    if RATING in columns:
        numbered = {label: f"{RATING} {number}" for number, label in enumerate(columns, 1)}
        items = make_room(items, numbered.values()).rename(columns=numbered)
        columns = list(numbered.values())
    means, counts = trimmed_means(judgments, rows)
    return with_notes(
        make_room(items, [RATERS]).assign(rating=means, raters=counts),
        f"The columns {listing(columns)} were pooled as raters: {TRIMMED_MEAN}.",
    )


def trimmed_means(judgments: Ratings, groups: Ints) -> tuple[Ratings, Ints]:
    """Each group's mean without its single lowest and highest judgment, and its judgments' number.

    1, 4, 4, 7, 7 give 5. Fewer than three judgments are all kept.
    """
    of = pd.Series(judgments).groupby(groups).agg(["count", "mean", "sum", "min", "max"])
    trimmed = (of["sum"] - of["min"] - of["max"]) / (of["count"] - 2)
    # Rounding keeps equal means equal, so that they tie in a ranking.
    return trimmed.where(of["count"] > 2, of["mean"]).round(12).to_numpy(), of["count"].to_numpy()


def rater_columns(items: pd.DataFrame) -> list[str]:
    """Those headed "Rater 1", "VP 2" and the like.

    P600 is a brain potential, so one letter names raters only in a series that has a 1 and a 2.
    """
    headers = {str(label): _NUMBERED.fullmatch(fold(str(label))) for label in items}
    numbered = {label: (found[1], int(found[2])) for label, found in headers.items() if found}
    given = set(numbered.values())
    return [
        label
        for label, (name, _) in numbered.items()
        if name in _RATER_NAMES and (len(name) > 1 or {(name, 1), (name, 2)} <= given)
    ]


def _rating_columns(items: pd.DataFrame, name: str) -> list[str]:
    labels = [str(label) for label in items]
    if RATING not in labels:
        return rater_columns(items)
    if pd.api.types.is_numeric_dtype(items[RATING]):
        return [RATING]
    repeated = [
        label
        for label in labels
        if (header := _REPEATED.fullmatch(label)) and header[1] == typed_headers(items).get(RATING)
    ]
    # Saved as CSV, a header that was merged over several columns stands over the first alone.
    following = takewhile(_UNHEADED.fullmatch, labels[labels.index(RATING) + 1 :])
    unheaded = [label for label in following if all(map(is_rating, items[label].unique()))]
    if unheaded and not _share_a_scale(items[[RATING, *unheaded]], name):
        raise InputError(
            f"{name}: beside {listing([typed_headers(items).get(RATING, RATING)])}, "
            f"{unheaded[0]} holds numbers but has no header. If these are raters, head their "
            'columns "Rater 1", "Rater 2" and so on. Otherwise give it a header of its own.'
        )
    return [RATING, *repeated, *unheaded]


def _share_a_scale(columns: pd.DataFrame, name: str) -> bool:
    """Whether all are points of one short scale, as an SD or a reading time are not."""
    values = np.concatenate([read_numbers(column, name) for _, column in columns.items()])
    values = values[~np.isnan(values) & ~np.isin(values, missing_codes(values))]
    return bool(((values == values.round()) & (np.abs(values) <= _LONGEST_SCALE)).all())
