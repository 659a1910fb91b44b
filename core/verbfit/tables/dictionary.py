"""A user's bilingual dictionary, against which translations are judged."""

from collections.abc import Sequence

import pandas as pd

from verbfit.errors import InputError
from verbfit.languages.terms import POS_TERMS, column_names
from verbfit.tables.files import Source, name_of
from verbfit.tables.layout import Layout
from verbfit.tables.rows import read_rows


def _is_pair(cells: Sequence[str]) -> bool:
    return all(cell[0].isalpha() and not set(cell) & set(":;\t") for cell in cells)


_DICTIONARY = Layout(
    required=("source", "target"),
    optional=("pos",),
    synonyms={column: column_names(column) for column in ("source", "target", "pos")},
    is_entry=_is_pair,
    # A general dictionary has a row per translation, several for each word.
    max_rows=1_000_000,
)


def read_dictionary(source: Source, name: str | None = None) -> pd.DataFrame:
    """Columns source, target and perhaps pos (noun, verb, adj, or as typed), indexed by line."""
    entries = read_rows(source, _DICTIONARY, name)
    for column in _DICTIONARY.required:
        empty = entries.index[entries[column] == ""]
        if len(empty):
            raise InputError(
                f"{name_of(source, name)}, line {empty[0]}: the {column} word is missing. "
                "Fill it in, or delete the row."
            )
    if "pos" in entries:
        tags = {tag: POS_TERMS.get(tag.lower().rstrip("."), tag) for tag in entries["pos"].unique()}
        entries["pos"] = entries["pos"].map(tags)
    return entries
