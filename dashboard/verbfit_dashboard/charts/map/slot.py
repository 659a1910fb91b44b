"""The nouns of both languages, coloured by how well they fit one slot."""

from collections.abc import Collection
from itertools import zip_longest

import numpy as np
import plotly.graph_objects as go

from verbfit import ENGLISH, rating_figure
from verbfit.maps import RatedNoun, SlotMap
from verbfit_dashboard import theme
from verbfit_dashboard.charts.map.chart import scatter, scene_chart
from verbfit_dashboard.charts.map.scene import Scene
from verbfit_dashboard.charts.map.view import Focus, MapView
from verbfit_dashboard.text import ordinal, times

# A noun's fit runs from 0 to 1, so that this is a rating of 4.
_PLAUSIBLE = 0.5
# Below a rating of 5 the model is often unsure, so those labels stay grey.
_CLEARLY_PLAUSIBLE = 2 / 3
# Implausible nouns stay a faint background, on which the plausible ones form a region.
FIT_COLOURS = (
    (0, theme.translucent(theme.MUTED, 0.15)),
    (0.49, theme.translucent(theme.MUTED, 0.4)),
    (_PLAUSIBLE, theme.translucent(theme.ACCENT, 0.25)),
    (0.75, theme.translucent(theme.ACCENT, 0.5)),
    (1, theme.translucent(theme.ACCENT, 1)),
)
_SIZES = ([0, _PLAUSIBLE, 1], [4, 6, 12])
# Most seen nouns with a low rating are slips of the parser, so their rings are thin.
_RINGS = ([0.3, 0.7], [0.6, 1.6])


def slot_chart(slot: SlotMap, view: MapView, languages: Collection[str]) -> tuple[go.Figure, Scene]:
    """A source noun is a circle and an English one a diamond. A noun that was seen has a ring."""
    # The languages take turns for the labels, the best nouns first.
    lists = ([n for n in slot.nouns if n.place.word.language == code] for code in languages)
    nouns = [noun for turn in zip_longest(*lists) for noun in turn if noun]
    coordinates = np.array([(noun.place.x, noun.place.y) for noun in nouns]).reshape(-1, 2)
    words = [noun.place.word for noun in nouns]
    scene = Scene(words, coordinates, [Focus(slot.noun, slot.translations)], view)
    fits = np.array([noun.fit for noun in nouns])
    rings = np.interp(fits, *_RINGS) * [noun.entry.count > 0 for noun in nouns]
    traces = []
    for language in languages:
        # The best nouns come first in the list, and must be drawn last.
        rows = np.flatnonzero([word.language == language for word in words])[::-1]
        marker = {
            "symbol": "diamond" if language == ENGLISH else "circle",
            "size": np.interp(fits[rows], *_SIZES).round(1),
            "color": fits[rows].round(3),
            "colorscale": FIT_COLOURS,
            "cmin": 0,
            "cmax": 1,
            "opacity": 1,
            "line": {"color": theme.language_colour(language), "width": rings[rows].round(1)},
        }
        traces.append(scatter(coordinates[rows], "markers", marker=marker))
    colours = [
        theme.language_colour(word.language) if fit >= _CLEARLY_PLAUSIBLE else theme.MUTED
        for word, fit in zip(words, fits.tolist(), strict=True)
    ]
    return scene_chart(scene, traces, [_details(noun) for noun in nouns], colours), scene


def _details(noun: RatedNoun) -> str:
    rating = noun.entry.expected_rating
    fit = f"{ordinal(100 * noun.fit)} percentile" if rating is None else rating_figure(rating)
    placed = "; placed approximately" if noun.place.approximate else ""
    return f"{fit}{'' if rating is None else ' of 7'}, seen here {times(noun.entry.count)}{placed}"
