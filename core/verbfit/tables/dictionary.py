"""A user's bilingual dictionary, against which translations are judged, or her list of seeds."""

import re
from collections.abc import Sequence

import pandas as pd

from verbfit.errors import InputError
from verbfit.languages.headers import POS_TERMS, column_names
from verbfit.tables.cells.files import Source, name_of
from verbfit.tables.layout import Layout, is_headed
from verbfit.tables.notes import with_notes
from verbfit.tables.rows import read_rows

# Spanish "en" and its translation are an entry, not the codes of two languages.
_TRANSLATIONS_OF_EN = frozenset({"in", "on", "at", "to", "by", "a", "an", "one", "and"})
_LATIN_LETTER = "[A-Za-z]"
_SAMPLED_ENTRIES = 200


def _is_pair(cells: Sequence[str]) -> bool:
    return all(cell[0].isalpha() and not set(cell) & set(":;\t") for cell in cells)


def _beside_english(header: Sequence[str]) -> tuple[int, int] | None:
    """In a header such as "English,Russian", the other language is the source."""
    named = [at for at, cell in enumerate(header) if cell and not is_headed(cell, "pos")][:2]
    english = [at for at in named if is_headed(header[at], "English")]
    if len(named) != 2 or len(english) != 1:
        return None
    (other,) = set(named) - set(english)
    name, language = header[english[0]].lower(), header[other].lower()
    if name in ("en", "eng") and (len(language) > 3 or language in _TRANSLATIONS_OF_EN):
        return None
    return other, english[0]


_DICTIONARY = Layout(
    required=("source", "target"),
    optional=("pos",),
    synonyms={column: column_names(column) for column in ("source", "target", "pos")},
    is_entry=_is_pair,
    infer_columns=_beside_english,
    # A general dictionary has a row per translation, several for each word.
    max_rows=1_000_000,
)


def read_dictionary(
    source: Source, name: str | None = None, encoding: str | None = None, *, complete: bool = True
) -> pd.DataFrame:
    """Columns source, target and perhaps pos (noun, verb, adj, or as typed), indexed by line.

    Unless `complete`, a row may lack a word. `notes_of` says what the user should be told.
    """
    entries = read_rows(source, _DICTIONARY, name, encoding)
    for column in _DICTIONARY.required if complete else ():
        empty = entries.index[entries[column] == ""]
        if len(empty):
            raise InputError(
                f"{name_of(source, name)}, line {empty[0]}: the {column} word is missing. "
                "Fill it in, or delete the row."
            )
    entries = entries[list(dict.fromkeys([*_DICTIONARY.required, *entries.columns]))]
    if "pos" in entries:
        entries["pos"] = entries["pos"].map({tag: _pos(tag) for tag in entries["pos"].unique()})
    if _is_latin(entries["source"]) and not _is_latin(entries["target"]):
        return with_notes(
            entries.assign(source=entries["target"], target=entries["source"]),
            f"{name_of(source, name)} has its English words first, so the columns were swapped.",
        )
    return entries


def _pos(tag: str) -> str:
    """ "v.t.", "Subst." and "noun (f)" name a part of speech. Any other tag stays as it is."""
    parts = re.findall(r"[^\W\d_]+", tag.lower())
    return POS_TERMS.get(parts[0], tag) if parts else tag


def _is_latin(words: pd.Series) -> bool:
    sample = words[words != ""].head(_SAMPLED_ENTRIES)
    return sample.empty or bool(sample.str.contains(_LATIN_LETTER).mean() > 0.5)
