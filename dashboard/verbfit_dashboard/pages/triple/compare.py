"""A second triple beside the first."""

import streamlit as st

from verbfit import OBJECT, PAPER, SUBJECT, Result
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.steps import evidence_chart, witnesses_chart
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.sections.score import as_read, show_score
from verbfit_dashboard.view import address, inputs

_SWAPPED = {SUBJECT: OBJECT, OBJECT: SUBJECT}


def show(question: Question, result: Result) -> None:
    with widgets.controls():
        verb = inputs.text_input("Second verb", "verb2", question.verb, width=160)
        relation = inputs.text_input(
            "Second relation", "relation2", _SWAPPED.get(result.relation, SUBJECT), width=130
        )
        noun = inputs.text_input("Second noun", "noun2", question.noun, width=160)
        swap = st.empty()
    address.pin(verb2=verb, relation2=relation, noun2=noun)
    other = question.model.score(verb, relation, noun, question.k)
    relations = {"relation": result.relation, "relation2": other.relation}
    swapped = {name: _SWAPPED[own] for name, own in relations.items() if own in _SWAPPED}
    swap.button(
        "Swap subject and object",
        icon=":material/swap_horiz:",
        disabled=not swapped,
        on_click=address.update,
        kwargs=swapped,
    )
    for number, column in enumerate(st.columns(2, gap="large")):
        with column:
            _side((result, other)[number], number)


def _side(result: Result, number: int) -> None:
    st.markdown(as_read(result))
    with st.container(gap="xxsmall"):
        show_score(result, ("First", "Second")[number])
        widgets.notes(result)
    chart = evidence_chart if result.preset == PAPER.name else witnesses_chart
    widgets.chart(chart(result), f"compared-{number}", "What the score is made of")
