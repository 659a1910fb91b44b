"""The views that score a visitor's items many times over: by k, and by the nouns seen."""

import functools

import pandas as pd
import streamlit as st

from verbfit import ENGLISH, evaluation
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.curve import curve_chart
from verbfit_dashboard.charts.evaluation import k_chart
from verbfit_dashboard.pages.curve import describe_rho
from verbfit_dashboard.pages.evaluate.correlations import correlation_table
from verbfit_dashboard.pages.evaluate.study import Study
from verbfit_dashboard.view import inputs

_MOST_ITEMS = 2_000


def by_k(study: Study) -> None:
    with st.spinner("Scoring with each k"):
        rows = _rho_by_k(study)
    chosen = rows[rows["relation"] == _pick_relation(study, rows["relation"])]
    widgets.chart(k_chart(chosen), "rho-by-k", "Rho by the number of English verbs")
    correlation_table(rows[["k", "mapping", *study.correlations.columns]], "rho-by-k-table")


def curve(study: Study) -> None:
    if study.model.language == ENGLISH or not len(study.model.slots):
        st.info("The curve needs a parsed source language, whose positions are mapped to English.")
        return
    with st.spinner("Sampling head words"):
        rows = _learning_curve(study)
    chosen = rows[rows["group"] == _pick_relation(study, rows["group"])]
    widgets.chart(curve_chart(chosen), "own-curve", "Rho by the head words seen per position")
    band = "The band spans the rounds of sampling." if chosen["rounds"].max() > 1 else ""
    st.markdown(f"{describe_rho(chosen)} {band}")
    widgets.download(lambda: rows, "own-curve")


def _pick_relation(study: Study, relations: pd.Series) -> str:
    if len(study.rated) > _MOST_ITEMS:
        st.caption(f"On a fixed sample of {_MOST_ITEMS:,} of your items.")
    offered: list[str] = relations.unique().tolist()
    return inputs.choice("Relation", "group", offered, label_visibility="collapsed")


@functools.lru_cache(maxsize=4)
def _rho_by_k(study: Study) -> pd.DataFrame:
    return evaluation.rho_by_k(study.model, study.sample(_MOST_ITEMS))


@functools.lru_cache(maxsize=4)
def _learning_curve(study: Study) -> pd.DataFrame:
    return evaluation.learning_curve(study.model, study.sample(_MOST_ITEMS), study.k, quick=True)
