"""Triples from sentences: through spaCy's parsers, and from CoNLL-U."""

from collections import Counter

import pytest

from verbfit import InputError
from verbfit.syntax.extraction import PERSONAL_A, REFLEXIVE
from verbfit.syntax.parser import get_parser, model_location, parser_language
from verbfit.vocabulary import GENDERS
from verbfit_precompute.evaluation.extraction import compare
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.counting.dependencies import collect_dependencies, count_slots
from verbfit_precompute.stages.counting.words import choose_vocabulary, majority_genders
from verbfit_precompute.text.treebanks import read_conllu


def triples(tokens, marker=0):
    return {
        f"{tokens.words[verb][0]} {tokens.relations[relation]} {tokens.words[head][0]}"
        for verb, relation, head, markers in tokens.triples.tolist()
        if markers & marker == marker
    }


def parse(parsers, language, sentence):
    return Tokens.from_parses(get_parser(parsers[language]).parse_text([sentence]), language)


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("en", "The deer was killed by a hunter.", "kill subj hunter; kill obj deer"),
        (
            "en",
            "The farmer bought and sold horses.",
            "buy subj farmer; sell subj farmer; sell obj horse",
        ),
        (
            "en",
            "The children ate apples and pears.",
            "eat subj child; eat obj apple; eat obj pear",
        ),
        (
            "en",
            "The woman who wrote the book lives in a village.",
            "write subj woman; write obj book; live subj woman; live pobj:in village",
        ),
        (
            "en",
            "The teacher gave the boy a book.",
            "give subj teacher; give iobj boy; give obj book",
        ),
        ("de", "Der Jäger hat den Hund gesehen.", "sehen subj Jäger; sehen obj Hund"),
        (
            "de",
            "Der Lehrer muss den Brief schreiben.",
            "schreiben subj Lehrer; schreiben obj Brief",
        ),
        ("de", "Das Haus wurde von dem König gebaut.", "bauen subj König; bauen obj Haus"),
        (
            "de",
            "Der Minister nimmt an der Sitzung teil.",
            "teilnehmen subj Minister; teilnehmen pobj:an Sitzung",
        ),
        ("de", "Der Arzt hilft dem Mann.", "helfen subj Arzt; helfen iobj Mann"),
        ("de", "Die Kinder spielen im Garten.", "spielen subj Kind; spielen pobj:in Garten"),
        ("es", "El médico visitó al paciente.", "visitar subj médico; visitar obj paciente"),
        ("es", "Los niños salieron del colegio.", "salir subj niño; salir pobj:de colegio"),
        (
            "es",
            "La casa fue construida por el arquitecto.",
            "construir subj arquitecto; construir obj casa",
        ),
    ],
)
def test_arguments_are_found_in_their_deep_roles(parsers, language, sentence, expected):
    assert triples(parse(parsers, language, sentence)) == set(expected.split("; "))


def test_the_personal_a_and_the_reflexive_stay_on_the_triple(parsers):
    visited = parse(parsers, "es", "El médico visitó al paciente.")
    assert triples(visited, PERSONAL_A) == {"visitar obj paciente"}
    complained = parse(parsers, "es", "Los vecinos se quejaron del ruido.")
    assert triples(complained, REFLEXIVE) == {"quejar subj vecino", "quejar pobj:de ruido"}


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("de", "Das Kind schlief die ganze Nacht.", "schlafen subj Kind"),
        ("de", "Der Apfel ist gefallen.", "fallen subj Apfel"),
        ("de", "Der Bauer hat den Baum gefällt.", "fällen subj Bauer; fällen obj Baum"),
        ("de", "Der Film hat dem Kind gefallen.", "gefallen subj Film; gefallen iobj Kind"),
        ("de", "Der Mann hat den Schuss gehört.", "hören subj Mann; hören obj Schuss"),
        ("es", "Ayer llegaron elementos nuevos.", "llegar subj elemento"),
        ("es", "Me duele la cabeza.", "doler subj cabeza; doler iobj me"),
        ("es", "Al niño le gusta la sopa.", "gustar subj sopa; gustar iobj niño"),
        ("es", "El juez obligó al testigo.", "obligar subj juez; obligar obj testigo"),
        ("es", "Compramos el pan.", "comprar subj -; comprar obj pan"),
    ],
)
def test_valency_and_the_clause_correct_the_parser(parsers, language, sentence, expected):
    assert triples(parse(parsers, language, sentence)) == set(expected.split("; "))


@pytest.mark.parametrize(
    ("language", "sentence", "reflexive"),
    [
        ("es", "El abuelo se acordó de la guerra.", True),
        ("es", "Se acordó un plan.", False),
        ("es", "El padre se lo dio.", False),
        ("de", "Ich wasche mich.", True),
        ("de", "Die Mutter wäscht mich.", False),
    ],
)
def test_only_a_truly_reflexive_verb_is_marked(parsers, language, sentence, reflexive):
    tokens = parse(parsers, language, sentence)
    assert triples(tokens)
    assert bool(triples(tokens, REFLEXIVE)) == reflexive


def test_an_english_particle_is_kept_beside_the_plain_verb(parsers):
    tokens = parse(parsers, "en", "The man put out the fire. The dog slept.")
    assert triples(tokens) == {"put subj man", "put obj fire", "sleep subj dog"}
    particles = [tokens.words[word][0] if word >= 0 else "" for word in tokens.particles]
    assert particles == ["out", "out", ""]


