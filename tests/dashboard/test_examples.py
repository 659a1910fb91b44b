"""Every built-in example gives the answer that it is there to show."""

import pytest

import verbfit
from verbfit_dashboard import examples
from verbfit_dashboard.pages.sentence import roles, typed
from verbfit_dashboard.sections.score import main_part

PLAUSIBLE = {"possible", "plausible", "very plausible"}
IMPLAUSIBLE = {"implausible", "very implausible"}


@pytest.mark.parametrize("language", examples.BY_LANGUAGE)
def test_the_triples_of_a_source_language(language):
    model, paper = verbfit.load(language), verbfit.load(language, "paper")
    own = examples.BY_LANGUAGE[language]
    got = examples.Examples._make(model.score(*triple) for triple in own)
    for result in (got.typical, got.other_role, got.shifted, got.ambiguous, got.mapped):
        assert result.rating_word in PLAUSIBLE, result
    assert got.implausible.rating_word in IMPLAUSIBLE
    # A book "reads well", so this one may be unsure.
    assert got.wrong_role.expected_rating < 3.5
    assert main_part(got.ambiguous).noun == "bench"
    assert main_part(got.shifted).relation != got.shifted.relation
    # The lesson shows these under `paper`.
    assert main_part(paper.score(*own.shifted)).relation == "obj"
    assert paper.score(*own.typical).plausibility > paper.score(*own.implausible).plausibility


def test_the_english_triples():
    model = verbfit.load("en")
    deer, hunter, odd, book, wrong_role = (model.score(*t) for t in examples.triples(model))
    assert {deer.rating_word, hunter.rating_word, book.rating_word} <= PLAUSIBLE
    assert odd.rating_word in IMPLAUSIBLE
    assert wrong_role.expected_rating < 3.5


@pytest.mark.parametrize("language", typed._EXAMPLES)
def test_two_sound_sentences_an_odd_one_and_the_event_by_role(language, parsers):
    model = verbfit.load(language)
    *sound, odd = (model.score_sentence(text)[0] for text in typed._EXAMPLES[language])
    sound.append(model.score_event(*roles._EXAMPLES[language]))
    assert [event.rating_word in PLAUSIBLE for event in sound] == [True] * 3
    assert odd.rating_word in IMPLAUSIBLE
