"""The other nouns of this triple's position, and the way to the whole word sketch."""

import streamlit as st

from verbfit import Result
from verbfit.whatif import sketch_verb
from verbfit_dashboard import screen
from verbfit_dashboard.pages.triple.question import EDITS, Question
from verbfit_dashboard.sections.sketch_tables import show_position
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import address, links


def show(question: Question, result: Result) -> None:
    with st.container(horizontal=True):
        for word, typed in ((result.verb.word, question.verb), (result.noun.word, question.noun)):
            parameters = links.word(result.language, typed, word.pos, result.preset)
            links.link("sketch", f"Word sketch of {markdown(word.lemma)}", parameters)
    model = question.model
    for slot in sketch_verb(model, question.verb, question.k, relation=question.relation):
        st.markdown(f"**{markdown(relation_name(slot.relation))}**")
        show_position(model, slot, _score_instead)


def _score_instead(noun: str, relation: str) -> None:
    address.update(**dict.fromkeys(EDITS), noun=noun)
    screen.reveal_result()
