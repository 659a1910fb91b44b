"""The map's traces. Each point that takes a click carries its word's number as `customdata`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from verbfit import ENGLISH, Floats, Word
from verbfit.maps import Place, WordMap
from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.layout import TOOLBAR_HEIGHT, figure
from verbfit_dashboard.charts.map import labels
from verbfit_dashboard.charts.map.canvas import Box, Canvas
from verbfit_dashboard.charts.map.labels import Label
from verbfit_dashboard.charts.map.view import HEIGHT, Focus, MapView, focus_places
from verbfit_dashboard.models import language_name

Trace = dict[str, Any]

# The grey lines' length in pixels, for each square pixel of the view. More would hide the words.
_INK = 0.1
# A map with fewer square pixels for each word is crowded.
_CROWDED = 450
# A click further than this many pixels from any point opens nothing.
_REACH = 6


def map_chart(
    shown: WordMap, view: MapView, focus: Sequence[Focus], pos: str | None, lines: bool
) -> go.Figure:
    points, places = shown.points(), focus_places(focus)
    words = _words(shown, focus)
    pixels = view.pixels(shown.coordinates)
    kept = np.ones(len(points), bool) if pos is None else (points["pos"] == pos).to_numpy()
    area_per_word = float(view.screen.prod() / max(view.holds(pixels)[kept].sum(), 1))
    crowded = area_per_word < _CROWDED
    canvas = Canvas()
    in_focus = labels.label_focus(places, view, canvas)
    named = {place.word for place in places}
    turn = [n for n in _frequent_first(points, kept, view, pixels) if words[n] not in named]
    plain = labels.label_words(words, turn, pixels, view, canvas)
    # A point under a label would take the clicks that are meant for the label.
    covered = np.array([not canvas.is_free(Box(x, y, 8, 8)) for x, y in pixels.tolist()])
    hovers = _hovers(points, places, shown.is_final)
    links = _links(shown, view, kept & lines, crowded)
    traces = [_lines(links, theme.translucent(theme.MUTED, 0.2 if crowded else 0.4), 1)]
    for code in (shown.model.language, ENGLISH):
        own = kept & (points["language"] == code).to_numpy()
        traces += _points(shown, code, own & ~covered, own & covered, hovers, area_per_word)
    traces += [
        _label_texts(plain, words, view),
        *_focus_traces(focus, in_focus, view),
        _targets([*plain, *_renumbered(in_focus, len(points))], hovers, view),
    ]
    axes = {
        name: {"visible": False, "fixedrange": False, "range": [float(low), float(low + size)]}
        for name, low, size in zip(("xaxis", "yaxis"), view.low, view.size, strict=True)
    }
    return figure(
        traces,
        HEIGHT + TOOLBAR_HEIGHT,
        # Labels are placed in pixels, so the plot must have exactly the view's size.
        margin={"l": 0, "r": 0, "t": TOOLBAR_HEIGHT, "b": 0, "pad": 0, "autoexpand": False},
        annotations=[_callout(places[label.number], label, view) for label in in_focus],
        dragmode="pan",
        hoverdistance=_REACH,
        legend={"yref": "paper", "y": 1, "yanchor": "bottom", "itemsizing": "constant"}
        | {"itemclick": False, "itemdoubleclick": False},
        **axes,
    )


def clicked_word(shown: WordMap, focus: Sequence[Focus], point: dict[str, Any]) -> Word:
    """The word behind a point that Plotly reports as selected."""
    return _words(shown, focus)[int(point["customdata"])]


def _words(shown: WordMap, focus: Sequence[Focus]) -> list[Word]:
    return shown.words() + [place.word for place in focus_places(focus)]


def _renumbered(placed: Sequence[Label], start: int) -> list[Label]:
    return [label._replace(number=start + label.number) for label in placed]


def _frequent_first(points: pd.DataFrame, kept: Any, view: MapView, pixels: Floats) -> list[int]:
    """The languages take turns. Words just outside the view count too, for panning."""
    ranks = points.groupby("language").cumcount().to_numpy()
    rows = np.flatnonzero(kept & view.holds(pixels, beyond=0.75))
    return list(rows[np.argsort(ranks[rows], kind="stable")].tolist())


def _hovers(points: pd.DataFrame, places: Sequence[Place], final: bool) -> Any:
    """A text for each word's number."""
    rows = points[["word", "translation", "pos", "frequency"]].to_numpy().tolist()
    rows += [[p.word.lemma, "", p.word.pos, p.word.frequency] for p in places]
    arrow = " → " if final else ", in the last round → "
    # Escaping all lines at once is many times faster than one by one.
    pairs = text.plotly("\n".join(f"{word}\t{other}" for word, other, *_ in rows)).split("\n")
    hovers = [
        f"<b>{word}</b>{arrow + other if other else ''}<br>{pos}, corpus frequency {frequency:,}"
        for pair, (*_, pos, frequency) in zip(pairs, rows, strict=True)
        for word, _, other in [pair.partition("\t")]
    ]
    return np.array(hovers, object)


