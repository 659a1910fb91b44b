"""Tables of verb, relation and noun, with or without ratings."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress

import pandas as pd

from verbfit.errors import InputError
from verbfit.languages.terms import column_names
from verbfit.reading.relations import known_relation
from verbfit.tables.files import Source, name_of
from verbfit.tables.formulas import NUMBER
from verbfit.tables.layout import Layout, fold
from verbfit.tables.ratings import TRIPLE, with_ratings
from verbfit.tables.rows import read_rows


def _is_item(cells: Sequence[str]) -> bool:
    verb, relation, _ = cells
    return not NUMBER.fullmatch(verb) and known_relation(relation) is not None


_ITEMS = Layout(
    required=TRIPLE,
    optional=("rating",),
    synonyms={column: column_names(column) for column in (*TRIPLE, "rating")},
    is_entry=_is_item,
)
_TABLE_1_WORDS = {
    "en": ("shoot", "hunter", "deer"),
    "de": ("schießen", "Jäger", "Hirsch"),
    "es": ("cazar", "cazador", "ciervo"),
}


def read_items(source: Source, name: str | None = None, check_ratings: bool = True) -> pd.DataFrame:
    """Every row and column as typed, indexed by line; only `rating` becomes a float.

    A row with an unknown relation or an empty word stays, for scoring to give it a status.
    Without `check_ratings`, ratings that are not numbers stay text.
    """
    rows = _make_room_for_scores(read_rows(source, _ITEMS, name))
    with nullcontext() if check_ratings else suppress(InputError):
        return _without_totals(with_ratings(rows, name_of(source, name)), name_of(source, name))
    return rows


def _without_totals(rows: pd.DataFrame, name: str) -> pd.DataFrame:
    """A mean under the table would count as one more rated item."""
    if "rating" in rows:
        totals = rows.index[rows["rating"].notna() & rows["relation"].eq("") & rows["noun"].eq("")]
        if len(totals):
            raise InputError(
                f"{name}, line {totals[0]}: there is a rating, but neither relation nor noun. "
                "If this row is a total or a mean, delete it."
            )
    return rows


def _make_room_for_scores(rows: pd.DataFrame) -> pd.DataFrame:
    """Scoring adds plausibility and status, and must not overwrite the user's own."""
    judged = [label for label in rows if fold(str(label)) == "plausibility"]
    # Beside a status, the plausibility is our own earlier output and no human rating.
    if len(judged) == 1 and "rating" not in rows and "status" not in rows:
        rows = rows.rename(columns={judged[0]: "rating"})
    for column in ("plausibility", "status"):
        label = column
        while label in rows:
            label += " (input)"
        rows = rows.rename(columns={column: label})
    return rows


def read_pasted_items(text: str) -> pd.DataFrame:
    return read_items(text.encode("utf-8-sig", errors="replace"), "the pasted text")


def name_columns(frame: pd.DataFrame) -> pd.DataFrame:
    """A copy with the recognised columns named verb, relation, noun and rating."""
    known = _ITEMS.rename([str(label).strip() for label in frame.columns], "the table")
    return frame.set_axis([known.get(at, label) for at, label in enumerate(frame.columns)], axis=1)


def template(language: str) -> pd.DataFrame:
    """The paper's Table 1, with its English speakers' ratings; no rows for another language."""
    rows = []
    if language in _TABLE_1_WORDS:
        verb, hunter, deer = _TABLE_1_WORDS[language]
        rows = [(verb, "subj", hunter, 6.9), (verb, "obj", hunter, 2.8)]
        rows += [(verb, "subj", deer, 1.0), (verb, "obj", deer, 6.4)]
    return pd.DataFrame(rows, columns=[*TRIPLE, "rating"])
