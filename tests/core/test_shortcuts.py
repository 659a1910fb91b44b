"""Each fast path gives what the plain way gives."""

import dataclasses
import pickle

import numpy as np
import pytest
from scipy import sparse

import verbfit
from verbfit.arrays import unit_vectors
from verbfit.probe import stored_verdicts
from verbfit.probe.meanings import Meanings
from verbfit.slots import Slots
from verbfit.spaces.search import Candidates, Spellings, likeness_table

from .sampling import random_triples


@pytest.mark.parametrize("count", [1, 600])
@pytest.mark.parametrize(("k", "size"), [(1, 300), (300, 300), (10, 1_100), (200, 1_100)])
def test_the_search_finds_what_ranking_every_candidate_finds(count, k, size):
    random = np.random.default_rng(count + k)
    texts = [
        "".join(random.choice(list("abcdeñщ!"), random.integers(7))) for _ in range(size + 600)
    ]
    others, words = texts[:size], texts[size:][:count]
    theirs, own = (unit_vectors(random.normal(size=(n, 30))) for n in (size, count))
    penalties, ids = random.uniform(0, 0.1, size).astype(np.float32), 2 * np.arange(size)
    candidates = Candidates(ids, theirs, penalties, Spellings.of(others))
    found, values = candidates.nearest(own, Spellings.of(words), 0.2, k)
    table = own @ theirs.T - penalties + 0.2 * likeness_table(words, others)
    assert np.allclose(values, -np.sort(-table, axis=1)[:, :k], 0, 1e-6)
    assert np.allclose(values, np.take_along_axis(table, found // 2, axis=1), 0, 1e-6)
    assert (np.diff(np.sort(found, axis=1)) > 0).all()


@pytest.mark.parametrize("cells", [0, 1, 50, 1_500, 4_000, 20_000])
def test_counts_are_the_cells_of_the_table_of_head_words(cells):
    random = np.random.default_rng(cells)
    table = random.poisson(0.2, (400, 500)) * (random.random((400, 1)) < 0.8)
    slots = dataclasses.replace(Slots.empty(500), heads=sparse.csr_array(table))
    rows, nouns = random.integers(400, size=cells), random.integers(500, size=cells)
    assert np.array_equal(slots.counts(rows, nouns), table[rows, nouns])


@pytest.mark.parametrize("preset", ["tuned", "paper"])
@pytest.mark.parametrize("shape", [(200, 1), (4, 100)])
def test_a_table_of_slots_by_nouns_holds_the_scores_of_single_pairs(preset, shape):
    preferences = verbfit.load("en", preset).transfer.preferences
    slots, nouns = np.arange(shape[0]), verbfit.load("en").vocabulary.common_nouns(shape[1])
    single = [[preferences.pairs(s[None], n[None])[0] for n in nouns] for s in slots]
    assert np.allclose(preferences.table(slots, nouns), single, 0, 1e-4, equal_nan=True)


def test_any_preposition_has_the_head_words_of_them_all():
    model = verbfit.load("de")
    verbs = np.array([model.read(verb, "verb").word.id for verb in ("warten", "essen", "warten")])
    relations, slots = ["pobj", "obj", "pobj:nothing"], model.slots
    seen = slots.seen(verbs, relations)
    own = (slots.verbs == verbs[0]) & slots.prepositional
    assert np.array_equal(seen.toarray()[0], slots.heads[own].sum(axis=0))
    assert (np.diff(seen.indptr) > 0).tolist() == [True, True, False]


def test_slots_are_mapped_together_as_they_are_alone():
    model = verbfit.load("de")
    verbs = np.tile([model.read(verb, "verb").word.id for verb in ("geben", "stagnieren")], 600)
    queries = model.scorer.queries(verbs, ["subj"] * len(verbs), 3)
    # The verb with more positions is left without an English verb.
    queries.translations.ids[::2] = -1
    together = model.transfer.plan(queries, mapping=True)
    alone = model.transfer.plan(model.scorer.queries(verbs[1:2], ["subj"], 3), mapping=True)
    assert np.allclose(together.weight.reshape(600, -1), alone.weight, 0, 1e-5)


def test_words_are_diagnosed_together_as_they_are_alone():
    model = verbfit.load("de")
    rows = stored_verdicts(model).query("verdict == 'wrong' and expected != ''").iloc[::7][:300]
    columns = [
        np.array([side.find(*word) for word in zip(rows[name], rows["pos"], strict=True)])
        for side, name in zip(
            (model.vocabulary, model.space.target, model.space.target),
            ("word", "translation", "expected"),
            strict=True,
        )
    ]
    separate = Meanings.of(model).separate
    alone = [separate(*(column[i, None] for column in columns))[0] for i in range(len(rows))]
    assert separate(*columns).tolist() == alone
    assert 0 < sum(alone) < len(alone)


@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_a_result_has_the_score_and_percentile_of_the_other_mapping(preset):
    model, triple = verbfit.load("de", preset), ("warten", "auf", "Zug")
    result, unmapped = model.score(*triple), model.score(*triple, mapping=False)
    assert result.with_mapping.percentile == result.percentile > 50
    assert result.without_mapping.plausibility == pytest.approx(unmapped.plausibility, abs=1e-4)
    assert result.without_mapping.percentile == unmapped.percentile
    assert pickle.loads(pickle.dumps(result)).without_mapping == result.without_mapping


def test_a_percentile_among_the_sample_is_near_that_among_all_common_nouns():
    model, gaps = verbfit.load("de"), []
    nouns = model.vocabulary.common_nouns(1_000)
    for triple in random_triples(model, 20).to_numpy().tolist():
        result = model.score(*triple)
        others = model.scorer.score_nouns(result.verb.word.id, result.relation, nouns)
        gaps.append(result.percentile - 100 * np.mean(others < result.plausibility))
    assert np.abs(gaps).mean() < 5


def test_english_slots_are_held_once_with_and_without_phrasal_verbs():
    bundle = verbfit.open_bundle()
    plain, tuned = bundle.language("en").slots(), bundle.tuned_side("en").slots()
    stored = bundle.store.read("en/slots")
    assert all(np.array_equal(array, stored[name]) for name, array in plain.to_arrays().items())
    assert np.shares_memory(plain.heads.data, tuned.heads.data)
