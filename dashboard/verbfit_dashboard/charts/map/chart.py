"""What every map has: labels and the words in focus, on top of the caller's own dots."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from verbfit import Floats
from verbfit.maps import Place
from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.layout import TOOLBAR_HEIGHT, figure
from verbfit_dashboard.charts.map import labels
from verbfit_dashboard.charts.map.labels import Label
from verbfit_dashboard.charts.map.scene import REACH, Scene
from verbfit_dashboard.charts.map.view import HEIGHT, MapView

Trace = dict[str, Any]

# It keeps a label legible over dots. To CSS, "Canvas" is the background of the visitor's theme.
_HALO = ", ".join(["0 0 2px Canvas"] * 4)


def scene_chart(
    scene: Scene, dots: Sequence[Trace], details: Sequence[str], colours: Sequence[str]
) -> go.Figure:
    """For each of the scene's words, `details` has its hover text and `colours` its label's."""
    view = scene.view
    axes = {
        name: {"visible": False, "fixedrange": False, "range": [float(low), float(low + size)]}
        for name, low, size in zip(("xaxis", "yaxis"), view.low, view.size, strict=True)
    }
    return figure(
        [*dots, _label_texts(scene, colours), *_focus_traces(scene), _hovers(scene, details)],
        HEIGHT + TOOLBAR_HEIGHT,
        # Labels are placed in pixels, so the plot must have exactly the view's size.
        margin={"l": 0, "r": 0, "t": TOOLBAR_HEIGHT, "b": 0, "pad": 0, "autoexpand": False},
        annotations=[_callout(scene.places[at.number], at, view) for at in scene.focus_labels],
        dragmode="pan",
        hoverdistance=REACH,
        showlegend=False,
        **axes,
    )


def scatter(coordinates: Floats, mode: str, **style: Any) -> Trace:
    x, y = coordinates.reshape(-1, 2).astype(np.float32).T
    return {"type": "scatter", "mode": mode, "x": x, "y": y, "hoverinfo": "skip", **style}


def lines(ends: Floats, colour: str, width: float) -> Trace:
    """All lines as one trace, with a gap after each."""
    path = np.concatenate([ends, np.full((len(ends), 1, 2), np.nan)], axis=1, dtype=np.float32)
    return scatter(path, "lines", line={"color": colour, "width": width})


def _label_texts(scene: Scene, colours: Sequence[str]) -> Trace:
    words = [scene.words[label.number] for label in scene.labels]
    return scatter(
        _dots(scene.labels, scene.view),
        # Plotly sets a text off by the size of its marker.
        "markers+text",
        marker={"size": labels.DOT_SIZE, "opacity": 0},
        text=[text.plotly(word.lemma, word.language) for word in words],
        textposition=["bottom center" if labels.is_below(word) else "top center" for word in words],
        textfont={
            "color": [colours[label.number] for label in scene.labels],
            "size": labels.LABEL_SIZE,
            "weight": "bold",
            "shadow": _HALO,
        },
    )


def _focus_traces(scene: Scene) -> list[Trace]:
    places, dots = scene.places, _dots(scene.focus_labels, scene.view)
    pairs = [(places.index(f.place), places.index(t)) for f in scene.focus for t in f.translations]
    marker = {
        "color": [theme.language_colour(place.word.language) for place in places],
        "size": labels.FOCUS_DOT_SIZE,
        "line": {"color": "white", "width": 2},
    }
    ends = dots[np.array(pairs, int).reshape(-1, 2)]
    return [lines(ends, theme.MUTED, 2.5), scatter(dots, "markers", marker=marker)]


def _callout(place: Place, label: Label, view: MapView) -> dict[str, Any]:
    x, y = _dots([label], view)[0].tolist()
    name = text.plotly(labels.focus_text(place), place.word.language)
    return {
        "x": x,
        "y": y,
        "xshift": label.text.x - label.dot.x,
        "yshift": label.text.y - label.dot.y,
        "showarrow": False,
        "text": f"<b>{name}</b>",
        "font": {"size": labels.FOCUS_LABEL_SIZE, "color": "white"},
        "bgcolor": theme.language_colour(place.word.language),
        "borderpad": labels.FOCUS_PADDING - 1,
    }


def _hovers(scene: Scene, details: Sequence[str]) -> Trace:
    """Invisible points on the free dots and along the labels: Plotly has no hover for a text."""
    spots = [(*scene.pixels[n].tolist(), n) for n in scene.in_view if not scene.covered[n]]
    spots += [(*at, label.number) for label in scene.labels for at in label.targets()]
    numbers = {word: number for number, word in enumerate(scene.words)}
    for place, label in zip(scene.places, scene.focus_labels, strict=True):
        if place.word in numbers:
            spots += [(*at, numbers[place.word]) for at in label.targets()]
    # Escaping all lines at once is many times faster than one by one.
    pairs = "\n".join(f"{scene.words[n].lemma}\t{details[n]}" for *_, n in spots)
    hovers = [f"<b>{line}".replace("\t", "</b><br>") for line in text.plotly(pairs).splitlines()]
    return scatter(
        scene.view.coordinates(np.array(spots).reshape(-1, 3)[:, :2]),
        "markers",
        marker={"size": 1, "color": theme.MUTED, "opacity": 0},
        hovertext=np.array(hovers, object),
        hoverinfo="text",
    )


def _dots(placed: Sequence[Label], view: MapView) -> Floats:
    return view.coordinates(np.array([label.dot[:2] for label in placed]).reshape(-1, 2))
