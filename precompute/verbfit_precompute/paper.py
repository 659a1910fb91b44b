"""The bootstrap stage: two context tables in; each round's dimensions and the translations out."""

import numpy as np
from tqdm import tqdm

from verbfit.arrays import Arrays
from verbfit.spaces.base import STORED_NEIGHBOURS
from verbfit.spaces.bootstrap import bootstrap, cognate_seeds, pack_rounds
from verbfit.spaces.counts import CountSpace
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.build import Build

REVISION = 1


def build_paper_space(build: Build, language: str) -> None:
    bundle = build.bundle
    source, target = bundle.side(language).vocabulary(), bundle.side(ENGLISH).vocabulary()
    tables = [f"{code}/{part}" for code in (language, ENGLISH) for part in ("vocabulary", "contexts")]
    rounds = f"{language}/paper/rounds"

    def make_rounds() -> Arrays:
        steps = bootstrap(source, target, bundle.contexts, cognate_seeds(source, target))
        return pack_rounds(list(tqdm(steps, desc=f"Bootstrapping {language}", unit="round")))

    def make_translations() -> Arrays:
        space = CountSpace(source, target, bundle.contexts, bundle.rounds(language)[-1])
        return space.neighbours(np.arange(space.size()), STORED_NEIGHBOURS).to_arrays()

    build.make(rounds, make_rounds, tables, REVISION)
    build.make(f"{language}/paper/translations", make_translations, [*tables, rounds], REVISION)
