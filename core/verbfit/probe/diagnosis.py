"""From measured signals to the likely causes of a wrong translation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints
from verbfit.loading.language import LanguageParts
from verbfit.model import Model
from verbfit.probe import signals
from verbfit.probe.meanings import Meanings
from verbfit.probe.signals import VOTERS, hub_counts

ABSENT = "translation missing"
HOMONYMY = "homonymy"
FALSE_FRIEND = "false friend"
SPARSE = "sparse data"
HUB = "hub"
WRONG_TYPE = "related word of the wrong type"
GENRE = "genre mismatch"
POLYSEMY = "polysemy"
SIMILAR = "similar word"
# From the most specific to the least, since a word's first cause is its diagnosis.
CAUSES = (ABSENT, HOMONYMY, FALSE_FRIEND, WRONG_TYPE, SIMILAR, SPARSE, HUB, GENRE, POLYSEMY)
# The order of the bits in a model's verdicts. Those of format 1 lack the last.
STORED_CAUSES = (
    ABSENT, FALSE_FRIEND, SPARSE, HUB, WRONG_TYPE, GENRE, POLYSEMY, SIMILAR, HOMONYMY
)  # fmt: skip
_KEEP = "Keep the right translation in your lexicon"
# What a user can do about each cause.
REMEDIES = {
    ABSENT: "Keep a commoner English synonym in your lexicon.",
    HOMONYMY: "Under tuned, a slot may choose the other sense, and so may an article or plural. "
    "If you only ever mean that one, keep it in your lexicon.",
    FALSE_FRIEND: f"{_KEEP}.",
    WRONG_TYPE: f"Scores will suffer, since verbs choose by type. {_KEEP}.",
    SIMILAR: f"Scores will hardly suffer. {_KEEP} if the difference matters to your items.",
    SPARSE: f"{_KEEP}, use a commoner synonym, or build the language from more text.",
    HUB: f"{_KEEP}.",
    GENRE: f"{_KEEP}, or build the language with more text of the missing genre.",
    POLYSEMY: "Keep the meaning that you need in your lexicon, or use a synonym that has only one.",
}

# The paper's two examples of sparse data have 120 and 180 occurrences.
SPARSE_BELOW = 200
HUB_FROM = 6
GENRE_GAP_FROM = 0.5
COLLOCATE_WITHIN = 10
SAME_TOPIC_FROM = 0.15
SAME_TYPE_FROM = 0.15
_SYNONYMS = 5


@dataclass(frozen=True)
class Finding:
    cause: str
    # What was measured, in a sentence.
    evidence: str
    # What the user can do about it.
    remedy: str


@dataclass(frozen=True, eq=False)
class Suspects:
    """Words whose translations are to be diagnosed: Tau, with alley as its nearest neighbour and
    dew as the expected translation. That is MISSING if nobody has named one.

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
            HOMONYMY: self._homonyms,
            # Bank does mean bank, so its spelling is not to blame.
            FALSE_FRIEND: disputed & alike & ~self._homonyms,
            SPARSE: np.fmin(*self._frequencies) < SPARSE_BELOW,
            HUB: self._choosers >= HUB_FROM,
            WRONG_TYPE: wrong_type & ~self._homonyms,
            GENRE: self._genre_gap >= GENRE_GAP_FROM,
            POLYSEMY: (self._rivals[1] != MISSING) & ~self._homonyms,
            SIMILAR: disputed & related & ~wrong_type & ~self._homonyms,
        }

    def findings(self) -> Iterator[Finding]:
        """The causes that the first of the words shows, in the order of CAUSES."""
        flags = self.flags()
        for cause in (cause for cause in CAUSES if flags[cause][0]):
            synonym = self._commoner_synonym() if cause == SPARSE else ""
            yield Finding(cause, self._evidence(cause), REMEDIES[cause] + synonym)

    def _commoner_synonym(self) -> str:
        """A sentence naming a frequent word that does get the expected translation, if any does."""
        space, expected = self.model.space, self.expected[:1]
        if self.absent[0] or not 0 <= expected[0] < space.comparable(reverse=not self.reverse):
            return ""
        vocabulary = self._own.vocabulary()
        others = space.neighbours(expected, _SYNONYMS, reverse=not self.reverse).ids[0]
        others = others[(others != MISSING) & (vocabulary.frequencies[others] >= SPARSE_BELOW)]
        others = others[space.neighbours(others, 1, reverse=self.reverse).ids[:, 0] == expected]
        if not len(others):
            return ""
        english = self._other.vocabulary().lemmas[expected[0]]
        return f" {vocabulary.lemmas[others[0]]} is common, and is translated as {english}."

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
        if cause == HOMONYMY:
            senses = map(self._sense, (self.neighbours, self.expected))
            return f"{word} has separate senses: {' and '.join(senses)}."
        if cause == POLYSEMY:
            first, rival = (lemmas[ids[0]] for ids in self._rivals)
            return f"{word} lies between {first} and {rival}, which have little in common."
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
        own = signals.frequency(self._own, self.words)
        return own, signals.frequency(self._other, self.expected)

    def _sense(self, translations: Ints) -> str:
        """A translation with its sense, as "bench (about 24% of its uses, beside sitzen)"."""
        name, meanings = self._other.vocabulary()[translations[0]].lemma, self._meanings
        sense = meanings and meanings.sense_of(int(self.words[0]), int(translations[0]))
        if not sense:
            return name
        company = ", ".join(sense.collocates[:3])
        return f"{name} (about {sense.share:.0%} of its uses, beside {company})"

    @property
    def _meanings(self) -> Meanings | None:
        return Meanings.of(self.model, reverse=self.reverse)

    @cached_property
    def _homonyms(self) -> Bools:
        if self._meanings is None:
            return np.zeros(len(self.words), bool)
        return self._meanings.separate(self.words, self.neighbours, self.expected) & ~self.absent

    @cached_property
    def _rivals(self) -> tuple[Ints, Ints]:
        none = np.full(len(self.words), MISSING)
        return self._meanings.rivals(self.words) if self._meanings else (none, none)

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
        """What each neighbour translates back to. MISSING if that is the word itself, or if an
        expected translation makes this sign needless.
        """
        back = np.full(len(self.words), MISSING)
        if (open_ := (self.expected == MISSING) & ~self.absent).any():
            found = self.model.space.neighbours(self.neighbours[open_], 1, reverse=not self.reverse)
            back[open_] = found.ids[:, 0]
        return np.where(back == self.words, MISSING, back)

    @cached_property
    def _collocate_rank(self) -> Floats:
        return signals.collocate_rank(self._own, self.words, self._back)
