"""Why one word gets its translation: its neighbours, the evidence for them, and what went wrong."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from rapidfuzz.distance import OSA

from verbfit.arrays import MISSING
from verbfit.errors import QueryError, UnknownWordError
from verbfit.model import Model
from verbfit.presets import PAPER
from verbfit.probe import dimensions, sparsity
from verbfit.probe.diagnosis import Finding, Suspects
from verbfit.probe.entries import accepted_words
from verbfit.probe.judgement import Judgement, by_dictionary, by_expectation
from verbfit.probe.meanings import Meanings, rank_behind, translations_in_scores
from verbfit.probe.profiles import WordProfile, profile
from verbfit.probe.ranking import Ranking
from verbfit.probe.rounds import Round, rank_by_round
from verbfit.probe.signals import hub_counts
from verbfit.scoring.results import Sense, Translation, translations
from verbfit.scoring.sense_lists import find_sense
from verbfit.scoring.typed_senses import use_of
from verbfit.spaces.base import STORED_NEIGHBOURS
from verbfit.tables import alternatives
from verbfit.vocabulary import ENGLISH, Word

_LETTERS_PER_SLIP = 3


@dataclass(frozen=True)
class Pair:
    """The probed word and one word of the other language."""

    other: WordProfile
    # The other word's own nearest neighbour, and whether each is the other's (Eq. 4).
    back: Translation | None
    mutual: bool
    # How many frequent words have the other word as their nearest neighbour.
    choosers: int
    split: dimensions.Split


@dataclass(frozen=True)
class Rivalry:
    """An expected translation against the first one. `rank` is None if it is no candidate."""

    expected: Word
    rank: int | None
    candidates: int
    similarity: float | None
    differences: tuple[dimensions.Difference, ...]


class WordProbe:
    """Why a word gets its translation. `reverse` probes an English word.

    A noun with several senses is probed as scores use it: in its likeliest sense, or in the one
    that its article shows or that `sense` names. A verb is probed as it is used with `relation`.
    Under either preset, dimensions, rounds and thinning come from the paper's space. An expected
    translation may list several: "dew, rope".
    """

    def __init__(
        self,
        model: Model,
        word: str,
        pos: str = "noun",
        *,
        reverse: bool = False,
        sense: str | None = None,
        relation: str | None = None,
    ) -> None:
        if model.language == ENGLISH:
            raise QueryError("Load a source language, and probe English words with reverse=True.")
        self.model = model
        self.reverse = reverse
        self.reading = model.read(word, pos, reverse=reverse)
        self.word = self.reading.word
        space = model.space
        among = (find_sense(space, self.word.id, sense),) if sense else self.reading.senses
        given = [model.reader.relation(self.reading, relation)] if relation else []
        use = use_of(self.reading, *given)
        self._in_scores = (
            None if reverse else translations_in_scores(space, self.word.id, among, use)
        )
        if reverse:
            self.neighbours = model.nearest(self.word.id, STORED_NEIGHBOURS, reverse=True)
        else:
            found = self._in_scores or space.neighbours(np.array([self.word.id]), STORED_NEIGHBOURS)
            self.neighbours = translations(space.target, found.ids[0], found.similarities[0])
        if not self.neighbours:
            raise QueryError(f'"{self.word.lemma}" has no neighbour: its contexts are too few.')
        self._counts = model.bundle.count_space(model.language)
        self._others = model.space.source if reverse else model.space.target

    @cached_property
    def profile(self) -> WordProfile:
        return profile(self.model.bundle, self.word)

    @property
    def has_contexts(self) -> bool:
        """False for a rare word that `tuned` knows and whose contexts the model does not keep."""
        return self.word.id < self._counts.table(reverse=self.reverse).words

    def pair(self, other: str | None = None) -> Pair:
        """Why this neighbour: by default, the nearest."""
        partner = self._others[self.neighbours[0].id] if other is None else self._read(other)
        back = self._back(partner)
        chosen = hub_counts(self.model, reverse=self.reverse)
        exact = self.model.settings is PAPER
        return Pair(
            other=profile(self.model.bundle, partner),
            back=back,
            mutual=partner.id == self.neighbours[0].id and bool(back and back.id == self.word.id),
            choosers=int(chosen[partner.id]) if partner.id < len(chosen) else 0,
            split=dimensions.split(
                self._counts, self.word.id, partner.id, reverse=self.reverse, exact=exact
            ),
        )

    def why_not(self, expected: str) -> Rivalry:
        rival, nearest = self._read(expected), self.neighbours[0].id
        rank, similarity = self._rank(rival.id)
        return Rivalry(
            expected=rival,
            rank=rank,
            candidates=len(self.model.space.candidates(self.word.id, reverse=self.reverse)),
            similarity=similarity,
            differences=dimensions.differences(
                self._counts, self.word.id, nearest, rival.id, reverse=self.reverse
            ),
        )

    def judge(self, expected: str | None = None) -> Judgement:
        """Is the nearest neighbour right: the word that was `expected`, or in the dictionary?"""
        nearest = self.neighbours[0].word
        if expected is None:
            return by_dictionary(self.model, self.word, nearest)
        if (rival := self._expected(expected)) is None:
            sentence = f'{nearest} comes first. The corpus does not have "{expected}" at all.'
            return Judgement(False, None, sentence)
        return by_expectation(nearest, rival.lemma, self._rank(rival.id)[0])

    def diagnose(self, expected: str | None = None) -> list[Finding]:
        """The causes that the signals point to: none for a right translation, and without
        `expected` they are risks, not errors. A misspelt word raises UnknownWordError.
        """
        rival, absent = MISSING, False
        if expected is not None:
            word = self._expected(expected)
            rival = MISSING if word is None else word.id
            absent = rival not in self.model.space.candidates(self.word.id, reverse=self.reverse)
        if rival == self.neighbours[0].id:
            return []
        ids = np.array([[self.word.id], [self.neighbours[0].id], [rival]])
        suspects = Suspects(self.model, ids[0], ids[1], ids[2], np.array([absent]), self.reverse)
        return list(suspects.findings())

    def rounds(self, expected: str | None = None, k: int = 5) -> list[Round]:
        self._need_contexts()
        bundle, language = self.model.bundle, self.model.language
        rival = MISSING if expected is None else self._read(expected).id
        rankings = rank_by_round(bundle, language, self.word.id, reverse=self.reverse)
        return [
            Round(number, len(pairs), ranking.best(k), ranking.rank(rival))
            for number, (pairs, ranking) in enumerate(
                zip(bundle.rounds(language), rankings, strict=True)
            )
        ]

    def senses(self) -> list[Sense]:
        """The senses that `tuned` found for a source noun, under either preset; empty if one."""
        meanings = Meanings.of(self.model, reverse=self.reverse)
        return meanings.senses(self.word.id) if meanings else []

    def thin(
        self, sizes: Sequence[int] = sparsity.SIZES, draws: int = sparsity.DRAWS
    ) -> list[sparsity.Thinning]:
        """How the paper's translation fares if the word had fewer occurrences, for each size.

        The last step has all of the word's occurrences.
        """
        self._need_contexts()
        if draws < 1 or min(sizes, default=1) < 1:
            raise QueryError("Keep at least one occurrence, and draw at least once.")
        full = int(
            self._counts.neighbours(np.array([self.word.id]), 1, reverse=self.reverse).ids[0, 0]
        )
        if full == MISSING:
            raise QueryError(f'"{self.word.lemma}" has no neighbour in the paper\'s space.')
        fewer = sorted({size for size in sizes if size < self.word.frequency})
        return [
            sparsity.thin(self._counts, self.word, full, size, reverse=self.reverse, draws=draws)
            for size in (*fewer, self.word.frequency)
        ]

    def _back(self, partner: Word) -> Translation | None:
        if partner.id >= self.model.space.size(reverse=not self.reverse):
            return None
        return next(iter(self.model.nearest(partner.id, 1, reverse=not self.reverse)), None)

    def _read(self, typed: str) -> Word:
        """Of the translations that the text lists, as in "dew, rope", the one that ranks best."""
        for neighbour in self.neighbours:
            if neighbour.word == typed:
                return self._others[neighbour.id]
        reader, pos = self.model.bundle.reader(self._others.language), self.word.pos
        first, *others = alternatives(typed) or [typed]
        words = [] if self.reverse else accepted_words(self.model, typed, pos)
        for text in (first, *others):
            # A name is translated by a name: occidente by West, and not by west.
            exact = (self._others.find(spelling, pos) for spelling in (text, text.title()))
            words += [self._others[word] for word in exact if word != MISSING]
            with suppress(UnknownWordError):
                words.append(reader.read(text, pos, suggest=None).word)
        if not words:
            return reader.read(first, pos).word
        return min(dict.fromkeys(words), key=lambda word: self._rank(word.id)[0] or np.inf)

    def _expected(self, typed: str) -> Word | None:
        """None for a word that the corpus lacks, unless it looks like a slip of the finger."""
        try:
            return self._read(typed)
        except UnknownWordError as error:
            slips = max(len(error.word) // _LETTERS_PER_SLIP, 1)
            if any(OSA.distance(error.word.lower(), s.lower()) <= slips for s in error.suggestions):
                raise
            return None

    def _rank(self, rival: int) -> tuple[int | None, float | None]:
        """A candidate's rank and similarity; None for a word that is no candidate."""
        for place, neighbour in enumerate(self.neighbours, 1):
            if neighbour.id == rival:
                return place, neighbour.similarity
        space = self.model.space
        if self.word.id >= space.comparable(reverse=self.reverse):
            return None, None
        candidates = space.candidates(self.word.id, reverse=self.reverse)
        row = space.similarities(np.array([self.word.id]), candidates, reverse=self.reverse)[0]
        rank = Ranking(self._others, candidates, row).rank(rival)
        if rank is None:
            return None, None
        return rank_behind(len(self.neighbours), rank), float(row[candidates == rival][0])

    def _need_contexts(self) -> None:
        if not self.has_contexts:
            raise QueryError(
                f'"{self.word.lemma}" is too rare for the paper\'s space: the corpus has it '
                f"{self.word.frequency:,} times."
            )
