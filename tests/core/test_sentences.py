"""From typed sentences to clauses, and to their scores."""

import functools
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verbfit
from verbfit.languages.base import words
from verbfit.sentences import installed
from verbfit.sentences.best_reading import read_sentences
from verbfit.sentences.clause import MAX_CHARACTERS, MAX_SENTENCES
from verbfit.sentences.known_words import KnownWords
from verbfit.sentences.marks import marked_spans, without_marks

TEST_SETS = Path(__file__).parents[2] / "assets" / "test-sets"
# After the clauses, "-" names each word that is left unread.
CASES = """
de Die Bremse wurde vom Mechaniker geprüft. = prüfen subj=Mechaniker obj=Bremse
de Die Stadt wurde durch das Erdbeben zerstört. = zerstören subj=Erdbeben obj=Stadt
de Der Mann wurde vom Hund gebissen. = beißen subj=Hund obj=Mann
de Das Pferd wurde vom Ritter geritten. = reiten subj=Ritter obj=Pferd
de Der Fisch muss vom Koch gebraten werden. = braten subj=Koch obj=Fisch
de Dem Kind wurde vom Arzt geholfen. = helfen subj=Arzt iobj=Kind
de Den Hund biss der Briefträger. = beißen subj=Briefträger obj=Hund
de Die Maus jagen die Katzen. = jagen subj=Katze obj=Maus
de Die Suppe isst die Frau. = essen subj=Suppe obj=Frau
de Die Frau schreibt der Freundin. = schreiben subj=Frau iobj=Freundin
de Der Dieb verhaftete den Polizisten. = verhaften subj=Dieb obj=Polizist
de Der Konditor begann die Torte am Morgen. = beginnen subj=Konditor obj=Torte pobj:an=Morgen
de Liest du die Suppe? = lesen subj=du obj=Suppe
de Iss den Stuhl! = essen obj=Stuhl
de Heute isst der Junge Müsli. = essen subj=Junge obj=Müsli
de DIE SOSSE WIRD VOM KOCH GERÜHRT. = rühren subj=Koch obj=Soße
de Das Sofa redete. = reden subj=Sofa
de Der Mann stirbt den Hund. = sterben subj=Mann obj=Hund
de Der Sohn des Wirts trinkt ein Glas Wasser. = trinken subj=Sohn obj=Glas; -Wirt; -Wasser
de Weil der Zug ankam, weckte die Frau das Kind. = wecken subj=Frau obj=Kind; ankommen subj=Zug
de Die Frau verlässt sich auf den Freund. = sich verlassen subj=Frau pobj:auf=Freund
es Los frenos fueron revisados por el mecánico. = revisar subj=mecánico obj=freno
es La piedra bebe agua. = beber subj=piedra obj=agua
es La modista cose la falda. = coser subj=modista obj=falda
es La mujer se acordó de su amigo. = acordarse subj=mujer pobj:de=amigo
es El puñal hundió al jinete. = hundir subj=puñal obj=jinete
es El hombre subió al tren. = subir subj=hombre pobj:a=tren
es Leyó el libro. = leer obj=libro
es Llegó el tren. = llegar subj=tren
es Comí una manzana. = comer obj=manzana
es ¿Bebió la niña la mesa? = beber subj=niña obj=mesa
es ¿Qué libro leyó la niña? = leer subj=niña obj=libro
es El camarero vacía la botella. = vaciar subj=camarero obj=botella
es El niño fue al parque. = ir subj=niño pobj:a=parque
es El perro ladró y el gato bebió la leche. = ladrar subj=perro; beber subj=gato obj=leche
en The boy was given a book by the teacher. = give subj=teacher obj=book iobj=boy
en The cook cut the bread with a shoe. = cut subj=cook obj=bread pobj:with=shoe
en The nurse fed the wounded. = feed subj=nurse obj=wounded
en Dogs chase cats = chase subj=dog obj=cat
en The man put out the fire. = put out subj=man obj=fire
en The woman put on her hat. = put on subj=woman obj=hat
en The woman tried on the dress. = try on subj=woman obj=dress
en The woman tried the dress on. = try on subj=woman obj=dress
en The cat sat on the dress. = sit subj=cat pobj:on=dress
en The farmer had to pluck the geese. = pluck subj=farmer obj=goose
en We saw the house that the man built. = see subj=we obj=house; build subj=man obj=house
en The song the choir rehearsed sounded sad. = sound subj=song; rehearse subj=choir obj=song
"""
PIECES = sorted(words("der Hund und frisst , . ? * [ ] <b> &amp; 1. a) ; : - ' ß"))
MARKED = [
    "Die Katze / frisst / das Klavier.",
    "Die Katze|frisst|das_Klavier",
    "Die*Katze*frisst*das*Klavier.",
    "#Die Katze frisst das Klavier.",
    "*Die Katze frisst das *Klavier*.",
    "?? Die Katze frisst das [Klavier].",
    "(12a) „Die Katze frisst das Klavier.“",
    '<p class="s">Die Katze&nbsp;frisst<br>das <b>Klavier</b>.</p>',
    "Die Katze fr&#105;sst das KLAVIER.",
    "DIE KATZE FRISST DAS KLAVIER",
]


