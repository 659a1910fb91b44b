"""Charts of class-based preferences."""

import numpy as np
import plotly.graph_objects as go

from verbfit.classes import Branch, Correspondence, format_count
from verbfit_dashboard import theme
from verbfit_dashboard.charts.layout import figure
from verbfit_dashboard.text import plotly, relation_name

# In pixels: a level of the hierarchy, a cell with its count, and the names of a grid's rows.
_LEVEL_WIDTH, _CELL_WIDTH, _NAMES_WIDTH = 100, 46, 90


def icicle(branches: list[Branch], language: str, width: int) -> go.Figure:
    """A box is as tall as its share of the slot's nouns. The listed classes are coloured."""
    # Plotly picks a box's text colour without seeing the page behind it, so the boxes are opaque.
    listed, other = theme.tint(theme.language_colour(language), 0.5), theme.tint(theme.MUTED, 0.25)
    trace = go.Icicle(
        ids=[branch.key for branch in branches],
        parents=[branch.parent for branch in branches],
        labels=[_label(branch) for branch in branches],
        values=[branch.own for branch in branches],
        hovertext=[
            f"{plotly(', '.join(b.words))}<br>{format_count(b.count)} nouns, {b.share:.0%}"
            for b in branches
        ],
        hoverinfo="text",
        marker={"colors": [listed if branch.rank else other for branch in branches]},
        textfont={"color": theme.INK},
        pathbar={"textfont": {"color": theme.INK}},
        leaf={"opacity": 1},
        maxdepth=min(max(width // _LEVEL_WIDTH, 4), 10),
        tiling={"orientation": "h", "pad": 1},
    )
    return figure([trace], height=600, uniformtext={"minsize": 10, "mode": "hide"})


def position_grid(positions: Correspondence, source: str, target: str, width: int) -> go.Figure:
    """Each cell gives the share and the nouns behind it. Thin cells stay uncoloured.

    On a narrow screen, the nouns are counted only in the hover text.
    """
    rows, columns = (
        [plotly(relation_name(name).removesuffix(" phrase")) for name in names]
        for names in (positions.source, positions.target)
    )
    cells = list(np.ndindex(positions.shares.shape))
    full = [_cell(positions, *cell) for cell in cells]
    narrow = width < _NAMES_WIDTH + _CELL_WIDTH * len(columns)
    # A heat map's own text is always dark on translucent cells. This follows the page's theme.
    texts = go.Scatter(
        x=[columns[column] for _, column in cells],
        y=[rows[row] for row, _ in cells],
        text=[text.partition("<br>")[0] if narrow else text for text in full],
        hovertext=full,
        mode="text",
        textfont={"size": 11},
        hovertemplate="%{y} and %{x}<br>%{hovertext}<extra></extra>",
    )
    colours = go.Heatmap(
        z=np.where(positions.too_few, 0, positions.shares),
        x=columns,
        y=rows,
        hoverinfo="skip",
        colorscale=[
            [0, theme.translucent(theme.ACCENT, 0)],
            [1, theme.translucent(theme.ACCENT, 0.55)],
        ],
        zmin=0,
        zmax=1,
        showscale=False,
        xgap=2,
        ygap=2,
    )
    return figure(
        [colours, texts],
        height=130 + (28 if narrow else 40) * len(positions.source),
        xaxis={
            "side": "top",
            "title": plotly(target),
            "showgrid": False,
            "type": "category",
            "range": [-0.5, len(columns) - 0.5],
        },
        yaxis={"range": [len(rows) - 0.5, -0.5], "title": plotly(source), "showgrid": False},
    )


def _label(branch: Branch) -> str:
    word = plotly(branch.words[0])
    return f"<b>{branch.rank}. {word}</b>" if branch.rank else word


def _cell(positions: Correspondence, row: int, column: int) -> str:
    count, share = positions.counts[row, column], positions.shares[row, column]
    if not count:
        return "–"
    shown = f"{share:.0%}"
    if positions.too_few[row, column]:
        shown = f"({shown})"
    elif positions.best(positions.source[row]) == positions.target[column]:
        shown = f"<b>{shown}</b>"
    nouns = format_count(count) if count < 1_000 else f"{count / 1000:.0f}k"
    return f"{shown}<br>n={nouns}"
