"""What is found without a parser: adpositions, word order, arguments, word forms and loanwords."""

import itertools

import numpy as np
import pytest

import verbfit
from verbfit.arrays import MISSING, unit_vectors
from verbfit.languages import get_language
from verbfit.loading.bundle import open_bundle
from verbfit_precompute.stages.tagging.adpositions import PAUSE, find_adpositions
from verbfit_precompute.stages.tagging.function_words import find_function_words
from verbfit_precompute.stages.tagging.paradigms import group_forms, name_groups
from verbfit_precompute.stages.tagging.raw_text import ADJECTIVE, FUNCTION_WORD, NOUN, VERB
from verbfit_precompute.stages.tagging.word_order import find_phrases, relations
from verbfit_precompute.text.seeds import transliterated_seeds

KINDS = (
    dict.fromkeys(["the", "with", "in", "inne", "and"], FUNCTION_WORD)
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


def test_a_word_that_stands_where_a_function_word_does_is_one_unless_it_inflects():
    profiles, scores = np.tile([1.0, 0, 0, 0], (2_000, 1)), np.tile([0.5, 0, 0, 0, 0], (2_000, 1))
    profiles[[0, 500, 501]] = [0, 0, 1, 0]
    shares, forms = np.full(2_000, 1e-4), np.ones(2_000, int)
    shares[0], forms[501] = 0.02, 4
    found = find_function_words(["x"] * 2_000, profiles, shares, scores, forms)
    assert np.flatnonzero(found).tolist() == [0, 500]


def test_forms_join_by_endings_that_keep_the_meaning_and_the_part_of_speech():
    stems = ["gat", "perr", "libr", "cas", "vas"]
    forms = [stem + ending for stem, ending in itertools.product(stems, ("os", "o", "a"))]
    # Only -os and -o mean the same. The last two forms are too rare for a vector.
    vectors = unit_vectors(np.eye(10)[[2 * (i // 3) + (i % 3 == 2) for i in range(15)]])
    forms += ["lobos", "lobo", "cantos", "canto"]
    kinds = np.array([NOUN] * 18 + [VERB])
    heads = group_forms(forms, kinds, vectors, np.ones(19, bool))
    names = name_groups(forms, np.ones(19, int), heads, kinds == NOUN)
    lemmas = {form: forms[name] for form, name in zip(forms, names, strict=True)}
    assert [lemmas[form] for form in ("casos", "casa", "lobos", "cantos")] == [
        *("caso", "casa", "lobo", "cantos")
    ]


def test_loanwords_are_seeds_across_scripts():
    english = open_bundle().language("en").vocabulary()
    words = ["человек", "президент", "проблема", "дом", "πρόγραμμα", "ჟურნალისტი"]
    found = {word: other.lower() for word, other in transliterated_seeds(words, english)}
    assert (found["президент"], found["проблема"]) == ("president", "problem")
    assert not {"человек", "дом"} & set(found)
    assert not transliterated_seeds(["Präsident", "Problem", "президент"], english)


def test_a_few_triples_neither_score_nouns_nor_rule_a_position_out(own_build):
    model = verbfit.load("xx", "tuned", own_build[0] / "model")
    assert model.transfer.prior is not None
    assert model.transfer.own is None
    assert not [n for n in model.score("daelar", "iobj", "raeyo").notes if "not seem to take" in n]
    assert "from your files" in own_build[1]
