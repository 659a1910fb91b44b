"""A model built by commit df2933c must open whole in every later release."""

import json
import shutil

import pytest
from scipy.stats import spearmanr

import verbfit
from verbfit.evaluation import stored_table
from verbfit.history import bootstrap_history
from verbfit.maps import word_map
from verbfit.probe import WordProbe, stored_verdicts
from verbfit.storage.store import Store

from . import answers

RECORDED = json.loads(answers.RECORDED.read_text(encoding="utf-8"))
PRESETS = ["paper", "tuned"]


def test_paper_scores_as_it_did():
    assert answers.scores("paper") == pytest.approx(RECORDED["scores"]["paper"], rel=1e-3)


def test_tuned_ranks_as_it_did():
    """Its formulas may improve, so only the order is compared."""
    assert spearmanr(answers.scores("tuned"), RECORDED["scores"]["tuned"]).statistic > 0.8


@pytest.mark.parametrize("preset", PRESETS)
def test_it_translates_as_it_did(preset):
    for now, then in zip(
        answers.translations(preset), RECORDED["translations"][preset], strict=True
    ):
        assert now == pytest.approx(then, abs=1e-3)
    assert answers.judged_words(preset) == RECORDED["judged_words"][preset]


def test_it_says_which_features_it_lacks():
    result = verbfit.load("de", path=answers.MODEL).score(*answers.TRIPLES["de"][1])
    assert 1 <= result.expected_rating <= 7
    assert result.expected_nouns
    assert "format 1, so it lacks the senses" in result.notes[-1]


def test_its_classes_count_the_same_nouns():
    assert answers.noun_counts() == pytest.approx(RECORDED["noun_counts"])


def test_every_part_is_read_by_the_feature_that_needs_it(tmp_path, monkeypatch):
    # A copy, because a folder that is already open has its parts in memory.
    folder, read, plain_read = shutil.copytree(answers.MODEL, tmp_path / "model"), set(), Store.read
    monkeypatch.setattr(
        Store, "read", lambda store, name: read.add(name) or plain_read(store, name)
    )
    for preset in PRESETS:
        for language, triples in answers.TRIPLES.items():
            assert verbfit.load(language, preset, folder).score(*triples[1]).evidence
        model = verbfit.load("de", preset, folder)
        assert model.translate("year", reverse=True)
        assert word_map(model).find("Land")
        assert len(stored_verdicts(model))
        WordProbe(model, "Land").diagnose("year")
        assert WordProbe(model, "year", reverse=True).pair()
    assert model.monolingual().score("haben", "obj", "Name").plausibility > 0
    assert len(bootstrap_history(verbfit.load("de", "paper", folder)).rounds()) > 1
    for language, verb, corpus in [("en", "have", "semcor"), ("de", "haben", "general")]:
        assert verbfit.load_classes(language, folder).top(verb, "obj", "resnik", corpus).classes
    parts = model.bundle.store.parts
    for table in {name.split("/")[1] for name in parts if name.startswith("evaluation/")}:
        assert len(stored_table(model.bundle, table))
    # Polysemy is no longer diagnosed from the stored separations.
    assert read - {"en/tuned/teacher"} == {
        name for name in parts if not name.endswith("/separations")
    }
