"""A visitor's table with its scores: what she came for first, and the rest on request."""

from typing import Any

import pandas as pd
import streamlit as st

from verbfit import evaluation, rating_figure, tables
from verbfit_dashboard import masking, text, widgets
from verbfit_dashboard.view import inputs

# The columns that lead after the item's own words, in this order.
_HEADINGS = {
    "expected_rating": "expected rating",
    "rating_word": "verdict",
    "good_expected_rating": "rating of the good one",
    "bad_expected_rating": "rating of the bad one",
    "good_preferred": "good one wins",
    "critical_word": "critical word",
    "typicality": "typicality",
    "rating": "your rating",
    "wrong_side": "wrong side",
    "status": "status",
}
_MOST_REASONS = 5


def scored_table(scored: pd.DataFrame, name: str, **options: Any) -> None:
    """The downloads have every column, unrounded and under her own headers."""
    whole = tables.as_typed(scored)
    typed = dict(zip(scored.columns, whole.columns, strict=True))
    words = set(tables.shape_of(scored).columns.values())
    order = [label for label in scored.columns if label in words]
    ours = [label for label in _HEADINGS if label in scored and label not in words]
    order += [label for label in ours if scored[label].notna().any()]
    if not any(label.endswith("expected_rating") for label in order):
        order[-1:-1] = [label for label in scored.columns if label.endswith("plausibility")]
    place = st.container()
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.downloads(lambda: whole, name)
        if inputs.toggle("All columns", "all-columns"):
            order += [label for label in scored.columns if label not in order]
    # The row numbers have no name, as the user's table may have its own column "line".
    shown = scored[order].rename_axis(None)
    columns = {str(label): _column(shown[label], str(typed[label])) for label in order}
    for label in filter(lambda label: label.endswith("expected_rating"), columns):
        if pd.api.types.is_float_dtype(shown[label]):
            shown[label] = shown[label].map(rating_figure, na_action="ignore").astype(float)
    columns |= options.pop("column_config", {})
    table = masking.masked_table(shown)
    place.dataframe(table, key=name, placeholder="", column_config=columns, **options)
    _reasons(scored)


def _column(cells: pd.Series, typed: str) -> Any:
    label = str(cells.name)
    heading = _HEADINGS.get(label, typed)
    if pd.api.types.is_float_dtype(cells):
        on_our_scale = label.endswith(("expected_rating", "typicality", "critical_rating"))
        return st.column_config.NumberColumn(heading, format="%.1f" if on_our_scale else "%.2f")
    return st.column_config.Column(heading)


def _reasons(scored: pd.DataFrame) -> None:
    """A cell is too narrow for a sentence. Rows without a score come first."""
    statuses = scored["status"].iloc[evaluation.has_score(scored).argsort(kind="stable")]
    reasons = statuses[statuses != "ok"].drop_duplicates()
    lines = [f"Line {at}: {text.markdown(why)}" for at, why in reasons.head(_MOST_REASONS).items()]
    if len(reasons) > _MOST_REASONS:
        lines.append(f"The status column has {len(reasons) - _MOST_REASONS:,} more.")
    if lines:
        st.caption("  \n".join(lines))