def _links(shown: WordMap, view: MapView, kept: Any, crowded: bool) -> Floats:
    """The ends of the grey lines: those of the most frequent words, until the ink runs out."""
    links = shown.links()[kept[shown.links()[:, 0]]]
    pixels = view.pixels(shown.coordinates)
    inside = view.holds(pixels)[links]
    # Up close, lines that lead out of the view would say nothing.
    links = links[inside.any(axis=1) if crowded else inside.all(axis=1)]
    lengths = np.linalg.norm(pixels[links[:, 1]] - pixels[links[:, 0]], axis=1)
    return np.asarray(shown.coordinates[links[lengths.cumsum() <= _INK * view.screen.prod()]])


def _lines(ends: Floats, colour: str, width: float) -> Trace:
    """All lines as one trace, with a gap after each."""
    path = np.concatenate([ends, np.full((len(ends), 1, 2), np.nan)], axis=1, dtype=np.float32)
    return _scatter(path, "lines", line={"color": colour, "width": width})


def _points(
    shown: WordMap, language: str, free: Any, covered: Any, hovers: Any, area_per_word: float
) -> list[Trace]:
    """The closer the points lie, the smaller and paler they are, so that labels stand out."""
    size, opacity = (
        float(np.interp(area_per_word, [30, 120, _CROWDED], steps))
        for steps in ([3, 4.5, 7], [0.2, 0.3, 0.5])
    )
    marker = {"color": theme.language_colour(language), "size": size}
    numbers, name = np.flatnonzero(free), text.plotly(language_name(language))
    return [
        _scatter(shown.coordinates[covered], "markers", marker=marker | {"opacity": opacity / 3}),
        _scatter(
            shown.coordinates[numbers],
            "markers",
            marker=marker | {"opacity": opacity},
            **_answering(numbers, hovers),
        ),
        # The legend's dot, in full colour.
        _scatter(np.full(2, np.nan), "markers", marker=marker, name=name, showlegend=True),
    ]


def _label_texts(placed: Sequence[Label], words: Sequence[Word], view: MapView) -> Trace:
    own = [words[label.number] for label in placed]
    colours = [theme.language_colour(word.language) for word in own]
    return _scatter(
        _dots(placed, view),
        "markers+text",
        text=[text.plotly(word.lemma, word.language) for word in own],
        textposition=["bottom center" if labels.is_below(word) else "top center" for word in own],
        textfont={"color": colours, "size": labels.LABEL_SIZE, "weight": "bold"},
        marker={"color": colours, "size": labels.DOT_SIZE},
    )


def _focus_traces(focus: Sequence[Focus], placed: Sequence[Label], view: MapView) -> list[Trace]:
    places, dots = focus_places(focus), _dots(placed, view)
    pairs = [(places.index(f.place), places.index(t)) for f in focus for t in f.translations]
    marker = {
        "color": [theme.language_colour(place.word.language) for place in places],
        "symbol": ["circle-open" if place.approximate else "circle" for place in places],
        "size": labels.FOCUS_DOT_SIZE,
        "line": {"width": [3 * place.approximate for place in places]},
    }
    ends = dots[np.array(pairs, int).reshape(-1, 2)]
    return [_lines(ends, theme.ACCENT, 2.5), _scatter(dots, "markers", marker=marker)]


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


def _targets(placed: Sequence[Label], hovers: Any, view: MapView) -> Trace:
    """Invisible points on each label and its dot, which answer for its word."""
    spots = [(label.dot.x, label.dot.y, label.dot.height, label.number) for label in placed]
    spots += [(*at, label.text.height, label.number) for label in placed for at in label.targets()]
    table = np.array(spots).reshape(-1, 4)
    marker = {"size": table[:, 2].round(), "color": theme.MUTED, "opacity": 0}
    answers = _answering(table[:, 3].astype(np.int32), hovers)
    return _scatter(view.coordinates(table[:, :2]), "markers", marker=marker, **answers)


def _dots(placed: Sequence[Label], view: MapView) -> Floats:
    return view.coordinates(np.array([label.dot[:2] for label in placed]).reshape(-1, 2))


def _answering(numbers: Any, hovers: Any) -> dict[str, Any]:
    return {"customdata": numbers, "hovertext": hovers[numbers], "hoverinfo": "text"}


def _scatter(coordinates: Floats, mode: str, **style: Any) -> Trace:
    x, y = coordinates.reshape(-1, 2).astype(np.float32).T
    inert = {"hoverinfo": "skip", "showlegend": False}
    return {"type": "scatter", "mode": mode, "x": x, "y": y, **inert, **style}
