"""The ablation stage: what each piece of `tuned` is worth."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, cast

import numpy as np
import pandas as pd

from verbfit import evaluation
from verbfit.arrays import Arrays
from verbfit.languages import get_language
from verbfit.model import Model, load_from
from verbfit.preferences.prototype import PrototypePreferences, Settings
from verbfit.presets import TUNED
from verbfit.spaces.base import Space
from verbfit.spaces.dense import Adjustments, Points
from verbfit.storage import part_names
from verbfit.tables import read_dictionary
from verbfit.transfer.formula import WITNESSES, Witness
from verbfit.transfer.positions import Matching, PositionPrior
from verbfit.transfer.weighted import WeightedTransfer
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.evaluation import labelled
from verbfit_precompute.evaluation.stage import model_parts
from verbfit_precompute.evaluation.weights import fit_weights
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.effort import THOROUGH, AlignmentSettings
from verbfit_precompute.stages.figures import pack_table
from verbfit_precompute.stages.gold import Gold, find_gold, read_positions
from verbfit_precompute.stages.tuned import alignment, spaces, views

WHOLE = "Whole preset"
# A variant, a measure, and one language's or one rating set's value.
_Row = tuple[str, str, float]
# By the name of a witness, all the others, with their weights fitted again.
_Fewer = Mapping[str, Sequence[Witness]]


def build_ablation(build: Build, plan: BuildPlan) -> None:
    models = {code: load_from(build.bundle, code, TUNED.name) for code in plan.languages}
    golds = {code: find_gold(plan, code) for code in models}

    earlier = evaluation.stored_table(build.bundle, "ablation")

    def compute() -> Arrays:
        sets = {model: golds[code].read_test_sets() for code, model in models.items()}
        sets = {model: own for model, own in sets.items() if {"pairs", "events"} <= own.keys()}
        fewer = {w.name: [other for other in WITNESSES if other is not w] for w in WITNESSES[:-1]}
        fewer = {name: fit_weights(sets, rest) for name, rest in fewer.items() if sets}
        rows = [row for code, m in models.items() for row in agreement(m, golds[code], fewer)]
        for code in plan.source_languages:
            rows += _accuracies(build, models[code], golds[code], earlier)
        table = pd.DataFrame(rows, columns=["variant", "measure", "value"])
        means = table.groupby(["variant", "measure"], sort=False).mean()
        return pack_table(means.reset_index())

    files = [gold.checksums() for gold in golds.values()]
    build.make(part_names.figures("ablation"), compute, model_parts(build), files)


def _changes(fewer: _Fewer) -> dict[str, Callable[[Model], Model]]:
    def preset(**changes: Any) -> Callable[[Model], Model]:
        return lambda m: dataclasses.replace(m, settings=dataclasses.replace(m.settings, **changes))

    def weighting(**changes: Any) -> Callable[[Model], Model]:
        return lambda m: _with(m, weighting=dataclasses.replace(_of(m).weighting, **changes))

    def matching(**changes: Any) -> Callable[[Model], Model]:
        return weighting(matching=Matching(**changes))

    return {
        WHOLE: dataclasses.replace,
        "No stand-ins for unknown words": preset(fallbacks=False),
        "One English verb": preset(k=1),
        "One English noun": weighting(nouns=1),
        "The noun does not pick the verb": weighting(
            corpus_choice=0, teacher_choice=0, attested_choice=0
        ),
        **{f"Without the witness {name}": partial(_with, witnesses=w) for name, w in fewer.items()},
        "No learning against negatives": _preferences(learnt=False),
        "No level for each slot": _preferences(level_weight=0),
        "No discount for parser confusions": _preferences(confusion=0),
        "No verb in adjuncts": _preferences(verb_weight=0),
        "No learning across verbs": _with_first_guess,
        "No competition for positions": matching(rival_share=2),
        "No mapping": lambda model: _with(model, prior=None),
    }


def _of(model: Model) -> WeightedTransfer:
    return cast(WeightedTransfer, model.transfer)


def _with(model: Model, **attributes: object) -> Model:
    return dataclasses.replace(model, transfer=model.transfer.replace(**attributes))


def _preferences(learnt: bool = True, **settings: float) -> Callable[[Model], Model]:
    def change(old: PrototypePreferences) -> PrototypePreferences:
        kept = old.learnt
        if kept and not learnt:
            kept = dataclasses.replace(kept, slots=kept.slots[:0])
        words = old.slots, old.vocabulary, old.vectors
        return PrototypePreferences(*words, kept, Settings(**settings))

    def changed(model: Model) -> Model:
        english, own = change(_of(model).prototypes), _of(model).own
        return _with(model, preferences=english, prototypes=english, own=own and change(own))

    return changed


def _with_first_guess(model: Model) -> Model:
    learnt, english = _of(model).prior, _of(model).preferences.slots.relations
    return _with(model, prior=learnt and PositionPrior.first_guess(learnt.relations, english))


def agreement(model: Model, gold: Gold, fewer: _Fewer) -> Iterator[_Row]:
    """Each variant's rho on each rating set, and its shares of triples and positions right."""
    sets = gold.read_ratings()
    pairs = {kind: rows for kind, rows in gold.read_test_sets().items() if kind == "pairs"}
    positions = read_positions(gold.positions) if gold.positions else None
    for variant, change in _changes(fewer).items():
        changed = change(model)
        for rated in sets.values():
            kind = "Translated" if rated["translated"].all() else get_language(model.language).name
            scores = changed.score_table(rated)["plausibility"]
            yield variant, f"{kind} rho", evaluation.rho(rated["rating"], scores)
        if pairs:
            right = labelled.measure(changed, pairs)["accuracy"][0]
            yield (
                variant,
                "English triples" if model.language == ENGLISH else "Other triples",
                right,
            )
        if positions is not None:
            judged = evaluation.judge_positions(changed, positions)
            accuracies = evaluation.position_accuracy(judged).set_index("positions")["accuracy"]
            for group in ("shifted", "unshifted"):
                yield variant, group.capitalize(), accuracies[group]


