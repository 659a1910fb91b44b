"""Every published class-based formula, on a hierarchy that is small enough to check by hand."""

from math import log2

import numpy as np
import pytest
from scipy import sparse
from scipy.stats import chi2_contingency

from verbfit.classes.counts import selection
from verbfit.classes.counts.sample import Wordnet
from verbfit.classes.counts.selection import Selection
from verbfit.classes.formulas.clark_weir import ClarkWeir
from verbfit.classes.formulas.resnik import Resnik
from verbfit.classes.formulas.word_to_class import WordToClass
from verbfit.classes.lists import members
from verbfit.classes.wordnet.taxonomy import Taxonomy
from verbfit_precompute.stages.classes.hierarchy import (
    SynsetEntry,
    make_inventory,
    make_taxonomy,
    pack_taxonomy,
)

from .tiny_wordnet import (
    ANIMAL,
    BIRD,
    BREAD,
    CONSUME,
    DOG,
    DRINK,
    EAT,
    ENTITY,
    FOOD,
    MEAT,
    WORDNET,
    corpus,
    objects,
)


def row(matrix):
    return matrix.toarray()[0].tolist()


def score(model, verb, noun):
    vocabulary = model.sample.vocabulary
    slot = model.slots.find(np.array([vocabulary.find(verb, "verb")]), ["obj"])
    return model.table(slot, np.array([vocabulary.find(noun, "noun")]))[0, 0]


# The objects of eat are bread 2, meat 1, bird 1; those of all verbs add dog 4.
MEALS = corpus(("eat", "bread", 2), ("eat", "chicken", 2), ("see", "dog", 4))


def test_a_count_is_split_among_senses_and_carried_up():
    counts = objects(MEALS, "eat").counts
    assert row(counts) == [0, 0, 0, 2, 1, 1, 0]
    assert row(WORDNET.nouns.propagate(counts)) == [4, 3, 1, 2, 1, 1, 0]
    shared = row(WORDNET.nouns.propagate(counts, shared=True))
    assert shared == pytest.approx([4 / 3, 1, 1 / 3, 2 / 3, 1 / 3, 1 / 3, 0])


def test_an_ancestor_on_two_paths_counts_once():
    diamond = make_taxonomy(
        [
            SynsetEntry(0, ["a"]),
            SynsetEntry(1, ["b"], [0]),
            SynsetEntry(2, ["c"], [0]),
            SynsetEntry(3, ["d"], [1, 2]),
        ]
    )
    restored = Taxonomy.from_arrays(pack_taxonomy(diamond))
    assert restored.totals(np.array([0, 0, 0, 5.0])).tolist() == [5, 5, 5, 5]


def test_a_common_noun_is_not_the_name_of_an_instance():
    nouns = make_taxonomy([SynsetEntry(0, ["land"]), SynsetEntry(1, ["Land"], is_instance=True)])
    inventory = make_inventory({"land": [0, 1]})
    wordnet = Wordnet(nouns, WORDNET.verbs, inventory, WORDNET.verb_inventory)
    assert row(objects(corpus(("see", "land", 2), wordnet=wordnet), "see").counts) == [2, 0]


def test_resnik():
    # P(class | eat) is 4, 3, 1, 2, 1, 1 twelfths. The prior is half of that in the food branch
    # and for bird, 5/24 for animal, and the same for entity.
    strength = (3 + 2 + 1 + 1) / 12 + log2(2 / 5) / 12
    model, counts = Resnik(MEALS), objects(MEALS, "eat").counts
    assert model.strength(counts, "obj")[0] == pytest.approx(strength)
    ranking = model.rank(counts, "obj")
    assert ranking.classes.tolist() == [FOOD, BREAD, MEAT, BIRD]
    assert ranking.weights * strength == pytest.approx([3 / 12, 2 / 12, 1 / 12, 1 / 12])
    assert score(model, "eat", "chicken") == pytest.approx(3 / 12 / strength)
    assert score(model, "eat", "dog") == pytest.approx(0, abs=1e-9)


