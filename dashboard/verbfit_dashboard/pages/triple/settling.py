"""This verb's mapping, settling as head words are added."""

import streamlit as st

from verbfit import Result
from verbfit.whatif import DRAWS, settle_mapping
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.steps import settling_chart
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.text import counted, markdown, relation_name
from verbfit_dashboard.view import inputs


def show(question: Question, result: Result) -> None:
    verbs = list(dict.fromkeys(position.verb for position in result.positions))
    english = inputs.choice("English verb", "english", verbs, widget=st.pills, format_func=markdown)
    steps = settle_mapping(question.model, question.verb, question.relation, english)
    chart, words = st.columns([2, 1], gap="large")
    with chart:
        alt = "How often each English position is chosen, by the occurrences drawn"
        widgets.chart(settling_chart(steps), "settling", alt)
    with words:
        last = steps[-1]
        if final := max(last.shares, key=last.shares.__getitem__, default=None):
            unsure = [i for i, step in enumerate(steps[:-1]) if step.shares[final] < 0.9]
            settled = steps[max(unsure, default=-1) + 1].occurrences
            since = f"from {counted(settled, 'occurrence')} on" if settled else "even with none"
            st.markdown(
                f"The source slot has {counted(last.occurrences, 'occurrence')} of "
                f"{counted(result.seen_heads, 'distinct noun')}. In the end it maps to the "
                f"**{markdown(relation_name(final))}** of {markdown(english)}. Nine draws in ten "
                f"choose that, **{since}**."
            )
        st.caption(f"Each point is {DRAWS} random draws from the nouns seen in the source slot.")
        rows = [(s.occurrences, name, share) for s in steps for name, share in s.shares.items()]
        widgets.download_rows(rows, ["occurrences", "position", "chosen"], "settling")
