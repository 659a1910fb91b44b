"""How well a visitor's ratings and the scores agree."""

from collections.abc import Callable

import pandas as pd
import streamlit as st

from verbfit import ENGLISH, evaluation, rating_figure, tables
from verbfit.evaluation import figure
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.evaluation import scatter_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.evaluate import predictors, rescored
from verbfit_dashboard.pages.evaluate.correlations import correlation_table, p_figure
from verbfit_dashboard.pages.evaluate.study import Study
from verbfit_dashboard.view import links

# A tab's label and what draws it, by its name in the address.
Views = dict[str, tuple[str, Callable[[Study], None]]]
_MOST_MISSES = 20


def headline(study: Study) -> None:
    overall = study.correlations.iloc[0]
    p = f"p = {p_figure(overall['p'])}".replace("= <", "<")
    interval = f"95% interval {figure(overall['low'])} to {figure(overall['high'])}"
    if pd.isna(overall["low"]):
        interval = "too few items for an interval"
    st.markdown(
        f"**Spearman's rho is {figure(overall['rho'])}** ({interval}, {p}) on "
        f"{overall['items']:,} rated items, with {overall['coverage']:.0%} coverage.",
        help=" ".join(GLOSSARY[term] for term in ("rho", "interval", "coverage")),
    )
    if study.model.lexicon:
        with st.spinner("Scoring without your lexicon"):
            without = figure(study.rho_without_lexicon)
        st.markdown(
            f"That is with your lexicon. **Without it, rho is {without}.**",
            help="Corrections made with these ratings in view flatter the first figure.",
        )


def views(study: Study) -> Views:
    found: Views = {"plot": ("Plot", _plot), "misses": ("Worst misses", _misses)}
    if study.model.language != ENGLISH:
        found["words"] = ("Words to check", _costly_words)
    if study.predictors:
        found["predictors"] = ("Your predictors", predictors.show)
    if study.holds_triples:
        found |= {"k": ("By k", rescored.by_k), "curve": ("Learning curve", rescored.curve)}
    return found


def _plot(study: Study) -> None:
    widgets.chart(scatter_chart(study.scored), "scatter", "Plausibility against human rating")
    correlation_table(study.correlations, "correlations")


def _misses(study: Study) -> None:
    misses = evaluation.worst_misses(study.scored, _MOST_MISSES)
    if misses.empty:
        st.markdown("No scored item is a point or more from your rating.")
        return
    figures = misses[["rating", "expected_rating", "off_by"]]
    figures = figures.assign(
        expected_rating=figures["expected_rating"].map(rating_figure).astype(float)
    )
    if study.holds_triples:
        model, triples = study.model, misses[["verb", "relation", "noun"]]
        steps = [
            links.url(
                "triple",
                links.triple(model.language, verb, relation, noun, model.preset) | {"k": study.k},
            )
            for verb, relation, noun in triples.itertuples(index=False)
        ]
        shown = triples.join(figures).assign(steps=steps)
    else:
        shown = evaluation.item_texts(misses).to_frame("item").join(figures)
    number = st.column_config.NumberColumn
    columns = {
        "rating": number("your rating", format="%.1f"),
        "expected_rating": number("our rating", format="%.1f"),
        "off_by": number("points off", format="%+.1f"),
        "steps": st.column_config.LinkColumn("steps", display_text="Open the triple"),
    }
    widgets.table(shown, "worst-misses", column_config=columns)
    scale = tables.rating_scale(study.rated["rating"].to_numpy(float))
    st.caption(
        f"Up to {_MOST_MISSES} items that are a point or more off, on our scale from 1 to 7. Your "
        f"ratings were taken to run from {scale}."
    )


def _costly_words(study: Study) -> None:
    words, model = evaluation.costly_words(study.scored), study.model
    if words.empty:
        st.markdown("No single word costs your items much of their rho.")
        return
    st.markdown("If one of these translations is wrong, correcting it would matter most.")
    probes = [
        links.url("probe", links.word(model.language, word, pos, model.preset))
        for word, pos in zip(words["word"], words["pos"], strict=True)
    ]
    columns = {
        "translations": st.column_config.TextColumn("translated as"),
        "gain": st.column_config.NumberColumn("rho could gain", format="%+.3f"),
        "probe": st.column_config.LinkColumn("correct it", display_text="Open the probe"),
    }
    widgets.table(words.assign(probe=probes), "words-to-check", words, column_config=columns)
    st.caption("The gain supposes that the word's items were ranked as well as your others.")
