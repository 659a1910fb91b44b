"""The senses of nouns and the uses of verbs: small cases worked by hand, then the shipped model."""

import math
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import verbfit
from verbfit import Edits, whatif
from verbfit.arrays import MISSING
from verbfit.probe import WordProbe
from verbfit.spaces.dense import partial_cosines
from verbfit.spaces.neighbours import Neighbours
from verbfit.spaces.senses import NounSenses, Use, VerbUses
from verbfit.transfer.base import Nouns
from verbfit.transfer.sense_choice import SenseChooser

FORMAT_1 = Path(__file__).parents[1] / "formats" / "1" / "model"
TAU, APFEL, NEBEL, SEIL = range(4)
DEW, ROPE, APPLE = range(3)


def test_taking_one_sense_out_of_a_sum_leaves_the_other():
    bank, bench, lender = np.array([[1, 0, 0], [0, 1, 0], [0.8, 0, 0.6]])
    homonym = 0.96 * bank + 0.28 * bench
    found = partial_cosines(homonym[None], bank[None], np.array([bench, lender]))
    assert found[0] == pytest.approx([0.28, 0], abs=1e-3)


def choose(dew, rope, forced=None):
    """Tau and Apfel in a slot that gives these scores to dew and rope."""
    senses = NounSenses(
        nouns=np.array([TAU, TAU]),
        shares=np.array([0.8, 0.2]),
        priors=np.array([0.8, 0.2]),
        genders=np.zeros(2, int),
        collocates=np.full((2, 1), MISSING),
        translations=Neighbours(np.array([[DEW], [ROPE]]), np.ones((2, 1))),
        relatives=Neighbours(np.array([[NEBEL], [SEIL]]), np.ones((2, 1))),
    )
    chooser = SenseChooser(
        NounSenses.from_arrays(senses.to_arrays()),
        lambda found: found.similarities,
        lambda found: found.similarities,
        lambda plan, query, nouns: np.array([dew, rope])[nouns.english[:, 0]],
    )
    plan = SimpleNamespace(queries=SimpleNamespace(times_seen=lambda query, nouns: 0 * nouns))
    nouns = Nouns.of(np.array([TAU, APFEL]), np.array([[DEW], [APPLE]]), np.ones((2, 1)))
    if forced is not None:
        nouns.sense[0] = forced
    query = np.zeros(2, int)
    return chooser.choose(plan, query, nouns)


def test_a_rare_sense_wins_only_where_the_common_one_does_not_fit():
    nouns, chances = choose(dew=0, rope=3)
    odds = 0.8 / (1 + math.e ** (3 / 0.7)), 0.2 / 2
    assert chances == pytest.approx(np.array(odds) / sum(odds))
    assert nouns.english[:, 0].tolist() == [ROPE, APPLE]
    assert nouns.own[0].tolist() == [TAU, SEIL]
    assert nouns.own_weights.tolist() == [pytest.approx([0.2, 0.8]), [1, 0]]
    assert choose(dew=4, rope=20)[0].english[0, 0] == DEW


def test_a_sense_forced_against_the_slot_takes_the_source_side_with_it():
    nouns, _ = choose(dew=-5, rope=5, forced=0)
    assert nouns.english[0, 0] == DEW
    assert nouns.own[0, nouns.own_weights[0].argmax()] == NEBEL


@pytest.mark.parametrize(
    ("use", "row"),
    [
        (Use(True, ("subj", "pobj:auf")), 2),
        (Use(True, ("pobj:mit",)), 1),
        (Use(False, ("pobj:auf",)), 0),
    ],
)
def test_a_verb_takes_its_most_particular_use(use, row):
    reflexive, relations = np.array([False, True, True]), ["", "", "pobj:auf"]
    uses = VerbUses(np.full(3, 7), reflexive, relations, Neighbours.empty(3, 1))
    assert VerbUses.from_arrays(uses.to_arrays()).find(7, use) == row
    assert uses.find(8, use) == MISSING


def heaviest(translations):
    return max(translations, key=lambda translation: translation.weight).word


@pytest.mark.parametrize(
    ("language", "verb", "relation", "noun", "english"),
    [
        ("de", "sitzen", "auf", "Bank", "bench"),
        ("de", "gründen", "obj", "Bank", "bank"),
        ("de", "knoten", "obj", "Tau", "rope"),
        ("de", "glitzern", "subj", "Tau", "dew"),
        ("es", "encender", "obj", "vela", "candle"),
        ("es", "izar", "obj", "vela", "sail"),
    ],
)
def test_the_slot_chooses_the_sense(language, verb, relation, noun, english):
    model = verbfit.load(language)
    result = model.score(verb, relation, noun)
    assert heaviest(result.noun_translations) == english
    assert max(result.senses, key=lambda sense: sense.weight).chosen
    assert sum(sense.weight for sense in result.senses) == pytest.approx(1)
    assert sum(sense.share for sense in model.senses(noun)) == pytest.approx(1)
    table = model.score_table(pd.DataFrame({"verb": [verb], "relation": relation, "noun": noun}))
    assert table["plausibility"][0] == pytest.approx(result.plausibility, abs=1e-4)


def test_a_forced_sense_is_scored_and_found_to_be_the_weak_step():
    model = verbfit.load("de")
    free = model.score("sitzen", "auf", "Bank")
    same, other = (
        model.score("sitzen", "auf", "Bank", edits=Edits(sense=name)) for name in ("Bench", "bank")
    )
    assert same.plausibility == free.plausibility > other.plausibility + 1
    own = max((part for part in other.parts if part.language == "de"), key=lambda p: p.weight)
    assert own.noun != "Bank"
    assert whatif.weak_step(whatif.check_steps(model, other)) == "translation"
    assert whatif.weak_step(whatif.check_steps(model, free)) != "translation"
    with pytest.raises(verbfit.QueryError, match=r'no sense "ladder".*bench'):
        model.score("sitzen", "auf", "Bank", edits=Edits(sense="ladder"))


def test_plain_nouns_and_the_papers_nouns_have_one_sense():
    tuned, paper = verbfit.load("de"), verbfit.load("de", "paper")
    assert [len(tuned.senses(noun)) for noun in ("Apfel", "Hund", "Messer")] == [1, 1, 1]
    (only,) = paper.senses("Bank")
    assert (only.share, only.name) == (1, paper.translate("Bank")[0].word)
    assert only.collocates
    assert paper.score("sitzen", "auf", "Bank").senses == ()


@pytest.mark.parametrize(
    ("language", "verb", "english"),
    [
        ("es", "acordarse de", "remember"),
        ("es", "acordar", "agree"),
        ("de", "bestehen aus", "consist"),
    ],
)
def test_a_use_of_a_verb_has_its_own_translation(language, verb, english):
    assert verbfit.load(language).translate(verb, "verb")[0].word == english


def test_the_probe_tells_a_second_sense_from_a_wrong_guess():
    def causes(word, expected):
        return [finding.cause for finding in WordProbe(verbfit.load("de"), word).diagnose(expected)]

    assert causes("Bank", "bench")[0] == causes("Tau", "rope")[0] == "homonymy"
    assert "false friend" not in causes("Bank", "bench")
    assert "homonymy" not in causes("Hund", "piano") + causes("Hund", "cat")


def test_a_model_of_format_1_says_that_it_lacks_senses():
    with pytest.raises(verbfit.ModelError, match="lacks the senses"):
        verbfit.load("de", path=FORMAT_1).senses("Land")
