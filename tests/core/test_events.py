"""An event's arguments, each given the others."""

import math

import numpy as np
import pytest
from scipy import sparse

import verbfit
from verbfit.transfer.events import Arguments, CoArguments, Gate, Interplay

from . import tiny


def test_what_an_argument_adds_by_hand():
    nouns = {(word, "noun"): "" for word in ("mechanic", "brake", "poem", "poet")}
    vectors = np.array([[1, 0], [0.6, 0.8], [-1, 0], [-0.6, -0.8]], np.float32)
    gates = {"possible": Gate(1, 1), "in_order": Gate(0, 0.1)}
    interplay = Interplay(share=0.5, unrelated=2, relatedness_weight=10, softness=3, **gates)
    model = CoArguments(tiny.vocabulary("en", nouns), lambda: vectors, interplay)
    # The first event is mechanic and brake, the second has no argument, the third only poem.
    rows = np.array([0, 0, 2]), np.array([1.0, 4, 5]), np.zeros(3, bool)
    translations = sparse.csr_array(np.eye(3, 4))
    swapped = model.score(Arguments(*rows, translations, lambda *_: np.full(2, 9.0)), 3)
    assert swapped.arguments == pytest.approx([0.75, 3, 5])
    found = model.score(Arguments(*rows, translations, lambda *_: np.zeros(2)), 3)
    # The worst fit makes the event half possible, so each moves a quarter of the way to 2 + 6.
    assert found.arguments == pytest.approx([2.75, 5, 5])
    soft_minimum = -3 * math.log((math.exp(-2.75 / 3) + math.exp(-5 / 3)) / 2)
    assert found.plausibility == pytest.approx([soft_minimum, np.nan, 5], nan_ok=True)


@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_with_one_argument_an_event_is_the_triple(preset):
    model = verbfit.load("de", preset)
    event, triple = (
        model.score_event("essen", {"obj": "Apfel"}),
        model.score("essen", "obj", "Apfel"),
    )
    assert event.plausibility == pytest.approx(triple.plausibility)
    assert event.expected_rating == pytest.approx(triple.expected_rating)


@pytest.mark.parametrize(
    ("language", "verb", "agent", "other_agent", "patient"),
    [
        ("en", "check", "mechanic", "journalist", "brake"),
        ("de", "prüfen", "Mechaniker", "Journalist", "Bremse"),
        ("es", "revisar", "mecánico", "periodista", "motor"),
    ],
)
def test_the_agent_changes_what_is_likely(language, verb, agent, other_agent, patient):
    model = verbfit.load(language)
    typical, other = (
        model.score_event(verb, {"subj": noun, "obj": patient}) for noun in (agent, other_agent)
    )
    assert typical.plausibility > other.plausibility
    result = typical.arguments["obj"]
    assert result.slot_fit == pytest.approx(
        model.score(verb, "obj", patient).plausibility, abs=1e-4
    )
    assert [(c.relation, c.noun) for c in result.co_arguments] == [("subj", agent)]
    assert result.co_arguments[0].adds > other.arguments["obj"].co_arguments[0].adds


@pytest.mark.parametrize(
    ("agent", "verb", "patient"),
    [("Stein", "trinken", "Wein"), ("Buch", "lesen", "Leser"), ("Lied", "singen", "Sänger")],
)
def test_one_impossible_argument_makes_the_event_implausible(agent, verb, patient):
    assert verbfit.load("de").score_event(verb, {"subj": agent, "obj": patient}).expected_rating < 4


def test_the_paper_scores_arguments_independently():
    model, arguments = verbfit.load("de", "paper"), {"subj": "Jäger", "obj": "Hirsch"}
    alone = [model.score("schießen", *argument).plausibility for argument in arguments.items()]
    event = model.score_event("schießen", arguments)
    assert [result.plausibility for result in event.arguments.values()] == pytest.approx(alone)
    assert event.plausibility == pytest.approx(np.mean(alone))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "from 1 to 12 arguments"),
        ({"obj": "Apfel", "Akkusativ": "Birne"}, "are both obj"),
        ({"subj": "Xqzzy", "obj": "Qxyyz"}, "Xqzzy.*Qxyyz"),
    ],
)
def test_an_event_that_cannot_be_read_says_why(arguments, message):
    with pytest.raises(verbfit.QueryError, match=message):
        verbfit.load("de").score_event("essen", arguments)
