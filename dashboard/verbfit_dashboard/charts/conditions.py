"""An experiment's conditions side by side."""

import textwrap

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from verbfit import MIDDLE
from verbfit.evaluation import conditions_of, item_texts, score_column
from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.layout import figure

_MOST_POINTS = 3_000
_ROW_HEIGHT, _MOST_TALL_ROWS = 70, 8


def conditions_chart(scored: pd.DataFrame, summary: pd.DataFrame) -> go.Figure:
    """Each condition's quartiles under a point for each item, or for a sample of very many."""
    measure, names = score_column(scored), summary["condition"].tolist()
    conditions = conditions_of(scored)
    assert conditions is not None
    rows = conditions.map({name: row for row, name in enumerate(names)})
    points = scored[scored[measure].notna() & rows.notna()]
    points = points.sample(min(len(points), _MOST_POINTS), random_state=0)
    heights = rows[points.index] + np.random.default_rng(0).uniform(-0.22, 0.22, len(points))
    quartiles = {name: summary[name] for name in ("q1", "median", "q3")}
    traces = [
        go.Box(
            y=list(range(len(names))),
            **quartiles,
            orientation="h",
            width=0.6,
            fillcolor=theme.FAINT,
            line={"color": theme.MUTED, "width": 1},
            hoverinfo="skip",
            showlegend=False,
        )
    ]
    wrong = points["wrong_side"].eq(True)
    for name, own, colour, symbol in (
        ("item", points[~wrong], theme.ACCENT, "circle"),
        ("on the wrong side", points[wrong], theme.WARNING, "x"),
    ):
        if len(own):
            size = 9 if len(points) <= 200 else 6
            traces.append(
                go.Scatter(
                    x=own[measure],
                    y=heights[own.index],
                    hovertext=item_texts(own).map(text.plotly),
                    hovertemplate="%{hovertext}<br>%{x:.2f}<extra></extra>",
                    mode="markers",
                    marker={"color": colour, "symbol": symbol, "size": size, "opacity": 0.8},
                    name=name,
                )
            )
    xaxis: dict[str, object] = {"title": measure.replace("_", " ").capitalize()}
    shapes = []
    if measure == "expected_rating":
        xaxis |= {"range": [0.9, 7.1], "dtick": 1}
        middle = {"x0": MIDDLE, "x1": MIDDLE, "yref": "paper", "y0": 0, "y1": 1}
        shapes = [{"type": "line", **middle, "line": {"color": theme.MUTED, "dash": "dash"}}]
    yaxis = {
        "tickvals": list(range(len(names))),
        "ticktext": ["<br>".join(map(text.plotly, textwrap.wrap(n, 18)[:3])) for n in names],
        "range": [len(names) - 0.5, -0.5],
        "showgrid": False,
        "zeroline": False,
    }
    height = 120 + (_ROW_HEIGHT if len(names) <= _MOST_TALL_ROWS else _ROW_HEIGHT // 2) * len(names)
    return figure(traces, height, showlegend=True, xaxis=xaxis, yaxis=yaxis, shapes=shapes)
