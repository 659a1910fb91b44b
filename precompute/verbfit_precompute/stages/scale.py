"""The scale stage: a curve from raw scores to ratings, the one thing fitted to ratings."""

import dataclasses
from collections.abc import Mapping
from functools import partial

import numpy as np
import pandas as pd

from verbfit.arrays import Arrays, Floats
from verbfit.loading.bundle import Bundle
from verbfit.model import load_from
from verbfit.presets import TUNED, Preset, available_presets
from verbfit.scoring.scale import HIGHEST, LOWEST, Scale
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.gold import Gold, find_gold, is_held_out


def build_scales(build: Build, plan: BuildPlan) -> None:
    """One for each preset, from every language's `ratings` of the verbs that are not held out."""
    golds = {code: find_gold(plan, code) for code in plan.languages}
    golds = {code: Gold(g.ratings, test_sets=g.test_sets) for code, g in golds.items() if g.ratings}
    needs = sorted(
        name for name in build.parts if part_names.language_of(name) in (*golds, ENGLISH)
    )
    needs = [name for name in needs if not name.endswith("/scale")]
    files = [gold.checksums() for gold in golds.values()]
    for preset in available_presets(build.bundle, ENGLISH) if golds else ():
        compute = partial(_make_scale, build.bundle, preset, golds)
        build.make(part_names.scale(ENGLISH, preset.name), compute, needs, files)


def fit_scale(
    scores: Floats, ratings: Floats, weights: Floats, middle: float | None = None
) -> Scale:
    """The curve that spreads the scores as the ratings are spread: it takes the lowest tenth of
    the one to the lowest tenth of the other, and so on. A regression would draw all to the middle.
    If the score that means 4 is given as `middle`, only the width is fitted.
    """
    from scipy.optimize import least_squares

    shares = np.linspace(0.01, 0.99, 99)
    scores, ratings = (
        np.quantile(values, shares, weights=weights, method="inverted_cdf")
        for values in (scores, ratings)
    )

    def scale(curve: Floats) -> Scale:
        return Scale(float(curve[0]) if middle is None else middle, float(curve[1]))

    def errors(curve: Floats) -> Floats:
        return np.asarray(scale(curve).rate(scores) - ratings)

    start, bounds = [np.median(scores), scores.std()], ([-np.inf, 1e-6], np.inf)
    return scale(least_squares(errors, start, bounds=bounds).x)


def _make_scale(bundle: Bundle, preset: Preset, golds: Mapping[str, Gold]) -> Arrays:
    """Each set counts the same. One that was rated on another scale is stretched to 1 to 7."""
    sets, labelled = [], []
    for code, gold in golds.items():
        # A copy, since a model looks for its scale only once.
        model = dataclasses.replace(load_from(bundle, code, preset.name))
        if (pairs := gold.read_test_sets().get("pairs")) is not None:
            scored = model.score_table(pairs.query("half == 'tune'"))
            labelled += [scored["good_plausibility"], scored["bad_plausibility"]]
        for rated in gold.read_ratings().values():
            ratings = rated["rating"].to_numpy(float)
            ends = np.nanmin(ratings), np.nanmax(ratings)
            if ends[0] < LOWEST or ends[1] > HIGHEST:
                ratings = np.interp(ratings, ends, (LOWEST, HIGHEST))
            scores = model.score_table(rated)["plausibility"].to_numpy()
            rows = pd.DataFrame({"score": scores, "rating": ratings})
            rows = rows[~rated["verb"].map(is_held_out).to_numpy(bool)].dropna()
            sets.append(rows.assign(weight=1 / max(len(rows), 1)))
    # A tuned score is the log of odds. Otherwise the middle parts the labelled triples in halves.
    middle = float(pd.concat(labelled).median()) if labelled else None
    middle = 0.0 if preset is TUNED else middle
    scores, ratings, weights = pd.concat(sets).to_numpy().T
    return fit_scale(scores, ratings, weights, middle).to_arrays()
