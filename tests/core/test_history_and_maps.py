"""The bootstrap's history and the map, on a space small enough to check by hand."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from verbfit import ModelError, QueryError
from verbfit.evaluation import Dictionary
from verbfit.history import bootstrap_history, compare, corpus_sizes, matching
from verbfit.maps import words as maps
from verbfit.model import Model
from verbfit.presets import PAPER
from verbfit.reading.forms import Forms
from verbfit.slots import Slots
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.counts import CountSpace
from verbfit.storage import part_names
from verbfit.transfer.maximum import MaximumTransfer
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.engine.build import Build
from verbfit_precompute.stages.bootstrap import pack_rounds
from verbfit_precompute.stages.figures import pack_table
from verbfit_precompute.stages.history import accuracy_by_round, judge_pairs

# The first three words are adjectives and the only contexts; all weights are equal.
WORDS = {
    "de": {"wild": [], "brutal": [], "formal": [], "Gift": [1], "Hirsch": [0], "Jäger": [0, 1]}
    | {"Geschenk": [2], "Reh": [0], "Leere": []},
    "en": {"wild": [], "brutal": [], "formal": [], "gift": [2], "deer": [0], "hunter": [0, 1]}
    | {"poison": [1]},
}
# Gift/gift becomes Gift/poison; Hirsch/deer is gained; formal is dropped and comes back.
ROUNDS = [
    [(0, 0), (2, 2), (3, 3)],
    [(0, 0), (1, 1), (3, 6), (4, 4)],
    [(0, 0), (1, 1), (2, 2), (3, 6), (4, 4)],
]
DICTIONARY = Dictionary(
    pd.DataFrame({"source": ["Gift", "Hirsch", "Geschenk"], "target": ["poison", "deer", "gift"]})
)
# Gift, Hirsch, Jäger and Geschenk; then gift, deer, hunter and poison, a tenth further up.
FINAL = np.array([(x, y) for y, xs in ((0, (2, 6, 4, 9)), (1, (9, 6, 4, 2))) for x in xs]) / 10
APART = FINAL * [1, 10]


def toy_model(cache, mapped=True, judged=True):
    build = Build(cache)
    bundle = build.bundle

    def add(name, arrays):
        build.make(name, lambda: arrays)

    for language, words in WORDS.items():
        size = len(words)
        tags, frequencies = np.where(np.arange(size) < 3, 2, 0), np.arange(size, 0, -1)
        vocabulary = Vocabulary(language, list(words), tags, frequencies, tags < 0, 100)
        counts = [[2 * (column in row) for column in range(size)] for row in words.values()]
        table = ContextTable(sparse.csr_array(counts), np.full(size, size), np.ones(size))
        add(part_names.vocabulary(language), vocabulary.to_arrays())
        add(part_names.forms(language), Forms.from_pairs([], vocabulary).to_arrays())
        add(part_names.contexts(language), table.to_arrays())
    add("de/paper/rounds", pack_rounds([np.array(pairs) for pairs in ROUNDS]))
    sides = [bundle.language(language).vocabulary() for language in WORDS]
    space = CountSpace(*sides, bundle.contexts, np.array(ROUNDS[-1]))
    add("de/paper/translations", space.neighbours(np.arange(9), 10).to_arrays())
    model = Model(
        bundle, "de", PAPER, MaximumTransfer(bundle.count_space("de"), None), Slots.empty(9)
    )
    if judged:
        add("evaluation/pairs/de", pack_table(judge_pairs(model, DICTIONARY)))
        add("evaluation/rounds/de", pack_table(accuracy_by_round(model, DICTIONARY, None)))
    if mapped:
        ids, coordinates = np.arange(3, 7), np.array([APART, FINAL, FINAL])
        add(
            "de/paper/map",
            maps.Layouts(ids, ids, coordinates, np.array([0.1, 0.3, 0.4])).to_arrays(),
        )
    return model


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return toy_model(tmp_path_factory.mktemp("toy"))


def test_rounds_count_dimensions_surviving_seeds_and_changes(model):
    assert bootstrap_history(model).rounds().to_dict("list") == {
        "round": [0, 1, 2],
        "dimensions": [3, 4, 5],
        "seeds": [3, 1, 2],
        "gained": [0, 2, 1],
        "replaced": [0, 1, 0],
        "dropped": [0, 1, 0],
    }


def test_a_replaced_pair_is_corrected_only_if_the_dictionary_says_so(model):
    history = bootstrap_history(model)
    columns = ["word", "change", "before", "after", "corrected"]
    assert history.changes(0, 1)[columns].to_numpy().tolist() == [
        ["wild", "kept", "wild", "wild", False],
        ["brutal", "gained", "", "brutal", False],
        ["formal", "dropped", "formal", "", False],
        ["Gift", "replaced", "gift", "poison", True],
        ["Hirsch", "gained", "", "deer", False],
    ]
    assert not history.changes(1, 0)["corrected"].any()


def test_a_dimension_dates_from_its_last_return(model):
    table = bootstrap_history(model).dimensions()
    assert table["english"].tolist() == ["wild", "brutal", "formal", "poison", "deer"]
    assert table["since"].tolist() == [0, 1, 2, 1, 1]
    assert table["verdict"].tolist() == ["not judged"] * 3 + ["right"] * 2


def test_a_false_friend_is_a_seed_that_the_final_space_overrules(model):
    (friend,) = bootstrap_history(model).false_friends().to_dict("records")
    assert (friend["word"], friend["seed"], friend["translation"]) == ("Gift", "gift", "poison")
    assert (friend["seed_similarity"], friend["similarity"]) == pytest.approx((0, 1))
    assert friend["corrected"]


def test_accuracy_uses_each_rounds_own_dimensions(model):
    # Gift needs the dimension brutal, which round 0 lacks; Geschenk needs formal, as round 1 does.
    accuracy = bootstrap_history(model).accuracy().query("pos == 'all'")["accuracy"]
    assert accuracy.tolist() == pytest.approx([2 / 3, 2 / 3, 1], abs=1e-3)


def test_without_a_dictionary_only_verdicts_and_accuracy_are_missing(tmp_path):
    model = toy_model(tmp_path, mapped=False, judged=False)
    history = bootstrap_history(model)
    assert history.accuracy().empty
    assert corpus_sizes(model).empty
    assert history.false_friends()[["word", "corrected"]].to_numpy().tolist() == [["Gift", False]]
    with pytest.raises(ModelError, match="umap-learn"):
        maps.word_map(model)


@pytest.mark.parametrize(
    ("typed", "words"),
    [("POISON ", ["Gift"]), ("al", ["brutal", "formal"]), (".*", []), ("hïrsch", ["Hirsch"])],
)
def test_tables_are_searched_in_both_languages_and_never_as_a_pattern(model, typed, words):
    assert matching(bootstrap_history(model).dimensions(), typed)["word"].tolist() == words


@pytest.mark.parametrize("seed", range(5))
def test_gains_and_losses_account_for_the_change_in_size(seed):
    random = np.random.default_rng(seed)
    before, after = (
        np.column_stack([random.permutation(30)[:size], random.integers(3, size=size)])
        for size in random.integers(30, size=2)
    )
    changes = compare(before, after)["change"].tolist()
    assert changes.count("gained") - changes.count("dropped") == len(after) - len(before)
    assert changes.count("kept") == len({*map(tuple, before)} & {*map(tuple, after)})


@pytest.mark.parametrize("number", [-1, 3, 1.5, "1"])
def test_a_round_that_does_not_exist_is_refused(model, number):
    with pytest.raises(QueryError, match="from 0 to 2"):
        maps.word_map(model, number)


def test_every_round_links_the_final_translations(model):
    first, last = maps.word_map(model, 0), maps.word_map(model)
    translations = ["poison", "deer", "hunter", "gift", "", "", "", ""]
    assert first.points()["translation"].tolist() == translations
    assert (first.link_length, last.link_length) == pytest.approx((1, 0.1), abs=1e-3)
    assert (first.mixing, last.mixing) == (0.1, 0.4)


def test_a_words_translations_are_those_of_the_round_shown(model):
    # Jäger has the contexts wild and brutal. Round 0 lacks brutal, so deer does as well as hunter.
    def translated(typed, number):
        found = maps.word_map(model, number).translations(model.read(typed, "noun").word, 3)
        return [place.word.lemma for place in found]

    assert sorted(translated("Jäger", 0)) == ["deer", "hunter"]
    assert translated("Jäger", 2)[0] == "hunter"
    assert (translated("Gift", 0), translated("Gift", 1)) == ([], ["poison", "hunter"])


def test_a_word_on_the_map_has_its_own_point(model):
    place = maps.word_map(model).find("poison", reverse=True)
    assert (place.x, place.y, place.approximate) == pytest.approx((0.2, 0.1, False), abs=1e-3)


def test_a_rare_word_lies_amid_its_neighbours_in_that_round(model):
    place = maps.word_map(model).find("Reh")
    assert {word.lemma for word in place.placed_by} == {"Hirsch", "deer", "Jäger", "hunter"}
    assert (place.x, place.y, place.approximate) == pytest.approx((0.5, 0.05, True), abs=1e-3)
    assert maps.word_map(model, 0).find("Reh").y == pytest.approx(0.5, abs=1e-3)


def test_a_word_without_contexts_has_no_place(model):
    with pytest.raises(QueryError, match="no place"):
        maps.word_map(model).find("Leere")


def test_a_distant_second_sense_does_not_pull_a_word_into_empty_space():
    angles = np.arange(3) * 2 * math.pi / 3
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    assert maps.tightest_group(np.vstack([[50, 50], ring, [60, 50]]), 3).tolist() == [1, 2, 3]


def test_search_reads_both_languages_and_prefers_the_exact_spelling(model):
    assert [r.word.lemma for r in model.reader.search("gift")] == ["gift", "Gift"]
    assert [r.word.lemma for r in model.reader.search("Gift")] == ["Gift", "gift"]
    assert model.reader.search("Hirsck") == []
