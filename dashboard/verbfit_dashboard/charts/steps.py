"""The steps of one score: translations, the argument mapping, and the evidence."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import plotly.graph_objects as go

from verbfit import ENGLISH, Position, Result, Translation
from verbfit_dashboard import text, theme
from verbfit_dashboard.charts.bars import ROW_HEIGHT, Bar, bar_chart
from verbfit_dashboard.charts.layout import TOOLBAR_HEIGHT, figure
from verbfit_dashboard.masking import masked

if TYPE_CHECKING:
    # Importing it loads pandas and the probes, which would delay the first chart.
    from verbfit.whatif import Settling

_FREQUENCY = "word, corpus frequency"
_POSITIONS = 6
_EVIDENCE_WORDS = 10
_LINES = (theme.ACCENT, theme.WARNING, theme.MUTED)
_DASHES = ("solid", "dash", "dot")


def translations_chart(found: Sequence[Translation], language: str = ENGLISH) -> go.Figure:
    """In a result, the translations that the score does not use are pale."""
    colour, weighted = theme.language_colour(language), any(t.weight for t in found)
    pale = theme.translucent(colour, 0.3)
    bars = [
        Bar(
            masked(t.word, language),
            t.similarity,
            pale if weighted and not t.weight else colour,
            f"{t.frequency:,}",
        )
        for t in found
    ]
    return bar_chart(bars, "Similarity", asides=_FREQUENCY)


def weights_chart(found: Sequence[Translation]) -> go.Figure:
    """The share of the score that rests on each translation, the heaviest first."""
    colour = theme.language_colour(ENGLISH)
    bars = [
        Bar(
            masked(t.word, ENGLISH), t.weight, colour, f"{t.similarity:.2f}", text.percent(t.weight)
        )
        for t in sorted(found, key=lambda t: -t.weight)
    ]
    return bar_chart(bars, "Weight", asides="word, similarity")


def witnesses_chart(result: Result) -> go.Figure:
    """What each witness adds to the plausibility or takes from it, and then their sum."""
    bars = [
        Bar(w.name, w.contribution, theme.RIGHT if w.contribution > 0 else theme.WRONG)
        for w in result.witnesses
        if round(w.contribution, 2)
    ]
    total = Bar("sum", result.plausibility, theme.MUTED, note=f"= {result.plausibility:z.2f}")
    return bar_chart([*bars, total], "Against or for", "+.2f")


def evidence_chart(result: Result, rest: bool = True) -> go.Figure:
    """The seen nouns that add most to the score. With `rest`, a last bar makes up the sum."""
    bars = [
        Bar(
            masked(e.word, e.language),
            e.contribution,
            theme.language_colour(e.language),
            f"{e.frequency:,}",
        )
        for e in result.evidence[:_EVIDENCE_WORDS]
    ]
    if rest:
        bars.append(Bar("all else", result.plausibility - sum(b.value for b in bars), theme.MUTED))
    return bar_chart(bars, "Part of the score", ".3f", _FREQUENCY)


def mapping_chart(positions: Sequence[Position]) -> go.Figure:
    """Verbs by positions. The chosen one has a frame, and one too rare to choose is grey."""
    verbs = list(dict.fromkeys(position.verb for position in positions))
    columns = _columns(positions)
    cells = [position for position in positions if position.relation in columns]
    scored = [p for p in cells if p.eligible and not math.isnan(p.score)]
    best = {verb: max((p.score for p in scored if p.verb == verb), default=0) for verb in verbs}
    strengths = {p: max(p.score, 0) / best[p.verb] for p in scored if best[p.verb] > 0}
    places = {p: (columns.index(p.relation), verbs.index(p.verb)) for p in cells}
    shapes = [_cell(*places[p], p, strengths.get(p, 0)) for p in cells]
    labels = {
        "type": "scatter",
        "mode": "text",
        "x": [x for x, _ in places.values()],
        "y": [y for _, y in places.values()],
        "text": [_cell_text(p) for p in places],
        "hovertext": [
            text.plotly(f"{p.verb}, {p.relation}: {p.tokens:,} tokens, {p.share:.0%} of the verb's")
            for p in places
        ],
        "hoverinfo": "text",
        "textfont": {"size": 12},
    }
    bare = {"showgrid": False, "zeroline": False}
    return figure(
        [labels],
        TOOLBAR_HEIGHT + 30 + (ROW_HEIGHT + 4) * len(verbs),
        shapes=shapes,
        margin={"l": 0, "r": 0, "t": TOOLBAR_HEIGHT + 22},
        xaxis=bare
        | _ticks([name.removeprefix("pobj:") for name in columns])
        | {"side": "top", "range": [-0.5, max(len(columns), 3) - 0.5], "tickangle": 0},
        yaxis=bare | _ticks(verbs) | {"range": [len(verbs) - 0.5, -0.5]},
    )


def settling_chart(steps: Sequence["Settling"]) -> go.Figure:
    relations = sorted(steps[-1].shares, key=lambda name: -sum(s.shares[name] for s in steps))
    lines = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": text.plotly(text.relation_name(relation)),
            "x": [f"{step.occurrences:,}" for step in steps],
            "y": [step.shares[relation] for step in steps],
            "line": {"color": _LINES[i % 3], "dash": _DASHES[i // 3 % 3], "width": 3},
            "marker": {"size": 9, "symbol": i},
        }
        for i, relation in enumerate(relations)
    ]
    return figure(
        lines,
        290,
        showlegend=True,
        hovermode="x unified",
        xaxis={"title": "Occurrences drawn from the source slot", "type": "category"},
        yaxis={"title": "Chosen in", "tickformat": ".0%", "range": [-0.05, 1.05]},
    )


def _columns(positions: Sequence[Position]) -> list[str]:
    """Every chosen position, then the most frequent; subject and object come first."""
    importance: Counter[str] = Counter()
    for position in positions:
        importance[position.relation] += position.share + 10 * position.chosen  # type: ignore[assignment]
    count = max(_POSITIONS, len({p.relation for p in positions if p.chosen}))
    kept = [relation for relation, _ in importance.most_common(count)]
    return sorted(kept, key=lambda name: (name != "subj", name != "obj", name != "iobj"))


def _cell(x: int, y: int, position: Position, strength: float) -> dict[str, Any]:
    fill = theme.translucent(theme.language_colour(ENGLISH), 0.08 + 0.3 * strength**2)
    return {
        "type": "rect",
        "layer": "below",
        "x0": x - 0.47,
        "x1": x + 0.47,
        "y0": y - 0.43,
        "y1": y + 0.43,
        "fillcolor": fill if position.eligible else theme.FAINT,
        "line": {"color": theme.ACCENT, "width": 3 * position.chosen},
    }


def _cell_text(position: Position) -> str:
    score = position.score
    shown = "·" if math.isnan(score) else f"{score:z.2f}" if abs(score) < 10 else f"{score:,.0f}"
    return f"<b>{shown}</b>" if position.chosen else shown


def _ticks(names: Sequence[str]) -> dict[str, Any]:
    return {"tickvals": list(range(len(names))), "ticktext": [text.plotly(n) for n in names]}
