"""The tuned stage: counts, parses and pretrained vectors in; the parts of `tuned` out."""

from collections.abc import Callable
from functools import partial

import numpy as np

from verbfit.arrays import Arrays, Floats
from verbfit.spaces.dense import CORRECTIONS
from verbfit.storage.encoding import unpack_counts
from verbfit.transfer.weighted import WeightedTransfer, Weighting
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import WORK, Build
from verbfit_precompute.stages.counting.dependencies import Dependencies
from verbfit_precompute.stages.tuned import spaces, views
from verbfit_precompute.stages.tuned.preferences import Settings, make_preferences
from verbfit_precompute.stages.tuned.prior import learn_prior

REVISION = 1


def build_views(
    build: Build, language: str, pretrained: Callable[[], Floats | None], origin: object
) -> None:
    """`origin` identifies the pretrained vectors."""
    windows, parses = (f"{WORK}{language}/{name}" for name in ("windows", "dependencies"))

    def compute() -> Arrays:
        counts = unpack_counts("counts", build.read(windows))
        found = {views.WINDOW: views.count_view(counts)}
        if parses in build.parts:
            dependencies = Dependencies.from_arrays(build.read(parses))
            found[views.SYNTAX] = views.syntax_view(dependencies, counts.shape[0])
        if (vectors := pretrained()) is not None:
            found[views.PRETRAINED] = views.centred(vectors)
        return {name: view.astype(np.float16) for name, view in found.items()}

    needs = [name for name in (f"{language}/vocabulary", windows, parses) if name in build.parts]
    build.make(views_part(language), compute, needs, (REVISION, origin))


def build_tuned(build: Build, language: str) -> None:
    """English comes first. Each language needs its views."""
    build_space(build, language)
    if f"{language}/slots" in build.parts:
        build_preferences(build, language)
        if language != ENGLISH:
            build_prior(build, language)


def views_part(language: str) -> str:
    return f"{WORK}{language}/views"


def build_space(build: Build, language: str) -> None:
    side, english = build.bundle.language(language), build.bundle.language(ENGLISH)

    def compute() -> Arrays:
        found = build.read(views_part(language))
        if language == ENGLISH:
            return spaces.english_space(found, side)
        seeds = build.bundle.rounds(language)[-1]
        vectors = build.bundle.english_vectors()
        return spaces.source_space(found, side, english.vocabulary(), vectors, seeds)

    needs = [views_part(language), f"{language}/forms"]
    if language != ENGLISH:
        needs += [f"{language}/paper/rounds", f"{ENGLISH}/tuned/vectors"]
    # The translations are a part of their own, as scoring needs nothing else of the space.
    whole = f"{WORK}{language}/tuned-space"
    build.make(whole, compute, needs, (REVISION, CORRECTIONS))
    for name, stored in (("translations", True), ("vectors", False)):
        build.make(f"{language}/tuned/{name}", partial(_select, build, whole, stored), [whole])


def _select(build: Build, part: str, translations: bool) -> Arrays:
    arrays = build.read(part).items()
    return {k: v for k, v in arrays if (k in ("neighbours", "drops", "sizes")) == translations}


def build_preferences(build: Build, language: str) -> None:
    side = build.bundle.language(language)

    def compute() -> Arrays:
        found = build.read(views_part(language))
        return make_preferences(found, side.vocabulary(), side.slots())

    needs = [views_part(language), f"{language}/slots"]
    build.make(f"{language}/tuned/preferences", compute, needs, (REVISION, Settings()))


def build_prior(build: Build, language: str) -> None:
    bundle = build.bundle

    def compute() -> Arrays:
        preferences = bundle.language(ENGLISH).prototype_preferences()
        transfer = WeightedTransfer(bundle.dense_space(language), preferences)
        return learn_prior(transfer, bundle.language(language).slots()).to_arrays()

    needs = [f"{language}/slots", f"{language}/tuned/translations", f"{ENGLISH}/tuned/preferences"]
    build.make(f"{language}/tuned/positions", compute, needs, (REVISION, Weighting()))
