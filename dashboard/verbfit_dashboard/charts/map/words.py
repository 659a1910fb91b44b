"""The frequent words of both languages, each in its language's colour."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from verbfit import ENGLISH, Floats
from verbfit.maps import WordMap
from verbfit_dashboard import theme
from verbfit_dashboard.charts.map import labels
from verbfit_dashboard.charts.map.chart import Trace, lines, scatter, scene_chart
from verbfit_dashboard.charts.map.scene import Scene
from verbfit_dashboard.charts.map.view import Focus, MapView

# The grey lines' length in pixels, for each square pixel of the view. More would hide the words.
_INK = 0.1
# A map with fewer square pixels for each word is crowded.
_CROWDED = 450


def words_chart(
    shown: WordMap, view: MapView, focus: Sequence[Focus], pos: str | None, linked: bool
) -> tuple[go.Figure, Scene]:
    """With `linked`, grey lines join words to their translations."""
    points, every_word = shown.points(), shown.words()
    # The languages take turns for the labels, the most frequent words first.
    points = points.iloc[np.argsort(points.groupby("language").cumcount(), kind="stable")]
    points = points if pos is None else points[points["pos"] == pos]
    rows = points.index.to_numpy()
    scene = Scene([every_word[row] for row in rows], shown.coordinates[rows], focus, view)
    arrow = "→" if shown.is_final else "in the last round →"
    details = [
        (f"{arrow} {other}; " if other else "") + f"{word.pos}, corpus frequency {word.frequency:,}"
        for word, other in zip(scene.words, points["translation"].tolist(), strict=True)
    ]
    crowded = scene.area_per_word < _CROWDED
    ends = _links(shown, view, rows if linked else rows[:0], crowded)
    traces = [lines(ends, theme.translucent(theme.MUTED, 0.2 if crowded else 0.4), 1)]
    for language in (shown.model.language, ENGLISH):
        traces += _dots(scene, language)
    colours = [theme.language_colour(word.language) for word in scene.words]
    return scene_chart(scene, traces, details, colours), scene


def _links(shown: WordMap, view: MapView, rows: Floats, crowded: bool) -> Floats:
    """The ends of the grey lines: those of the most frequent words, until the ink runs out."""
    links = shown.links()[np.isin(shown.links()[:, 0], rows)]
    pixels = view.pixels(shown.coordinates)
    inside = view.holds(pixels)[links]
    # Up close, lines that lead out of the view would say nothing.
    links = links[inside.any(axis=1) if crowded else inside.all(axis=1)]
    lengths = np.linalg.norm(pixels[links[:, 1]] - pixels[links[:, 0]], axis=1)
    return np.asarray(shown.coordinates[links[lengths.cumsum() <= _INK * view.screen.prod()]])


def _dots(scene: Scene, language: str) -> list[Trace]:
    """The closer the points lie, the smaller and paler they are, so that labels stand out."""
    size, opacity = (
        float(np.interp(scene.area_per_word, [30, 120, _CROWDED], steps))
        for steps in ([3, 4.5, 7], [0.2, 0.3, 0.5])
    )
    own = np.array([word.language == language for word in scene.words], bool)
    labelled = [label.number for label in scene.labels if own[label.number]]
    marker = {"color": theme.language_colour(language), "size": size}
    groups = (
        (own & scene.covered, {"opacity": opacity / 3}),
        (own & ~scene.covered, {"opacity": opacity}),
        (labelled, {"size": labels.DOT_SIZE}),
    )
    return [
        scatter(scene.coordinates[rows], "markers", marker=marker | style) for rows, style in groups
    ]
