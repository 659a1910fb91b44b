"""The layout that every chart starts from. Text and grid colours follow the visitor's theme."""

from typing import Any

import plotly.graph_objects as go

FONT_SIZE = 13
# A saved SVG holds no font. With the page's own, another would stand in and overflow the legend.
FONT = "Arial, Helvetica, sans-serif"
# The strip above a chart that its toolbar appears in.
TOOLBAR_HEIGHT = 26


def figure(traces: Any = (), height: int = 320, **layout: Any) -> go.Figure:
    """Tight margins and the legend above. A swipe scrolls the page, and does not zoom."""
    font = {"family": FONT, "size": FONT_SIZE}
    axis = {"tickfont": font, "title": {"font": font, "standoff": 8}, "fixedrange": True}
    base = {
        "height": height,
        "margin": {"l": 8, "r": 8, "t": TOOLBAR_HEIGHT, "b": 8, "pad": 4},
        # In a narrow column the plot gives way, not its labels.
        "minreducedwidth": 16,
        "font": font,
        "hoverlabel": {"font": font, "namelength": -1},
        "dragmode": False,
        "legend": {
            "orientation": "h",
            "xref": "container",
            "x": 0,
            "yref": "container",
            "y": 1 - TOOLBAR_HEIGHT / height,
            "yanchor": "top",
            "maxheight": 0.6,
            "font": font,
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
