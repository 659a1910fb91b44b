"""Words found without a tagger: function words, paradigms, readings, relatives and loanwords."""

import itertools

import numpy as np
import pytest
from scipy import sparse

from verbfit.arrays import unit_vectors
from verbfit.loading.bundle import open_bundle
from verbfit_precompute.stages.tagging.classifier import (
    CUE_WORDS,
    rescore_rare,
    spelling_features,
)
from verbfit_precompute.stages.tagging.function_words import find_function_words
from verbfit_precompute.stages.tagging.paradigms import find_others, find_verbs
from verbfit_precompute.stages.tagging.parts_of_speech import Scored
from verbfit_precompute.stages.tagging.raw_text import ADJECTIVE, KINDS, NOUN, VERB, RawText
from verbfit_precompute.stages.tagging.readings import read_forms
from verbfit_precompute.stages.tuned.relatives import relatives_mean
from verbfit_precompute.text.corpus_lemmas import LemmaTable
from verbfit_precompute.text.seeds import loanwords

SURE = np.eye(len(KINDS))
CUES = 2 * (CUE_WORDS + 2)


def test_a_word_that_stands_where_a_function_word_does_is_one_unless_it_inflects():
    profiles, scores = np.tile([1.0, 0, 0, 0], (2_000, 1)), np.tile([0.5, 0, 0, 0, 0], (2_000, 1))
    profiles[[0, 500, 501]] = [0, 0, 1, 0]
    # The open classes differ among themselves, as real words do.
    profiles[1_000::2] = [0.8, 0, 0, 0.6]
    scores[501, NOUN] = 0.9
    shares, forms = np.full(2_000, 1e-4), np.ones(2_000, int)
    shares[0], forms[501] = 0.02, 4
    found = find_function_words(["x"] * 2_000, profiles, shares, scores, forms)
    assert np.flatnonzero(found).tolist() == [0, 500]


def test_a_pronoun_follows_any_preposition_but_no_article_and_a_month_stays_a_noun():
    # Before each word: the article, four prepositions, another word, punctuation.
    before, kinds = np.tile([0.8, 0.05, 0.05, 0.05, 0.05, 0, 0], (2_000, 1)), np.zeros(2_000, int)
    before[1::2], kinds[1::2] = [0, 0.25, 0.25, 0.25, 0.25, 0, 0], VERB
    before[500], before[502] = before[1], [0, 0.9, 0.1, 0, 0, 0, 0]
    profiles, shares = np.sqrt(np.hstack([before, 0 * before])), np.full(2_000, 1e-4)
    found = find_function_words(["x"] * 2_000, profiles, shares, SURE[kinds], np.ones(2_000, int))
    assert np.flatnonzero(found).tolist() == [500]