def test_the_only_verb_of_a_corpus_prefers_nothing():
    sample = corpus(("eat", "bread", 3), ("eat", "chicken", 4))
    assert not len(Resnik(sample).rank(objects(sample, "eat").counts, "obj").classes)


def test_word_to_class():
    # Class frequencies are entity 8, food 3, animal 5, bread 2, meat 1, bird 1, dog 4.
    model, counts = WordToClass(MEALS), objects(MEALS, "eat").counts
    food = 3 / 12 + (3 / 8) * (4 / 12)
    bread = 2 / 12 + (2 / 3) * (3 / 12) + (2 / 8) * (4 / 12)
    dog = (4 / 5) * (1 / 12) + (4 / 8) * (4 / 12)
    found = model.probabilities(counts, np.array([FOOD, BREAD, DOG]))
    assert found == pytest.approx([food, bread, dog])
    assert score(model, "eat", "dog") == pytest.approx(dog)
    assert sum(score(model, "eat", n) for n in ("bread", "chicken", "dog")) == pytest.approx(1)


def test_word_to_class_lists_classes_that_do_not_contain_one_another():
    ranking = WordToClass(MEALS).rank(objects(MEALS, "eat").counts, "obj")
    # The bird has 17/120, just under half of animal's 7/24, so animal does not give way.
    assert ranking.classes.tolist() == [BREAD, ANIMAL, MEAT]
    assert ranking.weights == pytest.approx([5 / 12, 7 / 24, 5 / 24])


def test_word_to_semantic_file():
    ranking = members.rank_pairs(objects(MEALS, "eat"))
    names = [WORDNET.nouns.pair_names[pair] for pair in ranking.classes]
    assert names == ["gastronomy-food", "farming-animal", "zoology-animal"]
    assert ranking.weights.tolist() == [3, 0.5, 0.5]


def test_members_count_with_the_share_of_their_senses():
    (food,) = members.noun_classes(objects(MEALS, "eat"), np.array([FOOD]), np.ones(1))
    assert (food.description, food.count) == ("food (entity)", 3)
    assert [(member.noun, member.count) for member in food.members] == [
        ("bread", 2),
        ("chicken", 1),
    ]


def test_a_sense_has_the_tagged_tokens_of_all_its_synonyms_and_no_others():
    sample = corpus(
        (("eat", EAT), ("chicken", MEAT), 2),
        (("devour", EAT), "chicken", 1),
        (("eat", CONSUME), ("dog", DOG), 5),
    )
    tagged = Selection(sample, selection.of_sense(sample, EAT), "obj")
    assert row(tagged.counts) == [0, 0, 0, 0, 2.5, 0.5, 0]
    assert members.rank_pairs(tagged).weights.tolist() == [2.5, 0.25, 0.25]
    assert row(objects(sample, "eat").counts) == [0, 0, 0, 0, 2, 0, 5]


def test_class_to_class_mixes_the_classes_above_a_sense():
    sample = corpus(("eat", "bread", 1), ("devour", "bread", 1), ("drink", "dog", 6))
    counts = Selection(sample, selection.of_class(sample, EAT, "obj"), "obj").counts
    # eat is all bread, with weight 1; consume is 2/8 bread, with weight P(eat | consume) = 2/8.
    bread, dog = 1 + (2 / 8) * (2 / 8), (2 / 8) * (6 / 8)
    assert row(counts) == pytest.approx([0, 0, 0, 2 * bread, 0, 0, 2 * dog])


def test_an_unseen_sense_takes_the_nouns_of_its_hypernym():
    sample = corpus(("drink", "bread", 3), ("see", "dog", 2))
    found = Selection(sample, selection.of_class(sample, EAT, "obj"), "obj")
    assert row(found.counts) == [0, 0, 0, 3, 0, 0, 0]
    assert not found.has_sense(EAT)
    assert found.has_sense(DRINK)