def _accuracies(build: Build, model: Model, gold: Gold, earlier: pd.DataFrame) -> Iterator[_Row]:
    """A build that keeps a model's spaces has no views to vary, and keeps the `earlier` figures."""
    measure = f"{get_language(model.language).name} words"
    if part_names.views(model.language) not in build.parts:
        yield from (row for row in earlier.itertuples(index=False, name=None) if row[1] == measure)
        return
    if not gold.dictionary:
        return
    dictionary, words = (
        evaluation.Dictionary(read_dictionary(gold.dictionary)),
        gold.read_test_words(),
    )
    for variant, space in _spaces(build, model):
        verdicts = evaluation.judge_translations(model.with_space(space), dictionary, words)
        accuracy = evaluation.translation_accuracy(verdicts)["accuracy"][0]
        yield variant, measure, accuracy


def _spaces(build: Build, model: Model) -> Iterator[tuple[str, Space]]:
    """A view is taken from the source language only, as for a language that lacks it."""
    source, target = model.space.source, model.space.target
    english, seeds = build.bundle.english_vectors(), build.bundle.rounds(model.language)[-1]
    found = build.read(part_names.views(model.language))

    def points(
        chosen: Mapping[str, Any], fit: AlignmentSettings = THOROUGH.fit
    ) -> tuple[Points, Points]:
        rows = spaces.source_features(chosen, build.bundle.language(model.language))
        order = np.arange(len(english))
        fitted, _ = alignment.align(source, target, rows, english, seeds, fit, order)
        own, other = alignment.project(fitted, rows, english)
        return Points(own, np.zeros(len(own))), Points(
            other, spaces.english_hubness(other, own, order, THOROUGH)
        )

    yield WHOLE, model.space
    whole = points(found)
    for variant, adjustments in (
        ("No hub penalty", Adjustments(hub_penalty=0)),
        ("No spelling bonus", Adjustments(spelling_bonus=0)),
    ):
        yield variant, alignment.space_of(source, target, *whole, adjustments)
    one_fit = AlignmentSettings(round_words=())
    yield "No iteration", alignment.space_of(source, target, *points(found, one_fit))
    for variant, view in (
        ("No window counts", views.WINDOW),
        ("No pretrained vectors", views.PRETRAINED),
    ):
        if rest := {name: found[name] for name in found.keys() - {view, views.SYNTAX}}:
            yield variant, alignment.space_of(source, target, *points(rest))
