"""How well a design's conditions match."""

import pandas as pd
import plotly.graph_objects as go

from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.layout import figure

_COLOURS = {
    **dict.fromkeys(("plausible", "typical"), theme.ACCENT),
    **dict.fromkeys(("untypical", "filler"), theme.MUTED),
    **dict.fromkeys(("implausible", "impossible", "related"), theme.WARNING),
}


def match_chart(items: pd.DataFrame, column: str, title: str) -> go.Figure:
    """A line joins each item's conditions, so a matched variable shows as level lines."""
    joined = pd.concat([items, items.drop_duplicates("item")[["item"]]])
    joined = joined.sort_values("item", kind="stable")
    lines = go.Scatter(
        x=joined["condition"].tolist(),
        y=joined[column],
        mode="lines",
        line={"color": theme.translucent(theme.MUTED, 0.35), "width": 1},
        hoverinfo="skip",
    )
    points = go.Scatter(
        x=items["condition"],
        y=items[column],
        mode="markers",
        marker={"color": items["condition"].map(_COLOURS), "size": 8, "opacity": 0.8},
        hovertext=(items["verb"] + " " + items["noun"]).map(text.plotly),
        hovertemplate="%{hovertext}: %{y}<extra></extra>",
    )
    return figure([lines, points], 260, showlegend=False, yaxis={"title": title})
