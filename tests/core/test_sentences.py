"""From typed sentences to clauses, and to their scores."""

import pytest

import verbfit
from verbfit.sentences import installed
from verbfit.sentences.clause import MAX_CHARACTERS, MAX_SENTENCES
from verbfit.sentences.reader import find_clauses, find_clauses_of_many

CASES = """
de Die Bremse wurde vom Mechaniker geprüft. = prüfen subj=Mechaniker obj=Bremse
de Die Stadt wurde durch das Erdbeben zerstört. = zerstören subj=Erdbeben obj=Stadt
de Den Hund biss der Briefträger. = beißen subj=Briefträger obj=Hund
de Die Maus jagen die Katzen. = jagen subj=Katze obj=Maus
de Das Sofa redete. = reden subj=Sofa
de Der Mann stirbt den Hund. = sterben subj=Mann obj=Hund
de DER HUND FRISST DEN KNOCHEN = fressen subj=Hund obj=Knochen
de Weil der Zug ankam, weckte die Frau das Kind. = wecken subj=Frau obj=Kind; ankommen subj=Zug
de Die Frau verlässt sich auf den Freund. = sich verlassen subj=Frau pobj:auf=Freund
es Los frenos fueron revisados por el mecánico. = revisar subj=mecánico obj=freno
es La piedra bebe agua. = beber subj=piedra obj=agua
es La modista cose la falda. = coser subj=modista obj=falda
es La mujer se acordó de su amigo. = acordarse subj=mujer pobj:de=amigo
en The boy was given a book by the teacher. = give subj=teacher obj=book iobj=boy
en The cook cut the bread with a shoe. = cut subj=cook obj=bread pobj:with=shoe
en The nurse fed the wounded. = feed subj=nurse obj=wounded
en Dogs chase cats = chase subj=dog obj=cat
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_clauses_have_their_deep_roles_and_the_main_one_comes_first(parsers, case):
    language, (sentence, expected) = case[:2], case[3:].split(" = ")
    found = (
        " ".join([clause.infinitive, *(f"{a.relation}={a.lemma}" for a in clause.arguments)])
        for clause in find_clauses(sentence, language, parsers[language])
    )
    assert "; ".join(found) == expected


def test_spans_voice_and_negation(parsers):
    sentence = "  The  hot-dogs weren’t eaten by Mary"
    (clause,) = find_clauses(sentence, "en", parsers["en"])
    words = [sentence[part.start : part.end] for part in (clause, *clause.arguments)]
    assert words == ["eaten", "Mary", "hot-dogs"]
    assert (clause.passive, clause.negated, clause.arguments[0].kind) == (True, True, "name")


def test_each_sentence_of_many_gets_its_clauses_or_its_reason(parsers):
    sentences = ["The dog is brown.", "", "The dog barked.", "a" * (MAX_CHARACTERS + 1)]
    copula, empty, barked, long = find_clauses_of_many(sentences, "en", parsers["en"])
    assert "No clause" in str(copula)
    assert "no words" in str(empty)
    assert "limit is 1,000" in str(long)
    assert barked[0].verb == "bark"
    with pytest.raises(verbfit.QueryError, match="Split them"):
        find_clauses_of_many(["Dogs bark."] * (MAX_SENTENCES + 1), "en")


def test_without_a_parser_the_message_gives_the_command(monkeypatch):
    monkeypatch.delenv("VERBFIT_SPACY_MODELS", raising=False)
    monkeypatch.setattr(installed, "find_spec", lambda name: None)
    with pytest.raises(verbfit.MissingParserError) as raised:
        installed.best_parser.__wrapped__("es")
    assert raised.value.command == (
        'pip install "verbfit[sentences]" && python -m spacy download es_core_news_md'
    )


def test_a_sentence_scores_as_its_event_and_as_its_passive(parsers):
    model = verbfit.load("es")
    event = model.score_event("revisar", {"subj": "mecánico", "obj": "freno"})
    for sentence in ("El mecánico revisó el freno.", "El freno fue revisado por el mecánico."):
        assert model.score_sentence(sentence)[0].plausibility == event.plausibility


def test_what_cannot_be_scored_is_named_and_each_conjunct_gets_an_event(parsers):
    bread, cheese = verbfit.load("es").score_sentence("María no come pan y queso.")
    assert [event.arguments["obj"].noun.word.lemma for event in (bread, cheese)] == ["pan", "queso"]
    assert list(bread.arguments) == ["obj"]
    assert bread.thin_evidence
    assert '"María" is a name' in bread.notes[0]
    assert "negated" in bread.notes[1]
