"""Errors: every word that a dictionary can judge, and the cases that the paper reports."""

import pandas as pd
import streamlit as st

from verbfit import PARTS_OF_SPEECH, Model
from verbfit.evaluation import RIGHT, WRONG, Report
from verbfit.history import matching
from verbfit.probe import (
    CAUSES,
    TIERS,
    UNEXPLAINED,
    accuracy_by_frequency,
    tiers,
)
from verbfit_dashboard import models, widgets
from verbfit_dashboard.charts.probe import causes_chart, frequency_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections import own_dictionary
from verbfit_dashboard.sections.paper_cases import paper_cases_section
from verbfit_dashboard.sections.word_table import word_table
from verbfit_dashboard.text import counted
from verbfit_dashboard.view import address, inputs, links

_ALL = "all"


def render() -> None:
    widgets.heading("Errors", "Which translations go wrong, and why?")
    view, tab = inputs.tabs("view", {"words": "Judged words", "cases": "The paper's cases"})
    with tab:
        (_browse if view == "words" else paper_cases_section)()


def _browse() -> None:
    with widgets.controls():
        model = widgets.pick_model()
        pos = inputs.choice("Part of speech", "pos", [_ALL, *PARTS_OF_SPEECH])
        tier = _select("Frequency", "tier", [name for name, _ in TIERS], 150, "tier")
        upload = own_dictionary.pick()
    own_dictionary.account_for(model, upload)
    judged = {
        preset: own_dictionary.verdicts(models.model(model.language, preset), upload)
        for preset in models.presets(model.language)
    }
    if judged[model.preset].empty:
        if not upload:
            st.info("This language was built without a dictionary. Load your own to judge words.")
        return
    for preset, rows in judged.items():
        rows = rows if pos == _ALL else rows[rows["pos"] == pos]
        in_tier = tiers(rows["frequency"].to_numpy(), model.vocabulary.tokens) == tier
        judged[preset] = rows if tier == _ALL else rows[in_tier]
    if (verdicts := judged[model.preset]).empty:
        st.info("The dictionary has no such word.")
        return
    overview, words = st.columns([1, 2], gap="medium")
    with overview:
        _overview(judged, verdicts, "" if upload or tier != _ALL else _on_test_words(model, pos))
    with words:
        _words(model, verdicts)


def _select(label: str, name: str, options: list[str], width: int, term: str) -> str:
    return inputs.choice(
        label, name, [_ALL, *options], widget=st.selectbox, width=width, help=GLOSSARY[term]
    )


def _on_test_words(model: Model, pos: str) -> str:
    """The figure that the other pages give, which is over other words."""
    rows = Report(model.bundle, model.language).rows("translations", system=model.preset, pos=pos)
    if rows.empty:
        return ""
    return (
        f"That includes rare ones. On the {rows['items'].iloc[0]:,} frequent test words, which the "
        f"other pages count, it is **{rows['accuracy'].iloc[0]:.0%}**."
    )


def _overview(judged: dict[str, pd.DataFrame], verdicts: pd.DataFrame, remark: str) -> None:
    right = verdicts["verdict"] == RIGHT
    st.markdown(
        f"Translated right: **{right.mean():.0%}** of {counted(len(verdicts), 'word')}. {remark}",
        help=GLOSSARY["accuracy"],
    )
    bands = {preset: accuracy_by_frequency(rows) for preset, rows in judged.items() if len(rows)}
    widgets.chart(frequency_chart(bands), "accuracy-by-frequency", "Accuracy against frequency")
    if not right.all():
        widgets.chart(causes_chart(verdicts[~right]), "causes", "Errors by diagnosis")


def _words(model: Model, verdicts: pd.DataFrame) -> None:
    with widgets.controls():
        verdict = inputs.choice("Verdict", "verdict", [WRONG, RIGHT, _ALL])
        cause = _ALL
        if verdict != RIGHT:
            cause = _select("Diagnosis", "cause", [*CAUSES, UNEXPLAINED], 230, "cause")
        wanted = inputs.text_input("Find a word", "find", width=150)
    rows = verdicts if verdict == _ALL else verdicts[verdicts["verdict"] == verdict]
    # The leading diagnosis, as in the chart.
    rows = rows if cause == _ALL else rows[rows["diagnosis"] == cause]
    rows = matching(rows.drop(columns=list(CAUSES)), wanted)
    st.caption(f"{counted(len(rows), 'word')}. Click a word to open its probe.")

    def probe(row: pd.Series) -> dict[str, address.Value]:
        parameters = links.word(model.language, row["word"], row["pos"], model.preset)
        return parameters | {"expected": row["expected"] if row["rank"] > 0 else None}

    word_table(
        rows,
        "verdicts",
        probe,
        height=350,
        column_order=[
            name for name in rows if name != "line" and (name != "verdict" or verdict == _ALL)
        ],
        column_config={
            "frequency": st.column_config.NumberColumn(
                format="localized", help=GLOSSARY["frequency"]
            ),
            "entry": st.column_config.TextColumn("your entry"),
            "listed": st.column_config.TextColumn("your translations"),
            "expected": st.column_config.TextColumn(help="The best-ranked listed translation."),
        },
    )
