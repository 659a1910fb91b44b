"""Ranked words as horizontal bars, the commonest chart of the dashboard."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import plotly.graph_objects as go

from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.layout import figure

ROW_HEIGHT = 25
_AXIS_HEIGHT = 62


class Bar(NamedTuple):
    label: str
    value: float
    colour: str
    # Smaller print after the label, such as the word's frequency.
    aside: str = ""
    # Replaces the value as the bar's text.
    note: str | None = None


def word_label(word: str, aside: str) -> str:
    small = f' <span style="font-size:11px;fill:{theme.MUTED}">{text.plotly(aside)}</span>'
    return text.plotly(text.shorten(word, 34)) + (small if aside else "")


def bar_chart(bars: Sequence[Bar], axis: str, spec: str = ".2f") -> go.Figure:
    """Rows are numbered, so that two words spelled alike keep a bar each."""
    rows, values = list(range(len(bars))), [bar.value for bar in bars]
    low, high = min(0, *values, 0), max(0, *values, 0)
    # Room for the text beside the longest bar.
    room = 0.05 * max((len(bar.note or "-0.00") for bar in bars), default=0) * (high - low)
    trace: dict[str, Any] = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "y": rows,
        "marker": {"color": [bar.colour for bar in bars]},
        "text": [text.plotly(bar.note or format(bar.value, spec)) for bar in bars],
        "textposition": "outside",
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    return figure(
        [trace],
        _AXIS_HEIGHT + ROW_HEIGHT * len(bars),
        margin={"t": 4},
        bargap=0.25,
        xaxis={
            "title": {"text": axis, "standoff": 4},
            "showticklabels": False,
            "showgrid": False,
            "range": [low - room * (low < 0), high + room],
        },
        yaxis={
            "tickvals": rows,
            "ticktext": [word_label(bar.label, bar.aside) for bar in bars],
            "range": [len(bars) - 0.5, -0.5],
            "showgrid": False,
            "zeroline": False,
        },
    )
