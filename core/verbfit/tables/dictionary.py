"""A user's bilingual dictionary, against which translations are judged, or her list of seeds."""

import re
from collections.abc import Sequence

import pandas as pd

from verbfit.errors import InputError
from verbfit.languages.headers import POS_TERMS, column_names
from verbfit.reading.reading import tidy
from verbfit.tables.cells.file_bytes import Source, name_of
from verbfit.tables.layout import Layout, is_headed
from verbfit.tables.messages import listing, with_notes
from verbfit.tables.rows import read_rows
from verbfit.vocabulary import PARTS_OF_SPEECH

# Spanish "en" and its translation are an entry, not the codes of two languages.
_TRANSLATIONS_OF_EN = frozenset({"in", "on", "at", "to", "by", "a", "an", "one", "and"})
_LATIN_LETTER = "[A-Za-z]"
_SAMPLED_ENTRIES = 200
_NO_TAG = r"^[\d.,]+$|\S+ \S+ \S+ \S"
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>")
# How dictionaries mark a verb's arguments and a noun's gender.
_PLACEHOLDER = re.compile(
    r"(?<![^\s/])(?:sb|sth|s\.o|s\.th|etw|jd[mns]?|jmd[mn]?|algn)\.?(?:/|(?!\S))"
    r"|(?<=\S) (?:something|somebody|someone|[mfn]\.?)(?= *(?:[,;\n]|$))"
)
# The numbers and letters of senses: "1.", "2)", "b)", "II.".
_NUMBERING = re.compile(r"(?<![^\s;,])(?:\d{1,2}[.):]|[a-h]\)|I{1,3}\.)(?!\d)")
_BETWEEN_ALTERNATIVES = re.compile(r"[,;/|\n•]|\s(?:or|oder)\s|\b(?:also|auch):")
# The header of a column of further translations may be numbered: "translation 2", "target (3)".
_COLUMN_NUMBER = re.compile(r"[\s_.(]*\d+\)?$")


def _is_pair(cells: Sequence[str]) -> bool:
    words = (_NUMBERING.sub("", cell).lstrip("( ") for cell in cells)
    return all(word[:1].isalpha() for word in words) and not set(cells[0]) & set(":;\t")


def _is_translation(cell: str) -> bool:
    """Whether a cell is a word or two, and no part of speech, frequency or example sentence."""
    return cell[:1].isalpha() and _pos(cell) not in PARTS_OF_SPEECH and len(cell.split()) < 4


def _beside_english(header: Sequence[str]) -> tuple[int, int] | None:
    """In a header such as "English,Russian", the other language is the source."""
    header = [_COLUMN_NUMBER.sub("", cell) for cell in header]
    named = [at for at, cell in enumerate(header) if cell and not is_headed(cell, "pos")][:2]
    if len(named) == 2 and all(map(is_headed, (header[at] for at in named), ("source", "target"))):
        return named[0], named[1]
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
    is_continuation=_is_translation,
    # A general dictionary has a row per translation, several for each word.
    max_rows=1_000_000,
)


def read_dictionary(
    source: Source,
    name: str | None = None,
    encoding: str | None = None,
    *,
    complete: bool = True,
    language: str | None = None,
) -> pd.DataFrame:
    """Columns source, target and perhaps pos (noun, verb, adj, or as typed), indexed by line.

    A target may list several translations, which `alternatives` parts. Unless `complete`, a row may
    lack a word. `notes_of` says what the user should be told.
    """
    entries = _with_further_translations(read_rows(source, _DICTIONARY, name, encoding, language))
    for column in _DICTIONARY.required if complete else ():
        empty = entries.index[entries[column] == ""]
        if len(empty):
            raise InputError(
                f"{name_of(source, name)}, line {empty[0]}: the {column} word is missing. "
                "Fill it in, or delete the row."
            )
    entries = entries[list(dict.fromkeys([*_DICTIONARY.required, *entries.columns]))]
    # Without a header, a third column may as well hold frequencies or examples.
    if "pos" in entries and entries["pos"].str.contains(_NO_TAG).mean() > 0.5:
        entries = entries.rename(columns={"pos": "column 3"})
    if "pos" in entries:
        entries["pos"] = entries["pos"].map({tag: _pos(tag) for tag in entries["pos"].unique()})
    if _is_latin(entries["source"]) and not _is_latin(entries["target"]):
        return with_notes(
            entries.assign(source=entries["target"], target=entries["source"]),
            f"{name_of(source, name)} has its English words first, so the columns were swapped.",
        )
    return entries


def alternatives(cell: str) -> list[str]:
    """The words that a cell lists: castle and lock for "1. castle (building); 2. lock"."""
    plain = _NUMBERING.sub(";", _PLACEHOLDER.sub("", _REMARK.sub(" ", cell)))
    return list(dict.fromkeys(filter(None, map(tidy, _BETWEEN_ALTERNATIVES.split(plain)))))


def _with_further_translations(entries: pd.DataFrame) -> pd.DataFrame:
    """A column such as "Alternative" or "translation 2", or one without a header, joins target."""
    further = [
        label
        for label in entries.columns.difference(list(_DICTIONARY.columns), sort=False)
        for name in [_COLUMN_NUMBER.sub("", label)]
        if is_headed(name, "alternative")
        or (is_headed(name, "target") and name != label)
        or (name == "column" and _DICTIONARY.continues(list(filter(None, entries[label]))))
    ]
    if not further:
        return entries
    rows = entries[["target", *further]].to_numpy().tolist()
    joined = entries.drop(columns=further).assign(target=["; ".join(filter(None, r)) for r in rows])
    return with_notes(joined, f"Further translations were read from {listing(further)}.")


def _pos(tag: str) -> str:
    """ "v.t.", "Subst." and "noun (f)" name a part of speech. Any other tag stays as it is."""
    parts = re.findall(r"[^\W\d_]+", tag.lower())
    return POS_TERMS.get(parts[0], tag) if parts else tag


def _is_latin(words: pd.Series) -> bool:
    sample = words[words != ""].head(_SAMPLED_ENTRIES)
    return sample.empty or bool(sample.str.contains(_LATIN_LETTER).mean() > 0.5)
