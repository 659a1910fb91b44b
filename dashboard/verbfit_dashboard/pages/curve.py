"""Learning curve: how much source syntax, and how much source text, the method needs."""

import pandas as pd
import streamlit as st

from verbfit import PAPER
from verbfit.evaluation import ALL, Report, figure, set_label
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.curve import curve_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.corpus_size import corpus_size_section
from verbfit_dashboard.view import inputs, links

_FEW = "5"
# Smaller changes of rho than this are not worth a word.
_NOTICEABLE = 0.01


def render() -> None:
    widgets.heading("Learning curve", "How much parsed text does argument mapping need?")
    with widgets.controls():
        model = widgets.pick_model(clears=("set", "group"))
        report = Report(model.bundle, model.language)
        curves = report.rows("curves", system=model.preset)
        curve = None if curves.empty else _pick_curve(curves)
    if curve is None:
        st.info("This model was built without ratings or parses for this language: no curve.")
    else:
        _show(curve, report.rows("position-curves", system=model.preset), model.settings is PAPER)
    own = {"language": model.language, "preset": model.preset, "view": "items", "detail": "curve"}
    links.link("evaluate", "Draw this curve for your own ratings", dict(own))
    corpus_size_section(model)


def _pick_curve(curves: pd.DataFrame) -> pd.DataFrame:
    translated = dict(zip(curves["set"], curves["translated"], strict=True))
    name = inputs.choice(
        "Rating set",
        "set",
        list(translated),
        widget=st.selectbox,
        format_func=lambda name: set_label(name, translated[name]),
        clears=("group",),
        width=300,
    )
    curves = curves[curves["set"] == name]
    group = inputs.choice("Relation", "group", curves["group"].unique().tolist())
    ks = sorted(set(curves["k"].tolist()))
    verbs = inputs.choice(
        "English verbs",
        "verbs",
        ["one", "default"][: len(ks)],
        format_func=lambda choice: str(ks[0] if choice == "one" else ks[-1]),
        help=f"{GLOSSARY['k']} The paper's Figure 3 uses one.",
    )
    k = ks[0 if verbs == "one" else -1]
    return pd.DataFrame(curves[(curves["group"] == group) & (curves["k"] == k)])


def _show(curve: pd.DataFrame, positions: pd.DataFrame, is_paper: bool) -> None:
    chart, words = st.columns([5, 3], gap="large")
    with chart:
        alt = "Rho and the share of positions mapped correctly, by the nouns drawn"
        widgets.chart(curve_chart(curve, positions), "learning-curve", alt)
    with words:
        st.markdown(describe_rho(curve), help=GLOSSARY["rho"])
        if not positions.empty:
            st.markdown(describe_positions(positions), help=GLOSSARY["mapping"])
        st.caption(
            "Each point draws that many nouns, repeats included, from each position in the parsed "
            "corpus. The band spans several such draws. The gold positions are model-labelled."
        )
        if not is_paper:
            st.caption(
                "Only the nouns that decide the mapping are thinned. What **tuned** learnt "
                "across verbs stays, so it can map a position even without any."
            )
        if curve["translated"].any():
            widgets.translated_ratings_caveat()
        with st.container(horizontal=True):
            widgets.download(lambda: _named(curve, "rho"), "learning-curve", "CSV of rho")
            if not positions.empty:
                label = "CSV of the positions"
                widgets.download(lambda: _named(positions, "share_right"), "position-curve", label)


def _named(curve: pd.DataFrame, measure: str) -> pd.DataFrame:
    """Each column says what it measures."""
    names = {name: f"{measure}_{name}" for name in ("mean", "low", "high", "unmapped")}
    return curve.rename(columns=names | {"heads": "occurrences"})


def describe_rho(curve: pd.DataFrame) -> str:
    means, baseline = curve.set_index("heads")["mean"], curve["unmapped"].iloc[0]
    if pd.isna(gain := means[ALL] - baseline):
        return "**These items are too few or too alike for a correlation.**"
    effect = "barely changes" if abs(gain) < _NOTICEABLE else "raises" if gain > 0 else "lowers"
    return (
        f"**Here mapping {effect} rho:** {figure(baseline)} without it, {figure(means[_FEW])} with "
        f"{_FEW} nouns drawn per position, and {figure(means[ALL])} with all of them."
    )


def describe_positions(positions: pd.DataFrame) -> str:
    means = positions.pivot(index="heads", columns="group", values="mean")
    meanings = {"shifted": "differ in English", "unshifted": "stay the same"}
    changes = [
        f"of the positions that {meaning}, {means[group]['0']:.0%} are right with no noun drawn, "
        f"{means[group][_FEW]:.0%} with {_FEW} and {means[group][ALL]:.0%} with all"
        for group, meaning in meanings.items()
        if group in means
    ]
    return (
        f"**What mapping does:** {'; '.join(changes)}. Most positions stay the same, so a few "
        "wrong moves among them can cost rho more than the repairs gain."
    )
