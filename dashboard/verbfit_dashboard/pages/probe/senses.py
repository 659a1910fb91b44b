"""The word's senses, each with its translations and collocates."""

import streamlit as st

from verbfit import NO_SENSES, PAPER, ModelError, Sense
from verbfit.probe import WordProbe
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.senses import download_senses, sense_cards
from verbfit_dashboard.text import counted, markdown

_COLLOCATES_OF_A_USE = 7


def senses_of(probe: WordProbe) -> list[Sense]:
    """Empty but for a source noun in a model that has senses."""
    if probe.reverse or probe.word.pos != "noun":
        return []
    try:
        return probe.model.senses(probe.word.lemma)
    except ModelError:
        return []


def show(probe: WordProbe, expected: str | None) -> None:
    senses = senses_of(probe)
    if probe.model.settings is PAPER:
        st.caption("**paper** gives every word one sense. **tuned** tells a noun's senses apart.")
    elif probe.reverse or probe.word.pos != "noun":
        st.caption("Only the source language's nouns are divided into senses.")
    elif senses:
        found = f"The corpus suggests {counted(len(senses), 'sense')}."
        st.caption(found, help=GLOSSARY["noun sense"])
        sense_cards(senses, probe.word.language)
        download_senses(senses)
    else:
        st.caption(NO_SENSES)
    if len(senses) < 2:
        _two_uses(probe)


def _two_uses(probe: WordProbe) -> None:
    if uses := probe.uses():
        st.markdown("**If the word had two senses**", help=GLOSSARY["uses"])
    for use in uses:
        collocates = ", ".join(use.collocates[:_COLLOCATES_OF_A_USE])
        found = ", ".join(translation.word for translation in use.translations)
        st.markdown(f"{use.share:.0%} beside {markdown(collocates)} → **{markdown(found)}**")
