"""The tuned stage: counts, parses and pretrained vectors in; the parts of `tuned` out."""

from collections.abc import Callable

import numpy as np

from verbfit.arrays import Arrays, Floats
from verbfit.encoding import unpack_counts
from verbfit_precompute.build import WORK, Build
from verbfit_precompute.counting.dependencies import Dependencies
from verbfit_precompute.tuned import views

REVISION = 1
# English words that can be a translation, and source words that keep their vector.
ENGLISH_WORDS = 30_000
SOURCE_WORDS = 20_000
ENGLISH_DIMENSIONS = 400


def build_views(
    build: Build, language: str, pretrained: Callable[[], Floats] | None, origin: object
) -> None:
    """`origin` identifies the pretrained vectors."""
    windows, parses = (f"{WORK}{language}/{name}" for name in ("windows", "dependencies"))

    def compute() -> Arrays:
        counts = unpack_counts("counts", build.read(windows))
        found = {views.WINDOW: views.count_view(counts)}
        if parses in build.parts:
            dependencies = Dependencies.from_arrays(build.read(parses))
            found[views.SYNTAX] = views.syntax_view(dependencies, counts.shape[0])
        if pretrained:
            found[views.PRETRAINED] = views.centred(pretrained())
        return {name: view.astype(np.float16) for name, view in found.items()}

    needs = [name for name in (f"{language}/vocabulary", windows, parses) if name in build.parts]
    build.make(f"{WORK}{language}/views", compute, needs, (REVISION, origin))
