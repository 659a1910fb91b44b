"""An event's arguments, each given the others."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verbfit
from verbfit.transfer.events import Arguments, together


def event(fits, cosine=0.0, swapped=-9.0, adjuncts=()):
    rows = np.arange(len(fits))
    cosines, fits_of = (lambda first, _, x=x: np.full(len(first), x) for x in (cosine, swapped))
    return together(
        Arguments(0 * rows, np.array(fits), 3.0 * np.isin(rows, adjuncts), cosines, fits_of), 1
    )


def test_an_event_by_hand():
    assert event([2.0, 6]).plausibility == pytest.approx([2 / (1 / 2 + 1 / 6)])
    assert event([-2.0, 6, -1]).plausibility == pytest.approx([-3])
    assert event([2.0, -1], adjuncts=[1]).plausibility == pytest.approx([2])
    assert event([2.0, 6], swapped=20).arguments == pytest.approx([0.4, 1.2], abs=1e-4)
    # Each moves 70% of the way from 8 to -2 + 30 × 0.5.
    assert event([8.0, 8], cosine=0.5).typicality == pytest.approx([11.5], abs=1e-3)
    assert np.isnan(event([2.0, np.nan]).plausibility)


@given(
    st.lists(st.floats(-9, 9).filter(lambda fit: abs(fit) > 0.01), min_size=1, max_size=5),
    st.floats(-1, 1),
    st.floats(-9, 9),
)
def test_the_worst_slot_alone_decides_the_side(fits, cosine, swapped):
    assert (event(fits, cosine, swapped).plausibility[0] > 0) == (min(fits) > 0)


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
    assert typical.typicality > other.typicality
    result = typical.arguments["obj"]
    assert result.slot_fit == pytest.approx(
        model.score(verb, "obj", patient).plausibility, abs=1e-4
    )
    assert [(c.relation, c.noun) for c in result.co_arguments] == [("subj", agent)]
    assert result.co_arguments[0].relatedness > other.arguments["obj"].co_arguments[0].relatedness


@pytest.mark.parametrize(
    ("agent", "verb", "patient"),
    [
        ("Stein", "trinken", "Wein"),
        ("Buch", "lesen", "Leser"),
        ("Lied", "singen", "Sänger"),
        ("Bäcker", "trinken", "Brot"),
        ("Koch", "essen", "Küche"),
    ],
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
