"""The phrasal stage: the English corpus and WordNet's verbs in; a part of its own out."""

from functools import partial

import numpy as np

from verbfit.arrays import Arrays
from verbfit.classes.wordnet.inventory import SenseInventory
from verbfit.loading.bundle import Bundle
from verbfit.loading.language import WithPhrasalVerbs
from verbfit.loading.phrasal import PhrasalVerbs
from verbfit.preferences.teacher import Teacher
from verbfit.storage import part_names
from verbfit.storage.encoding import pack_vectors, unpack_vectors
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksums
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.annotate import parser_key
from verbfit_precompute.stages.phrasal.counts import count_phrasal_verbs
from verbfit_precompute.stages.phrasal.translations import translate_by_phrasal_verbs
from verbfit_precompute.stages.phrasal.vectors import guess_vectors, nearest_verbs
from verbfit_precompute.stages.teacher.language_model import LanguageModel
from verbfit_precompute.stages.teacher.stage import ask_about_more_verbs, language_model
from verbfit_precompute.stages.tuned.preferences import FEWEST_HEADS, learn_directions

_WORDNET = part_names.sense_inventory(ENGLISH, "verb")


def build_phrasal_verbs(build: Build, plan: BuildPlan) -> None:
    """It needs the recipe's [phrasal_verbs], and WordNet from its [classes]."""
    if "phrasal_verbs" not in plan.sections or _WORDNET not in build.parts:
        return
    english, own = build.bundle.language(ENGLISH), plan.languages[ENGLISH]
    wordnet = SenseInventory.from_arrays(build.read(_WORDNET))
    count = partial(count_phrasal_verbs, english, wordnet.lemmas, own, build.cache)
    needs = [_WORDNET, part_names.forms(ENGLISH), part_names.slots(ENGLISH)]
    settings = checksums(own.files), own.encoding, parser_key(own.parser)
    build.make(part_names.PHRASAL_COUNTS, count, needs, settings, [count_phrasal_verbs])
    if not (counted := PhrasalVerbs(build.read(part_names.PHRASAL_COUNTS))).words:
        return
    model = language_model(build, plan)
    needs = [part_names.PHRASAL_COUNTS, part_names.tuned_preferences(ENGLISH)]
    needs += [part_names.tuned_vectors(ENGLISH)] + [part_names.TEACHER] * bool(model)
    learn = partial(_learn, build.bundle, counted, wordnet, model)
    build.make(part_names.PHRASAL_VERBS, learn, needs)


def build_phrasal_translations(build: Build, plan: BuildPlan) -> None:
    """Each source language needs its space."""
    if not (phrasal := build.bundle.language(ENGLISH).phrasal_verbs()):
        return

    def translate(language: str) -> Arrays:
        projection = build.read(part_names.tuned_vectors(language))["english.projection"]
        vectors = unpack_vectors(phrasal.arrays["vectors"]) @ projection.astype(np.float32)
        space = build.bundle.dense_space(language)
        return translate_by_phrasal_verbs(space, phrasal.arrays["ids"], vectors)

    for code in plan.source_languages:
        needs = [part_names.tuned_vectors(code), part_names.tuned_translations(code)]
        needs += [part_names.PHRASAL_VERBS, part_names.tuned_vectors(ENGLISH)]
        build.make(part_names.phrasal_translations(code), partial(translate, code), needs)


def _learn(
    bundle: Bundle, counted: PhrasalVerbs, wordnet: SenseInventory, model: LanguageModel | None
) -> Arrays:
    """For these verbs, all that the other stages have learnt for those of one word."""
    english, words = bundle.language(ENGLISH), list(counted.words.values())
    preferences, first = (
        WithPhrasalVerbs(english, counted).prototype_preferences(),
        len(english.slots()),
    )
    slots = first + np.flatnonzero(counted.slots.distinct_heads >= FEWEST_HEADS)
    slots = slots[preferences.informed(slots)]
    directions = pack_vectors(learn_directions(preferences, slots))
    arrays = {**counted.arrays, "learnt.slots": slots, "learnt.directions": directions}

    verbs, space = np.array([word.id for word in words]), bundle.english_vectors()
    vectors = guess_vectors(preferences, wordnet, space, verbs)
    others = english.vocabulary().ids("verb", len(space))
    arrays["vectors"] = pack_vectors(vectors)
    arrays |= nearest_verbs(vectors, verbs, space, others).to_arrays()
    if model:
        teacher = Teacher.from_arrays(bundle.store.read(part_names.TEACHER))
        asked = ask_about_more_verbs(model, english, teacher, words, counted.slots)
        arrays |= {"teacher.slots": first + asked.ids, "teacher.rows": asked.packed}
    return arrays
