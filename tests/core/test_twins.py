"""A typed word that may be another is asked about or read as the likelier; a sound one stays."""

import pandas as pd
import pytest

import verbfit
from verbfit import QueryError, UnknownWordError

PRESETS = ("paper", "tuned")


def both_ways(language, *triple, preset=None):
    """The result, and the status of the same triple in a table, which must score it alike."""
    model = verbfit.load(language, preset)
    result = model.score(*triple)
    row = model.score_table(pd.DataFrame([triple], columns=["verb", "relation", "noun"])).iloc[0]
    assert row["plausibility"] == pytest.approx(result.plausibility, abs=1e-3)
    return result, row["status"]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("language", "typed", "read", "offered"),
    [
        ("de", ("trinken", "obj", "Waser"), ("trinken", "Wasser"), ["Waser"]),
        ("de", ("füttern", "obj", "Katz"), ("füttern", "Katze"), ["Katz"]),
        ("de", ("hat gehört", "subj", "Kind"), ("hören", "Kind"), ["gehören"]),
        ("de", ("hat gehört", "iobj", "König"), ("gehören", "König"), ["hören"]),
        ("de", ("fällt", "obj", "Baum"), ("fällen", "Baum"), ["fallen"]),
        ("de", ("gestanden", "obj", "Mord"), ("gestehen", "Mord"), ["stehen"]),
        ("de", ("ist gefallen", "subj", "Preis"), ("fallen", "Preis"), ["gefallen"]),
        ("es", ("cumplir", "obj", "anos"), ("cumplir", "año"), ["ano"]),
        ("es", ("beber", "obj", "el te"), ("beber", "té"), []),
    ],
)
def test_the_likelier_twin_is_read_and_the_other_can_be_had(preset, language, typed, read, offered):
    result, _ = both_ways(language, *typed, preset=preset)
    assert (result.verb.word.lemma, result.noun.word.lemma) == read
    assert [*result.verb.alternatives, *result.noun.alternatives] == offered
    for reading in (result.verb, result.noun):
        for lemma, text in reading.alternatives.items():
            assert verbfit.load(language, preset).read(text, reading.word.pos).word.lemma == lemma


@pytest.mark.parametrize(
    ("language", "typed", "twin"),
    [
        ("de", ("schalen", "obj", "Apfel"), "schälen"),
        ("de", ("nahen", "obj", "Kleid"), "nähen"),
        ("de", ("jagen", "obj", "Bar"), "Bär"),
        ("de", ("fragen", "obj", "Burger"), "Bürger"),
        ("de", ("ausdrucken", "obj", "Gefühl"), "ausdrücken"),
        ("es", ("llorar", "subj", "bebe"), "bebé"),
        ("es", ("besar", "obj", "mama"), "mamá"),
        ("es", ("sonar", "con", "futuro"), "soñar"),
    ],
)
def test_a_sound_word_is_asked_about_but_never_replaced(language, typed, twin):
    result, status = both_ways(language, *typed)
    assert (result.verb.word.lemma, result.noun.word.lemma) == typed[::2]
    assert f"Did you mean {twin}" in " ".join(result.notes)
    assert status.startswith(f"check: Did you mean {twin}")


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("de", ("zahlen", "obj", "Miete")),
        ("de", ("besuchen", "obj", "Bar")),
        ("de", ("nahen", "subj", "Winter")),
        ("de", ("fuhr", "obj", "Auto")),
        ("de", ("fragen", "obj", "Peter")),
        ("de", ("trinken", "obj", '"Waser"')),
        ("es", ("tocar", "obj", "campana")),
        ("es", ("saludar", "obj", "García")),
    ],
)
def test_a_word_that_fits_raises_no_question(language, typed):
    assert both_ways(language, *typed)[1] == "ok"


def test_all_arguments_of_an_event_get_the_same_verb():
    event = verbfit.load("de").score_event("fällt", {"subj": "Mann", "obj": "Baum"})
    assert {result.verb.word.lemma for result in event.arguments.values()} == {"fällen"}


@pytest.mark.parametrize(
    ("language", "typed", "sense"),
    [
        ("de", ("glitzern", "subj", "das Tau"), "rope"),
        ("de", ("knoten", "obj", "der Tau"), "dew"),
        ("de", ("ausrauben", "obj", "Bänke"), "bench"),
        ("de", ("sitzen", "auf", "den Banken"), "bank"),
        ("de", ("entlassen", "obj", "die Leiter"), "ladder"),
        ("de", ("stehen", "pobj", "auf der Leiter"), "ladder"),
        ("es", ("rezar", "subj", "la cura"), "cure"),
    ],
)
def test_an_article_or_plural_settles_the_sense_against_the_slot(language, typed, sense):
    result, _ = both_ways(language, *typed)
    assert [s.name for s in result.senses if s.chosen] == [sense]
    model = verbfit.load(language)
    assert model.translate(typed[2])[0].word == sense
    event = model.score_event(typed[0], {typed[1]: typed[2]})
    assert event.arguments[typed[1]].slot_fit == pytest.approx(result.plausibility, abs=1e-3)


def test_an_article_that_may_be_a_dative_settles_nothing():
    assert both_ways("de", "stehen", "auf", "der Leiter")[0].noun.senses == ()


def test_a_sense_that_the_model_lacks_is_reported():
    assert "lack the sense" in both_ways("de", "drehen", "obj", "das Steuer")[1]
    assert both_ways("de", "zahlen", "obj", "die Steuer")[1] == "ok"


@pytest.mark.parametrize(
    ("language", "typed", "relation"),
    [
        ("de", ("warten", "obj", "auf den Bus"), "pobj:auf"),
        ("de", ("wohnen", "pobj", "im Haus"), "pobj:in"),
        ("de", ("hängen", "an der", "Wand"), "pobj:an"),
        ("de", ("wurde verhaftet", "pobj", "vom Polizisten"), "subj"),
        ("es", ("ver", "obj", "a la niña"), "obj"),
        ("es", ("ir", "obj", "a la escuela"), "pobj:a"),
        ("en", ("give", "iobj", "to the man"), "iobj"),
    ],
)
def test_a_preposition_counts_wherever_it_is_typed(language, typed, relation):
    assert both_ways(language, *typed)[0].relation == relation


def test_two_different_prepositions_are_refused():
    with pytest.raises(QueryError, match="begins with a preposition"):
        verbfit.load("de").score("warten", "mit", "auf den Bus")


def test_a_word_of_another_language_gets_a_hint():
    with pytest.raises(UnknownWordError, match="looks Spanish"):
        verbfit.load("de").score("trinken", "obj", "cerveza")
    with pytest.raises(UnknownWordError, match=r'^"der" is a function word'):
        verbfit.load("de").read("der", "noun")
    assert "looks English" in both_ways("de", "trinken", "obj", "water")[1]
