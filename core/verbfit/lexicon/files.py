"""Reading a lexicon: a dictionary that may have four more columns."""

import itertools
import math
import os
import re
from typing import TYPE_CHECKING, TypeAlias

from verbfit.errors import InputError
from verbfit.lexicon.lines import Correction, Lexicon
from verbfit.reading.reading import tidy

if TYPE_CHECKING:
    import pandas as pd

LexiconSource: TypeAlias = "str | os.PathLike[str] | bytes | pd.DataFrame"
MOST_LINES = 1_000_000
# The command's --encoding is that of the items or the corpus, so it is no help with a lexicon.
_OPTION = re.compile(r"(Save it as UTF-8, or )?name \w+ encoding, as in --encoding \w+")


def read_lexicon(
    source: LexiconSource,
    name: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
) -> Lexicon:
    """A file or frame with the columns of `Correction`. A cell may list several translations.

    `language` helps to guess the encoding.
    """
    import pandas as pd

    from verbfit.tables import alternatives, notes_of, read_dictionary, to_csv
    from verbfit.tables.cells.file_bytes import name_of

    if isinstance(source, pd.DataFrame | bytes):
        name = name or Lexicon.name
    if isinstance(source, pd.DataFrame):
        if source.empty:
            return Lexicon(name=name or Lexicon.name)
        if not {"source", "target"} <= set(source.columns):
            raise InputError("The lexicon's frame needs the columns source and target.")
        source = to_csv(source, spreadsheet=False)
    if not isinstance(source, str | os.PathLike | bytes):
        raise InputError(
            f"The lexicon is a {type(source).__name__}. Give the path of a file, or a pandas "
            "DataFrame with the columns source and target."
        )
    name = name_of(source, name)
    try:
        entries = read_dictionary(source, name, encoding, complete=False, language=language)
    except InputError as error:
        raise InputError(_without_option(str(error))) from error
    table, ignored = _own_columns(entries)
    lines: list[Correction] = []
    unfilled = []
    for number, *cells in table.itertuples():
        line = Correction(*map(str.strip, cells))
        line = line._replace(language=tidy(line.language))
        targets = alternatives(line.target)
        if fault := _fault(line):
            raise InputError(f"{name}, line {number}: {fault}")
        if not (targets or line.english_relation):
            unfilled.append(number)
            continue
        choices = alternatives(line.source), alternatives(line.noun) or [""], targets or [""]
        if len(lines) + math.prod(map(len, choices)) > MOST_LINES:
            raise InputError(
                f"{name}, line {number}: with every alternative in its cells, the lexicon has "
                f"more than {MOST_LINES:,} corrections. Keep those that you need."
            )
        lines += [
            line._replace(source=word, target=target, noun=noun)
            for word, noun, target in itertools.product(*choices)
        ]
    notes = [f'The column "{label}" of {name} was not read.' for label in ignored]
    if unfilled:
        notes.append(
            f"Rows of {name} without a translation were left out: {len(unfilled):,}, from line "
            f"{unfilled[0]} on."
        )
    return Lexicon(
        tuple(dict.fromkeys(lines)), name, (*map(_without_option, notes_of(entries)), *notes)
    )


def _without_option(message: str) -> str:
    return _OPTION.sub(
        lambda found: "Save it as UTF-8" if found[1] else "save it as UTF-8", message
    )


def _own_columns(entries: "pd.DataFrame") -> tuple["pd.DataFrame", list[str]]:
    """The columns of a correction, under any of their names; and the headers of the others."""
    from verbfit.tables.layout import is_headed

    columns: dict[str, str] = {}
    for label in entries.columns:
        if label in Correction._fields:
            columns[label] = label
        else:
            for column in ("noun", "relation", "english_relation", "language"):
                if is_headed(label, column):
                    columns.setdefault(column, label)
    table = entries[list(columns.values())].set_axis(list(columns), axis=1)
    ignored = [label for label in entries.columns if label not in columns.values()]
    return table.reindex(columns=list(Correction._fields), fill_value=""), ignored


def _fault(line: Correction) -> str:
    if not line.source:
        return "the source word is missing. Fill it in, or delete the row."
    if line.english_relation and not line.relation:
        return f'english_relation is "{line.english_relation}", but of which relation? Fill it in.'
    return ""
