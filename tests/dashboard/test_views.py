"""Every view runs to its end, for every language and preset, and on a user's own model."""

import itertools
from pathlib import Path

import pytest

import verbfit

from .server import ask, elements, serving, visit

VIEWS = {
    "": [f"view={view}" for view in ("steps", "whatif", "compare", "sketch", "lines", "settling")],
    "sketch": ["", "pos=noun&word=Brot&entry=essen&at=obj", "against=fressen&position=obj"],
    "sentence": ["view=roles", "view=listed"],
    "probe": [
        f"view={view}" for view in ("why", "why-not", "senses", "company", "rounds", "sparsity")
    ],
    "errors": ["view=words", "view=cases"],
    "map": ["", "round=0", "show=slot", "show=slot&round=0&nouns=en&close=yes"],
    "bootstrap": ["view=friends", "view=changes", "view=dimensions"],
    "evaluate": [
        "view=results",
        *(f"view=tables&table={number}" for number in range(3, 7)),
        *(f"view=items&detail={detail}" for detail in ("plot", "misses", "k", "curve")),
    ],
    "curve": [""],
    "lexicon": [""],
    "design": ["", "layout=crossed", "layout=reversal"],
    "classes": ["view=hierarchy", "view=gold", "view=jokatu", "compare=language&view=positions"],
    "lesson": [f"step={step}" for step in range(1, 9)],
}


@pytest.mark.parametrize("page", VIEWS)
def test_every_view_of_the_shipped_model(server, page):
    """test_masking.py opens every view in German under tuned."""
    settings = ("es", "paper"), ("en", "tuned")
    with visit(server) as client:
        for (language, preset), view in itertools.product(settings, VIEWS[page]):
            assert ask(client, page, f"language={language}&preset={preset}&{view}").strip()


def test_every_view_of_an_own_model_with_its_example_lines(own_build):
    options = "--model", own_build[0] / "model", "--corpus", own_build[0] / "text.txt"
    with serving(*options) as server, visit(server.address) as client:
        for page, views in VIEWS.items():
            for view in views:
                assert ask(client, page, f"language=xx&{view}").strip()
        assert "line " in ask(client, "probe", "word=raeyo&view=company")


def test_a_model_that_is_not_to_be_relied_on_says_so_with_every_result():
    small = Path(__file__).parents[1] / "formats" / "1" / "model"
    opening = verbfit.load("de", path=small).scorer.warning[:11]
    assert opening == "Do not rely"
    triple = "verb=haben&relation=obj&noun=Mann&word=haben"
    with serving("--model", small) as server, visit(server.address) as client:
        for page, view in (("", ""), ("map", ""), ("sketch", ""), ("lesson", "step=7")):
            shown = list(elements(client, page, f"{triple}&{view}"))
            assert opening in " ".join(e.alert.body or e.markdown.body for e in shown), page
