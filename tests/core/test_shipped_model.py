"""The shipped model: its size, the papers' examples, and words as people type them."""

from pathlib import Path

import pytest

import verbfit
from verbfit.classes import paper, port
from verbfit.loading.bundle import open_bundle
from verbfit.storage.store import shipped_folder
from verbfit_precompute.evaluation.document import results_page

PRESETS = ["paper", "tuned"]


def test_it_keeps_to_its_size_and_holds_only_listed_parts():
    files = {path: path.stat().st_size for path in shipped_folder().rglob("*.npz")}
    # That leaves room for the code and the inflections in a wheel of 100 MB.
    assert sum(files.values()) < 98e6
    assert max(files.values()) < 25e6
    assert set(files) == {part.path for part in open_bundle().store.parts.values()}


def test_the_results_page_shows_its_figures():
    page = Path(__file__).parents[2] / "docs" / "results.md"
    assert page.read_text(encoding="utf-8") == results_page(open_bundle())


def test_tuned_is_the_default():
    assert [verbfit.load(code).preset for code in ("de", "es", "en")] == ["tuned"] * 3


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("language", "verb", "hunter", "deer"),
    [
        ("de", "schießen", "Jäger", "Hirsch"),
        ("es", "cazar", "cazador", "ciervo"),
        ("en", "shoot", "hunter", "deer"),
    ],
)
def test_a_hunter_is_a_likelier_subject_than_a_deer(preset, language, verb, hunter, deer):
    model = verbfit.load(language, preset)
    first, second = (model.score(verb, "subj", noun).plausibility for noun in (hunter, deer))
    assert first > second


@pytest.mark.parametrize("preset", PRESETS)
def test_teilnehmen_an_is_the_object_of_attend(preset):
    best = verbfit.load("de", preset).map_argument("teilnehmen", "pobj:an", "attend")[0]
    assert best.relation == "obj"


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("language", "pos", "typed", "lemma"),
    [
        ("de", "verb", "schoss", "schießen"),
        ("de", "verb", "schiessen", "schießen"),
        ("de", "verb", "sich erinnern", "erinnern"),
        ("de", "verb", "nimmt teil", "teilnehmen"),
        ("de", "noun", "Hirsche", "Hirsch"),
        ("de", "noun", "den Hirsch", "Hirsch"),
        ("de", "noun", "Jaeger", "Jäger"),
        ("de", "noun", "JÄGER", "Jäger"),
        ("es", "verb", "cazó", "cazar"),
        ("es", "verb", "quejarse", "quejar"),
        ("es", "noun", "reunion", "reunión"),
        ("es", "noun", "los ciervos", "ciervo"),
    ],
)
def test_words_are_read_as_people_type_them(preset, language, pos, typed, lemma):
    reading = verbfit.load(language, preset).read(typed, pos)
    assert (reading.word.lemma, reading.fallback) == (lemma, None)
    assert f'as "{lemma}"' in reading.description


@pytest.mark.parametrize(
    ("language", "pos", "typed", "lemma", "fallback"),
    [
        ("de", "noun", "Segelscheinprüfung", "Prüfung", "compound head"),
        ("de", "noun", "Zöllnerin", "Zöllner", "masculine form"),
        ("de", "verb", "dazwischenbellen", "bellen", "verb without its prefix"),
        ("es", "noun", "ministrito", "ministro", "base of the diminutive"),
    ],
)
def test_only_tuned_lets_a_relative_stand_in_and_it_says_so(language, pos, typed, lemma, fallback):
    reading = verbfit.load(language, "tuned").read(typed, pos)
    assert (reading.word.lemma, reading.fallback) == (lemma, fallback)
    with pytest.raises(verbfit.UnknownWordError):
        verbfit.load(language, "paper").read(typed, pos)


def test_a_missing_accent_is_not_called_an_inflection():
    assert verbfit.load("es").read("reunion", "noun").steps == ("accents restored",)


def test_an_unknown_word_gets_near_spellings():
    with pytest.raises(verbfit.UnknownWordError, match="Did you mean Hirsch"):
        verbfit.load("de").score("schießen", "obj", "Hirsck")


def test_a_spanish_person_may_be_asked_for_with_its_a():
    model = verbfit.load("es")
    assert (
        model.score("matar", "a", "rey").plausibility
        == model.score("matar", "obj", "rey").plausibility
    )


def top_words(verb, count, **options):
    return [
        c.words[0] for c in verbfit.load_classes("en").top(verb, "obj", **options).classes[:count]
    ]


def test_resnik_finds_food_for_eat_and_liquids_for_drink():
    assert "food" in top_words("eat", 3, method="resnik")
    assert {"beverage", "liquid"} & set(top_words("drink", 3, method="resnik"))


def test_play_takes_other_objects_in_sports():
    assert set(top_words("play", 10, corpus="sports")) != set(top_words("play", 10))


@pytest.mark.parametrize("sports", paper.SPORTS_SENSES, ids=lambda sports: sports.meaning)
def test_each_sports_sense_ports_to_basque(sports):
    english = verbfit.load_classes("en")
    number = sports.sense(english).number
    ported = port(english, sports.english, "obj", "c2c", "sports", number, language="eu")
    assert ported.own.classes
    assert ported.link.key == sports.key
    assert ported.other.classes or "has no noun" in " ".join(ported.other.notes)


@pytest.mark.parametrize(("verb", "sense"), [("blorf", None), ("play", 99)])
def test_what_wordnet_lacks_is_said(verb, sense):
    with pytest.raises(verbfit.QueryError, match="WordNet"):
        verbfit.load_classes("en").top(verb, "obj", "c2c", sense=sense)
