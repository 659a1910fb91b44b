"""The dimensions behind a neighbour, and those that kept another word from winning."""

import streamlit as st

from verbfit.probe import WordProbe
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.charts.probe import leads_chart, split_chart
from verbfit_dashboard.charts.steps import translations_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.text import counted, markdown, times
from verbfit_dashboard.view import inputs

_EVIDENCE_ONLY = "This preset ranks by dense vectors, so these contexts are evidence, not a split."


def why_this(probe: WordProbe, expected: str | None) -> None:
    neighbours, choice, dimensions = st.columns([4, 3, 5], gap="medium")
    with choice:
        words = [translation.word for translation in probe.neighbours]
        chosen = inputs.choice("Explain", "neighbour", words, widget=st.selectbox)
        pair = probe.pair(chosen)
        split = pair.split
        shared = counted(len(split.dimensions), "dimension")
        st.caption(
            f"The cosine of {split.cosine:.3f} is the sum over {shared}."
            if split.exact
            else f"The two share {shared}. {_EVIDENCE_ONLY}",
            help=GLOSSARY["dimension"],
        )
        widgets.download_records(probe.neighbours, "neighbours", "Neighbours")
        widgets.download_records(split.dimensions, "dimensions", "Dimensions")
    with neighbours:
        chart = translations_chart(probe.neighbours, pair.other.word.language)
        widgets.chart(chart, "neighbours-chart", "The nearest words and their similarities")
    with dimensions:
        if split.dimensions:
            widgets.chart(split_chart(split), "split", "The dimensions that the two words share")
        else:
            st.info("The two words share no bilingual dimension, or one is too rare to have any.")


def why_not(probe: WordProbe, expected: str | None) -> None:
    nearest = probe.neighbours[0]
    if expected is None and len(probe.neighbours) == 1:
        st.info("Type the translation that you expected.")
        return
    rivalry = probe.why_not(expected or probe.neighbours[1].word)
    rival = rivalry.expected
    winner, named = (theme.word(word, rival.language) for word in (nearest.word, rival.lemma))
    if rivalry.rank == 1:
        st.markdown(f"{named} is the nearest neighbour.")
        return
    if rivalry.rank is None:
        place = "has no rank: one of the two words is too rare, or they differ in class"
    else:
        place = (
            f"ranks **{rivalry.rank:,}** of {rivalry.candidates:,}, with similarity "
            f"{rivalry.similarity:.2f} against {nearest.similarity:.2f}"
        )
    hint = "" if expected else " That is the runner-up; type any expected translation above."
    st.markdown(f"{named}, which the corpus has {times(rival.frequency)}, {place}.{hint}")
    sides = (
        (winner, [d for d in rivalry.differences if d.lead > 0], theme.WRONG),
        (named, [d for d in rivalry.differences[::-1] if d.lead < 0], theme.RIGHT),
    )
    for number, column in enumerate(st.columns(2, gap="large")):
        name, differences, colour = sides[number]
        with column:
            st.caption(f"Dimensions that favour {name}: {len(differences):,}")
            if differences:
                alt = "The dimensions that favour one of the two words"
                widgets.chart(leads_chart(differences, colour), f"favour-{number}", alt)
    if not probe.pair().split.exact:
        st.caption(markdown(_EVIDENCE_ONLY))
    widgets.download_records(rivalry.differences, "differences")
