"""Lesson: the paper's method in eight steps, each with its formula and a live figure."""

import streamlit as st

from verbfit import PAPER
from verbfit_dashboard import models, widgets
from verbfit_dashboard.pages.lesson import figures
from verbfit_dashboard.pages.lesson.script import STEPS
from verbfit_dashboard.view import address, inputs, links

_INPUTS = ("other", "word", "round", "k", "preset", "nouns", "close", "window")
_FURTHER = {
    "sentence": "Sentence: does the agent change what is likely?",
    "sketch": "Word sketch: which nouns were seen, and which only predicted?",
    "design": "Design: make items to test on the class",
}


def render() -> None:
    widgets.heading("Lesson", "From hunter and deer to Eq. 6, in ten minutes.")
    numbers = list(range(1, len(STEPS) + 1))
    with widgets.controls():
        number = inputs.choice(
            "Step",
            "step",
            numbers,
            format_func=lambda n: f"{n}. {STEPS[n - 1].short}",
            clears=(*widgets.WORDS, *_INPUTS),
        )
        language = widgets.pick_language(clears=_INPUTS)
    step = STEPS[number - 1]
    words, figure = st.columns([2, 3], gap="large")
    with words:
        st.subheader(step.title, anchor=False)
        st.markdown(step.text)
        st.latex(r"\begin{gathered}" + r" \\ ".join(step.formula) + r"\end{gathered}")
        st.info(f"**Try it.** {step.task}")
        with widgets.controls():
            for label, other in (("Previous", number - 1), ("Next", number + 1)):
                st.button(
                    label,
                    type="primary" if label == "Next" else "secondary",
                    disabled=other not in numbers,
                    on_click=address.update,
                    kwargs={**dict.fromkeys((*widgets.WORDS, *_INPUTS)), "step": other},
                )
        if number == len(STEPS):
            st.markdown("**Beyond the paper**")
            for page, label in _FURTHER.items():
                links.link(page, label, {"language": language})
    with figure, widgets.errors_as_messages():
        figures.FIGURES[number - 1](models.model(language, PAPER.name))
