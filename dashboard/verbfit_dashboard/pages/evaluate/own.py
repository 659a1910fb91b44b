"""A visitor's own items: their scores, and what they say of her ratings, pairs or conditions."""

import streamlit as st

from verbfit import MAX_K, evaluation, tables
from verbfit_dashboard import text, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.evaluate import agreement, conditions
from verbfit_dashboard.pages.evaluate.source import pick_source
from verbfit_dashboard.pages.evaluate.study import Study, study_of
from verbfit_dashboard.sections.scored_table import scored_table
from verbfit_dashboard.view import inputs, uploads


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
    study = study_of(model, source, k, mapping)
    with outputs, widgets.errors_as_messages():
        with st.spinner("Scoring"):
            if sides := conditions.chosen_sides(study):
                study = study_of(model, source, k, mapping, sides)
            notes = tables.notes_of(study.scored)
        views = _headlines(study) | {"scores": ("All scores", _scores)}
        st.caption(_accounting(study))
        uploads.show_notes(notes)
        if len(views) == 1:
            _scores(study)
            return
        view, container = inputs.tabs("detail", {name: label for name, (label, _) in views.items()})
        with container:
            views[view][1](study)


def _headlines(study: Study) -> agreement.Views:
    """Say what the table allows to be said, and return the views that show it."""
    views: agreement.Views = {}
    if len(study.pairs):
        overall = study.pairs.iloc[0]
        st.markdown(
            f"**Accuracy is {overall['accuracy']:.1%}** (95% interval {overall['low']:.0%} to "
            f"{overall['high']:.0%}) on {text.counted(overall['items'], 'pair')}, with "
            f"{overall['coverage']:.0%} coverage.",
            help="How often the good one scores higher. A tie or a missing score counts as wrong.",
        )
        return {"pairs": ("Pairs", _pairs)}
    if not study.why_no_rho:
        agreement.headline(study)
        views = agreement.views(study)
    elif study.conditions.empty or "rating" in study.scored:
        st.info(text.markdown(f"No correlation: {study.why_no_rho}"))
    if len(study.conditions):
        if evaluation.score_column(study.scored) == "expected_rating":
            wrong, scored = study.conditions[["wrong_side", "scored"]].sum()
            st.markdown(
                f"**On the wrong side for their condition: {wrong:,}** of "
                f"{text.counted(scored, 'scored item')}."
            )
        views = {"conditions": ("Conditions", conditions.show)} | views
    return views


def _accounting(study: Study) -> str:
    """What became of every row."""
    scored = study.scored
    sentences = [f"Rows read: {len(study.rows):,}."]
    if "rating" in scored and (unrated := scored["rating"].isna().sum()):
        sentences.append(f"Items without a rating: {unrated:,}.")
    if unscored := (~evaluation.has_score(study.rows)).sum():
        sentences.append(f"Rows without a score: {unscored:,}; the list of all scores says why.")
    if changed := (evaluation.has_score(study.rows) & study.rows["status"].ne("ok")).sum():
        sentences.append(f"Rows that were not read as typed: {changed:,}; see their status.")
    if study.source.is_example and scored["rating"].notna().any():
        sentences.append(
            "This example is the paper's Table 1, with English speakers' ratings. Four items are "
            "far too few to judge a model: put yours in their place."
        )
    return " ".join(sentences)


def _pairs(study: Study) -> None:
    number = st.column_config.NumberColumn
    if len(study.pairs) > 1:
        titles = {
            "accuracy": "accuracy",
            "low": "95% from",
            "high": "95% to",
            "coverage": "coverage",
        }
        columns = {name: number(title, format="percent") for name, title in titles.items()}
        widgets.table(study.pairs, "accuracy", column_config=columns)
    wrong = study.scored[study.scored["good_preferred"].eq(False)]
    if wrong.empty:
        st.markdown("The good one scores higher in every pair that has both scores.")
        return
    st.markdown(f"The good one does not score higher in {text.counted(len(wrong), 'pair')}:")
    measure = "expected_rating" if wrong["good_expected_rating"].notna().all() else "plausibility"
    figures = {f"{side}_{measure}": number(side, format="%.2f") for side in ("good", "bad")}
    shown = evaluation.item_texts(wrong).to_frame("pair").join(wrong[list(figures)])
    widgets.table(shown, "wrong-pairs", hide_index=False, column_config=figures)


def _scores(study: Study) -> None:
    scored_table(study.rows, "scores")
    if len(study.scored) < len(study.rows):
        widgets.downloads(lambda: tables.as_typed(study.scored), "pooled", "Pooled table")