def test_a_parser_can_be_given_by_its_path(parsers, tmp_path):
    folder = get_parser(parsers["en"]).nlp.path
    (tmp_path / "my tagger").symlink_to(folder)
    assert parser_language(str(tmp_path / "my tagger")) == "en"
    assert model_location(str(folder)) == model_location(str(folder.parent)) == folder
    with pytest.raises(InputError, match="is no spaCy model"):
        get_parser(str(tmp_path))


def test_people_and_genders_are_counted(parsers):
    tokens = parse(parsers, "es", "Comemos la sopa. El perro come el pan.")
    counts = Counter(dict.fromkeys(tokens.words, 5))
    vocabulary = choose_vocabulary(counts, "es", frozenset())
    dependencies = collect_dependencies([tokens, tokens], vocabulary)
    slots = count_slots(dependencies, vocabulary)
    assert {slots.relation(i): slots.people[i] for i in range(2)} == {"subj": 2, "obj": 0}
    genders = majority_genders([tokens], vocabulary)
    assert [GENDERS[genders[vocabulary.find(n, "noun")]] for n in ("sopa", "pan")] == [
        "Fem",
        "Masc",
    ]


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("fi", "asuu asua VERB _ 0 root; talossa talo NOUN Case=Ine 1 obl", "asua obl:ine talo"),
        (
            "eu",
            "etxe etxe NOUN _ 3 nmod; handian handi ADJ Case=Ine 1 amod; bizi bizi VERB _ 0 root",
            "bizi obl:ine etxe",
        ),
        (
            "hi",
            "घर घर NOUN _ 4 obl; के का ADP _ 1 case; "
            "लिए लिए ADP _ 2 fixed; लिखा लिखना VERB _ 0 root",
            "लिखना pobj:के_लिए घर",
        ),
        ("hi", "घर घर NOUN _ 3 obj; को को ADP _ 1 case; देखा देखना VERB _ 0 root", "देखना obj घर"),
        (
            "sv",
            "planen plan NOUN _ 2 nsubj; lyckas lyckas VERB Voice=Pass 0 root",
            "lyckas subj plan",
        ),
        ("da", "huset hus NOUN _ 2 nsubj; bygges bygge VERB Voice=Pass 0 root", "bygge obj hus"),
        (
            "da",
            "planen plan NOUN _ 2 nsubj; lykkes lykkes VERB Voice=Pass 0 root",
            "lykkes subj plan",
        ),
        (
            "da",
            "huset hus NOUN _ 3 nsubj; blev blive AUX _ 3 aux; "
            "solgt sælge VERB VerbForm=Part 0 root",
            "sælge obj hus",
        ),
        ("tr", "kitap kitap NOUN _ 2 nsubj; okundu oku VERB Voice=Pass 0 root", "oku obj kitap"),
        (
            "en",
            "problem problem NOUN _ 4 nsubj:outer; is be AUX _ 4 cop; "
            "dogs dog NOUN _ 4 nsubj; bark bark VERB _ 0 root",
            "bark subj dog",
        ),
        ("id", "dibaca baca VERB _ 0 root; guru guru NOUN _ 1 obj:agent", "baca subj guru"),
    ],
)
def test_a_treebanks_cases_postpositions_and_voice_give_the_position(
    tmp_path, language, words, expected
):
    rows = (word.split() for word in words.split("; "))
    lines = ["\t".join([str(n), *r[:3], "_", *r[3:], "_", "_"]) for n, r in enumerate(rows, 1)]
    (tmp_path / "t.conllu").write_text("\n".join(lines), encoding="utf-8")
    tokens = Tokens.from_parses(read_conllu(tmp_path / "t.conllu"), language, universal=True)
    assert triples(tokens) == {expected}


def test_a_treebank_of_any_language_gives_the_same_kind_of_triples(tmp_path):
    words = [
        "veado veado NOUN _ _ 3 nsubj:pass",
        "foi ser AUX _ _ 3 aux:pass",
        "caçado caçar VERB _ VerbForm=Part 0 root",
        "por por ADP _ _ 5 case",
        "lobos lobo NOUN _ _ 3 obl:agent",
        "e e CCONJ _ _ 7 cc",
        "cães cão NOUN _ _ 5 conj",
        "em em ADP _ _ 9 case",
        "bosques bosque NOUN _ _ 3 obl",
    ]
    lines = ["\t".join([str(n), *word.split(), "_", "_"]) for n, word in enumerate(words, 1)]
    (tmp_path / "pt.conllu").write_text("\n".join(lines), encoding="utf-8")
    tokens = Tokens.from_parses(read_conllu(tmp_path / "pt.conllu"), "pt", universal=True)
    expected = {"caçar obj veado", "caçar subj lobo", "caçar subj cão", "caçar pobj:em bosque"}
    assert triples(tokens) == expected


def test_precision_and_recall_need_verb_relation_and_head_to_match():
    gold = {(1, "subj", 0), (1, "obj", 2), (1, "pobj:in", 4), (6, "subj", 5)}
    found = {(1, "subj", 0), (1, "pobj:on", 4)}
    row = compare(gold, found).iloc[0]
    assert (row["precision"], row["recall"], row["f1"]) == pytest.approx((1 / 2, 1 / 4, 1 / 3))
