"""One language under one preset: the library's public face."""

import contextlib
import dataclasses
import itertools
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse
from verbfit.errors import QueryError, UnknownWordError
from verbfit.loading.bundle import Bundle, open_bundle
from verbfit.loading.language import LanguageParts
from verbfit.memo import once
from verbfit.preferences.base import Preferences
from verbfit.presets import Preset, available_presets, choose_preset
from verbfit.reading.reader import Reading
from verbfit.relations import parse_relation
from verbfit.scoring import batch, explain
from verbfit.scoring.results import Edits, Position, Result, Translation
from verbfit.slots import Slots
from verbfit.spaces.base import STORED_NEIGHBOURS, IdentitySpace, Space
from verbfit.transfer.base import Queries, Transfer
from verbfit.transfer.maximum import MaximumTransfer
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH, Vocabulary

if TYPE_CHECKING:
    import pandas as pd

MAX_K = STORED_NEIGHBOURS


@dataclass(frozen=True, eq=False)
class Model:
    """Safe to share between threads."""

    bundle: Bundle
    language: str
    settings: Preset
    transfer: Transfer
    # The source slots, whose seen head words decide the argument mapping.
    slots: Slots

    def __repr__(self) -> str:
        return f"Model(language={self.language!r}, preset={self.preset!r})"

    @property
    def preset(self) -> str:
        return self.settings.name

    @property
    def presets(self) -> list[str]:
        """The presets that this language has, the default first."""
        return [preset.name for preset in available_presets(self.bundle, self.language)]

    @property
    def space(self) -> Space:
        return self.transfer.space

    @property
    def parts(self) -> LanguageParts:
        return self.bundle.language(self.language)

    @property
    def vocabulary(self) -> Vocabulary:
        return self.parts.vocabulary()

    def score(
        self,
        verb: str,
        relation: str,
        noun: str,
        k: int | None = None,
        mapping: bool = True,
        edits: Edits | None = None,
    ) -> Result:
        """The plausibility of the triple by Eq. 6, or by Eq. 5 with `mapping=False`."""
        readings = self.read(verb, "verb"), self.read(noun, "noun")
        return explain.explain(
            self, *readings, relation, self.check_k(k), mapping, edits or Edits()
        )

    def translate(
        self, word: str, pos: str = "noun", k: int = 10, reverse: bool = False
    ) -> list[Translation]:
        """The k nearest English words (Eq. 2); with `reverse`, those of an English word."""
        if not isinstance(k, int | np.integer) or k < 1:
            raise QueryError(f"k is {k!r}. Ask for one translation or more.")
        return self.nearest(self.read(word, pos, reverse).word.id, k, reverse)

    def nearest(self, word: int, k: int, reverse: bool = False) -> list[Translation]:
        """`translate`, for a word id."""
        ids = np.array([word])
        found = self.space.neighbours(ids, min(k, self.space.candidate_limit(reverse)), reverse)
        other = self.space.source if reverse else self.space.target
        return explain.translations(other, found.ids[0], found.similarities[0])

    def translate_table(
        self, words: Iterable[str], pos: str = "noun", k: int = 10
    ) -> "pd.DataFrame":
        """Many words at once, a row for each translation. A word without any gets a `status`."""
        return batch.translate_table(self, words, pos, self.check_k(k))

    def map_argument(self, verb: str, relation: str, english_verb: str) -> list[Position]:
        """The positions of the English verb that the source position can map to, best first."""
        return explain.map_argument(self, self.read(verb, "verb"), relation, english_verb)

    def score_table(
        self, frame: "pd.DataFrame", k: int | None = None, mapping: bool = True
    ) -> "pd.DataFrame":
        """A copy with `plausibility` and `status`. A row without a score has NaN and the reason."""
        return batch.score_table(self, frame, self.check_k(k), mapping)

    def read(self, typed: str, pos: str, reverse: bool = False, suggest: bool = True) -> Reading:
        """The word that the user means, or UnknownWordError. `reverse` reads English."""
        language = (self.space.target if reverse else self.space.source).language
        limit, fallbacks = self.space.size(reverse), self.settings.fallbacks
        reader = self.bundle.language(language).reader()
        reading = reader.read(typed, pos, limit=limit, fallbacks=fallbacks, suggest=suggest)
        if fallbacks and not reverse and not self.space.translates(reading.word.id):
            for word, name in reader.stand_ins(reading.word.lemma, pos, limit):
                if self.space.translates(word):
                    both = ", then ".join(dict.fromkeys(filter(None, (reading.fallback, name))))
                    return dataclasses.replace(reading, word=self.vocabulary[word], fallback=both)
        return reading

    def search(self, typed: str) -> list[Reading]:
        """Every word of either language that the text can mean, the most literal first."""
        found = []
        for english, pos in itertools.product((False, True), PARTS_OF_SPEECH):
            with contextlib.suppress(UnknownWordError):
                found.append(self.read(typed, pos, english, suggest=False))
        return sorted(
            found,
            key=lambda r: (
                bool(r.fallback),
                r.word.lemma != typed.strip(),
                len(r.steps),
                r.word.id,
            ),
        )

    def read_relation(self, verb: int, typed: str) -> str:
        """The position as the model stores it: "im" is pobj:in, and a personal a is obj."""
        return self.slots.stored_relation(verb, parse_relation(typed), self.language)

    def queries(
        self, verbs: Ints, relations: list[str], k: int, heads: "Sparse | None" = None
    ) -> Queries:
        """Source slots ready for `transfer.plan`. `heads` replaces their seen head words."""
        seen = self.slots.seen(verbs, relations) if heads is None else heads
        return Queries(verbs, relations, self.space.neighbours(verbs, k), seen, self.slots)

    def score_nouns(
        self, verb: int, relation: str, nouns: Ints, k: int | None = None, mapping: bool = True
    ) -> Floats:
        """The plausibility of many nouns in one slot, all given by word id."""
        queries = self.queries(np.array([verb]), [relation], self.check_k(k))
        plan = self.transfer.plan(queries, mapping)
        return self.transfer.slot_scores(plan, self.transfer.translate_nouns(nouns))

    def check_k(self, k: int | None) -> int:
        if k is None:
            return self.settings.k
        if not isinstance(k, int | np.integer) or not 1 <= k <= MAX_K:
            raise QueryError(f"k is {k!r}. Use a whole number from 1 to {MAX_K}.")
        return int(k)

    def with_space(self, space: Space) -> "Model":
        """Another space, such as an earlier bootstrap round, before the same English model."""
        return dataclasses.replace(self, transfer=self.transfer.with_space(space))

    def with_preferences(self, preferences: Preferences) -> "Model":
        """Another English model behind the paper's Eq. 5 and 6."""
        space = self.space
        if self.language == ENGLISH:
            space = IdentitySpace(self.vocabulary, preferences.words)
        return dataclasses.replace(self, transfer=MaximumTransfer(space, preferences))

    def with_slots(self, slots: Slots) -> "Model":
        """Argument mappings from other source triples, such as a treebank's."""
        return dataclasses.replace(self, slots=slots)

    def monolingual(self, preferences: Preferences | None = None) -> "Model":
        """The baseline that never translates: by default, Eq. 1 on the language's own triples."""
        preferences = preferences or self.parts.similarity_preferences()
        space = IdentitySpace(self.vocabulary, preferences.words)
        return dataclasses.replace(self, transfer=MaximumTransfer(space, preferences))


def load(
    language: str, preset: str | None = None, path: str | os.PathLike[str] | None = None
) -> Model:
    """A language of the shipped model, or of the one in `path`, under "tuned" or "paper"."""
    return load_from(open_bundle(path), language, preset)


def load_from(bundle: Bundle, language: str, preset: str | None = None) -> Model:
    code = bundle.language_code(language)
    return _assemble(bundle, code, choose_preset(bundle, code, preset))


@once
def _assemble(bundle: Bundle, language: str, preset: Preset) -> Model:
    transfer = preset.transfer(bundle, language)
    return Model(bundle, language, preset, transfer, bundle.language(language).slots())
