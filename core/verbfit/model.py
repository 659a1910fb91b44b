"""One language under one preset: the library's public face."""

import dataclasses
import hashlib
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from verbfit.errors import QueryError
from verbfit.loading.bundle import Bundle, open_bundle
from verbfit.memo import once
from verbfit.preferences.base import Preferences
from verbfit.presets import CUSTOM, Preset, available_presets, choose_preset
from verbfit.reading.reader import Reading
from verbfit.scoring import batch
from verbfit.scoring.events import explain_event
from verbfit.scoring.explain import Explainer
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.results import Edits, Event, Position, Result, Sense, Translation, translations
from verbfit.scoring.scale import Scale
from verbfit.scoring.scorer import Scorer
from verbfit.scoring.sense_lists import senses_of
from verbfit.scoring.sentences import SentenceEvent, explain_sentence
from verbfit.scoring.typed_senses import translate_readings
from verbfit.slots import Slots
from verbfit.spaces.base import IdentitySpace, Space
from verbfit.storage import part_names
from verbfit.transfer.base import Transfer
from verbfit.transfer.maximum import MaximumTransfer
from verbfit.transfer.weighted import WeightedTransfer
from verbfit.vocabulary import ENGLISH, Vocabulary

if TYPE_CHECKING:
    import pandas as pd

    from verbfit.lexicon import Lexicon, LexiconSource
    from verbfit.lexicon.matching import MatchedLexicon


