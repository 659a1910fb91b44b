"""The evaluation stage: the finished models and a recipe's gold standards in; figures out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

import pandas as pd

from verbfit import evaluation
from verbfit.arrays import Arrays
from verbfit.evaluation import systems
from verbfit.model import Model, load_from
from verbfit.presets import PAPER
from verbfit.slots import Slots
from verbfit.storage import part_names
from verbfit.tables import read_dictionary
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksums
from verbfit_precompute.evaluation import extraction as quality
from verbfit_precompute.evaluation import labelled, measures
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.annotate import parser_key
from verbfit_precompute.stages.figures import pack_table
from verbfit_precompute.stages.gold import Gold, find_gold, read_positions
from verbfit_precompute.text.treebanks import read_conllu

# The tables that this stage stores.
KINDS = (
    *("ratings", "held-out", "test-sets", "translations"),
    *("positions", "curves", "position-curves", "extraction"),
)
_Measure = Callable[[], pd.DataFrame]


def build_evaluation(build: Build, plan: BuildPlan) -> None:
    """Run it last: it measures every preset and baseline that the earlier stages made."""
    for language in plan.languages:
        if (gold := find_gold(plan, language)) == Gold():
            continue
        stage = _Stage(build, language, gold)
        for preset in load_from(build.bundle, language).presets:
            stage.measure_preset(_for_rescoring(load_from(build.bundle, language, preset)))
        stage.measure_baselines(load_from(build.bundle, language, "paper"))
        if gold.parses:
            parser = plan.languages[language].parser
            build.make(
                part_names.figures("extraction", language),
                partial(_measure_extraction, gold, language, parser),
                settings=(parser_key(parser), checksums(gold.parses)),
                code=(quality, read_conllu),
            )


def _for_rescoring(model: Model) -> Model:
    """The learning curves score each set sixty times, with the same English slots."""
    return replace(model, transfer=model.scorer.for_rescoring().transfer)


def _measure_extraction(gold: Gold, language: str, parser: str) -> Arrays:
    tables = (
        quality.measure(read_conllu(path), language, parser).assign(
            language=language, treebank=path.name.split(".")[0]
        )
        for path in gold.parses
    )
    return pack_table(pd.concat(tables))


@dataclass
class _Stage:
    build: Build
    language: str
    gold: Gold

    @cached_property
    def checksums(self) -> object:
        return self.gold.checksums()

    @cached_property
    def positions(self) -> pd.DataFrame:
        assert self.gold.positions
        return read_positions(self.gold.positions)

    @cached_property
    def sets(self) -> measures.RatingSets:
        return self.gold.read_ratings()

    @cached_property
    def dictionary(self) -> evaluation.Dictionary:
        assert self.gold.dictionary
        return evaluation.Dictionary(read_dictionary(self.gold.dictionary))

    @cached_property
    def treebank(self) -> Slots:
        assert self.gold.treebank
        vocabulary = self.build.bundle.language(self.language).vocabulary()
        return measures.treebank_slots(self.gold.treebank, vocabulary)

    def measure_preset(self, model: Model) -> None:
        store = partial(self._store, model.preset)
        if self.sets:
            measure = measures.default_k if self.language == ENGLISH else measures.every_k
            store("ratings", lambda: measure(model, self.sets))
        if halves := measures.held_out(self.sets):
            store("held-out", lambda: measures.default_k(model, halves))
        if self.gold.test_sets:
            store("test-sets", lambda: labelled.measure(model, self.gold.read_test_sets()))
        if self.language == ENGLISH:
            return
        if self.gold.dictionary:
            store("translations", lambda: self._translations(model))
        if len(model.slots):
            self._measure_mapping(model)

    def measure_baselines(self, paper: Model) -> None:
        if not self.sets:
            return
        similarity = partial(measures.plain_similarity, paper, self.sets)
        self._store(systems.SIMILARITY, "ratings", similarity)
        for system, model in systems.baselines(paper):
            self._store(system, "ratings", partial(measures.default_k, model, self.sets))

    def _measure_mapping(self, model: Model) -> None:
        """With the large parse, with a small treebank in its place, and with no source syntax."""
        preset, sets, path = model.preset, self.sets, self.gold.positions

        def measure(
            system: str, slots: Callable[[], Slots], rho: Callable[..., pd.DataFrame]
        ) -> None:
            changed = cache(lambda: model.with_slots(slots()))
            if sets:
                self._store(system, "ratings", lambda: rho(changed(), sets))
            if path:
                self._store(system, "positions", lambda: self._positions(changed()))

        if sets:
            self._store(preset, "curves", lambda: measures.learning_curves(model, sets))
        if path:
            self._store(preset, "positions", lambda: self._positions(model))
            self._store(
                preset, "position-curves", lambda: evaluation.position_curve(model, self.positions)
            )
        if self.gold.treebank:
            measure(systems.with_treebank(preset), lambda: self.treebank, measures.default_k)
        if preset != PAPER.name:
            nothing = partial(Slots.empty, len(model.vocabulary))
            measure(systems.without_syntax(preset), nothing, measures.unmapped)

    def _positions(self, model: Model) -> pd.DataFrame:
        table = measures.positions(model, self.positions)
        return table if len(model.slots) else table[~table["mapping"]]

    def _translations(self, model: Model) -> pd.DataFrame:
        words = self.gold.read_test_words()
        verdicts = evaluation.judge_translations(model, self.dictionary, words)
        return evaluation.translation_accuracy(verdicts)

    def _store(self, system: str, kind: str, measure: _Measure) -> None:
        self.build.make(
            part_names.figures(kind, f"{self.language}-{system}"),
            lambda: pack_table(measure().assign(language=self.language, system=system)),
            model_parts(self.build),
            self.checksums,
        )


def model_parts(build: Build) -> list[str]:
    """Whatever a figure may depend on."""
    return sorted(n for n in build.parts if not n.startswith((part_names.FIGURES, part_names.WORK)))
