"""Designs keep to what was asked, and say what could not be met."""

import dataclasses
import io
import time

import numpy as np
import pandas as pd
import pytest

import verbfit
from verbfit.cli import main
from verbfit.design import DesignRequest, design_items, read_verbs
from verbfit.design.layouts import _assign

REQUEST = DesignRequest(["trinken", "essen", "lesen", "öffnen"], per_verb=2)


@pytest.fixture(scope="module")
def german():
    return verbfit.load("de")


def design(model, **changes):
    return design_items(model, dataclasses.replace(REQUEST, **changes)).items


def by_condition(items, column):
    return items.pivot(index="item", columns="condition", values=column)


@pytest.mark.parametrize("seed", range(3))
def test_each_items_nouns_match_within_the_tolerances_and_differ_in_rating(german, seed):
    items = design(german, seed=seed)
    assert len(items) == 8 * 3
    assert items["noun"].is_unique
    for column, tolerance in (("zipf", 0.31), ("length", 1)):
        table = by_condition(items, column)
        assert table.sub(table["plausible"], axis=0).abs().max(axis=None) <= tolerance
    assert (items.groupby("item")["gender"].nunique() == 1).all()
    assert set(items["gender"]) <= {"Masc", "Fem", "Neut"}
    scored = german.score_table(items[["item", "condition", "verb", "relation", "noun"]])
    assert scored["expected_rating"].tolist() == pytest.approx(items["expected_rating"], abs=0.01)
    ratings = by_condition(items, "expected_rating")
    assert ratings["plausible"].min() >= 5 > ratings["borderline"].max()
    assert ratings["borderline"].min() > 3 >= ratings["implausible"].max()


def test_the_seed_decides_the_list_and_a_rejected_noun_gives_way(german):
    items = design(german)
    assert items.equals(design(german))
    assert not items.equals(design(german, seed=1))
    foil = items["noun"][2]
    assert foil not in set(design(german, rejected=[foil.lower()])["noun"])


def test_a_given_noun_is_its_verbs_plausible_one(german):
    items = design(german, verbs=read_verbs("trinken: Wein\nlesen\tBücher"), per_verb=1)
    assert by_condition(items, "noun")["plausible"].tolist() == ["Wein", "Buch"]


def test_a_pasted_list_is_read_quickly_however_many_spaces_it_has():
    start, gap = time.process_time(), " " * 100_000
    assert read_verbs(f"lesen :\t Buch;sich{gap}freuen") == ["lesen=Buch", f"sich{gap}freuen"]
    assert time.process_time() - start < 1


def test_a_crossed_design_uses_each_noun_once_in_each_condition(german):
    items = design(german, layout="crossed")
    nouns, ratings = by_condition(items, "noun"), by_condition(items, "expected_rating")
    assert sorted(nouns["plausible"]) == sorted(set(nouns["implausible"]))
    assert ratings["plausible"].min() >= 5 > 3 >= ratings["implausible"].max()


def test_a_reversal_swaps_the_two_nouns_and_loses_by_it(german):
    items = design(german, layout="reversal", per_verb=1)
    agents, nouns = by_condition(items, "agent"), by_condition(items, "noun")
    assert agents["plausible"].tolist() == nouns["implausible"].tolist()
    assert agents["implausible"].tolist() == nouns["plausible"].tolist()
    ratings = by_condition(items, "expected_rating")
    assert ratings["plausible"].min() >= 4 > ratings["implausible"].max()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"verbs": ["trinken=Wein"], "zipf_tolerance": 0}, "a frequency within 0 Zipf"),
        ({"verbs": ["sterben"]}, "no familiar noun reaches a rating of 5 as its obj"),
        ({"verbs": ["trinken"], "layout": "crossed"}, "two different verbs"),
        ({"verbs": ["trinken=Wein", "essen=Wein"]}, "given twice"),
        ({"per_verb": 100}, "400 items"),
        ({"layout": "latin"}, 'layout "latin" is unknown'),
    ],
)
def test_a_request_that_cannot_be_met_names_the_constraint(german, changes, message):
    with pytest.raises(verbfit.QueryError, match=message):
        design(german, **changes)


def test_the_assignment_is_not_greedy_and_leaves_out_what_is_forbidden():
    costs = np.array([[1, 2, np.inf], [1, 9, np.inf], [np.inf] * 3])
    assert _assign(costs).tolist() == [1, 0, -1]


def test_the_command_writes_the_librarys_items(german, capsys):
    assert main(["design", "de", *REQUEST.verbs, "--per-verb", "2"]) == 0
    written = pd.read_csv(io.StringIO(capsys.readouterr().out))
    assert written["noun"].tolist() == design(german)["noun"].tolist()