@dataclass(frozen=True, eq=False)
class Model:
    """`reader` turns typed words into ids, and `scorer` scores those. Threads may share a model."""

    bundle: Bundle
    language: str
    settings: Preset
    transfer: Transfer
    # The source slots, whose seen head words decide the argument mapping.
    slots: Slots
    # With a lexicon: what became of its lines, and the same model without it.
    matched: "MatchedLexicon | None" = None
    uncorrected: "Model | None" = None
    # For a custom model, the preset whose scale still fits its scores, if any.
    rated_as: str = ""

    def __repr__(self) -> str:
        own = f", lexicon={self.lexicon.name!r}" if self.lexicon else ""
        return f"Model(language={self.language!r}, preset={self.preset!r}{own})"

    @property
    def lexicon(self) -> "Lexicon | None":
        return self.matched.lexicon if self.matched else None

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
    def vocabulary(self) -> Vocabulary:
        return self.space.source

    @cached_property
    def reader(self) -> InputReader:
        def find_idiom(language: str, phrases: list[str], head: str) -> str | None:
            # The wordnets are imported on first use, so that scoring starts sooner.
            from verbfit.classes import idioms

            return idioms.find_idiom(self.bundle, language, phrases, head)

        fallbacks = self.settings.fallbacks
        readers, languages = self.bundle.reader, self.bundle.languages
        return InputReader(self.space, self.slots, readers, fallbacks, find_idiom, languages)

    @cached_property
    def scorer(self) -> Scorer:
        store, part = self.bundle.store, part_names.scale(ENGLISH, self.rated_as or self.preset)
        scale = Scale.from_arrays(store.read(part)) if part in store else None
        built = store.manifest.get("languages", {}).get(self.language, {})
        warning = built.get("warnings", {}).get(self.preset, "")
        return Scorer(
            self.transfer, self.slots, self.settings.k, scale, warning, built.get("note", "")
        )

    @property
    def _explainer(self) -> Explainer:
        return Explainer(self.scorer, self.reader, self.preset)

    def score(
        self,
        verb: str,
        relation: str,
        noun: str,
        k: int | None = None,
        mapping: bool = True,
        edits: Edits | None = None,
    ) -> Result:
        """How plausible the triple is, with every step. `mapping=False` keeps the position."""
        return self._explainer.explain(verb, relation, noun, k, mapping, edits or Edits())

    def score_event(
        self, verb: str, arguments: Mapping[str, str], k: int | None = None, mapping: bool = True
    ) -> Event:
        """A verb with nouns by relation, each given the others: {"subj": "Koch", "obj": "Brot"}."""
        return explain_event(self._explainer, verb, arguments, k, mapping)

    def score_sentence(
        self, sentence: str, k: int | None = None, mapping: bool = True
    ) -> list[SentenceEvent]:
        """An event for each clause: first that of a *marked* word, or the main one. Needs spaCy."""
        return explain_sentence(self._explainer, sentence, k, mapping)

    def translate(
        self, word: str, pos: str = "noun", k: int = 10, reverse: bool = False
    ) -> list[Translation]:
        """The k nearest English words (Eq. 2); with `reverse`, those of an English word."""
        if not isinstance(k, int | np.integer) or k < 1:
            raise QueryError(f"k is {k!r}. Ask for one translation or more.")
        reading = self.read(word, pos, reverse=reverse)
        if reverse:
            return self.nearest(reading.word.id, k, reverse=True)
        k = min(k, self.space.candidate_limit())
        found = translate_readings(self.space, [reading], k, self.transfer.corrections)
        return translations(self.space.target, found.ids[0], found.similarities[0])

    def senses(self, noun: str) -> list[Sense]:
        """The noun's senses, the commonest first. Under `paper`, and in English, there is one."""
        word = self.read(noun, "noun").word.id
        return senses_of(self.space, word, lambda: self.bundle.contexts(self.language))

    def nearest(self, word: int, k: int, *, reverse: bool = False) -> list[Translation]:
        """`translate`, for a word id."""
        ids = np.array([word])
        found = self.space.neighbours(
            ids, min(k, self.space.candidate_limit(reverse=reverse)), reverse=reverse
        )
        other = self.space.source if reverse else self.space.target
        return translations(other, found.ids[0], found.similarities[0])

    def translate_table(
        self, words: Iterable[str], pos: str = "noun", k: int = 10
    ) -> "pd.DataFrame":
        """Many words at once, a row for each translation. A word without any gets a `status`."""
        return batch.translate_table(self.reader, self.transfer, words, pos, self.scorer.check_k(k))

    def map_argument(self, verb: str, relation: str, english_verb: str) -> list[Position]:
        """The positions of the English verb that the source position can map to, best first."""
        return self._explainer.map_argument(verb, relation, english_verb)

    def score_table(
        self, frame: "pd.DataFrame", k: int | None = None, mapping: bool = True
    ) -> "pd.DataFrame":
        """A copy with the scores added. A row without one has NaN, and the reason as `status`.

        The table may hold triples, good and bad nouns, a column for each role, or sentences.
        """
        from verbfit.scoring.table import TableScorer, score_table

        scorer = TableScorer(self.scorer, self.reader, self.scorer.check_k(k), mapping)
        return score_table(scorer, frame, self.describe(k, mapping))

    def describe(self, k: int | None = None, mapping: bool = True) -> str:
        """The settings, for a methods section: "de tuned k=10 mapping=yes build 5f0c2e9a"."""
        checksums = sorted(part.sha256 for part in self.bundle.store.parts.values())
        build = hashlib.sha256("".join(checksums).encode()).hexdigest()[:8]
        settings = f"k={self.scorer.check_k(k)} mapping={'yes' if mapping else 'no'}"
        own = f" lexicon {self.lexicon.label}" if self.lexicon else ""
        return f"{self.language} {self.preset} {settings} build {build}{own}"

    def read(self, typed: str, pos: str, *, reverse: bool = False, suggest: bool = True) -> Reading:
        """The word that the user means, or UnknownWordError. `reverse` reads English."""
        return self.reader.word(typed, pos, reverse=reverse, suggest=suggest)

    def with_lexicon(self, lexicon: "Lexicon | LexiconSource | None") -> "Model":
        """With these corrections in place of any that it has; with None, the model as built."""
        model = self.uncorrected or self
        if lexicon is None:
            return model
        from verbfit.lexicon.applying import apply_lexicon

        if not (applied := apply_lexicon(lexicon, model.transfer, model.reader)):
            return model
        matched, transfer, reader = applied
        corrected = dataclasses.replace(
            model, transfer=transfer, slots=reader.slots, matched=matched, uncorrected=model
        )
        vars(corrected)["reader"] = reader
        return corrected

    def with_space(self, space: Space) -> "Model":
        """Translating through another space, such as an earlier round of the bootstrap."""
        return self._with(self.with_lexicon(None).transfer.replace(space=space), same_scale=True)

    def with_preferences(self, preferences: Preferences) -> "Model":
        """Another model of the English corpus, such as a class-based one. All else stays."""
        transfer = self.with_lexicon(None).transfer.with_preferences(preferences)
        # Only `tuned` brings the other model's scores to its own scale.
        return self._with(transfer, same_scale=isinstance(transfer, WeightedTransfer))

    def with_slots(self, slots: Slots) -> "Model":
        """With these source triples, such as a treebank's, in place of all the model's own."""
        model = self.with_lexicon(None)
        model = dataclasses.replace(model, slots=slots, transfer=model.transfer.with_slots(slots))
        return model.with_lexicon(self.lexicon)

    def monolingual(self, preferences: Preferences | None = None) -> "Model":
        """The baseline that never translates: by default, Eq. 1 on the language's own triples."""
        preferences = preferences or self.bundle.language(self.language).similarity_preferences()
        model = self.with_lexicon(None)
        space = IdentitySpace(model.vocabulary, preferences.words)
        return model._with(MaximumTransfer(space, preferences), same_scale=False)

    def _with(self, transfer: Transfer, *, same_scale: bool) -> "Model":
        """With another transfer. That is no longer the preset, so it is called "custom"."""
        settings = dataclasses.replace(self.settings, name=CUSTOM)
        rated_as = (self.rated_as or self.preset) if same_scale else ""
        model = self.with_lexicon(None)
        model = dataclasses.replace(model, settings=settings, transfer=transfer, rated_as=rated_as)
        return model.with_lexicon(self.lexicon)


def load(
    language: str,
    preset: str | None = None,
    path: str | os.PathLike[str] | None = None,
    lexicon: "Lexicon | LexiconSource | None" = None,
) -> Model:
    """A language of the shipped model, or of the one in `path`, under "tuned" or "paper".

    `lexicon` is a file or frame of the user's own translations, with the columns source and target.
    """
    return load_from(open_bundle(path), language, preset).with_lexicon(lexicon)


def load_from(bundle: Bundle, language: str, preset: str | None = None) -> Model:
    code = bundle.language_code(language)
    return _assemble(bundle, code, choose_preset(bundle, code, preset))


@once
def _assemble(bundle: Bundle, language: str, preset: Preset) -> Model:
    transfer = preset.transfer(bundle, language)
    slots = (
        transfer.preferences.slots if transfer.monolingual else bundle.language(language).slots()
    )
    return Model(bundle, language, preset, transfer, slots)