def test_forms_join_by_endings_that_keep_the_meaning_and_the_part_of_speech():
    stems = ["gat", "perr", "libr", "cas", "vas"]
    forms = [stem + ending for stem, ending in itertools.product(stems, ("os", "o", "a"))]
    # Only -os and -o mean the same. The last four forms are too rare for a vector.
    vectors = unit_vectors(np.eye(10)[[2 * (i // 3) + (i % 3 == 2) for i in range(15)]])
    forms += ["lobos", "lobo", "santos", "santo"]
    scores = SURE[[NOUN] * 18 + [ADJECTIVE]]
    found = find_others(forms, np.ones(19, int), scores, vectors, np.ones(19, bool))
    lemmas = dict(zip(forms, found, strict=True))
    assert [lemmas[form] for form in ("casos", "casa", "lobos", "santos")] == [
        *("caso", "casa", "lobo", "santos")
    ]


def test_an_ending_that_few_nouns_take_makes_a_new_word():
    stems = ["".join(letters) for letters in itertools.product("bdfg", "aeiou", "lmnr")]
    forms = [*stems, *(f"{stem}s" for stem in stems), *(f"{stem}er" for stem in stems[:5])]
    vectors = np.eye(80)[[*range(80), *range(80), *range(5)]]
    every = np.ones(len(forms), bool)
    found = find_others(forms, 1 * every, SURE[[NOUN] * len(forms)], vectors, every)
    assert (found[forms.index("bals")], found[forms.index("baler")]) == ("bal", "baler")


def test_a_participle_joins_its_verb_but_never_names_it():
    stems = ["cant", "tom", "llam", "mir", "pag"]
    forms = [*(f"{stem}ado" for stem in stems), *(f"{stem}ar" for stem in stems), "delgado"]
    vectors, scores = np.eye(6)[[*range(5), *range(6)]], SURE[[ADJECTIVE] * 5 + [VERB] * 5 + [2]]
    of_verb, lemmas = find_verbs(forms, scores, vectors, np.ones(11, bool))
    assert (lemmas[0], lemmas[5], lemmas[10]) == ("cantar", "cantar", "delgado")
    assert of_verb.tolist() == [True] * 10 + [False]


@pytest.fixture(scope="module")
def portuguese():
    """Forms with their listed lemma, and their scores as noun, verb and adjective."""
    rows = {
        "filha": ("filhar", 0.9, 0.1, 0),
        "filhas": ("filhar", 0.8, 0, 0.2),
        "filhou": ("filhar", 0, 1, 0),
        "volta": ("voltar", 0.4, 0.6, 0),
        "voltado": ("voltar", 0, 0.8, 0.2),
        "casas": ("casa", 1, 0, 0),
        "oficial": ("oficial", 0.3, 0, 0.7),
        "pela": ("pelar", 0, 0, 1),
    }
    forms, counts = list(rows), np.full((1, len(rows)), 101)
    table = LemmaTable(forms, np.arange(len(rows)), forms, counts, np.array([1_000_000]))
    lemmas, *scores = zip(*rows.values(), strict=True)
    scored = Scored(
        lemmas=list(lemmas),
        scores=np.pad(np.array(scores).T, ((0, 0), (0, 2))),
        annotated=np.zeros(len(rows), bool),
        of_verb=np.array([lemma.endswith("ar") for lemma in lemmas]),
        neighbours=sparse.csr_array((len(rows), CUES), dtype=int),
        vectors=None,
    )
    return RawText({"text": []}, table, read_forms(table, scored, "pt"), None)


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("filha", [("filha", "noun")] * 2),
        ("filhas", [("filha", "noun")] * 2),
        ("filhou", [("filhar", "verb")] * 2),
        ("volta", [("voltar", "verb"), ("volta", "noun")]),
        ("voltado", [("voltar", "verb")] * 2),
        ("oficial", [("oficial", "adj"), ("oficial", "noun")]),
        ("pela", [("pela", "other")] * 2),
    ],
)
def test_the_text_corrects_a_word_list_that_hides_a_word_under_a_verb(portuguese, form, words):
    readings = portuguese.readings
    found = readings.of_forms[portuguese.table.lemmas.index(form)]
    assert [readings.words[word] for word in found] == words


def test_two_readings_share_a_forms_occurrences_and_none_is_lost(portuguese):
    counts = portuguese.count_words()["text"]
    assert (counts["voltar", "verb"], counts["volta", "noun"]) == (101 + 51, 50)
    assert counts.total() == 1_000_000


def test_a_rare_form_is_judged_by_its_spelling_and_a_frequent_one_keeps_its_scores():
    stems = ["".join(letters) for letters in itertools.product("bdfg", "aeiou", "lmnr")]
    forms = [*(f"{s}ung" for s in stems), *(f"{s}ieren" for s in stems), "Pflanzung", "Seltung"]
    neighbours = np.zeros((162, CUES), int)
    neighbours[:, [0, -1]] = np.array([*[1_000] * 161, 1])[:, None]
    scores = SURE[[NOUN] * 80 + [VERB] * 82]
    found = rescore_rare(spelling_features(forms), sparse.csr_array(neighbours), scores)
    assert found.argmax(axis=1)[-2:].tolist() == [VERB, NOUN]


def test_a_word_leans_on_those_that_begin_or_end_as_it_does_and_never_on_itself():
    found = relatives_mean(["gültig", "Gültigkeit", "Haus", "Fähigkeit"], np.eye(4, dtype="f4"))
    assert (found > 1e-6).tolist() == [
        [False, True, False, False],
        [True, False, False, True],
        [False] * 4,
        [False, True, False, False],
    ]


def test_loanwords_are_seeds_in_any_script():
    english = open_bundle().language("en").vocabulary().lemmas[:8_000]
    words = ["человек", "президент", "problema", "дом", "πρόγραμμα", "janela", "importante"]
    found = {words[word]: english[other].lower() for word, other in loanwords(words, english)}
    assert {"президент": "president", "problema": "problem"}.items() <= found.items()
    assert found["importante"] == "important"
    assert not {"человек", "дом", "janela"} & set(found)
