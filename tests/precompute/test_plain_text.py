"""What is found without a parser: adpositions, word order and arguments."""

import numpy as np
import pytest

import verbfit
from verbfit.arrays import MISSING
from verbfit.languages import get_language
from verbfit_precompute.stages.tagging.adpositions import PAUSE, find_adpositions
from verbfit_precompute.stages.tagging.raw_text import ADJECTIVE, FUNCTION_WORD, NOUN, VERB
from verbfit_precompute.stages.tagging.word_order import find_phrases, relations

KINDS = (
    dict.fromkeys(["the", "with", "in", "inne", "and", "it"], FUNCTION_WORD)
    | dict.fromkeys(["cook", "bread", "knife"], NOUN)
    | {"old": ADJECTIVE, "cuts": VERB, ".": PAUSE}
)
LEMMAS = list(KINDS)
ENGLISH_LIKE = (
    "the cook cuts the bread with the knife . with the knife the cook cuts in the bread . "
    "in the bread . inne bread . the cook cuts and cuts . and with the knife . and the cook ."
)
HINDI_LIKE = "cook knife with bread cuts . cook bread in cuts . cook bread cuts ."


def tokens(text):
    words = f". {text} .".split()
    ids = [MISSING if word == "." else LEMMAS.index(word) for word in words]
    return np.array(ids), np.array([KINDS[word] for word in words])


def adpositions_of(text, language="xx"):
    return find_adpositions(*tokens(f"{text} " * 40), LEMMAS, get_language(language))


def test_prepositions_are_told_from_articles_and_conjunctions_and_a_contraction_joins_its_own():
    found = adpositions_of(ENGLISH_LIKE)
    markers = {LEMMAS[word]: name for word, name in found.markers.items()}
    assert markers == {"with": "with", "in": "in", "inne": "in"}
    assert not found.follow_noun


def test_a_preposition_is_found_though_it_often_takes_a_pronoun():
    found = adpositions_of(ENGLISH_LIKE + " the cook cuts with it . with it ." * 2)
    assert LEMMAS.index("with") in found.markers
    assert LEMMAS.index("it") not in found.markers


def test_a_languages_own_list_of_prepositions_wins():
    assert relations(adpositions_of(ENGLISH_LIKE, "nl")) == ["subj", "obj", "pobj:in"]


@pytest.mark.parametrize(
    ("corpus", "order", "sentence"),
    [
        (ENGLISH_LIKE, "SVO", "the cook cuts the bread with the knife"),
        (HINDI_LIKE, "SOV", "cook old knife with bread cuts"),
        (
            "cuts the cook the bread . with the knife .",
            "VSO",
            "cuts the cook with the knife . cuts the cook the bread",
        ),
    ],
)
def test_each_word_order_is_found_and_gives_the_same_arguments(corpus, order, sentence):
    found = adpositions_of(corpus)
    assert found.follow_noun == (order == "SOV")
    assert find_phrases(*tokens(corpus), found).order() == order
    words, kinds = tokens(sentence)
    rows = find_phrases(words, kinds, found).arguments(order)
    assert {(relations(found)[relation], LEMMAS[words[head]]) for _, relation, head in rows} == {
        ("subj", "cook"),
        ("obj", "bread"),
        ("pobj:with", "knife"),
    }


def test_a_comma_keeps_a_noun_from_a_verb():
    phrases = find_phrases(*tokens("the bread . cuts . the cook"), adpositions_of(ENGLISH_LIKE))
    assert not len(phrases.arguments("SVO"))


def test_a_few_triples_neither_score_nouns_nor_rule_a_position_out(own_build):
    model = verbfit.load("xx", "tuned", own_build[0] / "model")
    assert model.transfer.prior is not None
    assert model.transfer.own is None
    assert not [n for n in model.score("daelar", "iobj", "raeyo").notes if "not seem to take" in n]
    assert "from your files" in own_build[1]
