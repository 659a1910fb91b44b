"""The layout that every chart starts from. Text and grid colours follow the visitor's theme."""

from typing import Any

import plotly.graph_objects as go

FONT_SIZE = 14


def figure(traces: Any = (), height: int = 320, **layout: Any) -> go.Figure:
    """Tight margins, the legend above, and type large enough for a projector."""
    axis = {"tickfont": {"size": FONT_SIZE}, "title": {"font": {"size": FONT_SIZE}}}
    base = {
        "height": height,
        "margin": {"l": 8, "r": 8, "t": 28, "b": 8},
        "font": {"size": FONT_SIZE},
        "hoverlabel": {"font": {"size": FONT_SIZE}},
        "legend": {
            "orientation": "h",
            "x": 0,
            "y": 1,
            "yanchor": "bottom",
            "font": {"size": FONT_SIZE},
        },
        "xaxis": axis,
        "yaxis": axis,
    }
    return go.Figure(list(traces), _merged(base, layout))


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Plotly's own `update_layout` takes several times as long as building the figure."""
    merged = dict(base)
    for name, value in changes.items():
        if name == "title" and isinstance(value, str):
            value = {"text": value}
        both = isinstance(value, dict) and isinstance(base.get(name), dict)
        merged[name] = _merged(base[name], value) if both else value
    return merged
