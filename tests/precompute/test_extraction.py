"""Triples from sentences: through spaCy's parsers, and from CoNLL-U."""

import pytest

from verbfit.syntax.extraction import PERSONAL_A, REFLEXIVE
from verbfit.syntax.parser import get_parser
from verbfit_precompute.evaluation.extraction import compare
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.text.conllu import read_conllu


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
