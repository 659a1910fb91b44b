"""A visitor's own items: their scores and, given ratings, how well the two agree."""

import functools
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd
import streamlit as st

from verbfit import ENGLISH, MAX_K, Model, evaluation, tables
from verbfit.evaluation import figure, why_undefined
from verbfit_dashboard import text, widgets
from verbfit_dashboard.charts.curve import curve_chart
from verbfit_dashboard.charts.evaluation import k_chart, scatter_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.curve import describe_rho
from verbfit_dashboard.pages.evaluate.source import Source, pick_source, read
from verbfit_dashboard.view import inputs, links, uploads

# The views by k and by head words score every item some twenty times.
_MOST_RESCORED = 3_000


@dataclass(frozen=True)
class _Study:
    """One table under one setting. Each result is computed when a view first needs it."""

    model: Model
    source: Source
    k: int
    mapping: bool

    @cached_property
    def rows(self) -> pd.DataFrame:
        """Each of the visitor's rows, with its score."""
        return self.model.score_table(read(self.source), self.k, self.mapping)

    @cached_property
    def scored(self) -> pd.DataFrame:
        """The same, or a row for each item if the rows are raters."""
        return tables.pool_ratings(self.rows)

    @cached_property
    def rated(self) -> pd.DataFrame:
        return self.scored[self.scored["rating"].notna()]

    @cached_property
    def sample(self) -> pd.DataFrame:
        many = len(self.rated) > _MOST_RESCORED
        return self.rated.sample(_MOST_RESCORED, random_state=0) if many else self.rated

    @cached_property
    def correlations(self) -> pd.DataFrame:
        return evaluation.by_relation(self.scored)

    @cached_property
    def by_k(self) -> pd.DataFrame:
        return evaluation.rho_by_k(self.model, self.sample)

    @cached_property
    def curve(self) -> pd.DataFrame:
        return evaluation.learning_curve(self.model, self.sample, self.k)


_study = functools.lru_cache(maxsize=6)(_Study)


def render() -> None:
    with widgets.controls():
        model = widgets.pick_model(english=True)
        k = inputs.number(
            "English verbs (k)", "k", 1, MAX_K, model.settings.k, width=180, help=GLOSSARY["k"]
        )
        mapping = inputs.toggle("Map positions", "mapping", True, help=GLOSSARY["mapping"])
    items, outputs = st.columns([1, 3], gap="medium")
    with items:
        source = pick_source(model)
    if source is None:
        return
    study = _study(model, source, k, mapping)
    with outputs, widgets.errors_as_messages():
        with st.spinner("Scoring"):
            rated = "rating" in study.scored and not study.rated.empty
        uploads.show_notes(tables.notes_of(study.scored))
        reason = why_undefined(study.scored) if rated else tables.why_unrated(study.scored)
        if reason:
            st.info(text.markdown(f"No correlation: {reason}"))
            st.caption(_accounting(study))
            _scores(study)
        else:
            _agreement(study)


def _agreement(study: _Study) -> None:
    overall = study.correlations.iloc[0]
    p = "< .001" if overall["p"] < 0.001 else f"= {figure(overall['p'], 3)}"
    interval = f"95% interval {figure(overall['low'])} to {figure(overall['high'])}"
    if pd.isna(overall["low"]):
        interval = "too few items for an interval"
    st.markdown(
        f"**Spearman's rho is {figure(overall['rho'])}** ({interval}, p {p}) on "
        f"{overall['items']:,} rated items, with {overall['coverage']:.0%} coverage.",
        help=" ".join(GLOSSARY[term] for term in ("rho", "interval", "coverage")),
    )
    st.caption(_accounting(study))
    views = {
        "plot": ("Plot", _plot),
        "misses": ("Worst misses", _misses),
        "k": ("By k", _by_k),
        "curve": ("Learning curve", _curve),
        "scores": ("All scores", _scores),
    }
    view, container = inputs.tabs("detail", {name: label for name, (label, _) in views.items()})
    with container:
        views[view][1](study)


