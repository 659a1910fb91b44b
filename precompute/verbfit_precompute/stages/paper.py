"""The bootstrap stage: two context tables in; each round's dimensions and the translations out."""

import numpy as np

from verbfit.arrays import Arrays, Ints
from verbfit.spaces.base import STORED_NEIGHBOURS
from verbfit.spaces.bootstrap import cognate_seeds
from verbfit.spaces.counts import CountSpace
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.progress import progress
from verbfit_precompute.stages.bootstrap import bootstrap, pack_rounds


def build_paper_space(build: Build, language: str, extra_seeds: Ints | None = None) -> None:
    """`extra_seeds` are pairs of word ids that go before the cognates."""
    bundle = build.bundle
    source, target = bundle.language(language).vocabulary(), bundle.language(ENGLISH).vocabulary()
    tables = [
        part(code)
        for code in (language, ENGLISH)
        for part in (part_names.vocabulary, part_names.contexts)
    ]
    rounds = part_names.paper_rounds(language)

    def make_rounds() -> Arrays:
        seeds = cognate_seeds(source, target)
        if extra_seeds is not None:
            taken = np.isin(seeds[:, 0], extra_seeds[:, 0]) | np.isin(
                seeds[:, 1], extra_seeds[:, 1]
            )
            seeds = np.concatenate([extra_seeds, seeds[~taken]], dtype=np.int32)
        steps = bootstrap(source, target, bundle.contexts, seeds)
        return pack_rounds(list(progress(steps, "Rounds done")))

    def make_translations() -> Arrays:
        space = CountSpace(source, target, bundle.contexts, bundle.rounds(language)[-1])
        return space.neighbours(np.arange(space.size()), STORED_NEIGHBOURS).to_arrays()

    given = None if extra_seeds is None else extra_seeds.tolist()
    build.make(rounds, make_rounds, tables, given, [build_paper_space])
    build.make(
        part_names.paper_translations(language),
        make_translations,
        [*tables, rounds],
        code=[build_paper_space],
    )
