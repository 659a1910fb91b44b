"""A triple's slot on the map, as the Map page and the lesson show it."""

import numpy as np
import streamlit as st

from verbfit import ENGLISH, Result
from verbfit.maps import SlotMap, WordMap, slot_map
from verbfit_dashboard import models, theme, widgets
from verbfit_dashboard.charts.map import frame_of, slot_chart
from verbfit_dashboard.charts.map.slot import FIT_COLOURS
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.map import pointer
from verbfit_dashboard.sections.score import as_read, in_words
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import inputs, links

_BOTH = "both"


def show_slot(shown: WordMap, result: Result, width: int) -> SlotMap:
    """A click on a noun opens its triple."""
    slot, language = slot_map(shown, result), result.language
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"{as_read(result)}: {in_words(result)}", width="stretch")
        pointer.reset_button()
        close = inputs.toggle("Close up", "close", clears=(pointer.WINDOW,))
        chosen = inputs.choice(
            "Nouns",
            "nouns",
            [_BOTH, *slot.slots],
            format_func=lambda code: (
                "Both" if code == _BOTH else markdown(models.language_name(code))
            ),
            label_visibility="collapsed",
        )
    widgets.notes(result)
    nouns = np.array([(noun.place.x, noun.place.y) for noun in slot.nouns])
    # With several rounds the frame is that of them all, so that only the nouns move.
    whole = frame_of(nouns if shown.rounds == 1 else shown.layouts.coordinates, width)
    view = pointer.read_view(whole, [slot.noun, *slot.translations] if close else [])
    figure, scene = slot_chart(slot, view, list(slot.slots) if chosen == _BOTH else [chosen])
    alt = "Nouns of both languages, similar ones close together, coloured by their fit to the slot"
    with st.container(gap=None):
        _legend(slot, rated=result.expected_rating is not None)
        noun = pointer.show_map(figure, scene, alt)
    if noun:
        verb, relation = slot.slots[noun.language]
        # The verb as typed may be reflexive or have a preposition, which its lemma has not.
        typed = result.verb.typed if noun.language == language else verb.lemma
        typed = verb.lemma if result.verb.passive else typed
        links.go("triple", links.triple(noun.language, typed, relation, noun.lemma, result.preset))
    return slot


def _legend(slot: SlotMap, rated: bool) -> None:
    stops = ", ".join(f"{colour} {share:.0%}" for share, colour in FIT_COLOURS)
    low, high = ("Rating 1", "7") if rated else ("Worst", "best")
    bar = f"display:inline-block;width:7rem;height:.7rem;background:linear-gradient(90deg,{stops})"
    shapes = (
        f"{'◆' if language == ENGLISH else '●'} {markdown(relation_name(relation))} of "
        + theme.word(verb.lemma, language)
        for language, (verb, relation) in slot.slots.items()
    )
    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        st.html(f"<small>{low} <span style='{bar}'></span> {high}</small>", width="content")
        st.markdown(
            f":small[{' &ensp; '.join([*shapes, '○ ringed: seen there'])}]",
            help=GLOSSARY["slot map"],
            width="stretch",
        )
