"""What the model says of every candidate noun in a slot, and of whole events."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from verbfit.arrays import Bools, Floats, Ints
from verbfit.design.candidates import PERSON, Candidates
from verbfit.memo import once
from verbfit.model import Model
from verbfit.reading.reading import Reading
from verbfit.scoring.typed_senses import use_of
from verbfit.transfer.base import Nouns, Plan
from verbfit.transfer.formula import ENGLISH_CORPUS, LANGUAGE_MODEL, SOURCE_SLOT

_GRADED = (SOURCE_SLOT, ENGLISH_CORPUS, LANGUAGE_MODEL)
# Scores are divided by this for `fits`, since on the scale itself all good nouns are near 7.
_FLATTER = 2.35


class SlotRatings(NamedTuple):
    """A value for each candidate noun."""

    ratings: Floats
    # The rating within a sentence, where nearly any place or time will do.
    in_sentence: Floats
    # Also from 1 to 7, but on a flatter curve, which still tells the best nouns apart.
    fits: Floats
    # False where the scorer is unsure.
    sure: Bools
    seen: Ints
    # What the least and the most favourable witness says, in standard deviations over the nouns.
    worst: Floats
    best: Floats


class EventRatings(NamedTuple):
    ratings: Floats
    typicality: Floats
    sure: Bools

    def select(self, rows: Ints) -> "EventRatings":
        return EventRatings(self.ratings[rows], self.typicality[rows], self.sure[rows])


@dataclass(eq=False)
class Rater:
    """A noun is a row of `nouns`."""

    model: Model
    nouns: Candidates

    def slot(self, verb: Reading, relation: str, every_noun: bool) -> SlotRatings:
        """Where no foil is wanted, it is enough to rate people and the nouns seen with the verb."""
        scorer, plan, nouns = self.model.scorer, self._plan(verb, (relation,)), self.nouns
        own, _ = scorer.slots.of_verbs(np.array([verb.word.id]))
        likely = np.isin(nouns.ids, scorer.slots.head_words(own)[1]) | (nouns.type == PERSON)
        rows = np.flatnonzero(likely | every_noun)
        scores = scorer.transfer.score(plan, 0 * rows, self._translated.select(rows))
        leniency = scorer.transfer.leniencies(scores) if scorer.transfer.relatedness else 0
        middle = scorer.scale.middle if scorer.scale else 0
        flatter = middle + (scores.plausibility - middle) / _FLATTER
        curves, sure = np.full((3, len(nouns)), np.nan), np.zeros(len(nouns), bool)
        curves[:, rows] = scorer.rate(
            np.array([scores.plausibility, scores.plausibility + leniency, flatter])
        )
        sure[rows] = scorer.doubts(scores) == ""
        said = [scores.witnesses[each.name] for each in _GRADED if each.name in scores.witnesses]
        said = [each / spread for each in said if every_noun and (spread := np.nanstd(each)) > 0]
        worst, best = np.nan_to_num(np.sort(said or [np.zeros(len(nouns))], axis=0)[[0, -1]])
        seen = plan.queries.heads[:, nouns.ids].toarray()[0]
        return SlotRatings(curves[0], curves[1], curves[2], sure, seen, worst, best)

    def events(self, verb: Reading, relations: Sequence[str], nouns: Ints) -> EventRatings:
        """`nouns` has a row for each event, and a column for each relation."""
        transfer, scorer = self.model.transfer, self.model.scorer
        events, queries = np.indices(nouns.shape).reshape(2, -1)
        plan = self._plan(verb, tuple(relations))
        fits = transfer.score(plan, queries, self._translated.select(nouns.ravel()))
        scores = transfer.score_events(fits, events, len(nouns))
        sure = scorer.event_doubts(scores, scorer.doubts(fits)) == ""
        return EventRatings(scorer.rate(scores.plausibility), scorer.rate(scores.typicality), sure)

    def relatedness(self, rows: Ints, others: Ints) -> Floats:
        """`rows` by `others`: how much the two nouns have to do with each other, as a cosine."""
        return np.asarray(self._vectors[rows] @ self._vectors[others].T)

    @once
    def _plan(self, verb: Reading, relations: tuple[str, ...]) -> Plan:
        scorer, count = self.model.scorer, len(relations)
        uses = [use_of(verb, *relations)] * count
        queries = scorer.queries(np.full(count, verb.word.id), [*relations], scorer.k, uses=uses)
        return self.model.transfer.plan(queries, mapping=True)

    @cached_property
    def _translated(self) -> Nouns:
        return self.model.transfer.translate_nouns(self.nouns.ids)

    @cached_property
    def _vectors(self) -> Floats:
        """The paper's preset has no vectors to compare, so there the WordNet kinds stand in."""
        transfer, nouns = self.model.transfer, self._translated
        if transfer.relatedness is None:
            return self.nouns.kinds / 2
        cells = np.nonzero(nouns.weights)
        shape = len(self.nouns), len(transfer.space.target)
        weights = sparse.csr_array((nouns.weights[cells], (cells[0], nouns.english[cells])), shape)
        return transfer.relatedness.centres(weights)
