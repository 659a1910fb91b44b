"""The model-labelled pairs, scored by verbfit and by its teacher."""

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve

import verbfit
from verbfit.evaluation.shares import accuracy
from verbfit.languages.inflections import noun_forms
from verbfit.relations import OBJECT, SUBJECT, preposition_of
from verbfit_precompute.evaluation.labelled import PLAUSIBLE
from verbfit_precompute.evaluation.weights import shipped_sets
from verbfit_precompute.stages.teacher.prompts import inflected

from .teacher import NAME, Teacher
from .timing import faster, seconds

# By gender: the nominative, accusative and dative.
ARTICLES = {"Masc": ("Der", "den", "dem"), "Neut": ("Das", "das", "dem")}
OTHER_ARTICLES = "Die", "die", "der"


def english(verb, relation, noun):
    if relation == SUBJECT:
        return f"The {noun} {inflected(verb, 'VBD')}"
    return _words("She", inflected(verb, "VBD"), preposition_of(relation), f"the {noun}.")


def german(verb, relation, noun):
    listed = noun_forms("de").get(noun)
    nominative, accusative, dative = ARTICLES.get(listed and listed.gender, OTHER_ARTICLES)
    if relation == SUBJECT:
        return f"{nominative} {noun} kann {verb}."
    article = accusative if relation == OBJECT else dative
    return _words("Man kann", preposition_of(relation), article, noun, f"{verb}.")


# How a triple is put to the teacher, and a noun that says nothing.
WORDINGS = {"en": (english, "thing"), "de": (german, "Ding")}


def beside_teacher(data, scratch):
    teacher = Teacher()
    for language in WORDINGS:
        model = verbfit.load(language)
        tune, test = (_triples(language, half) for half in ("tune", "test"))
        # The tune half loads both scorers, and shares no verb with the test half.
        model.score_table(tune)
        false, true, thresholds = roc_curve(tune["good"], _ask(teacher, language, tune))
        threshold = thresholds[np.argmax(true - false)]

        scores = {}
        ours = seconds(lambda: scores.update(ours=model.score_table(test)["expected_rating"]))
        again = seconds(lambda: model.score_table(test))
        theirs = seconds(lambda: scores.update(theirs=_ask(teacher, language, test)))
        yield (
            f"{language}, {len(test)} triples on the right side: "
            f"verbfit {_accuracy(test, scores['ours'], PLAUSIBLE)}; "
            f"{NAME} {_accuracy(test, scores['theirs'], threshold)}"
        )
        for name, time in (("new verbs", ours), ("verbs asked before", again)):
            yield faster(
                f"{language}, a triple, {name}", time / len(test), NAME, theirs / len(test)
            )


def _triples(language, half):
    pairs = shipped_sets(language)["pairs"]
    pairs = pairs[pairs["half"] == half]
    sides = [pairs.assign(noun=pairs[side], good=side == "good") for side in ("good", "bad")]
    return pd.concat(sides, ignore_index=True)[["verb", "relation", "noun", "good"]]


def _ask(teacher, language, triples):
    """How much likelier "She ate the apple." is than "She ate the thing.", as a log."""
    write, any_noun = WORDINGS[language]
    own, neutral = (
        teacher.log_probabilities([*map(write, triples["verb"], triples["relation"], nouns)])
        for nouns in (triples["noun"], [any_noun] * len(triples))
    )
    return own - neutral


def _accuracy(triples, scores, threshold):
    """A triple without a score counts as wrong."""
    scores = np.asarray(scores, float)
    right = np.where(triples["good"], scores >= threshold, scores < threshold)
    found = accuracy(right, ~np.isnan(scores))
    return f"{found.accuracy:.1%} ({found.low:.1%} to {found.high:.1%})"


def _words(*words):
    return " ".join(filter(None, words))
