"""The figures that a build stores, measured on a handful of items that can be judged by hand."""

import pandas as pd
import pytest

import verbfit
from verbfit.evaluation import Report, stored_table
from verbfit.storage.store import shipped_folder
from verbfit_precompute.evaluation import ablation, labelled, measures
from verbfit_precompute.pipeline import finish_again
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


def test_the_ablation_takes_one_thing_away_and_leaves_the_model_alone(tmp_path):
    ratings, positions = write(tmp_path / "r.tsv", RATINGS), write(tmp_path / "p.tsv", POSITIONS)
    model = verbfit.load("de", "tuned")
    before = model.score("trinken", "obj", "Wein").plausibility
    rows = ablation.agreement(model, Gold(ratings=(ratings,), positions=positions), {})
    found = {(variant, measure): value for variant, measure, value in rows}
    # Both plausible triples come above both others, in whichever order.
    assert found[ablation.WHOLE, "German rho"] >= 0.6 - 1e-9
    assert (found[ablation.WHOLE, "Shifted"], found["No mapping", "Shifted"]) == (1, 0)
    assert (found[ablation.WHOLE, "Unshifted"], found["No mapping", "Unshifted"]) == (1, 1)
    assert model.score("trinken", "obj", "Wein").plausibility == before


def test_pairs_count_on_the_test_half_and_an_unscored_item_is_wrong():
    pairs = table(
        """
        verb relation good bad kind half
        trinken obj Wein Tisch everyday test
        trinken obj Bier Xqzvv everyday test
        essen obj Gesetz Brot everyday tune
        trinken obj Milch Wasser near-miss test
        """
    )
    found = labelled.measure(verbfit.load("de"), {"pairs": pairs}).set_index("measure")
    assert found.iloc[0][["accuracy", "items", "coverage"]].tolist() == [4 / 6, 6, 5 / 6]
    assert found["accuracy"][["Right, of those", "Near misses under 4"]].tolist() == [4 / 5, 0]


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
    folder = tmp_path / "model"
    write(tmp_path / "p.tsv", POSITIONS)
    finish_again(plan(tmp_path, positions="p.tsv"), shipped_folder(), tmp_path / "cache", folder)
    bundle = verbfit.load("de", path=folder).bundle
    shown = Report(bundle, "de").position_table().set_index(["Preset", "Positions"])
    assert shown.loc["tuned", "all"].str[:4].tolist() == ["Germ", "2", ".50 ", "1.00"]
    assert ("paper", "all") in shown.index
    assert stored_table(bundle, "ratings").empty
    assert verbfit.load("de", path=folder).score("trinken", "obj", "Wein").expected_rating > 6


def test_a_test_set_of_no_known_kind_is_refused(tmp_path):
    with pytest.raises(verbfit.InputError, match="-pairs"):
        find_gold(plan(tmp_path, test_sets=["de-other.tsv"]), "de")
