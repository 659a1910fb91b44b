"""Sentence: a whole event, read from a sentence or typed by role, beside its role reversal."""

import importlib

import streamlit as st

from verbfit import MissingParserError
from verbfit_dashboard import widgets
from verbfit_dashboard.pages.sentence import roles
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import inputs

# The key is the view's module, which is imported when someone opens it.
_VIEWS = {"typed": "One sentence", "roles": "By role", "listed": "Many sentences"}


def render() -> None:
    widgets.heading("Sentence", "How plausible is this event, and which word is to blame?")
    with widgets.controls():
        model = widgets.pick_model(english=True, clears=("sentence", "clause", *roles.PARAMETERS))
    view, tab = inputs.tabs("view", _VIEWS)
    with tab, widgets.errors_as_messages():
        try:
            importlib.import_module(f"{__name__}.{view}").show(model)
        except MissingParserError as error:
            st.info(
                f"{markdown(error.language)} sentences need a parser. Run this where verbfit is "
                "installed, and start the dashboard again. **By role** works without it.",
                icon=":material/info:",
            )
            st.code(error.command, language="bash", wrap_lines=True)
