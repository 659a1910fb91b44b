"""Forms are found from the articles and pronouns of a small text."""

import pytest

from verbfit.languages.inflections import Noun, Verb
from verbfit_precompute.inflections.de import GermanInflector
from verbfit_precompute.inflections.en import EnglishInflector
from verbfit_precompute.inflections.es import SpanishInflector


@pytest.fixture
def corpus(tmp_path):
    def write(text):
        (tmp_path / "corpus.txt").write_text(f"{text} " * 4, encoding="utf-8")
        return [tmp_path / "corpus.txt"]

    return write


def test_german(corpus):
    text = (
        "Eine kleine Hummel sah einen Hasen. Ein Hase trank die Milch, die Milch ist gut. Er fuhr "
        "zur See und an den See. Ein Beamter rief einen Beamten. Er hofft aufzuessen und zu "
        "antworten. Er isst und antwortet auf die Frage."
    )
    german = GermanInflector(
        corpus(text), {"aufessen": [], "essen": [], "antworten": ["antwortet"]}
    )
    assert german.noun("Hummel") == Noun("Hummel", "Fem", "die", "eine")
    assert german.noun("Hase") == Noun("Hase", "Masc", "der", "ein", "Hasen")
    assert german.noun("Milch") == Noun("Milch", "Fem", "die", "")
    assert [german.noun(lemma) for lemma in ("See", "Beamte", "Tisch")] == [None] * 3
    assert german.verb("aufessen") == Verb("aufessen", "isst auf")
    assert german.verb("antworten") == Verb("antworten", "antwortet", accusative="auf")


def test_spanish(corpus):
    text = "El agua y las aguas. La capital, el capital. Ella pidió un mapa, y tuvo que pido."
    spanish = SpanishInflector(
        corpus(text), {"pedir": ["pido", "pidió"], "tener": ["tengo", "tuvo"]}
    )
    assert spanish.noun("agua") == Noun("agua", "Fem", "el", "")
    assert spanish.noun("mapa") == Noun("mapa", "Masc", "el", "un")
    assert spanish.noun("capital") is None
    assert [spanish.verb(lemma).form for lemma in ("pedir", "tener")] == ["pidió", "tuvo"]


def test_english(corpus):
    text = "She drank the water from a water bottle in an hour. He cut it. He found it was founded."
    forms = {"drink": ["drinks", "drank", "drunk"], "cut": ["cutting"], "found": ["founded"]}
    english = EnglishInflector(corpus(text), forms)
    assert [english.noun(lemma).indefinite for lemma in ("water", "hour")] == ["", "an"]
    assert [english.verb(lemma).form for lemma in forms] == ["drank", "cut", "founded"]
