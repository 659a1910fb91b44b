"""A model of each earlier format must open whole in every later release."""

import json
import shutil

import numpy as np
import pytest
from scipy.stats import spearmanr

import verbfit
from verbfit.evaluation import stored_table
from verbfit.history import bootstrap_history
from verbfit.loading import reliability
from verbfit.maps import word_map
from verbfit.probe import WordProbe, stored_verdicts
from verbfit.storage.store import Store

from . import answers
from .answers import PRESETS


@pytest.fixture(params=[1, 2], ids="format {}".format)
def folder(request):
    return answers.model_folder(request.param)


def recorded(folder):
    return json.loads(folder.with_name("answers.json").read_text(encoding="utf-8"))


def test_paper_scores_as_it_did(folder):
    then = recorded(folder)["scores"]["paper"]
    assert answers.scores(folder, "paper") == pytest.approx(then, rel=1e-3)


def test_tuned_ranks_as_it_did(folder):
    """Its formulas may improve, so only the order is compared. Near ties among six may swap."""
    then = recorded(folder)["scores"]["tuned"]
    assert spearmanr(answers.scores(folder, "tuned"), then).statistic > 0.7


def test_tuned_borrows_the_shipped_language_model_and_scale(folder):
    shipped = verbfit.load("en").scorer
    for result in answers.results(folder, "tuned"):
        assert result.expected_rating == pytest.approx(shipped.rate(np.array(result.plausibility)))
    assert "game" in verbfit.load("en", path=folder).score("play", "obj", "name").expected_nouns


@pytest.mark.parametrize("preset", PRESETS)
def test_it_translates_as_it_did(folder, preset):
    then = recorded(folder)
    expected = [pytest.approx(found, abs=1e-3) for found in then["translations"][preset]]
    assert answers.translations(folder, preset) == expected
    assert answers.judged_words(folder, preset) == then["judged_words"][preset]


def test_its_classes_count_the_same_nouns(folder):
    assert answers.noun_counts(folder) == pytest.approx(recorded(folder)["noun_counts"])


def test_format_1_says_which_features_it_lacks():
    result = answers.results(answers.model_folder(1), "tuned")[1]
    assert "format 1, so it lacks the senses" in result.notes[-1]


def test_format_2_keeps_its_senses_and_the_scale_of_paper():
    folder = answers.model_folder(2)
    assert answers.senses(folder) == recorded(folder)["senses"]
    assert answers.paper_ratings(folder) == pytest.approx(recorded(folder)["paper_ratings"], 1e-3)


def test_results_repeat_the_warnings_that_the_build_only_printed(monkeypatch, tmp_path):
    def doubts(folder):
        german = (answers.results(folder, preset)[0] for preset in PRESETS)
        return [result.unsure_because for result in german]

    paper, tuned = doubts(answers.model_folder(2))
    assert "too small, with 10,731 words; its bootstrap" in paper
    assert "finds only 7% of its own seeds" in paper
    assert "too small, with 10,731 words. " in tuned
    # Its build reported a similarity of 0.73.
    monkeypatch.setattr(reliability, "ENOUGH_SIMILARITY", 0.74)
    copy = shutil.copytree(answers.model_folder(2), tmp_path / "model")
    assert "alignment with English did not take hold" in doubts(copy)[1]


def test_every_part_is_read_by_the_feature_that_needs_it(folder, tmp_path, monkeypatch):
    # A copy, because a folder that is already open has its parts in memory.
    folder, read, plain_read = shutil.copytree(folder, tmp_path / "model"), set(), Store.read

    def noting(store, name):
        # The shipped model, which lends its teacher, is another folder.
        if store.folder == folder:
            read.add(name)
        return plain_read(store, name)

    monkeypatch.setattr(Store, "read", noting)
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
    for side in map(model.bundle.language, answers.TRIPLES):
        assert side.genders() is None or len(side.genders()) == len(side.vocabulary())
    parts = model.bundle.store.parts
    for table in {name.split("/")[1] for name in parts if name.startswith("evaluation/")}:
        assert len(stored_table(model.bundle, table))
    # Polysemy is no longer diagnosed from the stored separations.
    assert read == {name for name in parts if not name.endswith("/separations")}
