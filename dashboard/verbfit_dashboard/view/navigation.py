"""The pages, in the order of the menu."""

import importlib
from dataclasses import dataclass
from fnmatch import fnmatchcase

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from verbfit import Bundle

HOME = "triple"
SCORE, EXPLORE, STUDY, LEARN = "Score", "Explore words", "Run a study", "Learn the method"


@dataclass(frozen=True)
class Page:
    title: str
    # What a visitor comes to do: the page's group in the menu.
    group: str
    purpose: str
    # A pattern for the model's part without which the page is left out.
    needs: str = "*"
    # False for a page on the model's own translations, which a lexicon would only hide.
    uses_lexicon: bool = True


# The key is the page's path in the address and its module in pages/.
PAGES = {
    HOME: Page("Triple", SCORE, "A verb, a position and a noun, step by step."),
    "sentence": Page("Sentence", SCORE, "A whole event, beside its role reversal."),
    "lexicon": Page("Your lexicon", SCORE, "Your own translations, which every score uses."),
    "sketch": Page("Word sketch", EXPLORE, "A verb's nouns, a noun's verbs, two verbs compared."),
    "probe": Page(
        "Word probe",
        EXPLORE,
        "See why a word gets the translation that it gets.",
        uses_lexicon=False,
    ),
    "errors": Page(
        "Errors",
        EXPLORE,
        "Translations that a dictionary marks right or wrong.",
        uses_lexicon=False,
    ),
    "classes": Page(
        "Classes", EXPLORE, "Preferences as WordNet classes.", "classes/nouns", uses_lexicon=False
    ),
    "map": Page("Map", EXPLORE, "Both languages in one space.", "*/map"),
    "design": Page("Design", STUDY, "Matched items for an experiment.", "classes/nouns"),
    "evaluate": Page("Evaluate", STUDY, "Compare the model with human ratings, or with your own."),
    "lesson": Page("Lesson", LEARN, "The method in ten minutes, for a classroom."),
    "bootstrap": Page(
        "Bootstrap",
        LEARN,
        "How the space grows from cognates.",
        "*/paper/rounds",
        uses_lexicon=False,
    ),
    "curve": Page(
        "Learning curve", LEARN, "How much syntax and text the method needs.", uses_lexicon=False
    ),
}


def menu(bundle: Bundle) -> dict[str, list[StreamlitPage]]:
    groups: dict[str, list[StreamlitPage]] = {}
    for name in available(bundle):
        groups.setdefault(PAGES[name].group, []).append(streamlit_page(name))
    return groups


def path(name: str) -> str:
    """The page's address from any other, which also holds in a folder behind a proxy."""
    return "./" if name == HOME else f"./{name}"


def available(bundle: Bundle) -> list[str]:
    parts = bundle.store.parts
    return [name for name, page in PAGES.items() if any(fnmatchcase(p, page.needs) for p in parts)]


def streamlit_page(name: str) -> StreamlitPage:
    def render() -> None:
        # A page's imports cost nothing until someone opens it.
        importlib.import_module(f"verbfit_dashboard.pages.{name}").render()

    page = PAGES[name]
    return st.Page(render, title=page.title, help=page.purpose, url_path=name, default=name == HOME)
