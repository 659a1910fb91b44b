"""Finding phrasal verbs in English text."""

from verbfit.syntax.parser import get_parser
from verbfit_precompute.stages.phrasal.counts import phrasal_triples
from verbfit_precompute.stages.phrasal.sample import find_sentences


def test_only_a_particle_that_is_seldom_a_preposition_may_stand_apart():
    forms = {"put out": "put out", "puts out": "put out", "put on": "put on"}
    text = [
        "She puts out the fire. He put the old lamp out! He put the book on the shelf.",
        "Put on a hat. They put all of the chairs out.",
    ]
    assert find_sentences(text, forms) == {
        "put out": ["She puts out the fire.", "He put the old lamp out!"],
        "put on": ["Put on a hat."],
    }


def test_a_verb_is_counted_with_its_particle(parsers):
    text = ["The man put out the fire.", "The girl threw the ball away.", "The cook put it there."]
    tokens = phrasal_triples(get_parser(parsers["en"]).parse_text(text))
    assert {
        (tokens.words[verb][0], tokens.relations[relation], tokens.words[head][0])
        for verb, relation, head, _ in tokens.triples.tolist()
    } == {
        ("put out", "subj", "man"),
        ("put out", "obj", "fire"),
        ("throw away", "subj", "girl"),
        ("throw away", "obj", "ball"),
    }
