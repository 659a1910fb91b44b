"""A noun's sketch: the verbs that take it, position by position."""

import functools
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Floats, Ints
from verbfit.model import Model
from verbfit.transfer.base import Plan
from verbfit.vocabulary import Word
from verbfit.whatif.sketch.cooccurrence import partners, position_counts
from verbfit.whatif.sketch.entries import Entry, entries, prediction_scores, predictions
from verbfit.whatif.sketch.headword import (
    SMALLEST_SHARE,
    check_count,
    position_shares,
    shown_relations,
)

# So many of the commonest verbs with a position can be predicted for it.
CANDIDATE_VERBS = 300
_KEPT_POSITIONS = 16


@dataclass(frozen=True)
class NounSketch:
    """The verbs of one noun in one position: those of which it is the object, say."""

    relation: str
    # The position's share of the noun's uses as an argument, None if it has none; their number.
    share: float | None
    tokens: int
    # The verbs seen with it, by logDice; and the best-scoring ones that never were.
    attested: tuple[Entry, ...]
    predicted: tuple[Entry, ...]


def sketch_noun(
    model: Model, noun: str, k: int | None = None, count: int = 8, relation: str | None = None
) -> list[NounSketch]:
    """The noun's main positions, or the one `relation`, with up to `count` verbs in each list."""
    check_count(count)
    reading, k = model.read(noun, "noun"), model.scorer.check_k(k)
    relations = shown_relations(model, reading, relation)
    return [_sketch(model, reading.word, shown, k, count) for shown in relations]


def _sketch(model: Model, noun: Word, relation: str, k: int, count: int) -> NounSketch:
    seen = partners(model.slots, noun, relation)
    attested, usual = seen[:count], _usual_verbs(model, relation, k)
    scores = np.full(len(attested), np.nan)
    if (known := attested < model.space.size()).any():
        scores[known] = _scores(model, _plan(model, attested[known], relation, k), noun)[0]
    usual_scores, chosen_by = _scores(model, usual, noun)
    chosen_by[np.isin(usual.queries.verbs, seen)] = np.nan
    rows = predictions(usual_scores, chosen_by, count)
    verbs, scores = (
        np.append(attested, usual.queries.verbs[rows]),
        np.append(scores, usual_scores[rows]),
    )
    found = entries(model, verbs, relation, np.full(len(verbs), noun.id), scores, "verb")
    shares = position_shares(model, noun)
    return NounSketch(
        relation,
        shares.get(relation, 0.0) if shares else None,
        position_counts(model.slots, noun).get(relation, 0),
        attested=found[: len(attested)],
        predicted=found[len(attested) :],
    )


def _candidates(model: Model, relation: str) -> Ints:
    """The verbs seen most often with the position; without parsed text, the commonest verbs."""
    slots = model.slots
    if not len(slots):
        return model.vocabulary.ids("verb")[:CANDIDATE_VERBS]
    here = slots.relation_ids == slots.relation_codes([relation])[0]
    usual = np.flatnonzero(here & (slots.shares >= SMALLEST_SHARE))
    return slots.verbs[usual[np.argsort(-slots.tokens[usual], kind="stable")[:CANDIDATE_VERBS]]]


@functools.lru_cache(maxsize=_KEPT_POSITIONS)
def _usual_verbs(model: Model, relation: str, k: int) -> Plan:
    """Mapping the candidates is most of a sketch's work, and is the same for every noun."""
    verbs = np.sort(_candidates(model, relation))
    return _plan(model, verbs[verbs < model.space.size()], relation, k)


def _plan(model: Model, verbs: Ints, relation: str, k: int) -> Plan:
    queries = model.scorer.queries(verbs, [relation] * len(verbs), k)
    return model.transfer.plan(queries, mapping=True).in_use()


def _scores(model: Model, plan: Plan, noun: Word) -> tuple[Floats, Floats]:
    """The noun's score with each of the plan's verbs, and its `prediction_scores`."""
    query = np.arange(len(plan.queries.verbs))
    nouns = model.transfer.translate_nouns(np.full(len(query), noun.id))
    scores = model.transfer.score(plan, query, nouns).plausibility.astype(float)
    return scores, prediction_scores(model, plan, query, nouns, scores)
