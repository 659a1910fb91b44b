"""The pages, in the order of the menu."""

import importlib
from dataclasses import dataclass
from fnmatch import fnmatchcase

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from verbfit import Bundle

HOME = "triple"


@dataclass(frozen=True)
class Page:
    title: str
    purpose: str
    # A pattern for the model's part without which the page is left out.
    needs: str = "*"
    # Whether the page opens on the triple that was last scored.
    takes_triple: bool = False


# The key is the page's path in the address and its module in pages/.
PAGES = {
    HOME: Page("Triple", "Score a verb, a position and a noun, step by step.", takes_triple=True),
    "probe": Page("Word probe", "See why a word gets the translation that it gets."),
    "errors": Page("Errors", "Browse translations that a dictionary marks right or wrong."),
    "map": Page("Map", "Both languages in one space.", "*/map", takes_triple=True),
    "bootstrap": Page("Bootstrap", "How the space grows from cognates.", "*/paper/rounds"),
    "evaluate": Page("Evaluate", "Compare the model with human ratings, or with your own."),
    "curve": Page("Learning curve", "How much syntax and text the method needs."),
    "classes": Page("Classes", "A verb's preferences as WordNet classes.", "classes/nouns"),
    "lesson": Page("Lesson", "The method in ten minutes, for a classroom."),
}


def available(bundle: Bundle) -> list[str]:
    parts = bundle.store.parts
    return [name for name, page in PAGES.items() if any(fnmatchcase(p, page.needs) for p in parts)]


def streamlit_page(name: str) -> StreamlitPage:
    def render() -> None:
        # A page's imports cost nothing until someone opens it.
        importlib.import_module(f"verbfit_dashboard.pages.{name}").render()

    page = PAGES[name]
    return st.Page(render, title=page.title, help=page.purpose, url_path=name, default=name == HOME)
