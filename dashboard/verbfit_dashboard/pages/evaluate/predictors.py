"""A visitor's own predictors of her ratings, such as surprisal or cloze, beside our scores."""

import pandas as pd
import streamlit as st

from verbfit import evaluation
from verbfit.evaluation import figure, with_interval
from verbfit_dashboard import text, widgets
from verbfit_dashboard.pages.evaluate.study import Study
from verbfit_dashboard.view import inputs


def show(study: Study) -> None:
    chosen = inputs.choices(
        "Your predictors",
        "compare",
        study.predictors,
        study.predictors[: evaluation.MOST_PREDICTORS],
        widget=st.multiselect,
        max_selections=evaluation.MOST_PREDICTORS,
    )
    if not chosen:
        st.markdown("Choose the columns that predict your ratings, such as surprisal or cloze.")
        return
    with st.spinner("Comparing"):
        rows = evaluation.compare_predictors(study.scored, chosen)
    st.markdown("  \n".join(_in_words(row) for _, row in rows.iterrows()))
    shown = rows[["predictor", "items"]].copy()
    shown["its rho"], shown["our rho"] = _estimates(rows, "rho"), rows["verbfit_rho"].map(figure)
    shown["difference"] = _estimates(rows, "difference")
    shown["what ours adds"] = _estimates(rows, "partial")
    widgets.table(shown, "predictors", saved=rows)
    st.caption(
        "In brackets: 95% intervals. The difference is our rho less the size of the predictor's, "
        "whichever its sign. What ours adds is its rho once the predictor is partialled out."
    )


def _estimates(rows: pd.DataFrame, name: str) -> list[str]:
    return [with_interval(*row) for row in rows[[name, f"{name}_low", f"{name}_high"]].to_numpy()]


def _in_words(row: pd.Series) -> str:
    name = f"**{text.markdown(row['predictor'])}**"
    if pd.isna(row["partial_low"]):
        return f"{name}: too few items for an interval."
    adds = "adds to" if row["partial_low"] > 0 else "is not shown to add to"
    if pd.isna(row["difference"]):
        return f"{name}: ours {adds} that."
    verdict = "is neither clearly better nor worse"
    if row["difference_low"] > 0 or row["difference_high"] < 0:
        verdict = "predicts better" if row["difference"] > 0 else "predicts worse"
    return f"{name}: ours {verdict}, and {adds} it."
