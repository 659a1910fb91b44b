"""Classes: a verb's preferences in words that one can read."""

import streamlit as st

from verbfit_dashboard import widgets
from verbfit_dashboard.pages.classes import details, lists, question
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import inputs

_TABS = {
    "hierarchy": ("Hierarchy", details.hierarchy),
    "gold": ("Gold classes", details.gold),
    "positions": ("Positions across languages", details.positions),
    "jokatu": ("Basque jokatu and Figure 4", details.jokatu),
}


def render() -> None:
    widgets.heading("Classes", "Which kinds of noun does this verb take?")
    view = question.read_view()
    if view.port:
        st.caption(markdown(view.port.description))
    for at, (column, profile) in enumerate(zip(view.columns(), view.profiles, strict=True)):
        with column:
            lists.top_classes(profile, view.noun if profile.language == view.language else "", at)
    tab, container = inputs.tabs("view", {name: title for name, (title, _) in _TABS.items()})
    with container, widgets.errors_as_messages():
        _TABS[tab][1](view)
