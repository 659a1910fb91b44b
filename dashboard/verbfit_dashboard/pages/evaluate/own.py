"""A visitor's own items: their scores, and what they say of her ratings, pairs or conditions."""

import streamlit as st

from verbfit import MAX_K, MIDDLE, NO_SCALE, evaluation, rating_figure, tables
from verbfit_dashboard import text, widgets
from verbfit_dashboard.charts.conditions import conditions_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.evaluate import agreement
from verbfit_dashboard.pages.evaluate.source import pick_source
from verbfit_dashboard.pages.evaluate.study import Study, study_of
from verbfit_dashboard.view import inputs, uploads

_MOST_REASONS = 5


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
        views = {"conditions": ("Conditions", _conditions)} | views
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


def _conditions(study: Study) -> None:
    chart = conditions_chart(study.scored, study.conditions)
    widgets.chart(chart, "conditions", "The items' scores in each condition")
    number = st.column_config.NumberColumn
    columns = {name: number(format="%.2f") for name in ("mean", "sd", "q1", "median", "q3")}
    columns |= {
        "side": st.column_config.TextColumn("should be"),
        "wrong_side": number("wrong side"),
    }
    widgets.table(study.conditions, "conditions-table", column_config=columns)
    if evaluation.score_column(study.scored) != "expected_rating":
        st.caption(f"No item can be flagged. {NO_SCALE}")
        return
    st.caption(
        f"A condition's items belong above or below {MIDDLE}, as its name says (plausible, "
        "implausible) or else as its median does. Fillers and borderline items are never flagged."
    )
    if len(flagged := evaluation.flagged_items(study.scored)):
        flagged = flagged.assign(expected_rating=flagged["expected_rating"].map(rating_figure))
        titles = {"expected_rating": "expected rating"}
        widgets.table(flagged, "wrong-side", hide_index=False, column_config=titles)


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
    # The row numbers have no name, as the user's table may have its own column "line".
    table = tables.as_typed(study.rows).rename_axis(None)
    digits = {"plausibility": "%.4f", "expected_rating": "%.2f"}
    columns = {
        label: st.column_config.NumberColumn(format=spec)
        for ending, spec in digits.items()
        for label in table.select_dtypes("number").columns
        if label.endswith(ending)
    }
    widgets.table(table, "scores", hide_index=False, column_config=columns)
    if len(study.scored) < len(study.rows):
        widgets.download(lambda: tables.as_typed(study.scored), "pooled", "Pooled table")
    # A cell is too narrow for a sentence.
    reasons = table["status"][table["status"] != "ok"].drop_duplicates()
    lines = [
        f"Line {line}: {text.markdown(why)}" for line, why in reasons.head(_MOST_REASONS).items()
    ]
    if len(reasons) > _MOST_REASONS:
        lines.append(f"The status column has {len(reasons) - _MOST_REASONS:,} more.")
    if lines:
        st.caption("  \n".join(lines))
