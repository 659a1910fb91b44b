"""Events and raw sentences through `score_table`, beside the teacher."""

import numpy as np
import pandas as pd

import verbfit
from verbfit.evaluation import correlate
from verbfit_precompute.stages.gold import is_held_out

from .teacher import NAME, Teacher
from .timing import faster, seconds

RESAMPLES = 2_000
SCORERS = ("events", "sentences", NAME)


def read_set(data, name):
    items = pd.read_csv(data / "ratings" / f"en-{name}-part.tsv", sep="\t", keep_default_na=False)
    # DTFit sets the full stop apart, which running text does not.
    return items.assign(sentence=items["sentence"].str.replace(" .", "."))


def as_events(items):
    """A column for each relation. In DTFit, `noun` may repeat the agent or the patient."""
    nouns = items.pivot(columns="relation", values="noun")
    for role, relation in (("agent", "subj"), ("patient", "obj")):
        if role in items:
            nouns[relation] = nouns.get(relation, items[role]).fillna(items[role])
    return pd.concat([items["verb"], nouns.fillna("")], axis=1)


def speed(data, scratch):
    """The reversals load both models, and DTFit is then scored for the first time."""
    model, peer = verbfit.load("en"), Teacher()
    warm, items = read_set(data, "reversals"), read_set(data, "dtfit")
    model.score_table(as_events(warm)), model.score_table(warm[["sentence"]])
    peer.log_probabilities(warm["sentence"][:2])
    # A repeated sentence is parsed only once.
    items = items.drop_duplicates("sentence")
    theirs = seconds(lambda: peer.log_probabilities(items["sentence"])) / len(items)
    for name, table in (("an event", as_events(items)), ("a sentence", items[["sentence"]])):
        ours = seconds(lambda: model.score_table(table)) / len(table)
        yield faster(f"{name} among {len(table):,}", ours, NAME, theirs)


def agreement(data, scratch):
    model, peer = verbfit.load("en"), Teacher()
    # DTFit's raters were asked how typical an event is. A reversal is about what is possible.
    for name, groups, column, measure in (
        ("dtfit", "subset", "typicality", _rho),
        ("reversals", "type", "plausibility", _accuracy),
    ):
        items = read_set(data, name)
        items["events"] = model.score_table(as_events(items))[column]
        items["sentences"] = model.score_table(items[["sentence"]])[column]
        items[NAME] = peer.log_probabilities(items["sentence"])
        for part, rows in (("all", items), ("held-out", items[items["verb"].map(is_held_out)])):
            for group, own in rows.groupby(groups, sort=False):
                figures = (f"{scorer} {measure(own, scorer)}" for scorer in SCORERS)
                yield f"{group}, {part} verbs, {len(own)} sentences: {'; '.join(figures)}"


def _rho(items, scorer):
    """An item without a score gets the median, so that every scorer has the same items."""
    scores = items[scorer]
    found = correlate(items["rating"], scores.fillna(scores.median()))
    return _figure(found.rho, found.low, found.high, scores)


def _accuracy(items, scorer):
    """A tie or a missing score counts as a guess. An item's two voices are resampled together."""
    pairs = items.pivot(index=["item", "voice"], columns="condition", values=scorer)
    right = (1 + np.sign(pairs["plausible"] - pairs["implausible"]).fillna(0)) / 2
    right = right.groupby("item").mean().to_numpy()
    means = np.random.default_rng(0).choice(right, (RESAMPLES, len(right))).mean(axis=1)
    return _figure(right.mean(), *np.percentile(means, [2.5, 97.5]), items[scorer])


def _figure(value, low, high, scores):
    unscored = f", {scores.isna().sum()} unscored" if scores.isna().any() else ""
    return f"{value:.2f} ({low:.2f} to {high:.2f}){unscored}"
