"""The model-labelled test sets: minimal pairs, senses, positions and valency, on their test halves.

An item without an answer counts as wrong.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from operator import attrgetter

import numpy as np
import pandas as pd

from verbfit import evaluation
from verbfit.arrays import Bools, Floats
from verbfit.errors import QueryError
from verbfit.evaluation.gold_positions import position_groups
from verbfit.evaluation.shares import accuracy
from verbfit.model import Model
from verbfit.scoring import batch
from verbfit.scoring.results import Result, Translation

# The middle of the scale from 1 to 7.
PLAUSIBLE = 4
# What is measured; and for each item, whether it is right and whether it has an answer.
_Answers = tuple[str, Bools, Bools]


def measure(model: Model, sets: Mapping[str, pd.DataFrame], half: str = "test") -> pd.DataFrame:
    """A row for each `measure`, with the fields of Accuracy. `sets` are by their kind."""
    return pd.DataFrame(
        {"measure": name, **asdict(accuracy(right, answered))}
        for kind, rows in sets.items()
        for name, right, answered in _MEASURES[kind](model, rows[rows["half"] == half])
        if answered.any()
    )


def _pairs(model: Model, pairs: pd.DataFrame) -> Iterator[_Answers]:
    triples = pd.concat(pairs.assign(noun=pairs[side], side=side) for side in ("good", "bad"))
    items = batch.read_triples(model.reader, triples["verb"], triples["relation"], triples["noun"])
    rows = batch.score_rows(model.scorer, items, model.scorer.k, mapping=True)
    ratings, good = model.scorer.rate(rows.plausibility), (triples["side"] == "good").to_numpy()
    right, scored = np.where(good, ratings >= PLAUSIBLE, ratings < PLAUSIBLE), ~np.isnan(ratings)
    sure, kind = scored & (rows.doubts == ""), triples["kind"].to_numpy()
    yield "Triples on the right side of 4", right, scored
    yield "Triples with an answer other than unsure", sure, scored
    for name, chosen in {
        "Right, of those": sure,
        "Everyday triples on the right side": kind == "everyday",
        "Plausible present-day triples at 4 or more": good & (kind == "present-day"),
        "Near misses under 4": ~good & (kind == "near-miss"),
        "Verbs in a less common sense at 4 or more": good & (kind == "rare-sense"),
    }.items():
        yield name, right[chosen], scored[chosen]


def _events(model: Model, events: pd.DataFrame) -> Iterator[_Answers]:
    typical = _event_ratings(model, events, "agent", "typical")
    untypical = _event_ratings(model, events, "untypical_agent", "untypical")
    for name, scored in (("Typical", typical), ("Untypical", untypical)):
        ratings = scored["expected_rating"].to_numpy(float)
        yield f"{name} events at 4 or more", ratings >= PLAUSIBLE, ~np.isnan(ratings)
    for column in ("related", "unrelated"):
        ratings = _event_ratings(model, events, "agent", column)["expected_rating"].to_numpy(float)
        yield f"{column.capitalize()} anomalies under 4", ratings < PLAUSIBLE, ~np.isnan(ratings)
    gaps = (typical["typicality"] - untypical["typicality"]).to_numpy(float)
    yield "Typical events above untypical ones by typicality", gaps > 0, ~np.isnan(gaps)


def _reversals(model: Model, events: pd.DataFrame) -> Iterator[_Answers]:
    orders = ("agent", "patient"), ("patient", "agent")
    usual, reverse = (_event_ratings(model, events, *order)["plausibility"] for order in orders)
    gaps = (usual - reverse).to_numpy(float)
    yield "Two animate nouns: the usual order above its reversal", gaps > 0, ~np.isnan(gaps)


def _event_ratings(model: Model, events: pd.DataFrame, agent: str, patient: str) -> pd.DataFrame:
    roles = {"verb": events["verb"], "agent": events[agent], "patient": events[patient]}
    scored = model.score_table(pd.DataFrame(roles))
    return scored.reindex(columns=["expected_rating", "typicality", "plausibility"])


def _valency(model: Model, triples: pd.DataFrame) -> Iterator[_Answers]:
    ratings, real = _ratings(model, triples), (triples["possible"] == "yes").to_numpy()
    scored = ~np.isnan(ratings)
    yield "Positions that the verb lacks: under 4", ratings[~real] < PLAUSIBLE, scored[~real]
    yield "Rare but real positions: 4 or more", ratings[real] >= PLAUSIBLE, scored[real]


def _senses(model: Model, triples: pd.DataFrame) -> Iterator[_Answers]:
    right, answered = _heaviest(model, triples, attrgetter("noun_translations"))
    rare = (triples["sense"] == "rare").to_numpy()
    yield "Ambiguous nouns: the heaviest translation is right", right, answered
    yield "Those in their rarer sense", right[rare], answered[rare]


def _verbs(model: Model, triples: pd.DataFrame) -> Iterator[_Answers]:
    right, answered = _heaviest(model, triples, attrgetter("verb_translations"))
    yield "Ambiguous verbs: the heaviest translation is right", right, answered


def _positions(model: Model, gold: pd.DataFrame) -> Iterator[_Answers]:
    """A row may list several English verbs. The first is the one that the model is given."""
    first = gold["english_verb"].str.partition("|")[0]
    judged = evaluation.judge_positions(model, gold.assign(english_verb=first))
    right, answered = judged["right"].to_numpy(), (judged["answer"] != "").to_numpy()
    groups = position_groups(gold)
    for name in ("shifted", "unshifted"):
        rows = groups[name]
        yield f"{name.capitalize()} positions mapped right", right[rows], answered[rows]


def _ratings(model: Model, triples: pd.DataFrame) -> Floats:
    """NaN throughout for a model without expected ratings."""
    scored = model.score_table(triples[["verb", "relation", "noun"]])
    return scored.reindex(columns=["expected_rating"]).to_numpy(float)[:, 0]


def _heaviest(
    model: Model, triples: pd.DataFrame, translations: Callable[[Result], Sequence[Translation]]
) -> tuple[Bools, Bools]:
    def answer(verb: str, relation: str, noun: str) -> str:
        with suppress(QueryError):
            if found := translations(model.score(verb, relation, noun)):
                # The sets list a phrasal verb without its particle.
                return max(found, key=attrgetter("weight")).word.lower().split()[0]
        return ""

    answers = list(map(answer, triples["verb"], triples["relation"], triples["noun"]))
    accepted = triples["translations"].str.lower().str.split("|")
    right = [found in words for found, words in zip(answers, accepted, strict=True)]
    return np.array(right, bool), np.array(answers) != ""


_MEASURES = {
    "pairs": _pairs,
    "events": _events,
    "reversals": _reversals,
    "valency": _valency,
    "senses": _senses,
    "verbs": _verbs,
    "positions": _positions,
}
