"""A verb's sketch: its positions with their nouns, beside the English verb's."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbfit.arrays import Floats, Ints
from verbfit.errors import QueryError
from verbfit.model import Model, load_from
from verbfit.reading.reading import Reading
from verbfit.scoring.typed_senses import use_of
from verbfit.transfer.base import Plan
from verbfit.vocabulary import ENGLISH, Word
from verbfit.whatif.sketch.cooccurrence import partners, position_counts
from verbfit.whatif.sketch.entries import (
    CANDIDATES,
    Entry,
    best,
    entries,
    prediction_scores,
    predictions,
)
from verbfit.whatif.sketch.headword import check_count, position_shares, shown_relations


@dataclass(frozen=True)
class SlotSketch:
    """One position of a verb, and the English position that weighs most in its scores."""

    relation: str
    # The best-scoring common nouns with their plausibility, whether or not they were seen here.
    nouns: tuple[tuple[Word, float], ...]
    # Empty, like the lists of English nouns, if no English position fits.
    english_verb: str
    english_relation: str
    english_nouns: tuple[tuple[Word, float], ...]
    # The position's share of the verb's arguments, None if it has none; and their number here.
    share: float | None
    tokens: int
    # The nouns seen here, by logDice; and the best-scoring ones that never were.
    attested: tuple[Entry, ...]
    predicted: tuple[Entry, ...]
    english_share: float | None
    english_attested: tuple[Entry, ...]


@dataclass(frozen=True, eq=False)
class VerbSlot:
    """One position of one verb, planned once for all the nouns that a sketch scores in it."""

    model: Model
    verb: Reading
    relation: str
    k: int | None = None

    @cached_property
    def plan(self) -> Plan:
        scorer, verbs = self.model.scorer, np.array([self.verb.word.id])
        k = scorer.check_k(self.k)
        queries = scorer.queries(verbs, [self.relation], k, uses=[use_of(self.verb)])
        return self.model.transfer.plan(queries, mapping=True)

    @cached_property
    def seen(self) -> Ints:
        return partners(self.model.slots, self.verb.word, self.relation)

    @property
    def share(self) -> float | None:
        shares = position_shares(self.model, self.verb.word)
        return shares.get(self.relation, 0.0) if shares else None

    @cached_property
    def candidates(self) -> tuple[Ints, Floats]:
        """The commonest nouns and their scores."""
        nouns = self.model.transfer.common_nouns(CANDIDATES)
        return nouns.source, self.model.transfer.slot_scores(self.plan, nouns)

    @cached_property
    def predictable(self) -> Floats:
        """The candidates' `prediction_scores`."""
        nouns = self.model.transfer.common_nouns(CANDIDATES)
        query = np.zeros(len(nouns.source), np.intp)
        return prediction_scores(self.model, self.plan, query, nouns, self.candidates[1])

    def entries(self, nouns: Ints) -> tuple[Entry, ...]:
        transfer, scores = self.model.transfer, np.full(len(nouns), np.nan)
        known = nouns < self.model.space.size()
        if known.any():
            scores[known] = transfer.slot_scores(self.plan, transfer.translate_nouns(nouns[known]))
        verbs = np.full(len(nouns), self.verb.word.id)
        return entries(self.model, verbs, self.relation, nouns, scores, "noun")

    def unseen(self, count: int) -> Ints:
        """The most plausible nouns that were never seen here."""
        nouns, scores = self.candidates
        chosen_by = np.where(np.isin(nouns, self.seen), np.nan, self.predictable)
        return nouns[predictions(scores, chosen_by, count)]

    def best_nouns(self, count: int) -> tuple[tuple[Word, float], ...]:
        nouns, scores = self.candidates
        return tuple(
            (self.model.vocabulary[nouns[i]], float(scores[i])) for i in best(scores, count)
        )

    def in_english(self) -> "VerbSlot | None":
        if self.model.language == ENGLISH:
            return self
        # A lexicon corrects the plan only as a noun is scored, and any noun will do.
        transfer = self.model.transfer
        plan = transfer.score(self.plan, np.zeros(1, np.intp), transfer.common_nouns(1)).plan
        if not plan.weight.any():
            return None
        english = load_from(self.model.bundle, ENGLISH, self.model.preset)
        slots = transfer.preferences.slots
        main = plan.slot[plan.weight.argmax()]
        verb = english.vocabulary[slots.verbs[main]]
        return VerbSlot(english, Reading(verb.lemma, verb), slots.relation(main))


def sketch_verb(
    model: Model, verb: str, k: int | None = None, count: int = 8, relation: str | None = None
) -> list[SlotSketch]:
    """The verb's main positions, or the one `relation`, with up to `count` nouns in each list."""
    check_count(count)
    reading = model.read(verb, "verb")
    slots = (VerbSlot(model, reading, r, k) for r in shown_relations(model, reading, relation))
    sketches = [_sketch(slot, count) for slot in slots]
    if not any(sketch.nouns or sketch.tokens for sketch in sketches):
        raise QueryError(f'The model has no position to sketch for "{reading.word.lemma}".')
    return sketches


def _sketch(slot: VerbSlot, count: int) -> SlotSketch:
    english = slot.in_english()
    return SlotSketch(
        relation=slot.relation,
        nouns=slot.best_nouns(count),
        english_verb=english.verb.word.lemma if english else "",
        english_relation=english.relation if english else "",
        english_nouns=english.best_nouns(count) if english else (),
        share=slot.share,
        tokens=position_counts(slot.model.slots, slot.verb.word).get(slot.relation, 0),
        attested=slot.entries(slot.seen[:count]),
        predicted=slot.entries(slot.unseen(count)),
        english_share=english.share if english else None,
        english_attested=english.entries(english.seen[:count]) if english else (),
    )
