"""Figure 3: rho, and the share of positions mapped correctly, by the head words seen."""

import pandas as pd
import plotly.graph_objects as go

from verbfit_dashboard import theme
from verbfit_dashboard.charts.evaluation import RHO
from verbfit_dashboard.charts.layout import FONT_SIZE, figure

_HEADS = {"title": "Nouns drawn per position", "type": "category"}


def curve_chart(curve: pd.DataFrame, positions: pd.DataFrame | None = None) -> go.Figure:
    """`curve` is one group of `learning_curve`; a `position_curve` goes below it."""
    baseline = go.Scatter(
        x=curve["heads"],
        y=curve["unmapped"],
        mode="lines",
        line={"color": theme.MUTED, "dash": "dash"},
        name="without mapping (Eq. 5)",
        hovertemplate="%{y:.3f}",
    )
    name = f"with mapping (Eq. 6), {curve['items'].iloc[0]:,} items"
    traces = [*_banded(curve, name, theme.ACCENT, "circle", ".3f"), baseline]
    # An axis that zoomed in on a flat curve would make noise look like a trend.
    values = curve[["low", "high", "unmapped"]].stack()
    middle, reach = (
        (values.max() + values.min()) / 2,
        max(0.6 * (values.max() - values.min()), 0.05),
    )
    rho_axis = {"title": RHO, "range": [middle - reach, middle + reach]}
    if positions is None or positions.empty:
        return figure(traces, 300, xaxis=_HEADS, yaxis=rho_axis, hovermode="x unified")
    for group, colour, symbol in (
        ("unshifted", theme.MUTED, "square"),
        ("shifted", theme.WARNING, "diamond"),
    ):
        if len(own := positions[positions["group"] == group]):
            name = f"{own['items'].iloc[0]:,} {group} positions"
            traces += _banded(own, name, colour, symbol, ".0%", yaxis="y2", legend="legend2")
    font = {"size": FONT_SIZE}
    return figure(
        traces,
        470,
        hovermode="x unified",
        xaxis=_HEADS | {"anchor": "y2"},
        yaxis=rho_axis | {"domain": [0.56, 1]},
        yaxis2={
            "title": {"text": "Positions right", "font": font},
            "tickfont": font,
            "tickformat": ".0%",
            "range": [-0.05, 1.05],
            "fixedrange": True,
            "domain": [0, 0.42],
        },
        legend2={"orientation": "h", "x": 0, "y": 0.42, "yanchor": "bottom", "font": font},
    )


def _banded(
    rows: pd.DataFrame, name: str, colour: str, symbol: str, spec: str, **place: str
) -> list[go.Scatter]:
    heads = rows["heads"].tolist()
    band = go.Scatter(
        x=heads + heads[::-1],
        y=rows["high"].tolist() + rows["low"].tolist()[::-1],
        fill="toself",
        fillcolor=theme.translucent(colour, 0.2),
        mode="none",
        hoverinfo="skip",
        showlegend=False,
        **place,
    )
    line = go.Scatter(
        x=heads,
        y=rows["mean"],
        mode="lines+markers",
        marker={"color": colour, "symbol": symbol, "size": 9},
        line={"color": colour, "width": 3},
        name=name,
        hovertemplate=f"%{{y:{spec}}}",
        **place,
    )
    return [band, line]
