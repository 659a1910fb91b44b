"""Ranked words as horizontal bars, the commonest chart of the dashboard."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import plotly.graph_objects as go

from verbfit_dashboard import text
from verbfit_dashboard.charts.layout import FONT, TOOLBAR_HEIGHT, figure
from verbfit_dashboard.masking import masked

ROW_HEIGHT = 25
_TITLE_HEIGHT = 26
# The width of a digit, in pixels.
_DIGIT = 7


class Bar(NamedTuple):
    label: str
    value: float
    colour: str
    # Smaller print after the label, such as the word's frequency.
    aside: str = ""
    # Replaces the value as the bar's text.
    note: str | None = None


def word_label(word: str, aside: str) -> str:
    small = f' <span style="font-size:11px">{text.plotly(aside)}</span>'
    return text.plotly(text.shorten(masked(word), 34)) + (small if aside else "")


def bar_chart(bars: Sequence[Bar], axis: str, spec: str = ".2f", asides: str = "") -> go.Figure:
    """`asides` says what the small print is. Two words spelled alike keep a bar each."""
    rows, values = list(range(len(bars))), [bar.value for bar in bars]
    figures = [bar.note or format(bar.value, spec) for bar in bars]
    low, high = min(0, *values, 0), max(0, *values, 0)
    shapes: dict[str, Any] = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "y": rows,
        "marker": {"color": [bar.colour for bar in bars]},
        "hoverinfo": "skip",
    }
    # Left of a negative bar, its figure would run into the word.
    texts = {
        "type": "scatter",
        "mode": "text",
        "x": [max(value, 0) for value in values],
        "y": rows,
        "text": [f"\u00a0{text.plotly(shown)}" for shown in figures],
        "textposition": "middle right",
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    return figure(
        [shapes, texts],
        TOOLBAR_HEIGHT + _TITLE_HEIGHT + ROW_HEIGHT * len(bars),
        margin={"l": 0, "r": _DIGIT * (2 + max(map(len, figures), default=0)), "b": _TITLE_HEIGHT},
        bargap=0.25,
        showlegend=False,
        annotations=[_title(axis)],
        title=_small_print(asides),
        xaxis={"visible": False, "range": [low, high or 1]},
        yaxis={
            "tickvals": rows,
            "ticktext": [word_label(bar.label, bar.aside) for bar in bars],
            "range": [len(bars) - 0.5, -0.5],
            "showgrid": False,
            "zeroline": False,
        },
    )


def _title(axis: str) -> dict[str, Any]:
    """It ends where the bars end and grows to the left: they may be narrower than it is."""
    place = {"xref": "paper", "x": 1, "xanchor": "right", "yref": "paper", "y": 0, "yanchor": "top"}
    return {"text": axis, "showarrow": False, "xshift": 2 * _DIGIT, "yshift": -2, **place}


def _small_print(meaning: str) -> dict[str, Any]:
    """It shares the toolbar's strip. Streamlit would make a title bold."""
    shown = f'<span style="font-weight:normal">{meaning}</span>' if meaning else ""
    place = {"x": 0, "y": 1, "yanchor": "top", "pad": {"l": 0, "t": 12}}
    return {"text": shown, "font": {"size": 11, "family": FONT}, **place}
