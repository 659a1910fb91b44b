"""A verb sketch: the most plausible nouns for each position, in both languages."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Floats, Ints
from verbfit.errors import QueryError
from verbfit.model import Model, load_from
from verbfit.relations import OBJECT, SUBJECT
from verbfit.vocabulary import ENGLISH, Word

CANDIDATES = 3_000
POSITIONS = 4
SMALLEST_SHARE = 0.04


@dataclass(frozen=True)
class SlotSketch:
    """Nouns with their plausibility, best first; and the same for the main English slot."""

    relation: str
    nouns: tuple[tuple[Word, float], ...]
    english_verb: str
    english_relation: str
    english_nouns: tuple[tuple[Word, float], ...]


def sketch_verb(model: Model, verb: str, k: int | None = None, count: int = 8) -> list[SlotSketch]:
    """The verb's most frequent positions, ranking each language's 3,000 commonest nouns."""
    word, k = model.read(verb, "verb").word, model.scorer.check_k(k)
    english = load_from(model.bundle, ENGLISH, model.preset)
    slots, sketches = model.transfer.preferences.slots, []
    for relation in _relations(model, word.id):
        plan = model.transfer.plan(
            model.scorer.queries(np.array([word.id]), [relation], k), mapping=True
        )
        if plan.weight.any():
            main = plan.slot[plan.weight.argmax()]
            english_verb, english_relation = int(slots.verbs[main]), slots.relation(main)
            sketches.append(
                SlotSketch(
                    relation,
                    _best_nouns(model, word.id, relation, k, count),
                    english.vocabulary.lemmas[english_verb],
                    english_relation,
                    _best_nouns(english, english_verb, english_relation, None, count),
                )
            )
    if not sketches:
        raise QueryError(f'The model has no position to sketch for "{word.lemma}".')
    return sketches


def _relations(model: Model, verb: int) -> list[str]:
    slots, _ = model.slots.of_verbs(np.array([verb]))
    slots = slots[model.slots.shares[slots] >= SMALLEST_SHARE]
    frequent = slots[np.argsort(-model.slots.tokens[slots], kind="stable")][:POSITIONS]
    return [model.slots.relation(slot) for slot in frequent] or [SUBJECT, OBJECT]


def _best_nouns(
    model: Model, verb: int, relation: str, k: int | None, count: int
) -> tuple[tuple[Word, float], ...]:
    nouns: Ints = model.transfer.common_nouns(CANDIDATES).source
    scores: Floats = model.scorer.score_nouns(verb, relation, nouns, k)
    best = np.argsort(-scores, kind="stable")[:count]
    return tuple(
        (model.vocabulary[nouns[i]], float(scores[i])) for i in best if not np.isnan(scores[i])
    )
