"""A line of a sketch: a word, what the corpus counted, and what the model expects."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, Floats, Ints
from verbfit.model import Model
from verbfit.scoring.scale import MIDDLE
from verbfit.transfer.base import Nouns, Plan
from verbfit.vocabulary import Word
from verbfit.whatif.sketch.cooccurrence import association

# So many of a language's commonest nouns can be predicted.
CANDIDATES = 3_000


@dataclass(frozen=True)
class Entry:
    """A noun in a verb's sketch, or a verb in a noun's."""

    word: Word
    # Times seen together in this position, and their logDice: None if they never were.
    count: int
    log_dice: float | None
    # The triple's score, None if it has none; the rating also needs a model with the scale.
    plausibility: float | None
    expected_rating: float | None


def entries(
    model: Model, verbs: Ints, relation: str, nouns: Ints, scores: Floats, pos: str
) -> tuple[Entry, ...]:
    """An entry for each triple of `verbs[i]` and `nouns[i]`, under its word of this `pos`."""
    counts, dice = association(model.slots, verbs, relation, nouns)
    words = (model.vocabulary[i] for i in (verbs if pos == "verb" else nouns))
    figures = dice, scores, model.scorer.rate(scores)
    columns = zip(words, counts.tolist(), *map(_or_none, figures), strict=True)
    return tuple(Entry(*fields) for fields in columns)


def best(scores: Floats, count: int) -> Ints:
    """The indices of the highest scores, best first."""
    order = np.argsort(-scores, kind="stable")[:count]
    return order[~np.isnan(scores[order])]


def prediction_scores(
    model: Model, plan: Plan, query: Ints, nouns: Nouns, scores: Floats
) -> Floats:
    """What predictions are chosen by: the triples' `scores`, or NaN where they are implausible.

    A list shows no senses, so a noun that fits in a minor sense alone (Geschlecht as a people)
    counts no higher than it does as a whole word.
    """
    whole = nouns._replace(sense=np.full(len(query), MISSING))
    lower = np.minimum(scores, model.transfer.score(plan, query, whole).plausibility)
    return np.where(model.scorer.rate(lower) < MIDDLE, np.nan, lower)


def predictions(scores: Floats, chosen_by: Floats, count: int) -> Ints:
    """The indices of the `count` highest in `chosen_by`, sorted by the `scores` that are shown."""
    chosen = best(chosen_by, count)
    return chosen[best(scores[chosen], count)]


def _or_none(figures: Floats) -> Iterable[float | None]:
    return (None if math.isnan(figure) else figure for figure in figures.tolist())
