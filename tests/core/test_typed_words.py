"""A typed word is read as what its user meant, or refused with the reason."""

import random
from collections import Counter

import numpy as np
import pandas as pd
import pytest

import verbfit
from verbfit import QueryError, UnknownWordError
from verbfit.languages.spelling import normalise
from verbfit.reading.forms import Forms
from verbfit.reading.reader import Reader
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.stages.counting.inflected_forms import build_forms


@pytest.mark.parametrize(
    ("language", "pos", "typed", "meant"),
    [
        ("de", "noun", "Manschaft", "Mannschaft"),
        ("de", "noun", "Geselschaften", "Gesellschaft"),
        ("de", "noun", "Computter", "Computer"),
        ("de", "noun", "Tempertur", "Temperatur"),
        ("de", "noun", "Lehrein", "Lehrerin"),
        ("de", "verb", "bekomen", "bekommen"),
        ("en", "noun", "departent", "department"),
    ],
)
def test_a_slip_gets_a_suggestion_and_no_stand_in(language, pos, typed, meant):
    with pytest.raises(UnknownWordError) as raised:
        verbfit.load(language).read(typed, pos, suggest=False)
    assert raised.value.suggestions[0] == meant


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_dropped_letter_never_leads_to_another_words_stand_in(language):
    model, rng = verbfit.load(language), random.Random(0)
    nouns = [model.vocabulary.lemmas[i] for i in model.vocabulary.common_nouns(2_000)]
    meant = rng.sample([noun for noun in nouns if len(noun) >= 8], 100)
    cuts = [rng.randrange(1, len(noun) - 1) for noun in meant]
    typed = [noun[:cut] + noun[cut + 1 :] for noun, cut in zip(meant, cuts, strict=True)]
    notes = model.translate_table(typed, k=1)["notes"]
    assert all(
        f'"{noun}"' in note for noun, note in zip(meant, notes, strict=True) if "stands in" in note
    )


@pytest.mark.parametrize(
    ("language", "pos", "typed", "lemma"),
    [
        ("es", "noun", "mi casa", "casa"),
        ("es", "noun", "el gran libro", "libro"),
        ("es", "noun", "un viejo amigo", "amigo"),
        ("es", "noun", "el coche rojo de mi padre", "coche"),
        ("de", "noun", "mein alter Hund", "Hund"),
        ("de", "noun", "das Haus des Lehrers", "Haus"),
        ("de", "noun", "ein Fall", "Fall"),
        ("de", "noun", "kraft", "Kraft"),
        ("en", "noun", "my old car", "car"),
        ("de", "verb", "ruft an", "anrufen"),
        ("de", "verb", "fangen an", "anfangen"),
        ("de", "verb", "gehört zu", "gehören"),
        ("de", "verb", "kann essen", "essen"),
        ("de", "verb", "meinen", "meinen"),
        ("es", "verb", "como", "comer"),
        ("es", "verb", "comerse", "comer"),
        ("es", "verb", "fue", "ir"),
        ("en", "verb", "to like", "like"),
    ],
)
def test_both_presets_find_the_head(language, pos, typed, lemma):
    for preset in ("paper", "tuned"):
        assert verbfit.load(language, preset).read(typed, pos).word.lemma == lemma


