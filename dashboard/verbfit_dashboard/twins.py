"""Buttons for the other words that a typed one may mean: Bär for "Bar"."""

import streamlit as st

from verbfit import Reading
from verbfit_dashboard import masking
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address


def offer_twins(*readings: Reading) -> None:
    """A click puts the twin into the box that the word was typed in."""
    offers = {
        (box, lemma): text
        for reading in readings
        for box in address.names()
        if address.get(box).strip() == reading.typed.strip()
        for lemma, text in reading.alternatives.items()
        if not masking.hides(lemma)
    }
    if not offers:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        for (box, lemma), text in offers.items():
            st.button(
                f"Read it as {markdown(lemma)}",
                key=f"twin-{box}-{lemma}",
                icon=":material/swap_horiz:",
                on_click=address.update,
                kwargs={box: text},
            )
