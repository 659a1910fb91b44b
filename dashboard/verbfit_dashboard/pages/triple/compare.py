"""A second triple beside the first."""

import streamlit as st

from verbfit import OBJECT, SUBJECT, Result
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.charts.steps import evidence_chart
from verbfit_dashboard.pages.triple.answer import main_route
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.text import markdown, ordinal, relation_name
from verbfit_dashboard.view import address, inputs

_SWAPPED = {SUBJECT: OBJECT, OBJECT: SUBJECT}


def show(question: Question, result: Result) -> None:
    with widgets.controls():
        verb = inputs.text_input("Second verb", "verb2", question.verb, width=190)
        relation = inputs.text_input(
            "Second relation", "relation2", _SWAPPED.get(result.relation, SUBJECT), width=130
        )
        noun = inputs.text_input("Second noun", "noun2", question.noun, width=190)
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
    widgets.readings(other.verb, other.noun)
    for number, column in enumerate(st.columns(2, gap="large")):
        with column:
            _side((result, other)[number], number)


def _side(result: Result, number: int) -> None:
    verb, noun = (theme.word(r.word.lemma, result.language) for r in (result.verb, result.noun))
    st.markdown(
        f"{noun} as {markdown(relation_name(result.relation))} of {verb}: "
        f"**{ordinal(result.percentile)}** percentile, plausibility {result.plausibility:.3f}  \n"
        f"Through {main_route(result)}"
    )
    widgets.chart(evidence_chart(result), f"compared-{number}", "The head words behind the score")
