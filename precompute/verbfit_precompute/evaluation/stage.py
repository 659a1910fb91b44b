"""The evaluation stage: the finished models and a recipe's gold standards in; figures out."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pandas as pd

from verbfit import evaluation
from verbfit.arrays import Arrays
from verbfit.evaluation import systems
from verbfit.model import Model, load_from
from verbfit.slots import Slots
from verbfit.storage import part_names
from verbfit.tables import read_dictionary
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksums
from verbfit_precompute.evaluation import extraction as quality
from verbfit_precompute.evaluation import measures
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.annotate import parser_key
from verbfit_precompute.stages.figures import pack_table
from verbfit_precompute.stages.gold import Gold, find_gold, read_positions
from verbfit_precompute.text.conllu import read_conllu

_PROBE_WORDS = 20_000
_Measure = Callable[[], pd.DataFrame]


def build_evaluation(build: Build, plan: BuildPlan) -> None:
    """Run it last: it measures every preset and baseline that the earlier stages made."""
    for language in plan.languages:
        if (gold := find_gold(plan, language)) == Gold():
            continue
        stage = _Stage(build, language, gold)
        for preset in load_from(build.bundle, language).presets:
            stage.measure_preset(load_from(build.bundle, language, preset))
        stage.measure_baselines(load_from(build.bundle, language, "paper"))
        if gold.parses:
            parser = plan.languages[language].parser
            build.make(
                part_names.figures("extraction", language),
                partial(_measure_extraction, gold, language, parser),
                settings=(parser_key(parser), checksums(gold.parses)),
            )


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
        store = self._storer(model, model.preset)
        if self.sets:
            measure = measures.default_k if self.language == ENGLISH else measures.every_k
            store("ratings", lambda: measure(model, self.sets))
        if self.language == ENGLISH:
            return
        if self.gold.dictionary:
            store("translations", lambda: self._translations(model))
        if not len(model.slots):
            return
        if self.sets:
            store("curves", lambda: measures.learning_curves(model, self.sets))
        if path := self.gold.positions:
            store("positions", lambda: measures.positions(model, read_positions(path)))
            store("position-curves", lambda: evaluation.position_curve(model, read_positions(path)))
        if self.gold.treebank:
            self._measure_treebank(model.with_slots(self.treebank))

    def measure_baselines(self, paper: Model) -> None:
        if not self.sets:
            return
        store = self._storer(paper, systems.SIMILARITY)
        store("ratings", lambda: measures.plain_similarity(paper, self.sets))
        for system, model in systems.baselines(paper):
            self._storer(model, system)("ratings", partial(measures.default_k, model, self.sets))

    def _measure_treebank(self, model: Model) -> None:
        store = self._storer(model, systems.with_treebank(model.preset))
        if self.sets:
            store("ratings", lambda: measures.default_k(model, self.sets))
        if path := self.gold.positions:
            store("positions", lambda: measures.positions(model, read_positions(path)))

    def _translations(self, model: Model) -> pd.DataFrame:
        words = self.gold.read_test_words()
        verdicts = evaluation.judge_translations(model, self.dictionary, words)
        return evaluation.translation_accuracy(verdicts)

    def _storer(self, model: Model, system: str) -> Callable[[str, _Measure], None]:
        needs = [part_names.vocabulary(code) for code in (self.language, ENGLISH)]
        settings = self.gold.checksums(), model.settings.k, behaviour(model, self.sets)

        def store(kind: str, measure: _Measure) -> None:
            self.build.make(
                part_names.figures(kind, f"{self.language}-{system}"),
                lambda: pack_table(measure().assign(language=self.language, system=system)),
                needs,
                settings,
            )

        return store


def behaviour(model: Model, sets: measures.RatingSets) -> str:
    """A digest of the model's answers: its settings live in code, which no part reflects."""
    digest = hashlib.sha256()
    words = np.arange(min(model.space.size(), _PROBE_WORDS))
    digest.update(model.space.neighbours(words, 1).ids.tobytes())
    digest.update(model.slots.heads.data.tobytes())
    for rated in sets.values():
        digest.update(model.score_table(rated)["plausibility"].to_numpy().round(4).tobytes())
    return digest.hexdigest()
