"""A noun's sketch: the verbs that take it, position by position."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Floats, Ints
from verbfit.model import Model
from verbfit.vocabulary import Word
from verbfit.whatif.sketch.counts import partners, position_counts
from verbfit.whatif.sketch.entries import Entry, entries, prediction_scores, predictions
from verbfit.whatif.sketch.headword import (
    SMALLEST_SHARE,
    check_count,
    position_shares,
    shown_relations,
)

# So many of the commonest verbs with a position can be predicted for it.
CANDIDATE_VERBS = 300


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
    listed = min(count, len(seen))
    verbs = np.concatenate([seen[:count], np.setdiff1d(_candidates(model, relation), seen)])
    scores, chosen_by = _scores(model, verbs, relation, noun, k)
    rows = np.r_[:listed, listed + predictions(scores[listed:], chosen_by[listed:], count)]
    found = entries(model, verbs[rows], relation, np.full(len(rows), noun.id), scores[rows], "verb")
    shares = position_shares(model, noun)
    return NounSketch(
        relation,
        shares.get(relation, 0.0) if shares else None,
        position_counts(model.slots, noun).get(relation, 0),
        attested=found[:listed],
        predicted=found[listed:],
    )


def _candidates(model: Model, relation: str) -> Ints:
    """The verbs seen most often with the position; without parsed text, the commonest verbs."""
    slots = model.slots
    if not len(slots):
        return model.vocabulary.ids("verb")[:CANDIDATE_VERBS]
    here = slots.relation_ids == slots.relation_codes([relation])[0]
    usual = np.flatnonzero(here & (slots.shares >= SMALLEST_SHARE))
    return slots.verbs[usual[np.argsort(-slots.tokens[usual], kind="stable")[:CANDIDATE_VERBS]]]


def _scores(model: Model, verbs: Ints, relation: str, noun: Word, k: int) -> tuple[Floats, Floats]:
    """The noun's score with each verb, and its `prediction_scores`."""
    transfer, (scores, chosen_by) = model.transfer, np.full((2, len(verbs)), np.nan)
    known = verbs < model.space.size()
    if rows := int(known.sum()):
        plan = transfer.plan(model.scorer.queries(verbs[known], [relation] * rows, k), mapping=True)
        nouns = transfer.translate_nouns(np.full(rows, noun.id))
        scores[known] = transfer.score(plan, np.arange(rows), nouns).plausibility
        chosen_by[known] = prediction_scores(model, plan, np.arange(rows), nouns, scores[known])
    return scores, chosen_by
