"""Events from a table with a column for each role, such as verb, agent and patient."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from verbfit.languages import get_language
from verbfit.languages.headers import ROLES, role_relation
from verbfit.reading.relations import known_relation
from verbfit.relations import SUBJECT
from verbfit.scoring.batch import Column, Remarks, distinct_texts
from verbfit.scoring.events import MAX_ARGUMENTS
from verbfit.scoring.input_reader import InputReader
from verbfit.tables.numbers import is_missing
from verbfit.tables.shapes import BAD, GOOD

FIELDS = ["row", "role", "verb", "relation", "noun"]


@dataclass(frozen=True)
class TableEvents:
    # A row for each argument, with FIELDS, in the order of the table's rows.
    typed: pd.DataFrame
    # The roles that get columns of their own.
    roles: list[str]
    # For each row of the table.
    remarks: Remarks
    # Whether the relations are those of the active verb, however it is typed.
    deep: bool = True


def of_roles(
    reader: InputReader, typed: dict[str, Column], noun: "Column | None" = None
) -> TableEvents:
    """The arguments of a table with a column for each role, such as agent and patient.

    `typed` has the columns by name, the verb's among them. `noun` is a column with one more
    argument, whose relation is in `typed["relation"]`.
    """
    language, verbs = reader.space.source.language, _texts(typed["verb"])
    roles = [role for role in typed if role not in ("verb", "relation", GOOD, BAD)]
    parts = []
    for role in roles:
        codes, cells = distinct_texts(typed[role])
        usual = role_relation(role, language) if role in ROLES else role
        phrases = np.array([_phrase(cell, usual, language) for cell in cells], object)
        part = _arguments(role, verbs, *phrases.reshape(-1, 2)[codes].T)
        parts.append(part[part["noun"] != ""])
    if noun is not None:
        parts.append(_arguments("noun", verbs, _texts(typed["relation"]), _texts(noun)))
        roles.append("noun")
    arguments = pd.concat(parts).sort_values("row", kind="stable")
    problems, departures, notes = np.full((3, len(verbs)), "", object)
    problems[np.setdiff1d(np.arange(len(verbs)), arguments["row"])] = "No role is filled."
    crowded = np.bincount(arguments["row"], minlength=len(verbs)) > MAX_ARGUMENTS
    problems[crowded] = f"An event can have up to {MAX_ARGUMENTS} arguments. Leave some out."
    # A column headed "subject" holds the grammatical subject. With a passive verb ("wurde
    # verhaftet"), that is the object of the active verb. A column headed "agent" never is.
    surface = "agent" in typed and known_relation(str(typed["agent"].name)) == SUBJECT
    return TableEvents(arguments, roles, Remarks(problems, departures, notes), deep=not surface)


def _phrase(cell: str, usual: str, language: str) -> tuple[str, str]:
    """A cell as a relation and a noun: "auf dem Tisch" is ("auf", "dem Tisch").

    A cell without a preposition, such as "Garten", gets the `usual` relation of its role.
    "NA", "n/a" and "-" leave the role unfilled, but "Null" is a noun.
    """
    if is_missing(cell := cell.strip()) and (cell == "NA" or not cell.isalpha()):
        return usual, ""
    rules, (first, _, rest) = get_language(language), cell.partition(" ")
    if rest and usual != SUBJECT and rules.preposition(first) in rules.prepositions:
        return first.lower(), rest
    return usual, cell


def _arguments(
    role: str, verbs: np.ndarray, relations: np.ndarray, nouns: np.ndarray
) -> pd.DataFrame:
    columns = (np.arange(len(verbs)), role, verbs, relations, nouns)
    return pd.DataFrame(dict(zip(FIELDS, columns, strict=True)))


def _texts(column: Column) -> np.ndarray:
    codes, texts = distinct_texts(column)
    return np.array(texts, object).take(codes)
