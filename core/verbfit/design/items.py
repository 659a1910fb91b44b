"""A design as tables: its items, and how well its conditions are matched."""

import itertools
from dataclasses import dataclass

import numpy as np
import pandas as pd

from verbfit.design import layouts
from verbfit.design.candidates import Candidates, find_candidates
from verbfit.design.nouns import TYPES
from verbfit.design.request import BANDS, CROSSED, PLAUSIBLE, REVERSAL, THREE_WAY, DesignRequest
from verbfit.errors import ModelError
from verbfit.model import Model
from verbfit.scoring.scale import NO_SCALE
from verbfit.vocabulary import GENDERS

_LAYOUTS = {THREE_WAY: layouts.three_way, CROSSED: layouts.crossed, REVERSAL: layouts.reversal}


@dataclass(frozen=True)
class Design:
    # A row for each item and condition.
    items: pd.DataFrame
    # A row for each condition: the mean and spread of what is matched, and of the rating.
    balance: pd.DataFrame
    # What was matched and how closely, and how words were read, in sentences.
    notes: tuple[str, ...]


def design_items(model: Model, request: DesignRequest) -> Design:
    """The same request, seed included, always gives the same design."""
    if model.scorer.scale is None:
        raise ModelError(f"A design needs ratings from 1 to 7. {NO_SCALE}")
    found = find_candidates(model, request)
    ratings = found.rate(request.relation)
    choice = _LAYOUTS[request.layout](found, ratings)
    rows, tables = np.arange(len(found.verbs)), []
    for condition, nouns in choice.nouns.items():
        chosen = found.nouns.select(nouns)
        columns = {"item": rows + 1, "condition": condition}
        if choice.agents:
            columns["agent"] = [found.lemma(agent) for agent in choice.agents[condition]]
        columns |= {
            "verb": [
                verb.typed.strip() if verb.reflexive or verb.preposition else verb.word.lemma
                for verb in found.verbs
            ],
            "relation": ratings.relations,
            "noun": [found.lemma(noun) for noun in nouns],
            "expected_rating": ratings.expected[rows, nouns],
            "seen": ratings.seen[rows, nouns],
            "zipf": chosen.zipf.round(2),
            "length": chosen.length,
            "gender": np.array(GENDERS)[chosen.gender],
            "type": np.array(TYPES)[chosen.type],
        }
        tables.append(pd.DataFrame(columns))
    items = pd.concat(tables).sort_values("item", kind="stable", ignore_index=True)
    if choice.agents:
        items["expected_rating"] = _event_ratings(model, items)
    items["expected_rating"] = items["expected_rating"].round(2)
    notes = (_matching(found), *found.notes, *_on_given(found, items))
    return Design(items.assign(verbfit_model=model.describe()), _balance(items), notes)


def _event_ratings(model: Model, items: pd.DataFrame) -> list[float | None]:
    rows = items[["verb", "agent", "relation", "noun"]].itertuples(index=False)
    return [
        model.score_event(verb, {"subj": agent, relation: noun}).expected_rating
        for verb, agent, relation, noun in rows
    ]


def _balance(items: pd.DataFrame) -> pd.DataFrame:
    conditions = items.groupby("condition", sort=False)
    measures = itertools.product(("expected_rating", "zipf", "length"), ("mean", "std"))
    table = conditions.agg(**{"_".join(measure): measure for measure in measures}).round(2)
    counts = [pd.crosstab(items["condition"], items[name]) for name in ("gender", "type")]
    shown = [count.drop(columns="", errors="ignore") for count in counts]
    return pd.concat([conditions.size().rename("items"), table, *shown], axis=1).reset_index()


def _matching(found: Candidates) -> str:
    request = found.request
    if request.layout != THREE_WAY:
        return "Both conditions hold the same nouns, so they match on everything but the rating."
    matched = found.nouns.constraints(np.empty(0, int), request)
    bands = ", ".join(f"{name} {low:g} to {high:g}" for name, (low, high) in BANDS.items())
    return (
        f"Beside its item's plausible noun, each other has {', '.join(matched)}. "
        f"Expected ratings: {bands}."
    )


def _on_given(found: Candidates, items: pd.DataFrame) -> list[str]:
    plausible = items[items["condition"] == PLAUSIBLE][found.given >= 0]
    low = plausible[~(plausible["expected_rating"] >= BANDS[PLAUSIBLE][0])]
    return [
        f"The model expects only {rating:.1f} for {verb} with {noun}, which you gave as plausible."
        for verb, noun, rating in low[["verb", "noun", "expected_rating"]].to_numpy()
    ]
