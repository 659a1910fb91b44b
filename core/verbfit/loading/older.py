"""Brings a model that was built earlier, or without a language model, to today's shape as it opens.

No other code knows of formats. What such a model lacks, it borrows from the shipped one.
"""

import copy
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from verbfit.arrays import Arrays
from verbfit.loading.language import LanguageParts
from verbfit.loading.reliability import mean_similarity, preset_warnings, seeds_recovered
from verbfit.preferences.teacher import Teacher
from verbfit.storage import part_names
from verbfit.storage.store import Store, shipped_folder
from verbfit.vocabulary import ENGLISH

FIRST_FORMAT = (
    "This model is of format 1, so it lacks the senses of nouns and verbs, animacy, and slots "
    "learnt against negatives. Build it again to get them."
)
# From this format on, a tuned score is the log of odds, and older scales do not fit it.
_LOG_ODDS = 3


@dataclass(frozen=True)
class CompletedStore(Store):
    def read(self, name: str) -> Arrays:
        if name == part_names.TEACHER and name not in self:
            return _borrowed_teacher(LanguageParts(self, ENGLISH))
        arrays = super().read(name)
        if name.endswith(part_names.tuned_preferences("")) and "animacy" not in arrays:
            # No slot has a learnt direction, and every noun is as likely to be a person as not.
            arrays["animacy"] = np.full(len(arrays["known"]), 5, np.uint8)
            arrays["learnt.gaps"] = np.empty(0, np.int32)
            arrays["learnt.directions"] = arrays["vectors"][:0]
        return arrays


def open_store(folder: Path) -> Store:
    store = Store.open(folder)
    manifest, parts = copy.deepcopy(store.manifest), dict(store.parts)
    version, scale = manifest["format_version"], part_names.scale(ENGLISH, "tuned")
    if version < _LOG_ODDS or scale not in parts:
        shipped = Store.open(shipped_folder())
        parts |= {name: shipped.parts[name] for name in shipped.parts.keys() & {scale}}
    for code, language in manifest.get("languages", {}).items() if version < _LOG_ODDS else ():
        if part_names.paper_translations(code) in store:
            language["warnings"] = _warnings(store, code)
        if version == 1:
            language["note"] = FIRST_FORMAT
    return CompletedStore(manifest, parts, folder)


def _warnings(store: Store, language: str) -> dict[str, str]:
    """Builds printed these before format 3, and did not store them."""
    tokens = int(store.read(part_names.vocabulary(language))["tokens"])
    figures = seeds_recovered(store, language), mean_similarity(store, language)
    return preset_warnings(tokens, *figures)


def _borrowed_teacher(english: LanguageParts) -> Arrays:
    """The shipped model's, with this model's numbers for its slots and nouns."""
    store = Store.open(shipped_folder())
    shipped, teacher = (
        LanguageParts(store, ENGLISH),
        Teacher.from_arrays(store.read(part_names.TEACHER)),
    )
    lemmas, own, slots = shipped.vocabulary().lemmas, english.vocabulary(), shipped.slots()
    nouns = np.array([own.find(lemmas[noun], "noun") for noun in teacher.nouns.ids.tolist()])
    asked = teacher.slots.ids
    verbs = np.array([own.find(lemmas[verb], "verb") for verb in slots.verbs[asked].tolist()])
    numbers = english.slots().find(verbs, [*map(slots.relation, asked.tolist())])
    by_slot, by_noun = teacher.slots.renumbered(numbers), teacher.nouns.renumbered(nouns)
    return Teacher(by_slot, by_noun, teacher.units).to_arrays()
