"""`python -m verbfit_precompute.evaluation.weights`: fit the weights of the tuned formula.

It is a logistic regression on the tune halves of the model-labelled sets. No rating takes part.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from verbfit.arrays import Floats
from verbfit.model import Model, load
from verbfit.scoring import batch
from verbfit.storage.store import shipped_folder
from verbfit.transfer.formula import WITNESSES, Witness, testimony
from verbfit.transfer.weighted import WeightedTransfer
from verbfit_precompute.stages.gold import Gold

Sets = Mapping[str, pd.DataFrame]
# The nouns of an event's row, each with its relation and whether it is plausible there.
_EVENT_NOUNS = {
    "agent": ("subj", True),
    "untypical_agent": ("subj", True),
    "typical": ("obj", True),
    "untypical": ("obj", True),
    "related": ("obj", False),
    "unrelated": ("obj", False),
}


def shipped_sets(language: str) -> Sets:
    """The model-labelled sets that lie beside the shipped model, by their kind."""
    kinds = "pairs", "events", "reversals", "valency", "senses", "verbs"
    paths = (shipped_folder().with_name("test-sets") / f"{language}-{kind}.tsv" for kind in kinds)
    return Gold(test_sets=tuple(path for path in paths if path.exists())).read_test_sets()


def fit_weights(
    labelled: Mapping[Model, Sets], witnesses: Sequence[Witness] = WITNESSES
) -> list[Witness]:
    """The witnesses, with the weights that best tell the plausible triples from the others."""
    tables = [_table(model, sets, witnesses) for model, sets in labelled.items()]
    said, plausible = map(np.concatenate, zip(*tables, strict=True))
    regression = LogisticRegression(
        fit_intercept=False, class_weight="balanced", solver="newton-cg"
    )
    regression.fit(said, plausible)
    weights = iter(regression.coef_[0].tolist())
    return [
        replace(
            witness, weight=next(weights), alone=None if witness.alone is None else next(weights)
        )
        for witness in witnesses
    ]


def _table(model: Model, sets: Sets, witnesses: Sequence[Witness]) -> tuple[Floats, Floats]:
    """A row for each scored triple and a column for each weight; and the triples' labels."""
    triples = pd.concat(_triples(sets)).query("half == 'tune'")
    items = batch.read_triples(model.reader, triples["verb"], triples["relation"], triples["noun"])
    rows = batch.score_rows(model.scorer, items, model.scorer.k, mapping=True)
    scores = rows.scores
    columns: list[Floats] = []
    case = cast(WeightedTransfer, model.transfer).case(scores.plan, scores.query, scores.nouns)
    for witness in witnesses:
        said = testimony(witness, case)
        columns += [said] if witness.alone is None else [said * case.trust, said * (1 - case.trust)]
    scored = ~np.isnan(scores.plausibility)
    return np.column_stack(columns)[scored], triples["plausible"].to_numpy()[rows.read][scored]


def _triples(sets: Sets) -> Iterator[pd.DataFrame]:
    for side in ("good", "bad"):
        yield sets["pairs"].assign(noun=sets["pairs"][side], plausible=side == "good")
    for column, (relation, plausible) in _EVENT_NOUNS.items():
        events = sets["events"]
        yield events.assign(relation=relation, noun=events[column], plausible=plausible)
    if "valency" in sets:
        yield sets["valency"].assign(plausible=sets["valency"]["possible"] == "yes")


if __name__ == "__main__":
    for fitted in fit_weights({load(code): shipped_sets(code) for code in ("de", "es", "en")}):
        alone = "" if fitted.alone is None else f", alone {fitted.alone:.2f}"
        print(f"{fitted.name}: {fitted.weight:.2f}{alone}")
