"""Sentences are grammatical, and the tables of forms agree with a dictionary."""

import pytest

from verbfit.languages.inflections import noun_forms, verb_forms
from verbfit.languages.writers import writer_of
from verbfit.languages.writing import NounPhrase

# A verb (with + if reflexive), its subject, and its other nouns (with ? if indefinite).
CASES = """
de trinken Frau obj=Wein | Die Frau trinkt den Wein.
de anzünden Kind obj=Kerze? | Das Kind zündet eine Kerze an.
de verhaften Polizist obj=Student? | Der Polizist verhaftet einen Studenten.
de geben Mann obj=Apfel iobj=Löwe | Der Mann gibt dem Löwen den Apfel.
de helfen Arzt iobj=Frau? | Der Arzt hilft einer Frau.
de schneiden Koch pobj:mit=Messer obj=Brot | Der Koch schneidet das Brot mit dem Messer.
de freuen+ Kind pobj:auf=Urlaub | Das Kind freut sich auf den Urlaub.
de sitzen Gast pobj:auf=Stuhl | Der Gast sitzt auf dem Stuhl.
de springen Gast pobj:in=Wasser | Der Gast springt ins Wasser.
de gehen Kind pobj:zu=Schule | Das Kind geht zur Schule.
de unterschreiben Richter obj=Urteil | Der Richter unterschreibt das Urteil.
de einladen Frau obj=Freund | Die Frau lädt den Freund ein.
es detener agente obj=ladrón | El agente detuvo al ladrón.
es ayudar mujer obj=niña? | La mujer ayudó a una niña.
es beber niña obj=agua | La niña bebió el agua.
es quejar+ vecino pobj:de=ruido | El vecino se quejó del ruido.
es dar madre iobj=niño obj=hacha? | La madre le dio un hacha al niño.
en eat girl obj=apple? | The girl ate an apple.
en wear soldier obj=uniform? | The soldier wore a uniform.
en wait man pobj:for=hour? | The man waited for an hour.
en give boy obj=book iobj=girl | The boy gave the girl the book.
en cut cook obj=bread | The cook cut the bread.
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_a_sentence_has_the_right_forms(case):
    asked, expected = case.split(" | ")
    language, verb, subject, *others = asked.split()
    writer, nouns = writer_of(language), noun_forms(language)
    arguments = [
        NounPhrase(relation, nouns[noun.strip("?")], "?" in noun, noun.strip("?") in writer.people)
        for relation, noun in (each.split("=") for each in (f"subj={subject}", *others))
    ]
    assert (
        writer.sentence(verb_forms(language)[verb.strip("+")], arguments, "+" in verb) == expected
    )


@pytest.mark.parametrize(
    ("language", "gender", "lemmas"),
    [
        ("de", "Fem", "Hummel Giraffe Erbse Nuss Halle Schusswaffe Gabel Milch Weste"),
        ("de", "Neut", "Messer Mädchen Gebäude"),
        ("de", "Masc", "Löffel Käse Name Löwe"),
        ("es", "Fem", "mano agua águila leche"),
        ("es", "Masc", "mapa árbol azúcar"),
    ],
)
def test_genders(language, gender, lemmas):
    assert {noun_forms(language)[lemma].gender for lemma in lemmas.split()} == {gender}


def test_a_noun_in_doubt_has_no_forms():
    assert not noun_forms("de").keys() & {"Burge", "Freske", "See", "Beamte", "Eltern", "Herz"}
    assert "policía" not in noun_forms("es")


def test_a_mass_noun_has_no_indefinite_article():
    assert [noun_forms("en")[noun].indefinite for noun in ("milk", "bottle")] == ["", "a"]


@pytest.mark.parametrize("language", ["de", "es", "en"])
def test_every_everyday_person_has_forms(language):
    assert writer_of(language).people <= noun_forms(language).keys()


def test_a_preposition_of_unknown_case_is_an_obstacle():
    writer, verb = writer_of("de"), verb_forms("de")["melken"]
    assert "zwischen" in writer.obstacle(verb, "pobj:zwischen", reflexive=False)
    assert not writer.obstacle(verb, "pobj:mit", reflexive=False)
