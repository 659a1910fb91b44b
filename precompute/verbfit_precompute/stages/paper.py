"""The bootstrap stage: two context tables in; each round's dimensions and the translations out."""

from collections.abc import Sequence

import numpy as np

from verbfit.arrays import Arrays
from verbfit.languages import get_language
from verbfit.spaces.counts import CountSpace
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.progress import progress
from verbfit_precompute.stages.bootstrap import bootstrap, pack_rounds
from verbfit_precompute.stages.translations import translate_all
from verbfit_precompute.text.seeds import Pair, starting_pairs


def build_paper_space(build: Build, language: str, listed: Sequence[Pair]) -> None:
    """`listed` seeds go before the cognates."""
    bundle = build.bundle
    source, target = bundle.language(language).vocabulary(), bundle.language(ENGLISH).vocabulary()
    tables = [
        part(code)
        for code in (language, ENGLISH)
        for part in (part_names.vocabulary, part_names.contexts)
    ]
    rounds = part_names.paper_rounds(language)

    def make_rounds() -> Arrays:
        # The paper chose a rule for the cognates of each of its languages. Others get one for all.
        seeds = starting_pairs(source, target, listed, loans=not get_language(language).has_rules)
        steps = bootstrap(source, target, bundle.contexts, seeds)
        return pack_rounds(list(progress(steps, "Rounds done")))

    def make_translations() -> Arrays:
        space = CountSpace(source, target, bundle.contexts, bundle.rounds(language)[-1])
        return translate_all(space, np.arange(space.size()), space.size()).to_arrays()

    build.make(rounds, make_rounds, tables, listed, [build_paper_space])
    translations = part_names.paper_translations(language)
    build.make(translations, make_translations, [*tables, rounds], code=[build_paper_space])
