"""Errors: every word that a dictionary can judge, and the cases that the paper reports."""

from contextlib import suppress

import pandas as pd
import streamlit as st

from verbfit import PARTS_OF_SPEECH, Model, QueryError, quoted
from verbfit.evaluation import NOT_JUDGED, RIGHT, WRONG, Report
from verbfit.history import matching
from verbfit.lexicon import Correction
from verbfit.probe import (
    CAUSES,
    REMEDIES,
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
from verbfit_dashboard.view import address, inputs, lexicon, links

_ALL = "all"
_KEEP_CLICK = "keep-click"
_COLUMNS = (
    "translation", "expected", "keep", "verdict", "diagnosis", "rank", "pos", "frequency", "entry",
    "listed",
)  # fmt: skip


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
    # Of the other preset, the page shows only how often it is right.
    judged = {
        preset: own_dictionary.verdicts(
            models.model(model.language, preset), upload, diagnose=preset == model.preset
        )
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
    if left_out := int((verdicts["verdict"] == NOT_JUDGED).sum()):
        remark += (
            f" Not judged: {left_out:,} more, whose listed translations are all too rare for the "
            f"model. With those as errors, it is {(verdicts['verdict'] == RIGHT).mean():.0%}."
        )
        verdicts = verdicts[verdicts["verdict"] != NOT_JUDGED]
    if verdicts.empty:
        st.markdown(remark)
        return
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
        verdict = inputs.choice("Verdict", "verdict", [WRONG, RIGHT, NOT_JUDGED, _ALL])
        cause = _ALL
        if verdict in (WRONG, _ALL):
            cause = _select("Diagnosis", "cause", [*CAUSES, UNEXPLAINED], 230, "cause")
        wanted = inputs.text_input("Find a word", "find", width=150)
    rows = verdicts if verdict == _ALL else verdicts[verdicts["verdict"] == verdict]
    # The leading diagnosis, as in the chart.
    rows = rows if cause == _ALL else rows[rows["diagnosis"] == cause]
    rows = matching(rows.drop(columns=list(CAUSES)), wanted)
    st.caption(f"{counted(len(rows), 'word')}. Click a word to open its probe.")
    if cause in REMEDIES:
        st.markdown(f"**What you can do.** {REMEDIES[cause]}")
    correctable = (rows["verdict"] == WRONG) & (rows["rank"] > 0)
    rows = rows.assign(keep=pd.Series("Keep this", rows.index).where(correctable))

    def keep() -> None:
        row = rows.iloc[st.session_state[_KEEP_CLICK]["row"]]
        lexicon.keep(
            [
                Correction(
                    _as_typed(model, row), row["expected"], row["pos"], language=model.language
                )
            ]
        )

    def probe(row: pd.Series) -> dict[str, address.Value]:
        parameters = links.word(model.language, _as_typed(model, row), row["pos"], model.preset)
        return parameters | {"expected": row.get("listed")} | own_dictionary.passed_on()

    hidden = {_ALL: (), WRONG: ("verdict",)}.get(verdict, ("verdict", "keep", "diagnosis"))
    word_table(
        rows,
        "verdicts",
        probe,
        saved=rows.drop(columns="keep"),
        height=350,
        column_order=[name for name in _COLUMNS if name in rows and name not in hidden],
        column_config={
            "frequency": st.column_config.NumberColumn(
                format="localized", help=GLOSSARY["frequency"]
            ),
            "entry": st.column_config.TextColumn("your entry"),
            "listed": st.column_config.TextColumn("your translations"),
            "expected": st.column_config.TextColumn(help="The best-ranked listed translation."),
            "keep": st.column_config.ButtonColumn(
                "your lexicon",
                help="Add the expected translation to your lexicon, for every later score.",
                key=_KEEP_CLICK,
                on_click=keep,
            ),
        },
    )


def _as_typed(model: Model, row: pd.Series) -> str:
    """The row's word as she typed it, since "das Tau" means only one sense; or else its lemma."""
    lemma: str = row["word"]
    for text in (str(row.get("entry", "")), lemma):
        with suppress(QueryError):
            if model.read(text, row["pos"], suggest=False).word.lemma == lemma:
                return text
    return quoted(lemma)
