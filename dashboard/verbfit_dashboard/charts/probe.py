"""One word's evidence, and the error browser's overview."""

from collections.abc import Sequence

import pandas as pd
import plotly.graph_objects as go

from verbfit.probe import Difference, Split, Thinning, WordProfile
from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.bars import Bar, bar_chart
from verbfit_dashboard.charts.layout import figure
from verbfit_dashboard.masking import masked

SHOWN = 10
_PERCENT = {"tickformat": ".0%", "range": [0, 1.05]}


def split_chart(split: Split) -> go.Figure:
    bars = [Bar(f"{d.source}/{d.english}", d.share, theme.ACCENT) for d in split.dimensions[:SHOWN]]
    if rest := split.dimensions[SHOWN:]:
        bars.append(Bar(f"{len(rest):,} others", sum(d.share for d in rest), theme.MUTED))
    return bar_chart(bars, "Share of the cosine" if split.exact else "Share of the overlap", ".0%")


def leads_chart(differences: Sequence[Difference], colour: str) -> go.Figure:
    bars = [Bar(f"{d.source}/{d.english}", abs(d.lead), colour) for d in differences[:SHOWN]]
    return bar_chart(bars, "Lead in the cosine", ".3f")


def collocates_chart(profile: WordProfile) -> go.Figure:
    colour = theme.language_colour(profile.word.language)
    bars = [
        Bar(masked(c.word, profile.word.language), c.strength, colour)
        for c in profile.collocates[:SHOWN]
    ]
    return bar_chart(bars, "Strength of association", ".0f")


def genres_chart(profiles: Sequence[WordProfile]) -> go.Figure:
    bars = [
        {
            "type": "bar",
            "orientation": "h",
            "name": text.plotly(profile.word.lemma),
            "y": [text.plotly(use.genre) for use in profile.genres],
            "x": [use.per_million for use in profile.genres],
            "customdata": [use.count for use in profile.genres],
            "hovertemplate": "%{x:.1f} per million, %{customdata:,} in all",
            "marker": {"color": theme.language_colour(profile.word.language)},
        }
        for profile in profiles
    ]
    axes = {"xaxis": {"title": "Per million words"}, "yaxis": {"autorange": "reversed"}}
    return figure(bars, 312, showlegend=True, **axes)


def thinning_chart(steps: Sequence[Thinning]) -> go.Figure:
    line = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": [f"{step.occurrences:,}" for step in steps],
        "y": [step.kept for step in steps],
        "customdata": [step.median_rank for step in steps],
        "hovertemplate": "first in %{y:.0%}; median rank %{customdata:,}<extra></extra>",
        "line": {"color": theme.ACCENT, "width": 3},
        "marker": {"size": 9},
    }
    return figure(
        [line],
        300,
        xaxis={"title": "Occurrences kept", "type": "category"},
        yaxis={"title": "Translation still first", **_PERCENT, "range": [-0.05, 1.05]},
    )


def frequency_chart(bands: dict[str, pd.DataFrame]) -> go.Figure:
    """`accuracy_by_frequency` for each preset."""
    lines = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": preset,
            "x": rows["band"].tolist(),
            "y": rows["accuracy"].tolist(),
            "customdata": rows["items"].tolist(),
            "hovertemplate": "%{y:.0%} of %{customdata:,}",
            "line": {"color": theme.PRESET_COLOURS[preset], "width": 3},
            "marker": {"size": 9, "symbol": i},
        }
        for i, (preset, rows) in enumerate(bands.items())
    ]
    return figure(
        lines,
        250,
        showlegend=True,
        hovermode="x unified",
        xaxis={"title": "Occurrences in the corpus", "type": "category"},
        yaxis={"title": "Accuracy", **_PERCENT},
    )


def causes_chart(errors: pd.DataFrame) -> go.Figure:
    counts = errors["diagnosis"].value_counts()
    bars = [Bar(str(cause), count, theme.WRONG) for cause, count in counts.items()]
    return bar_chart(bars, "Errors by their leading diagnosis", ",d")
