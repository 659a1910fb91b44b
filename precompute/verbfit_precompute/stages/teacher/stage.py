"""The teacher stage: English words and slots in; the nouns that a language model expects out."""

import functools

import numpy as np

from verbfit.arrays import Arrays, Ints
from verbfit.errors import InputError
from verbfit.loading.language import LanguageParts
from verbfit.preferences.teacher import Factors, Teacher
from verbfit.relations import ANY_PREPOSITION, OBJECT, SUBJECT, preposition_of
from verbfit.slots import Slots
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH, Vocabulary, Word
from verbfit_precompute.engine.build import Build
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.teacher.language_model import LanguageModel
from verbfit_precompute.stages.teacher.prompts import QUESTIONS, is_listed, verb_forms
from verbfit_precompute.stages.teacher.table import NounTable, low_rank

RANK = 160
# A rarer word is asked about only if a word list has it.
FEWEST_TOKENS = {"verb": 30, "noun": 15}
# A prepositional slot is asked about only if it was seen with at least FEWEST_HEADS different
# nouns, and has more than SMALLEST_SHARE of its verb's arguments.
FEWEST_HEADS, SMALLEST_SHARE = 3, 0.02


def build_teacher(build: Build, plan: BuildPlan) -> None:
    """A recipe without [teacher] leaves the part out, and its model borrows the shipped one."""
    if (model := language_model(build, plan)) is None:
        return
    needs = [part_names.slots(ENGLISH), part_names.tuned_preferences(ENGLISH)]
    compute = functools.partial(ask_teacher, model, build.bundle.language(ENGLISH))
    build.make(part_names.TEACHER, compute, needs, model.name, [ask_teacher])
    build.manifest["languages"][ENGLISH]["teacher"] = plan.sections["teacher"]


def language_model(build: Build, plan: BuildPlan) -> LanguageModel | None:
    if (section := plan.sections.get("teacher")) is None:
        return None
    if not isinstance(section, dict) or not isinstance(section.get("model"), str):
        raise InputError('The recipe\'s [teacher] needs model = "NAME". See assets/recipe.toml.')
    return LanguageModel(section["model"], build.cache / "teacher")


def _verbs_and_nouns(model: LanguageModel, english: LanguageParts) -> tuple[Ints, Ints, NounTable]:
    vocabulary = english.vocabulary()
    lemmas, vectors = vocabulary.lemmas, english.prototype_preferences().vectors
    verbs = _real(vocabulary, vocabulary.ids("verb"), "verb")
    verbs = verbs[[lemmas[verb].isalpha() for verb in verbs]]
    nouns = vocabulary.common_nouns(len(vocabulary))
    nouns = _real(vocabulary, nouns[vectors.knows(nouns)], "noun")
    return verbs, nouns, NounTable(model, [lemmas[noun] for noun in nouns], vectors[nouns])


def ask_teacher(model: LanguageModel, english: LanguageParts) -> Arrays:
    lemmas, slots = english.vocabulary().lemmas, english.slots()
    verbs, nouns, table = _verbs_and_nouns(model, english)
    forms = {verb: verb_forms(lemmas[verb]) for verb in verbs.tolist()}

    asked, tables = [], []
    for relation in (OBJECT, SUBJECT):
        asked.append(slots.find(verbs, [relation] * len(verbs)))
        tables.append(table.factors(QUESTIONS[relation], list(forms.values())))
    frequent = (slots.distinct_heads >= FEWEST_HEADS) & (slots.shares > SMALLEST_SHARE)
    prepositions = np.array([preposition_of(name) or "" for name in slots.relations])
    prepositions = prepositions[slots.relation_ids]
    asked.append(np.flatnonzero(frequent & (prepositions != "") & np.isin(slots.verbs, verbs)))
    fillers = [forms[slots.verbs[slot]] | {"preposition": prepositions[slot]} for slot in asked[-1]]
    tables.append(table.factors(QUESTIONS[ANY_PREPOSITION], fillers))
    left, right = low_rank(tables, RANK)
    return Teacher.pack(np.concatenate(asked), left, nouns, right).to_arrays()


def ask_about_more_verbs(
    model: LanguageModel, english: LanguageParts, teacher: Teacher, words: list[Word], slots: Slots
) -> Factors:
    """The rows that these verbs' subjects and objects would have in the finished `teacher`."""
    verbs, _, table = _verbs_and_nouns(model, english)
    # A noun's fit is measured against its fit with the usual verbs, so those are asked about too.
    usual = [verb_forms(english.vocabulary().lemmas[verb]) for verb in verbs.tolist()]
    new, ids = [verb_forms(word.lemma) for word in words], np.array([word.id for word in words])
    unmix = np.linalg.pinv(teacher.nouns.packed * teacher.units).T
    asked, rows = [], []
    for relation in (OBJECT, SUBJECT):
        found, places = slots.matches(ids, [relation] * len(ids))
        left, right = table.factors(QUESTIONS[relation], usual, new)
        asked.append(found)
        rows.append(left[len(usual) + places] @ (right.T @ unmix))
    packed = np.rint(np.concatenate(rows)).clip(-127, 127).astype(np.int8)
    return Factors(np.arange(len(packed)), packed).renumbered(np.concatenate(asked))


def _real(vocabulary: Vocabulary, words: Ints, pos: str) -> Ints:
    frequent = vocabulary.frequencies[words] >= FEWEST_TOKENS[pos]
    return words[frequent | [is_listed(vocabulary.lemmas[word], pos) for word in words]]
