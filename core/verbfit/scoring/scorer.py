"""Scores for words that are already ids."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Bools, Floats, Ints, Sparse
from verbfit.errors import QueryError
from verbfit.scoring.doubts import doubts, event_doubts
from verbfit.scoring.scale import Scale
from verbfit.slots import Slots
from verbfit.spaces.base import STORED_NEIGHBOURS, Space
from verbfit.spaces.senses import PLAIN_USE, Use
from verbfit.transfer.base import Queries, Scores, Transfer
from verbfit.transfer.events import EventScores
from verbfit.vocabulary import pos_code

MAX_K = STORED_NEIGHBOURS
# Evidence is thin if the mean trust in the slots is below THIN_TRUST (about nine different nouns a
# slot), or if the verb or the noun occurs fewer than THIN_FREQUENCY times.
THIN_TRUST, THIN_FREQUENCY = 0.65, 10
OTHER_POS = "The model has the verb or the noun under another part of speech."


@dataclass(frozen=True, eq=False)
class Scorer:
    transfer: Transfer
    # The source slots, whose seen head words decide the argument mapping.
    slots: Slots
    # The number of English verbs, unless the caller says otherwise.
    k: int
    # None for a model that was built without ratings, or before there was a scale.
    scale: Scale | None = None
    # `warning` is why the build found the model unreliable, and makes every answer "unsure". `note`
    # is only added to the notes of every result.
    warning: str = ""
    note: str = ""

    @property
    def space(self) -> Space:
        return self.transfer.space

    def for_rescoring(self) -> "Scorer":
        """A scorer that is faster at scoring one table many times, as it may cache more.

        That memory is freed with the returned scorer.
        """
        preferences = self.transfer.preferences.for_rescoring()
        if preferences is self.transfer.preferences:
            return self
        return replace(self, transfer=self.transfer.replace(preferences=preferences))

    def check_k(self, k: int | None) -> int:
        if k is None:
            return self.k
        if not isinstance(k, int | np.integer) or not 1 <= k <= MAX_K:
            raise QueryError(f"k is {k!r}. Use a whole number from 1 to {MAX_K}.")
        return int(k)

    def queries(
        self,
        verbs: Ints,
        relations: list[str],
        k: int,
        heads: "Sparse | None" = None,
        uses: Sequence[Use] | None = None,
    ) -> Queries:
        """Source slots, such as (schießen, obj), with their k English verbs and seen head words.

        `heads` has a row of word counts for each slot, and replaces those of the corpus. `uses`
        says for each slot how its verb was used, which may give it other translations.
        """
        seen = self.slots.seen(verbs, relations) if heads is None else heads
        given = zip(relations, uses or [PLAIN_USE] * len(verbs), strict=True)
        uses = [Use(use.reflexive, (relation, *use.relations)) for relation, use in given]
        translations, rows = self.space.translate_uses(verbs, uses, k)
        return Queries(verbs, relations, translations, seen, self.slots, uses=rows, typed=uses)

    def score_nouns(
        self,
        verb: int,
        relation: str,
        nouns: Ints,
        k: int | None = None,
        mapping: bool = True,
        use: Use = PLAIN_USE,
    ) -> Floats:
        """The plausibility of each noun in one slot, or NaN."""
        queries = self.queries(np.array([verb]), [relation], self.check_k(k), uses=[use])
        plan = self.transfer.plan(queries, mapping)
        return self.transfer.slot_scores(plan, self.transfer.translate_nouns(nouns))

    def rate(self, plausibility: Floats | float) -> Floats:
        """The expected rating from 1 to 7; NaN without a score or a scale."""
        if self.scale is None:
            return np.full(np.shape(plausibility), np.nan)
        return self.scale.rate(plausibility)

    def rating(self, plausibility: float) -> float | None:
        """`rate` for one score; None without a scale."""
        return float(self.rate(plausibility)) if self.scale else None

    def seen(self, scores: Scores) -> dict[str, Ints]:
        """How often each triple occurs in each corpus, by language code.

        For English it is the count of the translation that weighs most.
        """
        queries, (slots, nouns) = scores.plan.queries, scores.english
        english, known = np.zeros(len(slots), np.int64), slots >= 0
        english[known] = self.transfer.preferences.slots.counts(slots[known], nouns[known])
        own = queries.times_seen(scores.query, scores.nouns.source)
        source, target = self.space.source.language, self.space.target.language
        return {source: own} | ({target: english} if target != source else {})

    def doubts(self, scores: Scores) -> NDArray[np.object_]:
        """For each score, why the answer is "unsure", or "".

        A model with a `warning` is always unsure. Otherwise the paper's method is always sure.
        """
        if self.warning or len(scores.witnesses) == 1:
            return np.where(np.isnan(scores.plausibility), "", self.warning).astype(object)
        found, source = doubts(scores, self.thin(scores)), self.space.source
        if source.guessed:
            words = np.column_stack([scores.plan.queries.verbs[scores.query], scores.nouns.source])
            recast = (source.pos_codes[words] != [pos_code("verb"), pos_code("noun")]).any(axis=1)
            found[recast & ~np.isnan(scores.plausibility)] = OTHER_POS
        return found

    def event_doubts(self, events: EventScores, own: NDArray[np.object_]) -> NDArray[np.object_]:
        """For each event, why the answer is "unsure", or "". `own` has that for each argument."""
        if self.warning or self.transfer.relatedness is None:
            return np.where(np.isnan(events.plausibility), "", self.warning).astype(object)
        return event_doubts(events, own)

    def thin(self, scores: Scores) -> Bools:
        """Whether each score rests on slots with few head words, or on a rare verb or noun."""
        words = [scores.plan.queries.verbs[scores.query], scores.nouns.source]
        rare = (self.space.source.frequencies[words] < THIN_FREQUENCY).any(axis=0)
        return np.asarray(rare | (scores.trust < THIN_TRUST))
