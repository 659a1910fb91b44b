"""A user's table with our columns added, whatever form its items have."""

from importlib.metadata import version
from typing import Any

import pandas as pd

from verbfit.scoring.table.conditions import WRONG_SIDE, with_flags
from verbfit.scoring.table.forms import GOOD_PREFERRED, TableScorer
from verbfit.tables.notes import with_notes
from verbfit.tables.ratings import make_room
from verbfit.tables.shapes import note_on_shape, shape_of

__all__ = ["GOOD_PREFERRED", "MODEL", "VERSION", "WRONG_SIDE", "TableScorer", "score_table"]

VERSION, MODEL = "verbfit_version", "verbfit_model"
# Programs look these up by name, so here it is the user's column that makes room.
_FIXED = ("plausibility", "expected_rating", "status", GOOD_PREFERRED, WRONG_SIDE)
_COUNTS = ("length", "seen", "seen_in_english")


def score_table(scorer: TableScorer, frame: pd.DataFrame, model: str) -> pd.DataFrame:
    """`model` names the model and its settings in every row."""
    shape = shape_of(frame)
    frame = with_notes(frame, note_on_shape(frame, shape))
    columns = with_flags(scorer.columns(frame, shape), frame)
    counts = {
        label: pd.array(columns[label], "Int64") for label in columns if label.endswith(_COUNTS)
    }
    added: dict[str, Any] = {**columns, **counts, VERSION: version("verbfit"), MODEL: model}
    # In an earlier output, the columns under our names are ours, and would now be stale.
    is_ours = VERSION in frame
    if not is_ours:
        frame = make_room(frame, [label for label in columns if label.endswith(_FIXED)])

    def header(label: str) -> str:
        aside = f"verbfit {label}"
        return aside if aside in frame or (label in frame and not is_ours) else label

    return frame.assign(**{header(label): values for label, values in added.items()})
