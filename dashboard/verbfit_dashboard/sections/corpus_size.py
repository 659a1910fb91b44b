"""The part of the Learning curve page on the size of the source corpus."""

import pandas as pd
import streamlit as st

from verbfit import PAPER, Model
from verbfit.evaluation import Report
from verbfit.history import corpus_sizes
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.history import size_chart
from verbfit_dashboard.glossary import GLOSSARY

_CHARTS = {"accuracy": "First translations right", "rho": "Agreement with ratings"}


def corpus_size_section(model: Model) -> None:
    """Draws nothing for a model that was built without these figures."""
    sizes = corpus_sizes(model)
    if sizes.empty:
        return
    st.subheader("How much text does the paper's method need?", anchor=False)
    st.markdown(f"{_describe(sizes)} {_on_other_preset(model)}")
    measures = sizes["measure"].unique().tolist()
    for measure, column in zip(measures, st.columns(len(measures), gap="large"), strict=True):
        with column:
            st.caption(f"{_CHARTS[measure]}, under **paper**", help=GLOSSARY[measure])
            alt = f"{_CHARTS[measure]}, by the size of the source corpus"
            widgets.chart(size_chart(sizes, measure), f"corpus-size-{measure}", alt)
    st.caption(
        "The **paper** preset, rebuilt from the start of the source corpus: vocabulary, contexts, "
        "bootstrap and slots. English keeps all of its text. A word that a small corpus lacks "
        "counts as wrong, and its items take the median score."
    )
    if sizes["translated"].any():
        widgets.translated_ratings_caveat()
    widgets.download(lambda: sizes, "corpus-sizes")


def _describe(sizes: pd.DataFrame) -> str:
    overall = sizes[(sizes["measure"] == "accuracy") & (sizes["subset"] == "all")]
    if overall.empty:
        return ""
    first, last = overall.iloc[0], overall.iloc[-1]
    return (
        f"With {first['words'] / 1e6:.1f} million words, **paper** gets **{first['value']:.0%}** "
        f"of first translations right; with {last['words'] / 1e6:.1f} million, "
        f"**{last['value']:.0%}**."
    )


def _on_other_preset(model: Model) -> str:
    if model.settings is PAPER:
        return ""
    said = f"**{model.preset}** was not rebuilt from less text, so these charts do not show it."
    rows = Report(model.bundle, model.language).rows("translations", system=model.preset, pos="all")
    if rows.empty:
        return said
    return f"{said} With all of the text it gets **{rows['accuracy'].iloc[0]:.0%}** right."
