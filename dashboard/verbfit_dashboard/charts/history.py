"""The bootstrap round by round, and `paper` by the size of the source corpus."""

from collections.abc import Iterable
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from verbfit.evaluation import set_label
from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.layout import figure

HEIGHT = 270
_PARTS = {"all": "all", "noun": "nouns", "verb": "verbs", "adj": "adjectives"}
# Colour, symbol and dash, so that the lines differ in more than colour.
_STYLES = (
    (theme.ACCENT, "circle", "solid"),
    (theme.MUTED, "square", "solid"),
    (theme.WARNING, "diamond", "solid"),
    (theme.MUTED, "triangle-up", "dot"),
    (theme.ACCENT, "x", "dot"),
    (theme.WARNING, "cross", "dot"),
)
_ROUNDS = {"title": "Round", "dtick": 1}
_ACCURACY = {"title": "Accuracy", "tickformat": ".0%", "rangemode": "tozero"}


def dimensions_chart(rounds: pd.DataFrame) -> go.Figure:
    kinds = (
        ("seed pairs", rounds["seeds"], theme.MUTED),
        ("learned pairs", rounds["dimensions"] - rounds["seeds"], theme.ACCENT),
    )
    bars = [
        go.Bar(x=rounds["round"], y=sizes, name=name, marker={"color": colour})
        for name, sizes, colour in kinds
    ]
    return figure(
        bars,
        HEIGHT,
        barmode="stack",
        hovermode="x unified",
        legend={"traceorder": "normal"},
        xaxis=_ROUNDS,
        yaxis={"title": "Dimensions", "tickformat": ",d"},
    )


def accuracy_chart(accuracy: pd.DataFrame) -> go.Figure:
    lines = _accuracy_lines(accuracy.rename(columns={"round": "x", "accuracy": "value"}), "pos")
    return figure(lines, HEIGHT, hovermode="x unified", xaxis=_ROUNDS, yaxis=_ACCURACY)


def size_chart(sizes: pd.DataFrame, measure: str) -> go.Figure:
    """`measure` is accuracy, by part of speech, or rho, by rating set."""
    rows = sizes[sizes["measure"] == measure]
    rows = rows.assign(x=(rows["words"] / 1e6).round(1))
    ticks = rows["x"].unique()
    axis = {"title": "Million words of source text", "type": "log", "tickvals": ticks}
    if measure == "accuracy":
        lines, values = _accuracy_lines(rows, "subset"), _ACCURACY
    else:
        sets = rows.groupby(["subset", "translated"], sort=False)
        lines = _lines(((set_label(str(s), bool(t)), own) for (s, t), own in sets), ".2f")
        values = {"title": "Spearman's rho", "rangemode": "tozero"}
    return figure(lines, 400, hovermode="x unified", xaxis=axis, yaxis=values)


def _accuracy_lines(rows: pd.DataFrame, column: str) -> list[dict[str, Any]]:
    return _lines(((name, rows[rows[column] == pos]) for pos, name in _PARTS.items()), ".0%")


def _lines(groups: Iterable[tuple[str, pd.DataFrame]], spec: str) -> list[dict[str, Any]]:
    hover = f"%{{y:{spec}}} (%{{customdata[0]:{spec}}} to %{{customdata[1]:{spec}}})"
    return [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": text.plotly(name),
            "x": rows["x"].tolist(),
            "y": rows["value"].tolist(),
            "customdata": rows[["low", "high"]].to_numpy().tolist(),
            "hovertemplate": hover,
            "line": {"color": colour, "dash": dash, "width": 4 if name == "all" else 2},
            "marker": {"symbol": symbol, "size": 8},
        }
        for i, (name, rows) in enumerate(groups)
        for colour, symbol, dash in [_STYLES[i % len(_STYLES)]]
    ]
