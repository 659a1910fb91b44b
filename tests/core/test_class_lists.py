"""Weighted senses, the default list, the hierarchy to draw, gold classes and the port."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import verbfit
from verbfit.classes import METHODS, Profile, classes_of, judge, outline, port, read_gold
from verbfit.classes.counts.sense_weights import (
    WeightedSample,
    by_english_use,
    by_synset_use,
    by_translations,
)
from verbfit.classes.formulas.cover import cover
from verbfit.classes.lists.gold import GoldClass
from verbfit.classes.lists.members import noun_classes
from verbfit.classes.porting.correspondence import of_languages, of_verbs
from verbfit.spaces.base import Neighbours

from .tiny_wordnet import ANIMAL, BIRD, BREAD, DOG, ENTITY, FOOD, MEAT, WORDNET, corpus, objects

MEALS = corpus(("eat", "bread", 2), ("eat", "chicken", 2), ("see", "dog", 4))


def senses(sample, weights, noun):
    return weights.toarray()[sample.vocabulary.find(noun, "noun"), [MEAT, BIRD]].tolist()


def weighted(sample):
    return WeightedSample(
        sample.wordnet, sample.vocabulary, sample.slots, weights=sample.noun_senses
    )


def profile(listed, method="resnik"):
    """The objects of eat, as if the method had listed these classes."""
    found, chosen = objects(MEALS, "eat"), METHODS[method]
    classes = noun_classes(found, np.array(listed), np.ones(len(listed)), chosen.lists_pairs)
    return Profile("en", "eat", "obj", chosen, "tiny", None, classes, 4, 0, 0, 0, None, (), found)


def gold(*synsets):
    return [GoldClass(str(synset), str(synset), synset, is_pair=False) for synset in synsets]


def test_tags_outweigh_the_order_of_senses():
    # The first and second sense start with 4 and 1 tags.
    assert senses(MEALS, by_english_use(MEALS, None), "chicken") == pytest.approx([0.8, 0.2])
    semcor = corpus(("see", ("chicken", BIRD), 15))
    assert senses(MEALS, by_english_use(MEALS, semcor), "chicken") == pytest.approx([0.2, 0.8])
    assert senses(MEALS, by_synset_use(MEALS, semcor), "chicken") == pytest.approx([0.2, 0.8])


def test_a_translation_picks_among_linked_senses_and_only_a_close_one_adds_any():
    source = corpus(("eat", "chicken", 3), ("eat", "Brot", 2), ("eat", "Dings", 1))
    english = corpus(("see", ("hen", BIRD), 2), ("eat", "bread", 1))
    ids, similarities = np.full((4, 1), -1), np.zeros((4, 1))
    for word, other, cosine in (
        ("chicken", "hen", 0.8),
        ("Brot", "bread", 0.8),
        ("Dings", "bread", 0.3),
    ):
        at = source.vocabulary.find(word, "noun")
        ids[at], similarities[at] = english.vocabulary.find(other, "noun"), cosine
    found = Neighbours(ids, similarities)
    weights = by_translations(source, source.noun_senses, found, english.noun_senses)
    meat, bird = senses(source, weights, "chicken")
    assert bird > 10 * meat > 0
    rows = weights.toarray()[[source.vocabulary.find(w, "noun") for w in ("Brot", "Dings")]]
    assert rows[:, BREAD].tolist() == [1, 0]


def test_the_other_nouns_of_a_slot_choose_the_sense():
    rows = ("eat", "bread", 3), ("eat", "chicken", 9), ("see", "dog", 3), ("see", "chicken", 9)
    sample = weighted(corpus(*rows))
    assert objects(sample, "eat").counts.toarray()[0, [MEAT, BIRD]].tolist() == [9, 0]
    assert objects(sample, "see").counts.toarray()[0, [MEAT, BIRD]].tolist() == [0, 9]


def test_the_default_list_counts_each_noun_once():
    sample = corpus(("eat", "bread", 3), ("eat", ("chicken", MEAT), 3), ("eat", "dog", 2))
    background = np.array([1, 0.1, 0.9, 0.05, 0.05, 0.8, 0.1])
    ranking, membership = cover(WORDNET.nouns, objects(sample, "eat").counts, background)
    # Food takes bread and meat with it. Animals are rarer here than at large, but dogs are not.
    assert (ranking.classes.tolist(), ranking.weights.tolist()) == ([FOOD, DOG], [0.75, 0.25])
    assert dict(zip(*membership.nonzero(), strict=True)) == {BREAD: FOOD, MEAT: FOOD, DOG: DOG}


def test_the_drawn_hierarchy_skips_a_class_that_adds_nothing():
    drawn = {int(b.key): (b.parent, b.count, b.own, b.rank) for b in outline(profile([FOOD]))}
    assert drawn == {
        ENTITY: ("", 4, 0, None),
        FOOD: (str(ENTITY), 3, 0, 1),
        BREAD: (str(FOOD), 2, 2, None),
        MEAT: (str(FOOD), 1, 1, None),
        BIRD: (str(ENTITY), 1, 1, None),
    }


def test_pairs_are_drawn_under_their_semantic_files():
    listed = WORDNET.nouns.pair_names.index("gastronomy-food")
    drawn = {b.key: (b.parent, b.share, b.rank) for b in outline(profile([listed], "w2semf"))}
    assert drawn == {
        "all": ("", 1, None),
        "food": ("all", 0.75, None),
        "animal": ("all", 0.25, None),
        "gastronomy-food": ("food", 0.75, 1),
        "farming-animal": ("animal", 0.125, None),
        "zoology-animal": ("animal", 0.125, None),
    }


def test_a_list_is_judged_by_its_distance_from_the_gold_classes():
    judged = judge(profile([FOOD, BIRD]), gold(BREAD, BIRD, DOG))
    assert judged.verdicts == ("acceptable", "correct")
    assert judged.fractions == {"correct": (1, 2), "acceptable": (1, 2), "missing": (1, 3)}
    assert judged.explanations == (
        "Holds 2 of the 4 nouns. The list has the broader class 1, food, instead.",
        "Holds 1 of the 4 nouns. It is class 2.",
        "None of the nouns belongs to it.",
    )
    assert classes_of(profile([FOOD, ANIMAL]), "Bread") == [True, False]


def test_a_gold_synset_stands_for_its_pairs():
    listed = [WORDNET.nouns.pair_names.index(n) for n in ("gastronomy-food", "factotum-animal")]
    assert judge(profile(listed, "w2semf"), gold(BREAD, DOG)).verdicts == ("correct", "acceptable")
    with pytest.raises(verbfit.QueryError, match="lists synsets"):
        judge(profile([FOOD]), [replace(*gold(0), is_pair=True)])


def test_a_gold_class_is_the_same_however_it_is_named():
    sources = verbfit.load_classes("en").sources
    names = (
        '"Contest, competition"\r\ncontest#1; 07456188-n;contest.n.01;competition (social event)'
    )
    assert [found.key for found in read_gold(sources, names)] == ["07456188-n"]
    for typed, message in (("contest#9", "has 2"), ("dog, contest", "no synset"), (";", "0 gold")):
        with pytest.raises(verbfit.QueryError, match=message):
            read_gold(sources, typed)


def test_a_few_alike_nouns_do_not_outweigh_many_and_other_verbs_break_a_tie():
    english = corpus(
        *((verb, "bread", 40) for verb in ("eat", "drink", "see")),
        *((verb, "dog", 40, "subj") for verb in ("eat", "drink")),
    )
    basque = corpus(
        ("eat", "bread", 60, "absolutive"),
        ("eat", "chicken", 40, "absolutive"),
        ("eat", "bread", 5, "instrumental"),
        ("eat", "dog", 50, "ergative"),
        ("drink", "bread", 30, "absolutive"),
        ("drink", "dog", 30, "ergative"),
        ("see", "chicken", 10, "absolutive"),
        ("see", "chicken", 10, "ergative"),
    )
    eat, see = (of_verbs(objects(english, v), objects(basque, v)) for v in ("eat", "see"))
    assert (eat.best("obj"), eat.best("subj"), eat.best("iobj")) == ("absolutive", "ergative", None)
    assert eat.shares.sum(axis=1) == pytest.approx(1)
    assert see.best("obj") == "absolutive"
    overall = of_languages(english, basque)
    assert overall.verbs[overall.source.index("obj"), overall.target.index("absolutive")] == 3


@pytest.mark.parametrize("method", METHODS)
def test_the_objects_of_play_port_to_the_absolutive(method):
    english = verbfit.load_classes("en")
    assert port(english, "play", "obj", method, language="eu").other.relation == "absolutive"


@pytest.mark.parametrize(
    ("verb", "wanted", "rare"),
    [
        ("lesen", {"book", "publication"}, "stomach"),
        ("spielen", {"musical instrument", "stringed instrument"}, "mechanical device"),
    ],
)
def test_a_frequent_nouns_rare_sense_stays_out_of_the_default_list(verb, wanted, rare):
    listed = verbfit.load_classes("de").top(verb, "obj").classes
    assert wanted & {word for found in listed for word in found.words}
    assert not any(rare in found.description for found in listed)


def test_an_intransitive_verb_opens_on_its_subject():
    german = verbfit.load_classes("de")
    assert [german.usual_position(german.select(v)) for v in ("kommen", "lesen")] == ["subj", "obj"]


def test_a_reflexive_verb_has_the_nouns_of_its_lemma():
    assert verbfit.load_classes("es").top("quejarse", "de").nouns > 0


def test_plain_pobj_ports_to_a_preposition():
    assert port(verbfit.load_classes("de"), "wohnen", "pobj").other.relation == "pobj:in"


def test_frequent_objects_are_mostly_put_in_a_sense_that_they_can_have_there():
    lines = Path(__file__).with_name("noun_senses.txt").read_text(encoding="utf-8").splitlines()
    right = []
    for _, language, corpus_name, verb, *items in (s.split() for s in lines if s[:4] == "test"):
        found = verbfit.load_classes(language).top(verb, "obj", corpus=corpus_name).selection
        nouns = found.sample.wordnet.nouns
        lemmas = [found.sample.vocabulary.lemmas[i] for i in found.heads.indices]
        for noun, _, files in (item.partition(":") for item in items):
            pair = (found.senses[[lemmas.index(noun)]] @ nouns.pairs).indices[0]
            right.append(nouns.pair_names[pair].rpartition("-")[2] in files.split(","))
    assert np.mean(right) > 0.88


def test_a_class_that_rests_on_one_nouns_guessed_sense_says_so():
    listed = verbfit.load_classes("en").top("play", "obj", corpus="sports").classes
    assert {"match (contest)", "leg (sense unsure)"} <= {found.description for found in listed}


def test_the_sense_of_a_port_chooses_the_english_nouns():
    english = verbfit.load_classes("en")
    ports = [port(english, "play", "obj", sense=number, language="eu") for number in (1, 7)]
    assert [each.own.classes[0].name for each in ports] == ["game", "musical instrument"]
    by_sense = [english.top("win", "obj", sense=s.number).nouns for s in english.senses("win")]
    assert sum(by_sense) == pytest.approx(english.top("win", "obj").nouns)


def test_a_sense_without_a_link_names_those_that_have_one():
    with pytest.raises(verbfit.QueryError, match="These senses have one: 5"):
        port(verbfit.load_classes("en"), "play", "obj", language="de")