def test_clark_and_weir_stop_below_the_class_whose_children_differ():
    sample = corpus(
        ("eat", ("bread", BREAD), 12),
        ("eat", ("chicken", MEAT), 8),
        ("see", ("bread", BREAD), 8),
        ("see", ("chicken", MEAT), 12),
        ("see", "dog", 60),
    )
    model, counts = ClarkWeir(sample), objects(sample, "eat").counts
    statistics = row(model.chi_square(counts, "obj"))
    assert statistics[FOOD] == pytest.approx(1.6)
    expected = chi2_contingency([[20, 20], [0, 60]], correction=False).statistic
    assert statistics[ENTITY] == pytest.approx(expected)
    ranking = model.rank(counts, "obj")
    assert (ranking.classes.tolist(), ranking.weights.tolist()) == ([FOOD], [1])
    # P(eat | food) P(meat) / P(eat), where the raw share would be 0.4.
    assert score(model, "eat", "chicken") == pytest.approx((20 / 40) * (20 / 100) / (20 / 100))
    assert score(model, "eat", "dog") == 0


def test_clark_and_weirs_probabilities_sum_to_one():
    # Food stands for itself at the rate of its whole class, 1/2, while bread and meat differ and
    # keep their own. The terms are 30/30 for bread and 10/30 for food, which is 4/3 in all.
    rows = ("eat", "bread", 30), ("see", ("chicken", MEAT), 10), ("see", ("food", FOOD), 20)
    model = ClarkWeir(corpus(*rows, ("see", "dog", 60)))
    scores = [score(model, "eat", noun) for noun in ("bread", "food", "chicken", "dog")]
    assert scores == pytest.approx([3 / 4, 1 / 4, 0, 0])


def test_clark_and_weir_climb_through_the_parent_that_fits_best():
    nouns = make_taxonomy(
        [
            *(SynsetEntry(i, [name]) for i, name in enumerate(("animal", "food"))),
            SynsetEntry(2, ["chicken"], [0, 1]),
            SynsetEntry(3, ["dog"], [0]),
            SynsetEntry(4, ["bread"], [1]),
        ]
    )
    inventory = make_inventory({"chicken": [2], "dog": [3], "bread": [4]})
    wordnet = Wordnet(nouns, WORDNET.verbs, inventory, WORDNET.verb_inventory)
    rows = ("eat", "chicken", 20), ("eat", "bread", 20), ("see", "dog", 20), ("see", "bread", 1)
    sample = corpus(*rows, wordnet=wordnet)
    tops = ClarkWeir(sample).generalise(objects(sample, "eat").counts, "obj", np.arange(5))
    assert tops[2:, 0].tolist() == [1, 3, 1]


@pytest.mark.parametrize("kind", [Resnik, ClarkWeir, WordToClass])
@pytest.mark.parametrize("seed", range(4))
def test_scores_agree_in_bulk_and_alone_and_their_evidence_adds_up(kind, seed):
    random = np.random.default_rng(seed)
    entries = [SynsetEntry(0, ["root"])]
    entries += [
        SynsetEntry(i, [f"s{i}"], random.integers(i, size=2).tolist()) for i in range(1, 30)
    ]
    senses = {f"n{i}": random.choice(30, 2, replace=False).tolist() for i in range(12)}
    nouns, inventory = make_taxonomy(entries), make_inventory(senses)
    rows = [
        (f"v{random.integers(3)}", f"n{random.integers(13)}", random.integers(1, 30), relation)
        for relation in ("obj", "pobj:in", "pobj:on") * 15
    ]
    sample = corpus(*rows, wordnet=Wordnet(nouns, WORDNET.verbs, inventory, WORDNET.verb_inventory))
    model, words = kind(sample), sample.vocabulary.ids("noun")
    table = model.table(np.arange(len(sample.slots)), words)
    lacking = np.array([sample.vocabulary.lemmas[word] not in senses for word in words])
    assert (np.isnan(table).all(axis=0) == lacking).all()
    for slot, at in zip(*sparse.find(table > 1e-6)[:2], strict=True):
        if random.random() < 0.15:
            evidence = model.support(slot, words[at]).contributions.sum()
            assert evidence == pytest.approx(table[slot, at], rel=1e-4)
