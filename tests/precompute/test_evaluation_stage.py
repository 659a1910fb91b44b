"""The figures that a build stores, measured on a handful of items that can be judged by hand."""

import shutil

import pandas as pd
import pytest

import verbfit
from verbfit.evaluation import Report, stored_table
from verbfit.storage.store import shipped_folder
from verbfit_precompute.evaluation import ablation, labelled, measures
from verbfit_precompute.evaluation.__main__ import measure_again
from verbfit_precompute.plan import BuildPlan, Corpus, LanguagePlan
from verbfit_precompute.stages.gold import Gold, find_gold

RATINGS = """verb relation noun rating
trinken obj Wein 7
trinken obj Tisch 1
essen obj Brot 6
essen obj Gesetz 2
"""
POSITIONS = """verb relation english_verb english_relation shifted
antworten pobj:auf answer obj yes
essen obj eat obj no
"""


def write(path, text):
    path.write_text(text.replace(" ", "\t"), encoding="utf-8")
    return path


def table(text):
    header, *rows = map(str.split, text.strip().splitlines())
    return pd.DataFrame(rows, columns=header)


class Rater:
    """Rates a noun by the number that it spells, and has no rating for any other."""

    def score_table(self, frame):
        return frame.assign(expected_rating=pd.to_numeric(frame["noun"], errors="coerce"))


def test_the_ablation_takes_one_thing_away_and_leaves_the_model_alone(tmp_path):
    ratings, positions = write(tmp_path / "r.tsv", RATINGS), write(tmp_path / "p.tsv", POSITIONS)
    model = verbfit.load("de", "tuned")
    before = model.score("trinken", "obj", "Wein").plausibility
    rows = ablation.agreement(model, Gold(ratings=(ratings,), positions=positions))
    found = {(variant, measure): value for variant, measure, value in rows}
    # Both plausible triples come above both others, in whichever order.
    assert found[ablation.WHOLE, "German rho"] >= 0.6 - 1e-9
    assert (found[ablation.WHOLE, "Shifted"], found["No mapping", "Shifted"]) == (1, 0)
    assert (found[ablation.WHOLE, "Unshifted"], found["No mapping", "Unshifted"]) == (1, 1)
    assert model.score("trinken", "obj", "Wein").plausibility == before


def test_pairs_count_on_the_test_half_and_an_unscored_item_is_wrong():
    pairs = table(
        """
        verb relation good bad foil half
        a obj 6 2 everyday test
        a obj 4 none everyday test
        b obj 1 7 everyday tune
        a obj 6 4 same-domain test
        a obj 5 3 same-domain test
        """
    )
    found = labelled.measure(Rater(), {"pairs": pairs})
    assert found[["accuracy", "items", "coverage"]].to_numpy().tolist() == [
        [0.75, 4, 0.75],
        [0.5, 2, 1],
        [1, 2, 1],
    ]


def test_a_sense_is_right_if_the_heaviest_translation_is_accepted():
    senses = table(
        """
        verb relation noun translations sense half
        trinken obj Wein drink|wine common test
        trinken obj Wein table rare test
        trinken obj Xqzvv wine rare test
        """
    )
    found = labelled.measure(verbfit.load("de"), {"senses": senses})
    assert found["accuracy"].tolist() == [1 / 3, 0]


def test_verbs_are_held_out_as_the_test_sets_hold_them_out():
    pairs = pd.read_csv(shipped_folder().parent / "test-sets" / "de-pairs.tsv", sep="\t")
    assert measures.held_out({"de": pairs})["de"].equals(pairs[pairs["half"] == "test"])


def plan(folder, **gold):
    return BuildPlan(
        folder,
        {"de": LanguagePlan([Corpus([folder], "none")])},
        {"evaluation": {"de": gold}},
        folder=folder,
    )


def test_a_finished_model_is_measured_again_without_its_source_syntax(tmp_path):
    folder = shutil.copytree(shipped_folder(), tmp_path / "model")
    write(tmp_path / "p.tsv", POSITIONS)
    measure_again(folder, plan(tmp_path, positions="p.tsv"), ["positions"])
    bundle = verbfit.load("de", path=folder).bundle
    shown = Report(bundle).position_table().set_index(["Preset", "Positions"])
    assert shown.loc["tuned", "all"].str[:4].tolist() == ["Germ", "2", ".50 ", "1.00"]
    assert ("paper", "all") in shown.index
    assert not stored_table(bundle, "ratings").empty


def test_a_test_set_of_no_known_kind_is_refused(tmp_path):
    with pytest.raises(verbfit.InputError, match="-pairs"):
        find_gold(plan(tmp_path, test_sets=["de-other.tsv"]), "de")
