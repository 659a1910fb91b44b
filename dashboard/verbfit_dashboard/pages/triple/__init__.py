"""Triple, the home page: one plausibility, and every step that led to it."""

import importlib
from dataclasses import replace

import streamlit as st

from verbfit_dashboard import models, screen, widgets
from verbfit_dashboard.offers import offer_twins
from verbfit_dashboard.pages.triple.answer import show_answer
from verbfit_dashboard.pages.triple.question import ask
from verbfit_dashboard.view import inputs

# The key is the view's module, which is imported when someone opens it.
_VIEWS = {
    "steps": "Steps",
    "whatif": "What if",
    "compare": "Compare",
    "sketch": "Other nouns",
    "lines": "Your lines",
    "settling": "Learning curve",
}


def render() -> None:
    screen.fetch_charts()
    widgets.heading("Triple", "verbfit rates how plausible a noun is in a position of a verb.")
    question = ask()
    result = show_answer(question)
    if result.preset != question.model.preset:
        st.caption(f"The tabs show **{result.preset}**, which has a score.")
        question = replace(question, model=models.model(result.language, result.preset))
    offer_twins(result.verb, result.noun)
    lacking = {
        "settling": question.model.transfer.monolingual,
        "lines": models.corpus_path(result.language) is None,
    }
    views = {name: label for name, label in _VIEWS.items() if not lacking.get(name)}
    view, tab = inputs.tabs("view", views)
    with tab, widgets.errors_as_messages():
        importlib.import_module(f"{__name__}.{view}").show(question, result)
