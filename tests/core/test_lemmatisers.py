"""Lemmas and kinds from a tagger's analyses, with the errors that taggers really make."""

import pytest

from verbfit.languages.parsing import get_lemmatiser
from verbfit.parse_arrays.parses import Analysis

# The language; the form, the tagger's lemma and part of speech, and any features; the right answer.
CASES = """
de Büchern Büchern NOUN Number=Plur = Buch noun
de Gemäldes Gemäld NOUN = Gemälde noun
de Hinterthür Hinterthür NOUN = Hintertür noun
de Gewißheit Gewißheit NOUN = Gewissheit noun
de Jugendlicher Jugendlicher NOUN = Jugendliche noun
de Lehrerinnen Lehrerinnen NOUN Gender=Fem|Number=Plur = Lehrerin noun
de Bahnhöfe Hof NOUN Number=Plur = Bahnhof noun
de Afrikas Afrika PROPN Case=Gen = Afrika name
de gegessen gegessen VERB = essen verb
de zurückschreibt zurückschreeben VERB = zurückschreiben verb
de herauszulesen herauszulesen VERB = herauslesen verb
de abgefallen abgefallen VERB = abfallen verb
de glaubst glaubst ADV = glauben verb
de musst musst VERB = müssen other
de ihm ihm PRON = ihm person
de er er PRON Person=3 = er pronoun
es Déjenlo déjenlir VERB = dejar verb
es pintó pintó NOUN = pintar verb
es vengan vengar VERB Mood=Sub = venir verb
es vengaron vengar VERB = vengar verb
es crea creer VERB Mood=Ind = crear verb
es crea creer VERB Mood=Sub = creer verb
es salvan salir VERB = salvar verb
es salva salir VERB = salvar verb
es salga salir VERB = salir verb
es leones leones NOUN = león noun
es injusta injusta ADJ = injusto adj
es Enero Enero PROPN = enero noun
es XIX xix NOUN = xix other
es le él PRON = le person
es lo él PRON = lo pronoun
en species specie NOUN = species noun
en leaves leave NOUN = leaf noun
en remixed remixe VERB = remix verb
en was be VERB = be other
en Mondays Mondays PROPN = Monday noun
en march march NOUN = march noun
en him he PRON = him person
en they they PRON = they pronoun
en 1990s 1990 NOUN = 1990s other
fi yliopistossa yli#opisto NOUN = yliopisto noun
fi Twitter-syötteen Twitter#syöte NOUN = Twitter-syöte noun
nl voetballen voet_bal NOUN = voetbal noun
sv järnvägen väg NOUN = järnväg noun
pt queria _ VERB = querer verb
pt nós nós PRON Person=1 = nós person
hi किताबें किताब NOUN = किताब noun
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_the_lemma_is_the_one_a_dictionary_lists(case):
    given, expected = case.split(" = ")
    language, form, lemma, upos, *morph = given.split()
    analysis = Analysis(form, lemma.strip("_"), upos, "", "".join(morph))
    assert get_lemmatiser(language).correct(analysis) == tuple(expected.split())
