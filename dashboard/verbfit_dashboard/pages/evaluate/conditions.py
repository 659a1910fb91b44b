"""A visitor's conditions side by side, and where the items of each belong."""

import streamlit as st

from verbfit import MIDDLE, NO_SCALE, evaluation, rating_figure
from verbfit_dashboard import text, widgets
from verbfit_dashboard.charts.conditions import conditions_chart
from verbfit_dashboard.pages.evaluate.study import Study
from verbfit_dashboard.view import address, inputs

_MOST_UNFOLDED = 8


def chosen_sides(study: Study) -> tuple[tuple[str, str], ...]:
    """The sides that she has set on the page, by condition."""
    names = study.conditions["condition"] if len(study.conditions) else ()
    chosen = ((name, address.get(_parameter(name))) for name in names)
    return tuple((name, side) for name, side in chosen if side in evaluation.SIDES)


def show(study: Study) -> None:
    can_flag = evaluation.score_column(study.scored) == "expected_rating"
    if can_flag:
        _pick_sides(study)
    chart = conditions_chart(study.scored, study.conditions)
    widgets.chart(chart, "conditions", "The items' scores in each condition")
    number = st.column_config.NumberColumn
    columns = {name: number(format="%.2f") for name in ("mean", "sd", "q1", "median", "q3")}
    columns |= {
        "side": st.column_config.TextColumn("should be"),
        "side_from": st.column_config.TextColumn("according to"),
        "wrong_side": number("wrong side"),
    }
    widgets.table(study.conditions, "conditions-table", column_config=columns)
    if not can_flag:
        st.caption(f"No item can be flagged. {NO_SCALE}")
    elif len(flagged := evaluation.flagged_items(study.scored)):
        flagged = flagged.assign(expected_rating=flagged["expected_rating"].map(rating_figure))
        titles = {"expected_rating": "expected rating"}
        st.markdown(f"On the wrong side of {MIDDLE}:")
        widgets.table(flagged, "wrong-side", hide_index=False, column_config=titles)


def _pick_sides(study: Study) -> None:
    rows = study.conditions[["condition", "side", "side_from"]]
    title = f"Where each condition's items should be: above {MIDDLE}, below it, or either"
    with st.expander(title, expanded=len(rows) <= _MOST_UNFOLDED), widgets.controls():
        for name, side, source in rows.itertuples(index=False):
            label = f"{text.markdown(text.shorten(name, 20))} (by {source})"
            inputs.choice(
                label, _parameter(name), evaluation.SIDES, side, widget=st.selectbox, width=200
            )


def _parameter(condition: str) -> str:
    return f"side-{condition}"