@functools.cache
def known(language):
    model = verbfit.load(language)
    return KnownWords(model.bundle.reader(language), model.slots)


@pytest.fixture
def read(parsers):
    return lambda language, *texts: read_sentences(texts, known(language), parsers[language])


@pytest.fixture
def table(parsers, monkeypatch):
    monkeypatch.setattr(installed, "best_parser", parsers.get)

    def score(language, sentences, **columns):
        return verbfit.load(language).score_table(pd.DataFrame({"sentence": sentences, **columns}))

    return score


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_clauses_have_their_deep_roles_and_the_main_one_comes_first(read, case):
    language, (text, expected) = case[:2], case[3:].split(" = ")
    (sentence,) = read(language, text)
    found = [
        " ".join([clause.infinitive, *(f"{a.relation}={a.lemma}" for a in clause.arguments)])
        for clause in sentence.clauses
    ]
    assert "; ".join([*found, *(f"-{word.lemma}" for word in sentence.unread)]) == expected


@pytest.mark.parametrize("language", ["de", "es", "en"])
def test_most_of_the_model_labelled_sentences_are_read_right(read, language):
    items = pd.read_csv(TEST_SETS / f"{language}-sentences.tsv", sep="\t")
    right = [
        any(
            item.verb in (clause.verb, clause.infinitive)
            and (argument.relation, argument.lemma) == (item.relation, item.noun)
            for clause in getattr(sentence, "clauses", ())
            for argument in clause.arguments
        )
        for item, sentence in zip(
            items.itertuples(), read(language, *items["sentence"]), strict=True
        )
    ]
    assert sum(right) >= 0.94 * len(items)


def test_spans_voice_and_negation(read):
    text = "3. The  hot-dogs / weren’t eaten by <i>Mary</i>"
    (clause,) = read("en", text)[0].clauses
    typed = [text[part.start : part.end] for part in (clause, *clause.arguments)]
    assert typed == ["eaten", "Mary", "hot-dogs"]
    assert (clause.passive, clause.negated, clause.arguments[0].kind) == (True, True, "name")


def test_roles_that_grammar_leaves_open_or_breaks_are_a_doubt(read):
    texts = "Die Frau, die das Kind sieht, lacht.", "Die Kinder isst den Apfel."
    either, broken = (sentence.clauses[-1].doubt for sentence in read("de", *texts))
    assert "can also be" in either
    assert broken.startswith('"Kinder" does not have')
    assert not read("de", "Die Frau, die den Mann sieht, lacht.")[0].clauses[-1].doubt


def test_each_sentence_of_many_gets_its_clauses_or_its_reason(read):
    texts = ["The dog is brown.", "", "The dog barked.", "a" * (MAX_CHARACTERS + 1), "It ate ___."]
    copula, empty, barked, long, gap = read("en", *texts)
    assert '"is" reads as a form of "to be"' in str(copula)
    assert copula.nouns == ("dog",)
    assert "no words" in str(empty)
    assert "limit is 1,000" in str(long)
    assert "has a gap" in str(gap)
    assert barked.clauses[0].verb == "bark"
    with pytest.raises(verbfit.QueryError, match="Split them"):
        read("en", *["Dogs bark."] * (MAX_SENTENCES + 1))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES)))
def test_any_text_gets_clauses_or_a_reason_and_words_keep_their_place(parsers, pieces):
    text = " ".join(pieces)
    assert len(without_marks(text)) == len(text)
    (sentence,) = read_sentences([text], known("de"), parsers["de"])
    assert isinstance(sentence, verbfit.QueryError) or sentence.clauses


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Er isst *Brot*, sagt sie.", ["*Brot*"]),
        ("[1] Er isst [das Brot].", ["[das Brot]"]),
        ("Er <strong>isst</strong> **Brot**", ["<strong>isst</strong>", "**Brot**"]),
        ("*Er*isst*das Brot.", []),
        ("Er * isst * Brot.", []),
    ],
)
def test_only_stars_around_a_word_mark_it(text, marked):
    assert [text[start:end] for start, end in marked_spans(text, without_marks(text))] == marked


