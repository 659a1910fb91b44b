"""The work of the opening page that can be done before its first visitor arrives."""

from contextlib import suppress
from pathlib import Path

# Before Plotly, for the reason that frame.py gives.
import pandas as pd  # noqa: F401

from verbfit import Mask, VerbfitError, available_presets, load_from, open_bundle
from verbfit_dashboard import examples
from verbfit_dashboard.charts.layout import figure


def fill_caches(path: Path | None) -> None:
    """The page reports whatever is wrong with the model."""
    with suppress(VerbfitError):
        bundle = open_bundle(path)
        for language in bundle.languages[:1]:
            for preset in available_presets(bundle, language):
                model = load_from(bundle, language, preset.name)
                model.score(*examples.triples(model)[0])
        Mask(bundle.languages)
    # Plotly loads its classes and checks when they are first used.
    figure([{"type": "bar"}, {"type": "scatter"}], shapes=[{}], annotations=[{}]).to_json()
