"""What a model knows about one language. Each part loads when it is first needed."""

from dataclasses import dataclass

from verbfit.arrays import Ints
from verbfit.loading.phrasal import PhrasalVerbs
from verbfit.memo import once
from verbfit.preferences.prototype import PrototypePreferences
from verbfit.preferences.similarity import SimilarityPreferences
from verbfit.reading.forms import Forms
from verbfit.reading.reader import Reader
from verbfit.slots import Slots
from verbfit.spaces.contexts import ContextTable
from verbfit.storage import part_names
from verbfit.storage.encoding import unpack_counts, unpack_strings
from verbfit.storage.store import Store
from verbfit.vocabulary import ENGLISH, Vocabulary, Word


@dataclass(frozen=True)
class Genres:
    names: list[str]
    # Genres by word ids, for the words that have a context vector.
    frequencies: Ints
    # Words of running text in each genre.
    tokens: Ints


class LanguageParts:
    def __init__(self, store: Store, language: str) -> None:
        self.store = store
        self.language = language

    @once
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.from_arrays(
            self.language, self.store.read(part_names.vocabulary(self.language))
        )

    @once
    def reader(self) -> Reader:
        return Reader(
            self.vocabulary(),
            lambda: Forms.from_arrays(self.store.read(part_names.forms(self.language))),
            self._count_arguments,
            self._find_phrasal_verb,
        )

    def phrasal_verbs(self) -> PhrasalVerbs | None:
        # A build asks before it has made them, so their absence is not remembered.
        stored = self.language == ENGLISH and part_names.PHRASAL_VERBS in self.store
        return self._phrasal_verbs() if stored else None

    @once
    def _phrasal_verbs(self) -> PhrasalVerbs:
        return PhrasalVerbs(self.store.read(part_names.PHRASAL_VERBS))

    def _find_phrasal_verb(self, lemma: str) -> Word | None:
        return phrasal.words.get(lemma) if (phrasal := self.phrasal_verbs()) else None

    def _count_arguments(self, verb: int, relation: str) -> int:
        phrasal = self.phrasal_verbs() if verb >= len(self.vocabulary()) else None
        return (phrasal.slots if phrasal else self.slots()).count(verb, relation)

    @once
    def genres(self) -> Genres:
        arrays = self.store.read(part_names.genres(self.language))
        return Genres(unpack_strings(arrays["genres"]), arrays["frequencies"], arrays["tokens"])

    @once
    def genders(self) -> Ints | None:
        """By word id, a noun's usual gender as an index into GENDERS; None without the part."""
        name = part_names.genders(self.language)
        return self.store.read(name)["codes"] if name in self.store else None

    @once
    def contexts(self) -> ContextTable:
        return ContextTable.from_arrays(self.store.read(part_names.contexts(self.language)))

    @once
    def slots(self) -> Slots:
        """Without those of phrasal verbs, but in the same memory."""
        if phrasal := self.phrasal_verbs():
            return self.slots_with(phrasal).of_first_words(len(self.vocabulary()))
        return self._read_slots()

    @once
    def slots_with(self, phrasal: PhrasalVerbs) -> Slots:
        return self._read_slots().followed_by(phrasal.slots)

    def _read_slots(self) -> Slots:
        if part_names.slots(self.language) not in self.store:
            return Slots.empty(len(self.vocabulary()))
        return Slots.from_arrays(self.store.read(part_names.slots(self.language)))

    @once
    def similarity_preferences(self) -> SimilarityPreferences:
        """Eq. 1 on this language's own triples."""
        syntax = unpack_counts("counts", self.store.read(part_names.syntax(self.language)))
        return SimilarityPreferences(self.slots(), syntax)

    @once
    def prototype_preferences(self) -> PrototypePreferences:
        arrays = self.store.read(part_names.tuned_preferences(self.language))
        return PrototypePreferences.from_arrays(self.slots(), self.vocabulary(), arrays)


class WithPhrasalVerbs:
    """The parts of English that `tuned` scores with, each with the phrasal verbs at its end."""

    def __init__(self, english: LanguageParts, phrasal: PhrasalVerbs) -> None:
        self._english, self._phrasal = english, phrasal

    @once
    def vocabulary(self) -> Vocabulary:
        return self._english.vocabulary().with_words(list(self._phrasal.words.values()))

    def slots(self) -> Slots:
        return self._english.slots_with(self._phrasal)

    @once
    def prototype_preferences(self) -> PrototypePreferences:
        arrays = self._english.store.read(part_names.tuned_preferences(ENGLISH))
        arrays = self._phrasal.added_to_preferences(arrays)
        return PrototypePreferences.from_arrays(self.slots(), self.vocabulary(), arrays)