def test_without_a_parser_the_message_gives_the_command(monkeypatch):
    monkeypatch.delenv("VERBFIT_SPACY_MODELS", raising=False)
    monkeypatch.setattr(installed, "find_spec", lambda name: None)
    with pytest.raises(verbfit.MissingParserError) as raised:
        installed.best_parser.__wrapped__("es")
    assert raised.value.command.endswith("python -m spacy download es_core_news_md")


@pytest.mark.parametrize(("tag", "family"), [("de-AT", "de"), ("deu", "de"), ("es-MX", "es")])
def test_a_variety_gets_the_parser_of_its_language(parsers, tag, family):
    assert installed.best_parser(tag) == installed.best_parser(family)


def test_a_sentence_scores_as_its_event_and_as_its_passive(parsers):
    model = verbfit.load("es")
    event = model.score_event("revisar", {"subj": "mecánico", "obj": "freno"})
    for sentence in ("El mecánico revisó el freno.", "El freno fue revisado por el mecánico."):
        assert model.score_sentence(sentence)[0].plausibility == event.plausibility


def test_what_cannot_be_scored_is_named_and_each_conjunct_gets_an_event(parsers):
    bread, stone = verbfit.load("es").score_sentence("María no come pan y piedras.")
    assert [event.arguments["obj"].noun.word.lemma for event in (bread, stone)] == ["pan", "piedra"]
    assert (bread.rates_sentence, stone.rates_sentence) == (False, True)
    assert list(bread.arguments) == ["obj"]
    assert bread.thin_evidence
    assert '"María" is a name' in bread.notes[0]
    assert "negated" in bread.notes[1]


def test_marks_give_the_clean_sentences_result_and_stay_in_the_table(table):
    rows = table("de", MARKED)
    clean = verbfit.load("de").score_event("fressen", {"subj": "Katze", "obj": "Klavier"})
    assert rows["plausibility"].tolist() == pytest.approx(
        [clean.plausibility] * len(rows), abs=1e-3
    )
    assert set(rows["status"]) == {"ok"}
    assert rows["sentence"].tolist() == MARKED


def test_a_row_is_rated_by_its_target_or_else_by_its_least_plausible_clause(table):
    text = "The boy said that the man drank the piano. The dog barked."
    rows = table(
        "en", [text, text, text.replace("boy", "*boy*"), text], target=["", "dog", "", "say"]
    )
    assert rows["verb_lemma"].tolist() == ["drink", "bark", "say", "say"]
    assert rows["critical_word"].tolist() == ["piano", "dog", "boy", "said"]
    assert rows["critical_relation"].tolist() == ["obj", "subj", "subj", "verb"]
    assert 'does not cover "said", "boy", "barked", "dog"' in rows["status"][0]


def test_a_scored_table_can_be_scored_again_with_another_sentence(table):
    earlier = table("en", ["The man drank the piano."])
    again = verbfit.load("en").score_table(earlier.assign(sentence="The man drank the door."))
    assert again["critical_word"].tolist() == ["door"]


def test_a_target_fills_a_gap_and_one_that_cannot_be_read_gets_no_score(table):
    sentences = ["Der Hund frisst das ___.", *["Peter trinkt den kalten Tee nicht."] * 4]
    rows = table("de", sentences, target=["Brot", "Tee", "Peter", "kalten", "Wein"])
    assert rows["arguments"].tolist()[:2] == ["subj Hund; obj Brot", "obj Tee"]
    assert rows["negated"].tolist()[:2] == [False, True]
    assert rows["plausibility"].isna().tolist() == [False, False, True, True, True]
    reasons = ["is a name", "not read as a verb or", "not a word of the sentence"]
    assert all(why in status for why, status in zip(reasons, rows["status"][2:], strict=True))


def test_no_word_is_dropped_unsaid(table):
    sentences = ["Der Sohn des Wirts liest.", "Das Kind trank ihn.", "Der Mann liest. Er ist Koch."]
    rows = table("de", sentences)
    assert rows["arguments"].tolist() == ["subj Sohn", "subj Kind", "subj Mann"]
    for word, status in zip(["Wirts", "ihn", "Koch"], rows["status"], strict=True):
        assert status.startswith("check:")
        assert f'"{word}"' in status


def test_a_particle_verb_is_never_scored_as_the_plain_verb(table):
    rows = table("en", ["The man put out the fire.", "The man turned on the radio."])
    assert not {"put", "turn"} & set(rows["verb_lemma"])
    assert (rows["plausibility"].notna() | rows["status"].str.contains("particle verb")).all()
