"""The word's senses, each with its translations and collocates."""

import streamlit as st

from verbfit import NO_SENSES, PAPER
from verbfit.probe import WordProbe
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.sense_cards import download_senses, sense_cards


def show(probe: WordProbe, expected: str | None) -> None:
    if senses := probe.senses():
        unused = " **paper** ignores them." if probe.model.settings is PAPER else ""
        found = f"The corpus suggests {len(senses)} senses.{unused}"
        st.caption(found, help=GLOSSARY["noun sense"])
        sense_cards(senses, probe.word.language)
        download_senses(senses)
        return
    if probe.reverse or probe.word.pos != "noun":
        st.caption("Only the source language's nouns are divided into senses.")
    elif probe.model.space.lacks_senses():
        st.caption(NO_SENSES)
    else:
        st.caption("The model has one sense for this word.", help=GLOSSARY["noun sense"])
