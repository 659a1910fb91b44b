"""How many seen nouns it takes before a verb's position maps to the same English one for good."""

import dataclasses
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.errors import QueryError
from verbfit.evaluation.curve import sample_heads
from verbfit.model import Model
from verbfit.spaces.base import Neighbours
from verbfit.transfer.base import best_in_group

SIZES = (0, 1, 2, 5, 10, 20, 50, 100)
DRAWS = 20


@dataclass(frozen=True)
class Settling:
    """Random draws of `occurrences` head words, and the share in which each position wins."""

    occurrences: int
    shares: dict[str, float]


def settle_mapping(model: Model, verb: str, relation: str, english_verb: str) -> list[Settling]:
    """The English position that is chosen with 0, 1, 2, 5 … of the slot's seen nouns, and with all.

    For gefallen subj and "like", it shows from how many on the object wins. The verb seeds the
    random draws, so the result is repeatable.
    """
    reading = model.read(verb, "verb")
    word = reading.word
    relation = model.reader.relation(reading, relation)
    english = model.reader.translation(english_verb, "verb").word.id
    seen = model.slots.seen(np.array([word.id]), [relation])
    if not (total := int(seen.sum())):
        raise QueryError(f'No head word was seen as {relation} of "{word.lemma}": nothing to add.')
    sizes = [size for size in SIZES if size < total] + [total]
    random, repeated = np.random.default_rng(word.id), seen[[0] * DRAWS]
    heads = sparse.vstack([sample_heads(repeated, size, random) for size in sizes], format="csr")
    rows = heads.shape[0]
    queries = dataclasses.replace(
        model.scorer.queries(np.full(rows, word.id), [relation] * rows, 1, heads),
        translations=Neighbours(np.full((rows, 1), english), np.ones((rows, 1), np.float32)),
    )
    plan = model.transfer.plan(queries, mapping=True)
    won = best_in_group(plan.query, plan.weight, plan.weight > 0)
    steps, winners = plan.query[won] // DRAWS, plan.slot[won]
    names = {slot: model.transfer.preferences.slots.relation(slot) for slot in np.unique(winners)}
    return [
        Settling(
            size,
            {name: float((winners[steps == step] == s).sum() / DRAWS) for s, name in names.items()},
        )
        for step, size in enumerate(sizes)
    ]
