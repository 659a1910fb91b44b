"""A user's table with our columns added, whatever form its items have."""

from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import Any

import numpy as np
import pandas as pd

from verbfit.errors import InputError, VerbfitError
from verbfit.scoring.table.conditions import SHOULD_BE, WRONG_SIDE, with_sides
from verbfit.scoring.table.table_scorer import GOOD_PREFERRED, TableScorer
from verbfit.sentences.installed import best_parser
from verbfit.tables.messages import with_notes
from verbfit.tables.pooling import group_numbers
from verbfit.tables.rating_columns import make_room
from verbfit.tables.shapes import Form, Shape, note_on_shape, shape_of

__all__ = ["GOOD_PREFERRED", "MODEL", "VERSION", "WRONG_SIDE", "TableScorer", "score_table"]

VERSION, MODEL = "verbfit_version", "verbfit_model"
# Programs look up these columns by name, so a user's column of the same name is renamed. On any
# other clash, ours gets the prefix "verbfit ".
_FIXED = ("plausibility", "expected_rating", "status", GOOD_PREFERRED)
_COUNTS = ("length", "seen", "seen_in_english")


def score_table(scorer: TableScorer, frame: pd.DataFrame, model: str) -> pd.DataFrame:
    """`model` names the model and its settings in every row."""
    shape, why = _readable_shape(frame, scorer.reader.space.source.language)
    frame = with_notes(frame, note_on_shape(frame, shape), why)
    # With a row for each rater, an item recurs many times. It is scored once.
    items = group_numbers(frame, list(shape.columns.values()))
    distinct = frame.iloc[np.unique(items, return_index=True)[1]]
    columns = {label: cells[items] for label, cells in scorer.columns(distinct, shape).items()}
    counts = {
        label: pd.array(columns[label], "Int64") for label in columns if label.endswith(_COUNTS)
    }
    added: dict[str, Any] = {**columns, **counts, VERSION: _version(), MODEL: model}
    # A table with our version column is an earlier output, so its old scores are overwritten.
    is_ours = VERSION in frame
    if not is_ours:
        fixed = [label for label in columns if label.endswith(_FIXED)]
        frame = make_room(frame, [*fixed, SHOULD_BE, WRONG_SIDE])

    def header(label: str) -> str:
        aside = f"verbfit {label}"
        return aside if aside in frame or (label in frame and not is_ours) else label

    ours = pd.DataFrame({header(label): cells for label, cells in added.items()}, frame.index)
    scored = pd.concat([frame.drop(columns=ours.columns, errors="ignore"), ours], axis=1)
    scored.attrs = frame.attrs
    return with_sides(scored, {})


@cache
def _version() -> str:
    return version("verbfit")


def _readable_shape(frame: pd.DataFrame, language: str) -> tuple[Shape, str]:
    """The shape in which to score the table, and a note if that is a fallback.

    If no parser is available and the table has triples beside its sentences, the triples are
    scored, and the note says why.
    """
    shape = shape_of(frame)
    if shape.form is Form.SENTENCES:
        try:
            best_parser(language)
        except VerbfitError as error:
            with suppress(InputError):
                if (words := shape_of(frame, sentences=False)).form is Form.TRIPLES:
                    return words, str(error)
    return shape, ""
