"""Buttons that replace a typed word: Bär for "Bar", or Hirsch for the unknown "Hirsck"."""

from collections.abc import Mapping

import streamlit as st

from verbfit import Reading, UnknownWordError, tidy
from verbfit_dashboard import masking
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address


def offer_twins(*readings: Reading) -> None:
    for reading in readings:
        twins = {f"Read it as {lemma}": text for lemma, text in reading.alternatives.items()}
        _offer(reading.typed, reading.word.pos, twins, icon=":material/swap_horiz:")


def offer_spellings(error: UnknownWordError) -> None:
    _offer(error.word, error.kind, {spelling: spelling for spelling in error.suggestions})


def _offer(typed: str, kind: str, texts: Mapping[str, str], icon: str | None = None) -> None:
    """A click puts a label's text into the box that holds `typed`; of several, the `kind`'s."""
    boxes = [name for name in address.names() if tidy(address.get(name)) == tidy(typed)]
    if not boxes:
        return
    box, made = kind if kind in boxes else boxes[0], address.this_run().offers
    # Two boxes may hold the same word, and Streamlit refuses a button that is there already.
    labels = [label for label in texts if (box, label) not in made and not masking.hides(label)]
    made.update((box, label) for label in labels)
    if labels:
        with st.container(horizontal=True, vertical_alignment="center"):
            for label in labels:
                key, change = f"offer-{box}-{label}", {box: texts[label]}
                st.button(markdown(label), key, on_click=address.update, kwargs=change, icon=icon)
