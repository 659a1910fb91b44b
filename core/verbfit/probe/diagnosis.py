"""From measured signals to the likely causes of a wrong translation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints
from verbfit.loading.language import LanguageParts
from verbfit.model import Model
from verbfit.probe import signals
from verbfit.probe.signals import VOTERS, hub_counts

ABSENT = "translation missing"
FALSE_FRIEND = "false friend"
SPARSE = "sparse data"
HUB = "hub"
WRONG_TYPE = "related word of the wrong type"
GENRE = "genre mismatch"
POLYSEMY = "polysemy"
SIMILAR = "similar word"
# From the most specific to the least.
CAUSES = (ABSENT, FALSE_FRIEND, SPARSE, HUB, WRONG_TYPE, GENRE, POLYSEMY, SIMILAR)

# The paper's two examples of sparse data have 120 and 180 occurrences.
SPARSE_BELOW = 200
HUB_FROM = 6
GENRE_GAP_FROM = 0.5
SEPARATION_FROM = 0.7
COLLOCATE_WITHIN = 10
SAME_TOPIC_FROM = 0.15
SAME_TYPE_FROM = 0.15


@dataclass(frozen=True)
class Finding:
    cause: str
    # What was measured, in a sentence.
    evidence: str


@dataclass(frozen=True, eq=False)
class Suspects:
    """Words, each with its nearest neighbour and the expected translation, or MISSING.

    `absent` marks the words whose expected translation is no candidate.
    """

    model: Model
    words: Ints
    neighbours: Ints
    expected: Ints
    absent: Bools
    reverse: bool = False

    def flags(self) -> dict[str, Bools]:
        """For each of CAUSES, the words whose signals point to it."""
        own, other = self._own, self._other
        disputed = self.absent | ((self.expected != MISSING) & (self.expected != self.neighbours))
        alike = signals.spelled_alike(own, self.words, other, self.neighbours)
        related = self._topical >= SAME_TOPIC_FROM
        # Without an expected word, a neighbour that translates a collocate is the best sign.
        wrong_type = np.where(
            disputed,
            related & (self._syntactic < SAME_TYPE_FROM),
            (self.expected == MISSING) & (self._collocate_rank <= COLLOCATE_WITHIN),
        )
        return {
            ABSENT: self.absent,
            FALSE_FRIEND: disputed & alike,
            SPARSE: np.fmin(*self._frequencies) < SPARSE_BELOW,
            HUB: self._choosers >= HUB_FROM,
            WRONG_TYPE: wrong_type,
            GENRE: self._genre_gap >= GENRE_GAP_FROM,
            POLYSEMY: np.fmax(*self._separations) >= SEPARATION_FROM,
            SIMILAR: disputed & related & ~wrong_type,
        }

    def findings(self) -> Iterator[Finding]:
        """Those of the first word."""
        for cause, flagged in self.flags().items():
            if flagged[0]:
                yield Finding(cause, self._evidence(cause))

    def _evidence(self, cause: str) -> str:
        lemmas = self._other.vocabulary().lemmas
        word, neighbour = self._own.vocabulary().lemmas[self.words[0]], lemmas[self.neighbours[0]]
        partner = lemmas[self._partners[0]]
        if cause == ABSENT:
            return "The expected word is too rare, or of another class, to be a candidate."
        if cause == FALSE_FRIEND:
            return f"{word} and {neighbour} are spelled alike, which draws them together."
        if cause == SPARSE:
            rarer = int(np.nanargmin([values[0] for values in self._frequencies]))
            count = self._frequencies[rarer][0]
            times = "once" if count == 1 else f"{count:,.0f} times"
            return f"The corpus has {(word, partner)[rarer]} only {times}."
        if cause == HUB:
            return (
                f"{neighbour} attracts many words: {self._choosers[0]} of the {VOTERS:,} most "
                "frequent ones get it as their translation."
            )
        if cause == GENRE:
            return (
                f"{word} and {partner} occur in different genres: {self._genre_gap[0]:.0%} of "
                "their uses would have to move for them to match."
            )
        if cause == POLYSEMY:
            more = int(np.nanargmax([values[0] for values in self._separations]))
            return (
                f"The collocates of {(word, partner)[more]} fall into two groups that have little "
                f"in common (separation {self._separations[more][0]:.2f})."
            )
        if self.expected[0] == MISSING:
            collocate = self._own.vocabulary().lemmas[self._back[0]]
            return (
                f"{neighbour} translates back to {collocate}, which is collocate number "
                f"{self._collocate_rank[0]:.0f} of {word}: the topic fits, the type may not."
            )
        said = f"{neighbour} and {partner} share their topic (cosine {self._topical[0]:.2f})"
        if cause == SIMILAR:
            return f"{said}, so the neighbour may serve as well."
        return f"{said}, but not their verbs and modifiers (cosine {self._syntactic[0]:.2f})."

    @property
    def _own(self) -> LanguageParts:
        space = self.model.space
        return self.model.bundle.language((space.target if self.reverse else space.source).language)

    @property
    def _other(self) -> LanguageParts:
        space = self.model.space
        return self.model.bundle.language((space.source if self.reverse else space.target).language)

    @property
    def _partners(self) -> Ints:
        return np.where(self.expected == MISSING, self.neighbours, self.expected)

    @cached_property
    def _frequencies(self) -> tuple[Floats, Floats]:
        return signals.frequency(self._own, self.words), signals.frequency(
            self._other, self.expected
        )

    @cached_property
    def _separations(self) -> tuple[Floats, Floats]:
        return signals.separation(self._own, self.words), signals.separation(
            self._other, self.expected
        )

    @cached_property
    def _choosers(self) -> Ints:
        return hub_counts(self.model, reverse=self.reverse)[self.neighbours]

    @cached_property
    def _genre_gap(self) -> Floats:
        return signals.genre_gap(self._own, self.words, self._other, self._partners)

    @cached_property
    def _topical(self) -> Floats:
        return signals.topical_similarity(self._other, self.neighbours, self.expected)

    @cached_property
    def _syntactic(self) -> Floats:
        return signals.syntactic_similarity(self._other, self.neighbours, self.expected)

    @cached_property
    def _back(self) -> Ints:
        """The neighbour's own neighbour, where no word was expected and it is another word."""
        back = np.full(len(self.words), MISSING)
        if (open_ := (self.expected == MISSING) & ~self.absent).any():
            found = self.model.space.neighbours(self.neighbours[open_], 1, reverse=not self.reverse)
            back[open_] = found.ids[:, 0]
        return np.where(back == self.words, MISSING, back)

    @cached_property
    def _collocate_rank(self) -> Floats:
        return signals.collocate_rank(self._own, self.words, self._back)
