"""The English phrasal verbs of `tuned`, such as "put out". The paper counts them as "put".

Their ids follow the vocabulary's and their slots follow the others, so no stored number moves.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbfit.arrays import Arrays
from verbfit.preferences.teacher import Factors, Teacher
from verbfit.slots import Slots
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit.vocabulary import ENGLISH, Word


@dataclass(frozen=True, eq=False)
class PhrasalVerbs:
    """`arrays` are those of `pack`, and whatever the build has learnt since. Each `added_to`
    method returns a copy that has these verbs too.
    """

    arrays: Arrays

    @staticmethod
    def pack(words: list[Word], slots: Slots) -> Arrays:
        return slots.to_arrays() | {
            "ids": np.array([word.id for word in words], np.int32),
            "lemmas": pack_strings([word.lemma for word in words]),
            "frequencies": np.array([word.frequency for word in words], np.int32),
        }

    @cached_property
    def words(self) -> dict[str, Word]:
        ids, frequencies = self.arrays["ids"].tolist(), self.arrays["frequencies"].tolist()
        rows = zip(ids, unpack_strings(self.arrays["lemmas"]), frequencies, strict=True)
        return {lemma: Word(i, lemma, "verb", ENGLISH, count) for i, lemma, count in rows}

    @cached_property
    def slots(self) -> Slots:
        return Slots.from_arrays(self.arrays)

    def added_to_preferences(self, stored: Arrays) -> Arrays:
        arrays = dict(stored)
        for name in ("known", "animacy"):
            arrays[name] = np.pad(arrays[name], (0, len(self.words)))
        if "learnt.slots" in self.arrays:
            gaps = np.diff(self.arrays["learnt.slots"], prepend=arrays["learnt.gaps"].sum())
            arrays["learnt.gaps"] = np.append(arrays["learnt.gaps"], gaps)
            name = "learnt.directions"
            arrays[name] = np.concatenate([arrays[name], self.arrays[name]])
        return arrays

    def added_to_teacher(self, teacher: Teacher) -> Teacher:
        if "teacher.slots" not in self.arrays:
            return teacher
        ids = np.append(teacher.slots.ids, self.arrays["teacher.slots"])
        packed = np.concatenate([teacher.slots.packed, self.arrays["teacher.rows"]])
        return Teacher(Factors(ids, packed), teacher.nouns, teacher.units)

    def added_to_neighbours(self, stored: Arrays) -> Arrays:
        """Of the English space."""
        names = "neighbours", "drops"
        return dict(stored) | {name: np.hstack([stored[name], self.arrays[name]]) for name in names}
