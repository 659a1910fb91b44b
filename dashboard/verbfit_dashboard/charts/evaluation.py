"""Agreement with ratings: systems side by side, scores against ratings, and rho by k."""

import textwrap

import pandas as pd
import plotly.graph_objects as go

from verbfit.evaluation import POSITIONS, item_texts, positions_of, set_label, systems
from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.layout import figure

RHO = "Spearman's rho"
_SYMBOLS = ("circle", "square", "diamond", "triangle-up")
_MOST_POINTS = 3_000
_SET_HEIGHT = 56


def systems_chart(rows: pd.DataFrame, language: str) -> go.Figure:
    """Each headline system's rho and interval on each rating set."""
    colours = theme.PRESET_COLOURS | {
        systems.MONOLINGUAL: theme.language_colour(language),
        systems.SIMILARITY: theme.WARNING,
    }
    sets = rows.loc[rows["system"].isin(systems.HEADLINE), "set"].nunique()
    traces = [
        go.Scatter(
            y=[
                _wrapped(set_label(*names))
                for names in zip(own["set"], own["translated"], strict=True)
            ],
            x=own["rho"],
            error_x=_interval(own),
            orientation="h",
            mode="markers",
            marker={"color": colours[system], "symbol": symbol, "size": 10},
            name=systems.label(system),
            offsetgroup=system,
            hovertemplate="rho %{x:.2f}",
        )
        for system, symbol in zip(systems.HEADLINE, _SYMBOLS, strict=True)
        if len(own := rows[rows["system"] == system])
    ]
    return figure(
        traces,
        130 + _SET_HEIGHT * sets,
        scattermode="group",
        scattergap=0.3,
        xaxis={"title": RHO, "rangemode": "tozero", "showgrid": True},
        yaxis={"range": [sets - 0.5, -0.5], "tickson": "boundaries", "showgrid": True},
    )


def scatter_chart(scored: pd.DataFrame) -> go.Figure:
    """A point for each rated and scored item, or for a fixed sample of very many."""
    points = scored.dropna(subset=["rating", "plausibility"])
    title = "Human rating"
    if len(points) > _MOST_POINTS:
        points = points.sample(_MOST_POINTS, random_state=0)
        title += f" (a sample of {_MOST_POINTS:,} items)"
    # Whole events have no position, and share a trace with the relations that we cannot name.
    positions = positions_of(points.get("relation", pd.Series("", points.index)))
    has_positions = bool(positions.ne("").any())
    symbols = (*_SYMBOLS, "circle-open" if has_positions else "circle")
    colours = (theme.ACCENT, theme.WARNING, theme.MUTED, theme.MUTED, theme.ACCENT)
    traces = [
        go.Scatter(
            x=own["rating"],
            y=own["plausibility"],
            hovertext=item_texts(own).map(text.plotly),
            hovertemplate="%{hovertext}<br>rating %{x}, plausibility %{y:.3f}<extra></extra>",
            mode="markers",
            marker={
                "color": colour,
                "symbol": symbol,
                "size": 12 if len(points) <= 100 else 7,
                "opacity": 0.8,
            },
            name=position or "other",
        )
        for position, symbol, colour in zip((*POSITIONS, ""), symbols, colours, strict=True)
        if len(own := points[positions == position])
    ]
    return figure(
        traces,
        310,
        showlegend=has_positions,
        xaxis={"title": title},
        yaxis={"title": "Plausibility"},
    )


def k_chart(rows: pd.DataFrame) -> go.Figure:
    """One relation's rho and interval for each k, with and without mapping."""
    series = (
        (False, "without mapping (Eq. 5)", theme.MUTED, "square"),
        (True, "with mapping (Eq. 6)", theme.ACCENT, "circle"),
    )
    traces = [
        go.Scatter(
            x=own["k"],
            y=own["rho"],
            error_y=_interval(own),
            mode="lines+markers",
            marker={"color": colour, "symbol": symbol, "size": 9},
            name=name,
            offsetgroup=name,
            hovertemplate="rho %{y:.2f}",
        )
        for mapping, name, colour, symbol in series
        if len(own := rows[rows["mapping"] == mapping])
    ]
    xaxis = {"title": "English verbs (k)", "dtick": 1}
    return figure(
        traces, 300, scattermode="group", scattergap=0.7, xaxis=xaxis, yaxis={"title": RHO}
    )


def _wrapped(name: str) -> str:
    """On a phone, a long name in one line would leave no room for the plot."""
    return "<br>".join(map(text.plotly, textwrap.wrap(name, 22, break_long_words=False)))


def _interval(rows: pd.DataFrame) -> dict[str, object]:
    above, below = rows["high"] - rows["rho"], rows["rho"] - rows["low"]
    return {"array": above, "arrayminus": below, "symmetric": False, "width": 0}
