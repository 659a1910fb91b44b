"""The shipped scorer, run live on the model-labelled sets. No stored figure takes part."""

import dataclasses

import pandas as pd
import pytest

import verbfit
from verbfit.transfer.formula import WITNESSES
from verbfit_precompute.evaluation.labelled import measure
from verbfit_precompute.evaluation.weights import fit_weights, shipped_sets

pytestmark = pytest.mark.xdist_group("accuracy")
# On the held-out halves, over all languages. Each lies a little under what is measured.
FLOORS = {
    "Triples on the right side of 4": 0.915,
    "Triples with an answer other than unsure": 0.81,
    "Right, of those": 0.96,
    "Plausible present-day triples at 4 or more": 0.81,
    "Near misses under 4": 0.79,
    "Verbs in a less common sense at 4 or more": 0.85,
    "Untypical events at 4 or more": 0.77,
    "Related anomalies under 4": 0.85,
    "Typical events above untypical ones by typicality": 0.92,
    "Two animate nouns: the usual order above its reversal": 0.87,
    "Positions that the verb lacks: under 4": 0.6,
    "Ambiguous nouns: the heaviest translation is right": 0.59,
    "Ambiguous verbs: the heaviest translation is right": 0.52,
}


@pytest.fixture(scope="module")
def labelled():
    return {verbfit.load(language): shipped_sets(language) for language in ("de", "es", "en")}


def test_accuracy_on_the_held_out_halves(labelled):
    found = pd.concat(measure(model, sets) for model, sets in labelled.items())
    means = found.groupby("measure")["accuracy"].mean()
    assert {name: means[name] for name, floor in FLOORS.items() if means[name] < floor} == {}


def test_every_weight_is_the_one_that_the_tune_halves_give(labelled):
    """This fails if a weight is changed, and if a witness says anything else than it did."""
    for fitted, witness in zip(fit_weights(labelled), WITNESSES, strict=True):
        assert (fitted.weight, fitted.alone or 0) == pytest.approx(
            (witness.weight, witness.alone or 0), rel=0.05, abs=0.03
        ), witness.name


def test_that_test_notices_a_witness_that_falls_silent(labelled):
    broken = dataclasses.replace(WITNESSES[0], says=lambda case: 0 * case.trust)
    assert fit_weights(labelled, [broken, *WITNESSES[1:]])[0].weight == 0


@pytest.mark.parametrize("language", ["de", "es", "en"])
def test_a_well_attested_triple_is_never_implausible(language):
    model = verbfit.load(language)
    slots, lemmas = model.slots, model.vocabulary.lemmas
    heads = slots.heads.tocoo()
    often = (heads.data >= 25) & (slots.opposites[heads.row] < 0)
    often |= (heads.data >= 25) & (
        heads.data >= slots.counts(slots.opposites[heads.row].clip(0), heads.col)
    )
    rows = [
        (lemmas[slots.verbs[slot]], slots.relation(slot), lemmas[noun])
        for slot, noun in zip(heads.row[often][::40], heads.col[often][::40], strict=True)
    ]
    scored = model.score_table(pd.DataFrame(rows, columns=["verb", "relation", "noun"]))
    scored = scored[(scored["seen"] >= 25) & (scored["status"] == "ok")]
    assert len(scored) > 100
    assert scored.loc[scored["expected_rating"] < 4, ["verb", "relation", "noun"]].empty


def test_unsure_comes_with_a_reason_and_a_rating_and_is_the_same_in_a_table(labelled):
    model = verbfit.load("de")
    triples = labelled[model]["pairs"].rename(columns={"bad": "noun"})[["verb", "relation", "noun"]]
    scored = model.score_table(triples[::6]).dropna(subset="expected_rating")
    unsure = scored["rating_word"] == verbfit.UNSURE
    assert 5 < unsure.sum() < len(scored) / 2
    assert (unsure == (scored["unsure_because"] != "")).all()
    for row in scored[unsure].itertuples():
        result = model.score(row.verb, row.relation, row.noun)
        assert (result.rating_word, result.unsure_because) == ("unsure", row.unsure_because)
    assert verbfit.UNSURE not in set(
        verbfit.load("de", "paper").score_table(triples)["rating_word"]
    )


def test_the_noun_picks_the_verbs_translation():
    def heaviest(noun):
        result = verbfit.load("es").score("tocar", "obj", noun)
        return max(result.verb_translations, key=lambda verb: verb.weight).word

    assert [heaviest("piano"), heaviest("mejilla")] == ["play", "touch"]


def test_an_object_or_a_preposition_can_give_a_verb_another_meaning():
    def heaviest(*position):
        result = verbfit.load("de").score("bestehen", *position)
        return max(result.verb_translations, key=lambda verb: verb.weight).word

    assert [heaviest("obj", "Prüfung"), heaviest("aus", "Holz")] == ["pass", "consist"]


def test_the_language_model_expects_drinks_after_drink():
    assert {"wine", "beer"} <= set(
        verbfit.load("de").score("trinken", "obj", "Saft").expected_nouns
    )


def test_a_verb_is_not_said_to_lack_a_position_in_which_the_noun_was_often_seen():
    def is_doubted(verb, noun):
        notes = verbfit.load("de").score(verb, "obj", noun).notes
        return any("does not seem to take" in note for note in notes)

    assert not is_doubted("bestehen", "Prüfung")
    assert is_doubted("sterben", "Tisch")


@pytest.mark.parametrize(("verb", "noun"), [("grüßen", "Bezahlung"), ("zurücktreten", "Abschluss")])
def test_a_person_who_only_goes_with_a_thing_does_not_make_the_thing_an_agent(verb, noun):
    assert verbfit.load("de").score(verb, "subj", noun).expected_rating < 4
