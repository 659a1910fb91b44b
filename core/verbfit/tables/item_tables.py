"""Tables of items, with or without ratings."""

from contextlib import nullcontext, suppress
from dataclasses import replace

import pandas as pd

from verbfit.errors import InputError
from verbfit.tables.cells.file_bytes import Source, name_of
from verbfit.tables.layout import RATING, fold, is_headed
from verbfit.tables.messages import listing, typed_headers, with_typed_headers
from verbfit.tables.numbers import is_factor
from verbfit.tables.rating_columns import RATERS, make_room, with_ratings
from verbfit.tables.rows import read_rows
from verbfit.tables.shapes import LAYOUTS, TRIPLE, TRIPLES, shape_of

_TABLE_1_WORDS = {
    "en": ("shoot", "hunter", "deer"),
    "de": ("schießen", "Jäger", "Hirsch"),
    "es": ("cazar", "cazador", "ciervo"),
}


def read_items(
    source: Source,
    name: str | None = None,
    check_ratings: bool = True,
    encoding: str | None = None,
    language: str | None = None,
) -> pd.DataFrame:
    """Every row and column as typed, indexed by line; only `rating` becomes a float.

    A row with an unknown relation or an empty word stays, for scoring to give it a status.
    Without `check_ratings`, ratings that are not numbers stay text. `notes_of` says what the user
    should be told. The `language` helps to detect the encoding.
    """
    name = name_of(source, name)
    rows = read_rows(source, LAYOUTS, name, encoding, language)
    # Only a table of triples takes our column names. Any other keeps hers, but for the rating.
    if not set(TRIPLE) <= set(typed := typed_headers(rows)):
        rows = rows.rename(columns={ours: hers for ours, hers in typed.items() if ours != RATING})
    shape_of(rows, name)
    rows = make_room(_with_plausibility_as_rating(rows), ("plausibility", "status"))
    with nullcontext() if check_ratings else suppress(InputError):
        return _without_totals(with_ratings(rows, name), name)
    return rows


def read_triples(
    source: Source, name: str | None = None, encoding: str | None = None
) -> pd.DataFrame:
    """A table that must have verb, relation and noun, all as text, indexed by line."""
    return read_rows(source, replace(TRIPLES, optional=(), header_advice=""), name, encoding)


def why_unrated(items: pd.DataFrame) -> str:
    """What to tell a user whose table has no column `rating`."""
    if divided := [
        label
        for label in items
        if ": " in str(label) and is_headed(str(label).split(": ")[0], RATING)
    ]:
        return f'{listing(divided)} could each be the rating. Head the right column "rating".'
    if (earlier := "plausibility (input)") in items and not is_factor(earlier, items[earlier]):
        return (
            'no column is headed "rating", and "plausibility" looks like an earlier output of '
            'verbfit. If it holds your ratings, head it "rating".'
        )
    return 'no column is headed "rating". Add one, or give yours that header.'


def as_typed(frame: pd.DataFrame) -> pd.DataFrame:
    """The table under the user's own headers again: "Nomen" for noun."""
    typed = typed_headers(frame)
    as_given = f"{RATING} (input)"
    # If we pooled or cleaned her ratings, her header goes to the column that has them as typed.
    if RATING in typed and (RATERS in frame or as_given in frame):
        typed[as_given] = typed.pop(RATING)
    return frame.rename(columns={ours: hers for ours, hers in typed.items() if hers not in frame})


def _with_plausibility_as_rating(rows: pd.DataFrame) -> pd.DataFrame:
    """A column "plausibility" is the rating, unless there is one or it holds our old scores."""
    judged = [
        str(label)
        for label, column in rows.items()
        if fold(str(label)) == "plausibility" and not is_factor(label, column.unique())
    ]
    if len(judged) != 1 or RATING in rows or _is_our_output(rows, rows[judged[0]]):
        return rows
    headers = typed_headers(rows) | {RATING: judged[0]}
    return with_typed_headers(rows.rename(columns={judged[0]: RATING}), headers)


def _is_our_output(rows: pd.DataFrame, plausibility: pd.Series) -> bool:
    """Our scores come with a status, and are fractions or have many more digits than a rating."""
    if "status" not in rows:
        return False
    scores = plausibility[plausibility != ""]
    return bool(
        "expected_rating" in rows
        or scores.str.fullmatch(r"-?0[.,]\d+").all()
        or (rows["status"].str.startswith("ok").any() and scores.str.len().min() > 7)
    )


def _without_totals(rows: pd.DataFrame, name: str) -> pd.DataFrame:
    """Refuses a row of totals or means, which would count as one more rated item."""
    columns = shape_of(rows).columns
    if RATING in rows and "verb" in columns:
        arguments = rows[[label for column, label in columns.items() if column != "verb"]]
        if len(totals := rows.index[rows[RATING].notna() & arguments.eq("").all(axis=1)]):
            raise InputError(
                f"{name}, line {totals[0]}: there is a rating, but no noun. "
                "If this row is a total or a mean, delete it."
            )
    return rows


def name_columns(frame: pd.DataFrame) -> pd.DataFrame:
    """A copy with the recognised columns named verb, relation, noun and rating."""
    known = TRIPLES.rename([str(label).strip() for label in frame.columns], "the table")
    return frame.set_axis([known.get(at, label) for at, label in enumerate(frame.columns)], axis=1)


def template(language: str) -> pd.DataFrame:
    """The paper's Table 1, with its English speakers' ratings; no rows for another language."""
    rows = []
    if language in _TABLE_1_WORDS:
        verb, hunter, deer = _TABLE_1_WORDS[language]
        rows = [(verb, "subj", hunter, 6.9), (verb, "obj", hunter, 2.8)]
        rows += [(verb, "subj", deer, 1.0), (verb, "obj", deer, 6.4)]
    return pd.DataFrame(rows, columns=[*TRIPLE, "rating"])
