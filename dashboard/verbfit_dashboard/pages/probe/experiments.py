"""The same word in earlier bootstrap rounds, and with fewer occurrences."""

import pandas as pd
import streamlit as st

from verbfit.probe import DRAWS, SIZES, WordProbe
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.probe import thinning_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.wrapped_table import wrapped_table
from verbfit_dashboard.text import counted, markdown
from verbfit_dashboard.view import inputs

_WINNERS = 4
_MOST_OCCURRENCES = 100_000


def rounds(probe: WordProbe, expected: str | None) -> None:
    table = pd.DataFrame(
        {
            "Round": step.number,
            "Dimensions": step.dimensions,
            **({"Rank of the expected word": step.expected_rank} if expected else {}),
            "Nearest words": ", ".join(f"{t.word} {t.similarity:.2f}" for t in step.neighbours),
        }
        for step in probe.rounds(expected)
    )
    st.caption("Neighbours in the space of the **paper** preset.", help=GLOSSARY["round"])
    wrapped_table(table, "rounds")


def sparsity(probe: WordProbe, expected: str | None) -> None:
    chart, details = st.columns(2, gap="large")
    with details:
        own = inputs.number(
            "Keep n occurrences", "n", 1, _MOST_OCCURRENCES, 180, widget=st.number_input, width=180
        )
        steps = probe.thin([*SIZES, own])
        table = pd.DataFrame(
            {
                "Occurrences": step.occurrences,
                "Median rank": step.median_rank,
                "Came first": ", ".join(f"{word} ×{n}" for word, n in step.winners[:_WINNERS]),
            }
            for step in steps
        )
        wrapped_table(table, "thinning")
    with chart:
        word, translation = markdown(probe.word.lemma), markdown(steps[-1].winners[0][0])
        st.markdown(
            f"With its {counted(probe.word.frequency, 'occurrence')}, **paper** translates "
            f"{word} as **{translation}**. Each point thins its contexts {DRAWS} times at random."
        )
        widgets.chart(thinning_chart(steps), "sparsity", "The translation with fewer occurrences")
