"""The map: every word a point, as many labels as fit, and the words in focus on top."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from verbfit import ENGLISH, Floats, Word
from verbfit.explore import Place, WordMap
from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.labels import Box, Canvas, text_box
from verbfit_dashboard.charts.layout import figure
from verbfit_dashboard.models import language_name

HEIGHT = 470
# The plot's size on a 1280x720 screen. A larger screen only adds room between the labels.
_PIXELS = np.array([1080.0, HEIGHT - 36])
_CLOSEST = 0.11
_LABEL_SIZE, _FOCUS_SIZE = 14, 16
_FOCUS_TRACE = 3


@dataclass(frozen=True)
class Focus:
    """A word and its translations, the best first."""

    place: Place
    translations: Sequence[Place]

    @property
    def places(self) -> list[Place]:
        return [self.place, *self.translations]


@dataclass(frozen=True)
class MapView:
    low: Floats
    size: Floats

    @classmethod
    def around(cls, coordinates: Floats, margin: float) -> Self:
        low, high = coordinates.min(axis=0), coordinates.max(axis=0)
        size = np.maximum((high - low) * (1 + 2 * margin), _CLOSEST * np.array([1, 0.5]))
        return cls((low + high - size) / 2, size)

    def pixels(self, coordinates: Floats) -> Floats:
        return np.asarray((coordinates - self.low) / self.size * _PIXELS)


def view_of(shown: WordMap, places: Sequence[Place] = ()) -> MapView:
    """Around the places; without any, the whole map, which is the same in every round."""
    every_round = shown.layouts.coordinates.reshape(-1, 2)
    whole = MapView.around(np.quantile(every_round, [0.002, 0.998], axis=0), 0.04)
    if not places:
        return whole
    close = MapView.around(np.array([(place.x, place.y) for place in places]), 0.25)
    size = whole.size * min((close.size / whole.size).max(), 1)
    low = close.low + (close.size - size) / 2
    return MapView(low, size) if (size < whole.size).all() else whole


def map_chart(
    shown: WordMap, view: MapView, focus: Sequence[Focus], pos: str | None, lines: bool
) -> go.Figure:
    points = shown.points()
    kept = np.ones(len(points), bool) if pos is None else (points["pos"] == pos).to_numpy()
    places = focus_places(focus)
    canvas = Canvas()
    callouts = _callouts(places, view, canvas)
    labelled = _labelled(shown, points, kept, view, canvas, places)
    pixels = view.pixels(shown.coordinates)
    inside = np.asarray(((pixels >= 0) & (pixels <= _PIXELS)).all(axis=1))
    crowded = inside[kept].sum() > 1_000
    links = shown.links()[kept[shown.links()[:, 0]] & lines]
    if not crowded:
        # Up close, lines that only pass through would hide the words.
        links = links[inside[links].all(axis=1)]
    ends = [[(f.place.x, f.place.y), (t.x, t.y)] for f in focus for t in f.translations]
    languages = (shown.model.language, ENGLISH)
    traces = [
        _lines(
            shown.coordinates[links], theme.translucent(theme.MUTED, 0.22 if crowded else 0.45), 1
        ),
        *(
            _points(points[kept & (points["language"] == code)], code, crowded)
            for code in languages
        ),
        _focus_points(places),
        _lines(np.array(ends).reshape(-1, 2, 2), theme.ACCENT, 2.5),
        *(_labels(labelled[labelled["language"] == code], code) for code in languages),
    ]
    axes = {
        name: {"visible": False, "range": [float(low), float(low + size)]}
        for name, low, size in zip(("xaxis", "yaxis"), view.low, view.size, strict=True)
    }
    legend = {"itemsizing": "constant", "itemclick": False, "itemdoubleclick": False}
    return figure(traces, HEIGHT, annotations=callouts, dragmode="pan", legend=legend, **axes)


def clicked_word(shown: WordMap, focus: Sequence[Focus], point: dict[str, Any]) -> Word:
    """The word behind a point that Plotly reports as selected."""
    words = (
        [p.word for p in focus_places(focus)]
        if point["curve_number"] == _FOCUS_TRACE
        else shown.words()
    )
    return words[int(point["customdata"])]


def focus_places(focus: Sequence[Focus]) -> list[Place]:
    return list(
        dict.fromkeys([f.place for f in focus] + [p for f in focus for p in f.translations])
    )


def _points(points: pd.DataFrame, language: str, crowded: bool) -> dict[str, Any]:
    columns = (points[name].tolist() for name in ("word", "pos", "frequency", "translation"))
    return {
        "type": "scatter",
        "mode": "markers",
        "name": text.plotly(language_name(language)),
        "x": points["x"].to_numpy(),
        "y": points["y"].to_numpy(),
        "customdata": points.index.to_numpy(),
        "hovertext": np.array([_hover(*row) for row in zip(*columns, strict=True)], object),
        "hoverinfo": "text",
        "marker": {
            "color": theme.language_colour(language),
            "size": 4.5 if crowded else 7,
            "opacity": 0.35 if crowded else 0.5,
        },
    }


def _hover(word: str, pos: str, frequency: int, translation: str = "") -> str:
    arrow = f" → {text.plotly(translation)}" if translation else ""
    return f"<b>{text.plotly(word)}</b>{arrow}<br>{pos}, {frequency:,} times"


def _focus_points(places: Sequence[Place]) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "markers",
        "showlegend": False,
        "x": [place.x for place in places],
        "y": [place.y for place in places],
        "customdata": list(range(len(places))),
        "hovertext": [_hover(p.word.lemma, p.word.pos, p.word.frequency) for p in places],
        "hoverinfo": "text",
        "marker": {
            "color": [theme.language_colour(place.word.language) for place in places],
            "symbol": ["circle-open" if place.approximate else "circle" for place in places],
            "size": 13,
            "opacity": 1,
            "line": {"width": [3 * place.approximate for place in places]},
        },
    }


def _lines(ends: Floats, colour: str, width: float) -> dict[str, Any]:
    """All lines as one trace, with a gap after each."""
    path = np.concatenate([ends, np.full((len(ends), 1, 2), np.nan)], axis=1, dtype=np.float32)
    x, y = path.reshape(-1, 2).T
    style = {"line": {"color": colour, "width": width}, "hoverinfo": "skip", "showlegend": False}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, **style}


def _labels(points: pd.DataFrame, language: str) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "markers+text",
        "x": points["x"].to_numpy(),
        "y": points["y"].to_numpy(),
        "text": [text.plotly(word) for word in points["word"]],
        "textposition": "top center",
        "textfont": {"color": theme.language_colour(language), "size": _LABEL_SIZE, "weight": 600},
        "marker": {"color": theme.language_colour(language), "size": 6},
        "hoverinfo": "skip",
        "showlegend": False,
    }


def _labelled(
    shown: WordMap,
    points: pd.DataFrame,
    kept: Any,
    view: MapView,
    canvas: Canvas,
    places: Sequence[Place],
) -> pd.DataFrame:
    """Frequent words first, the languages in turn. Labels reach past the view, for panning."""
    pixels = view.pixels(shown.coordinates)
    near = (np.abs(pixels / _PIXELS - 0.5) < 1.25).all(axis=1)
    ranks = points.groupby("language").cumcount().to_numpy()
    rows = np.flatnonzero(kept & near)
    words, named = shown.words(), {place.word for place in places}
    padding = 16 if len(rows) > 2_500 else 6
    chosen = [
        row
        for row in rows[np.argsort(ranks[rows], kind="stable")].tolist()
        for x, y in [pixels[row].tolist()]
        if words[row] not in named
        and canvas.take_if_free(text_box(words[row].lemma, x, y + 10, _LABEL_SIZE, padding))
    ]
    return points.iloc[chosen]


def _callouts(places: Sequence[Place], view: MapView, canvas: Canvas) -> list[dict[str, Any]]:
    """A filled label for each word in focus, in the nearest free spot inside the view."""
    anchors = view.pixels(np.array([(p.x, p.y) for p in places]).reshape(-1, 2)).tolist()
    for x, y in anchors:
        canvas.take(Box(x, y, 18, 18))
    callouts = []
    for place, (x, y) in zip(places, anchors, strict=True):
        label = "≈ " * place.approximate + place.word.lemma
        size = text_box(label, x, y, _FOCUS_SIZE, 12)
        spots = [
            size._replace(
                x=x + (reach + size.width / 2 - 14) * math.sin(turn), y=y + reach * math.cos(turn)
            )
            for reach in (30, 56, 84)
            for turn in np.radians([0, 180, 90, 270, 45, 315, 135, 225]).tolist()
        ]
        spot = next((s for s in spots if _in_view(s) and canvas.is_free(s)), spots[0])
        canvas.take(spot)
        colour = theme.language_colour(place.word.language)
        callouts.append(
            {
                "x": place.x,
                "y": place.y,
                "ax": spot.x - x,
                "ay": y - spot.y,
                "text": f"<b>{text.plotly(label)}</b>",
                "font": {"size": _FOCUS_SIZE, "color": "white"},
                "bgcolor": colour,
                "borderpad": 2,
                "arrowcolor": colour,
                "arrowhead": 0,
                "arrowwidth": 1.5,
                "standoff": 6,
            }
        )
    return callouts


def _in_view(box: Box) -> bool:
    across = box.width / 2 <= box.x <= _PIXELS[0] - box.width / 2
    return bool(across and box.height / 2 <= box.y <= _PIXELS[1] - box.height / 2)
