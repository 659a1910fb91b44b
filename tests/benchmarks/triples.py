"""The model-labelled pairs, scored by verbfit and by its teacher."""

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve

import verbfit
from verbfit.evaluation.shares import accuracy
from verbfit.languages.inflections import noun_forms
from verbfit.loading.bundle import Bundle
from verbfit.loading.older import open_store
from verbfit.model import load_from
from verbfit.relations import OBJECT, SUBJECT, preposition_of
from verbfit.storage.store import shipped_folder
from verbfit_precompute.evaluation.labelled import PLAUSIBLE
from verbfit_precompute.evaluation.weights import shipped_sets
from verbfit_precompute.stages.teacher.prompts import inflected

from .teacher import NAME, Teacher
from .timing import faster, seconds

# In the large table, each slot is tried with this many nouns.
CANDIDATES = 40
# The teacher reads a sentence for every row, so its first rows give its time for all.
TIMED_ROWS = 640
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
        tune, test = (_triples(language, half) for half in ("tune", "test"))
        false, true, thresholds = roc_curve(tune["good"], _ask(teacher, language, tune))
        threshold = thresholds[np.argmax(true - false)]
        ours = verbfit.load(language).score_table(test)["expected_rating"]
        theirs = _ask(teacher, language, test)
        yield (
            f"{language}, {len(test)} triples on the right side: "
            f"verbfit {_accuracy(test, ours, PLAUSIBLE)}; "
            f"{NAME} {_accuracy(test, theirs, threshold)}"
        )
        nouns = test["noun"].drop_duplicates().sample(CANDIDATES, random_state=0)
        crossed = test[["verb", "relation"]].drop_duplicates().merge(nouns, how="cross")
        for table in (test, crossed):
            yield _race(teacher, language, tune, table)


def _race(teacher, language, tune, table):
    """A model remembers the slots that it has worked out, so each race starts with a new one. The
    tune half loads its parts, and shares no verb with the table.
    """
    model, sample = load_from(Bundle(open_store(shipped_folder())), language), table[:TIMED_ROWS]
    model.score_table(tune)
    ours = seconds(lambda: model.score_table(table)) / len(table)
    theirs = seconds(lambda: _ask(teacher, language, sample)) / len(sample)
    return faster(f"{language}, a triple among {len(table):,}", ours, NAME, theirs)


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
