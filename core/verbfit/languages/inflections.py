"""The forms that a simple sentence needs, as they were found in the corpora.

They belong to the language, so every model of German, Spanish or English has them.
`verbfit_precompute.inflections` writes the tables, and leaves out any word that is in doubt.
"""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from verbfit.languages.tags import base_language
from verbfit.storage.store import shipped_folder

Row = TypeVar("Row")


class Noun(NamedTuple):
    """In the singular. A mass noun such as Milch has no indefinite article."""

    lemma: str
    gender: str
    definite: str
    indefinite: str
    # The accusative and dative of a weak German noun: Studenten.
    declined: str = ""


class Verb(NamedTuple):
    lemma: str
    # The third person singular, then any particle that stands apart: "zündet an", "bebió".
    form: str
    # The German prepositions of two cases that this verb uses with the one, and with the other.
    accusative: str = ""
    dative: str = ""


def table_path(language: str, words: str) -> Path:
    return shipped_folder().parent / "inflections" / f"{base_language(language)}-{words}.tsv"


@functools.cache
def noun_forms(language: str) -> Mapping[str, Noun]:
    """By lemma; empty for a language without a table."""
    return _read(table_path(language, "nouns"), Noun)


@functools.cache
def verb_forms(language: str) -> Mapping[str, Verb]:
    return _read(table_path(language, "verbs"), Verb)


def _read(path: Path, row: Callable[..., Row]) -> dict[str, Row]:
    lines = path.read_text(encoding="utf-8").splitlines()[1:] if path.exists() else []
    return {cells[0]: row(*cells) for cells in (line.split("\t") for line in lines)}
