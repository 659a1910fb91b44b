"""An open model folder: its languages, and the parts that they share."""

import functools
import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Arrays, Floats, Ints
from verbfit.errors import QueryError
from verbfit.languages import get_language
from verbfit.loading.language import LanguageParts, WithPhrasalVerbs
from verbfit.loading.older import open_store
from verbfit.memo import once
from verbfit.preferences.teacher import Teacher
from verbfit.reading.reader import Reader
from verbfit.spaces.bootstrap import unpack_rounds
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.counts import CountSpace
from verbfit.spaces.dense import DenseSpace, Points
from verbfit.spaces.neighbours import StoredNeighbours
from verbfit.storage import part_names
from verbfit.storage.encoding import unpack_vectors
from verbfit.storage.packed import PackedVectors
from verbfit.storage.store import MANIFEST, Store, shipped_folder
from verbfit.vocabulary import ENGLISH


class Bundle:
    """Safe to share between threads."""

    def __init__(self, store: Store) -> None:
        self.store = store

    @property
    def languages(self) -> list[str]:
        """The source languages, then English."""
        folders = set(map(part_names.language_of, self.store.parts))
        codes = [code for code in folders if part_names.vocabulary(code) in self.store]
        return sorted(codes, key=lambda code: (code == ENGLISH, code))

    @property
    def source_languages(self) -> list[str]:
        return [code for code in self.languages if code != ENGLISH]

    def language_code(self, typed: str) -> str:
        """The code of one of this model's languages, given its code or English name."""
        for code in self.languages:
            if str(typed).strip().lower() in (code.lower(), get_language(code).name.lower()):
                return code
        raise QueryError(
            f'This model has no language "{typed}". Use {", ".join(self.languages)}, or build one '
            "with verbfit-build --language."
        )

    @once
    def language(self, language: str) -> LanguageParts:
        return LanguageParts(self.store, language)

    @once
    def tuned_side(self, language: str) -> LanguageParts | WithPhrasalVerbs:
        """A language as `tuned` sees it. English has its phrasal verbs, if the model has them."""
        parts = self.language(language)
        return WithPhrasalVerbs(parts, phrasal) if (phrasal := parts.phrasal_verbs()) else parts

    def reader(self, language: str) -> Reader:
        return self.language(language).reader()

    def contexts(self, language: str) -> ContextTable:
        return self.language(language).contexts()

    @once
    def rounds(self, language: str) -> list[Ints]:
        """The dimensions of each bootstrap round, from the cognate seeds to the final ones."""
        return unpack_rounds(self.store.read(part_names.paper_rounds(language)))

    @once
    def count_space(self, language: str) -> CountSpace:
        """The paper's bilingual space."""
        return CountSpace(
            self.language(language).vocabulary(),
            self.language(ENGLISH).vocabulary(),
            self.contexts,
            self.rounds(language)[-1],
            StoredNeighbours(self.store.read(part_names.paper_translations(language))),
        )

    @once
    def dense_space(self, language: str) -> DenseSpace:
        """The tuned space. That of English relates English words to each other."""

        def load_points(english_side: bool) -> Points:
            if language == ENGLISH:
                vectors = PackedVectors(self.packed_english())
                return Points(vectors, np.zeros(len(vectors), np.float32))
            arrays = self.store.read(part_names.tuned_vectors(language))
            if not english_side:
                return Points(PackedVectors(arrays["vectors"]), arrays["hubness"])
            projection = arrays["english.projection"].astype(np.float32)
            projected = PackedVectors(self.packed_english(), projection=projection)
            return Points(projected, arrays["english.hubness"])

        def read_senses() -> tuple[Arrays, Arrays] | None:
            nouns, verbs = part_names.noun_senses(language), part_names.verb_uses(language)
            return (self.store.read(nouns), self.store.read(verbs)) if verbs in self.store else None

        def read_phrasal() -> StoredNeighbours | None:
            name = part_names.phrasal_translations(language)
            return self._neighbours(name) if name in self.store else None

        stored = self.store.read(part_names.tuned_translations(language))
        if phrasal := self.language(language).phrasal_verbs():
            stored = phrasal.added_to_neighbours(stored)
        return DenseSpace(
            self.tuned_side(language).vocabulary(),
            self.tuned_side(ENGLISH).vocabulary(),
            load_points,
            tuple(stored["sizes"].tolist()),
            StoredNeighbours(stored),
            read_senses=read_senses,
            read_phrasal=read_phrasal,
        )

    @once
    def _neighbours(self, part: str) -> StoredNeighbours:
        return StoredNeighbours(self.store.read(part))

    @once
    def teacher(self) -> Teacher:
        """What the English language model expects in each English slot."""
        teacher = Teacher.from_arrays(self.store.read(part_names.TEACHER))
        phrasal = self.language(ENGLISH).phrasal_verbs()
        return phrasal.added_to_teacher(teacher) if phrasal else teacher

    def english_vectors(self) -> Floats:
        """What every source language is aligned with."""
        return unpack_vectors(self.packed_english())

    @once
    def packed_english(self) -> NDArray[np.int8]:
        """`english_vectors` as they are stored. All spaces share this one copy."""
        return self.store.read(part_names.tuned_vectors(ENGLISH))["vectors"]


def open_bundle(path: str | os.PathLike[str] | None = None) -> Bundle:
    """The shipped model, or the one in `path`. A folder is opened once until it is rebuilt."""
    folder = shipped_folder() if path is None else Path(path).expanduser().absolute()
    manifest = folder / MANIFEST
    return _open(folder, manifest.stat().st_mtime_ns if manifest.is_file() else None)


@functools.lru_cache(maxsize=4)
def _open(folder: Path, modified: int | None) -> Bundle:
    return Bundle(open_store(folder))