def _accounting(study: _Study) -> str:
    """What became of every row."""
    rows, scored = len(read(study.source)), study.scored
    sentences = [f"Rows read: {rows:,}."]
    if "rating" in scored and (unrated := scored["rating"].isna().sum()):
        sentences.append(f"Without a rating: {unrated:,}.")
    if unscored := scored["plausibility"].isna().sum():
        sentences.append(f"Without a score: {unscored:,}; the status column says why.")
    if study.source.is_example and scored["rating"].notna().any():
        sentences.append(
            "This example is the paper's Table 1, with English speakers' ratings. Four items are "
            "far too few to judge a model: put yours in their place."
        )
    return " ".join(sentences)


def _plot(study: _Study) -> None:
    widgets.chart(scatter_chart(study.scored), "scatter", "Plausibility against human rating")
    widgets.table(study.correlations, "correlations", column_config=_correlation_columns())


def _misses(study: _Study) -> None:
    misses = evaluation.worst_misses(study.scored)
    if misses.empty:
        st.markdown("The model puts every scored item in the raters' order.")
        return
    model, setting = study.model, {"k": study.k}
    misses = misses[["verb", "relation", "noun", "rating", "rating_rank", "model_rank"]]
    steps = [
        links.url(
            "triple", links.triple(model.language, verb, relation, noun, model.preset) | setting
        )
        for verb, relation, noun, *_ in misses.itertuples(index=False)
    ]
    rank: dict[str, Any] = {"min_value": 0, "max_value": 100, "format": "%.0f"}
    columns = {
        "steps": st.column_config.LinkColumn("steps", display_text="Open the triple"),
        "rating_rank": st.column_config.ProgressColumn("rank by raters", **rank),
        "model_rank": st.column_config.ProgressColumn("rank by model", **rank),
    }
    widgets.table(misses.assign(steps=steps), "worst-misses", column_config=columns)
    st.caption("Ranks run from 0, the least plausible of your items, to 100, the most.")


def _by_k(study: _Study) -> None:
    with st.spinner("Scoring with every k"):
        rows = study.by_k
    chosen = rows[rows["relation"] == _pick_relation(study, rows["relation"])]
    widgets.chart(k_chart(chosen), "rho-by-k", "Rho by the number of English verbs")
    order = ["k", "mapping", *study.correlations.columns]
    widgets.table(rows[order], "rho-by-k-table", column_config=_correlation_columns())


def _curve(study: _Study) -> None:
    if study.model.language == ENGLISH or not len(study.model.slots):
        st.info("The curve needs a parsed source language, whose positions are mapped to English.")
        return
    with st.spinner("Sampling head words"):
        rows = study.curve
    chosen = rows[rows["group"] == _pick_relation(study, rows["group"])]
    widgets.chart(curve_chart(chosen), "own-curve", "Rho by the head words seen per position")
    st.markdown(f"{describe_rho(chosen)} The band spans the rounds of sampling.")
    widgets.download(lambda: rows, "own-curve")


def _scores(study: _Study) -> None:
    # The row numbers have no name, as the user's table may have its own column "line".
    table = tables.as_typed(study.rows).rename_axis(None)
    columns = {"plausibility": st.column_config.NumberColumn(format="%.4f")}
    widgets.table(table, "scores", hide_index=False, column_config=columns)
    if len(study.scored) < len(study.rows):
        widgets.download(lambda: tables.as_typed(study.scored), "pooled", "Pooled table")


def _pick_relation(study: _Study, relations: pd.Series) -> str:
    if len(study.sample) < len(study.rated):
        st.caption(f"On a fixed sample of {len(study.sample):,} of your items.")
    offered: list[str] = relations.unique().tolist()
    return inputs.choice("Relation", "group", offered, label_visibility="collapsed")


def _correlation_columns() -> dict[str, object]:
    number = st.column_config.NumberColumn
    return {
        "rho": number(format="%.2f", help=GLOSSARY["rho"]),
        "low": number("95% from", format="%.2f", help=GLOSSARY["interval"]),
        "high": number("95% to", format="%.2f"),
        "p": number(format="%.3f", help="The chance of so strong a rho if there were no relation."),
        "coverage": number(format="percent", help=GLOSSARY["coverage"]),
    }