@pytest.mark.parametrize(
    ("language", "pos", "typed", "reason"),
    [
        ("de", "noun", "Hund und Katze", "not one noun"),
        ("de", "noun", "ein Glas Wein", "such as Glas or Wein"),
        ("en", "noun", "hot dog", 'no kind of "dog"'),
        ("en", "noun", "my teddy bears", 'no kind of "bear"'),
        ("de", "noun", "es", "is a pronoun"),
        ("de", "noun", "mit", "function word"),
        ("en", "noun", "it", "is a pronoun"),
        ("de", "verb", "müssen", "modal"),
        ("de", "verb", "ist", "a form of sein"),
        ("es", "verb", "soler", "modal"),
        ("en", "verb", "juggle up", "particle"),
        ("en", "verb", "kick the bucket", "not one verb"),
        ("de", "verb", "wird vergessen", "active or passive"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_reason(language, pos, typed, reason):
    with pytest.raises(UnknownWordError, match=reason):
        verbfit.load(language).read(typed, pos)


def test_a_person_stands_in_for_a_personal_pronoun_under_tuned_only():
    result = verbfit.load("de").score("trinken", "subj", "er")
    assert result.noun.word.lemma == "Person"
    assert "pronoun is taken to mean a person" in result.notes[0]
    with pytest.raises(UnknownWordError, match="is a pronoun"):
        verbfit.load("de", "paper").read("er", "noun")


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("de", ("warten auf", "obj", "Bus"), ("warten", "pobj:auf")),
        ("de", ("wartet auf", "subj", "Kind"), ("warten", "subj")),
        ("de", ("an etwas denken", "pobj", "Kind"), ("denken", "pobj:an")),
        ("de", ("nimmt teil an", "obj", "Wahl"), ("teilnehmen", "pobj:an")),
        ("de", ("wurde verhaftet", "subj", "Dieb"), ("verhaften", "obj")),
        ("de", ("ist verhaftet worden", "vom", "Polizist"), ("verhaften", "subj")),
        ("de", ("wird essen", "subj", "Kind"), ("essen", "subj")),
        ("de", ("ist gekommen", "subj", "Kind"), ("kommen", "subj")),
        ("es", ("fue detenido por", "obj", "policía"), ("detener", "subj")),
        ("es", ("está comiendo", "subj", "niño"), ("comer", "subj")),
        ("en", ("was arrested", "subj", "thief"), ("arrest", "obj")),
        ("en", ("wait for", "obj", "bus"), ("wait", "pobj:for")),
    ],
)
def test_a_preposition_or_passive_moves_the_position(language, typed, meant):
    model = verbfit.load(language)
    result, plain = model.score(*typed), model.score(*meant, typed[2])
    assert (result.verb.word.lemma, result.relation) == meant
    row = model.score_table(pd.DataFrame([typed], columns=["verb", "relation", "noun"]))
    assert row["plausibility"][0] == pytest.approx(plain.plausibility, abs=1e-4)


def test_classes_follow_a_preposition_or_passive_too():
    german = verbfit.load_classes("de")
    assert german.top("warten auf", "obj", "resnik").relation == "pobj:auf"
    assert german.top("wurde verhaftet", "subj", "resnik").relation == "obj"


def test_a_passive_has_no_object():
    with pytest.raises(QueryError, match="passive, so it has no object"):
        verbfit.load("de").score("wurde verhaftet", "obj", "Dieb")


@pytest.mark.parametrize(
    ("language", "reflexive", "plain"),
    [
        ("de", ["sich verlassen", "erinnere mich", "freut sich auf"], ["verlassen", "sieht mich"]),
        ("es", ["acordarse", "se acuerda", "me acuerdo"], ["acordar", "me gusta", "dámelo"]),
    ],
)
def test_a_reading_says_whether_the_verb_is_reflexive(language, reflexive, plain):
    model = verbfit.load(language)
    assert [
        typed for typed in reflexive + plain if model.read(typed, "verb").reflexive
    ] == reflexive


@pytest.mark.parametrize(
    ("language", "lemma", "form", "typed"),
    [
        ("fa", "کتاب\u200cخانه", "کتاب\u200cخانه\u200cها", ["کتاب خانه", "كتابخانه"]),
        ("tr", "ışık", "Işığı", ["Işık", "IŞIK", "isik"]),
        ("tr", "içmek", "İçti", ["İçmek"]),
        ("fr", "homme", "l'homme", ["l’homme", "d'homme", "un homme"]),
        ("ca", "col·lecció", "col·leccions", ["coŀlecció", "col.leccio"]),
        ("hi", "किताब", "किताबें", []),
    ],
)
def test_a_word_that_a_build_kept_is_found_as_typed(language, lemma, form, typed, monkeypatch):
    monkeypatch.setattr(
        "verbfit_precompute.stages.counting.inflected_forms.lemma_table", lambda _: {}
    )
    vocabulary = Vocabulary(
        language, [lemma], np.zeros(1, int), np.array([99]), np.zeros(1, bool), 999
    )
    forms = build_forms(Counter({(normalise(form), 0): 9}), vocabulary)
    reader = Reader(vocabulary, lambda: forms)
    assert {reader.read(text, "noun").word.lemma for text in (lemma, form, *typed)} == {lemma}


def plain_reader(nouns, forms=()):
    """Of a language without rules."""
    zeros = np.zeros(len(nouns), int)
    vocabulary = Vocabulary("xx", nouns, zeros, zeros + 99, zeros > 0, 99_999)
    stored = Forms.from_pairs([(form, nouns.index(noun)) for form, noun in forms], vocabulary)
    return Reader(vocabulary, lambda: stored)


def test_in_any_language_a_seen_form_stands_in_for_an_unseen_one_by_a_regular_ending():
    stems = [f"{first}a{second}te" for first in "bcdfg" for second in "lmnr"]
    forms = [(stem, f"{stem}s") for stem in stems] + [("balteo", "baltes")]
    reader = plain_reader([f"{stem}s" for stem in (*stems, "votante")], forms)
    reading = reader.read("votante", "noun", fallbacks=True)
    assert (reading.word.lemma, reading.fallback) == ("votantes", "another form of the word")
    assert not list(reader.stand_ins("votanteo", "noun", 99))


@pytest.mark.parametrize(
    ("long_nouns", "heads"),
    [(["arbetsmarknad", "tidningsartikel"], ["artikel"]), (["universitet"], [])],
)
def test_a_head_stands_in_only_where_the_long_nouns_are_compounds(long_nouns, heads):
    nouns = ["arbete", "arbet", "marknad", "tidning", "artikel", *long_nouns]
    found = plain_reader(nouns).stand_ins("marknadsartikel", "noun", 99)
    assert [nouns[word] for word, _ in found] == heads


def test_a_function_word_is_not_offered_as_its_own_correction():
    with pytest.raises(UnknownWordError, match=r"no such noun\.$"):
        verbfit.load("es").read("son", "noun")
