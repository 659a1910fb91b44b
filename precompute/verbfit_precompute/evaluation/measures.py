"""The tables that the stage stores. They hold figures only, never a rating or an entry.

A system's headline figures are the rows with `own_k` and `mapping`, even if it has nothing to map.
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pandas as pd

from verbfit import evaluation
from verbfit.model import Model
from verbfit.slots import Slots
from verbfit.vocabulary import ENGLISH, Vocabulary
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.counting.dependencies import collect_dependencies, count_slots
from verbfit_precompute.stages.gold import is_held_out
from verbfit_precompute.text.treebanks import read_conllu

RatingSets = Mapping[str, pd.DataFrame]


def every_k(model: Model, sets: RatingSets) -> pd.DataFrame:
    table = _by_set(sets, lambda rated: evaluation.rho_by_k(model, rated))
    return table.assign(own_k=table["k"] == model.settings.k)


def default_k(model: Model, sets: RatingSets) -> pd.DataFrame:
    """Eq. 6 and, where there is a translation, Eq. 5, with the preset's number of verbs."""
    translates = model.language != ENGLISH and not model.transfer.monolingual
    mappings = (False, True) if translates else (True,)
    table = _by_set(
        sets, lambda rated: evaluation.rho_by_k(model, rated, [model.settings.k], mappings)
    )
    return table.assign(own_k=True)


def unmapped(model: Model, sets: RatingSets) -> pd.DataFrame:
    """Eq. 5 alone, with the preset's number of verbs."""
    k = model.settings.k
    table = _by_set(sets, lambda rated: evaluation.rho_by_k(model, rated, [k], [False]))
    return table.assign(own_k=True)


def held_out(sets: RatingSets) -> RatingSets:
    """Each set's items whose verbs no setting is chosen on."""
    halves = {name: rated[rated["verb"].map(is_held_out)] for name, rated in sets.items()}
    return {name: half for name, half in halves.items() if len(half)}


def plain_similarity(model: Model, sets: RatingSets) -> pd.DataFrame:
    def measure(rated: pd.DataFrame) -> pd.DataFrame:
        scores = evaluation.plain_similarity(model, rated)
        return evaluation.by_relation(rated.assign(plausibility=scores))

    return _by_set(sets, measure).assign(k=1, mapping=True, own_k=True)


def learning_curves(model: Model, sets: RatingSets) -> pd.DataFrame:
    """With one English verb, as in the paper's Figure 3, and with the preset's number."""
    return pd.concat(
        _by_set(sets, partial(evaluation.learning_curve, model, k=k)).assign(k=k)
        for k in sorted({1, model.settings.k})
    )


def positions(model: Model, gold: pd.DataFrame) -> pd.DataFrame:
    return pd.concat(
        evaluation.position_accuracy(evaluation.judge_positions(model, gold, on)).assign(mapping=on)
        for on in (False, True)
    )


def treebank_slots(path: Path, vocabulary: Vocabulary) -> Slots:
    tokens = Tokens.from_parses(read_conllu(path), vocabulary.language, universal=True)
    return count_slots(collect_dependencies([tokens], vocabulary), vocabulary)


def _by_set(sets: RatingSets, measure: Callable[[pd.DataFrame], pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(
        measure(rated).assign(set=name, translated=bool(rated["translated"].all()))
        for name, rated in sets.items()
    )
