"""Which words a mask hides."""

import pytest

from verbfit import Mask

LANGUAGES = ("de", "es", "en")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("fuck", "f•••"),
        ("Hure → whore, 0.41", "H••• → w••••, 0.41"),
        ("mierda/shit", "m•••••/s•••"),
        ("Die Negersklaven", "Die N•••••••••••"),
        ("SCHEISSE", "S•••••••"),
        ("dos putas.", "dos p••••."),
        ("son_of_a_bitch", "s•••••••••••••"),
    ],
)
def test_forms_and_compounds_are_hidden_wherever_they_stand(text, shown):
    assert Mask(LANGUAGES).apply(text) == shown


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "cock ass screw prick tool spade queen spices arsenal snigger niggardly Scunthorpe"),
        ("de", "Schwanz Sack Marsch Barsch Mohrrübe Tischlampe dick Kraut Vögeln Mose japsen"),
        ("es", "negro cono coñac conejo polvo zorra coger disputa computar puñetazo artículo"),
    ],
)
def test_plain_words_stay_even_with_a_rude_sense_or_a_rude_part(language, text):
    assert Mask(LANGUAGES).apply(text, language) == text


def test_a_spelling_can_be_plain_in_one_language_and_a_slur_in_another():
    assert [Mask(LANGUAGES).apply("negro", code) for code in ("es", "en")] == ["negro", "n••••"]


def test_an_allowed_word_shows_in_its_other_forms_but_its_translation_does_not():
    assert Mask(LANGUAGES, ["die huren"]).apply("Hure whore Nutte") == "Hure w•••• N••••"


def test_a_language_without_a_list_still_has_its_english_masked():
    assert Mask(["pt", "en"]).apply("merda shit", "pt") == "merda s•••"
    assert Mask(["pt"]).apply("merda shit") == "merda shit"
