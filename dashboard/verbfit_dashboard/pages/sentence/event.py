"""An event beside its role reversal, each taken apart argument by argument."""

from collections.abc import Iterator

import streamlit as st

from verbfit import (
    ENGLISH,
    INDIRECT_OBJECT,
    MIDDLE,
    NO_SCALE,
    OBJECT,
    SUBJECT,
    Event,
    Model,
    Result,
    rating_figure,
)
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.rating_scale import show_verdict
from verbfit_dashboard.sections.score import seen
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import links

# Under this cosine, the words nearest to both nouns explain nothing.
_RELATED = 0.15
_POSSIBLE = (
    "Can this happen at all? Each noun is scored in its slot, as on the Triple page, and the worst "
    "one decides. Two nouns that fit better the other way round lose some of their score. Under "
    "**paper** the event gets the mean of its nouns."
)
_TYPICAL = (
    "How expected are the nouns, given each other? A mechanic who eats an apple is possible, but "
    "not typical. Under **paper**, and with one noun, the two figures are the same."
)


def show_event(model: Model, event: Event) -> None:
    own, reversal = st.columns(2, border=True)
    with own:
        _show_card(model, event, "This event")
    with reversal, widgets.errors_as_messages():
        nouns = {relation: result.noun.typed for relation, result in event.arguments.items()}
        partners = [r for r in (OBJECT, INDIRECT_OBJECT, *nouns) if r in nouns and r != SUBJECT]
        if SUBJECT in nouns and partners:
            nouns |= {SUBJECT: nouns[partners[0]], partners[0]: nouns[SUBJECT]}
            _show_card(model, model.score_event(event.verb.typed, nouns), "Roles reversed")
        else:
            st.caption("With a subject and one more noun, the role reversal appears here.")


def badge(label: str, result: Result | None) -> str:
    """Markdown for a position and its noun's rating."""
    if result is None:
        return f":gray-badge[{markdown(label)}, not scored]"
    if result.expected_rating is None:
        return f":gray-badge[{markdown(label)} {result.plausibility:.3f}]"
    side = "orange" if result.expected_rating < MIDDLE else "violet"
    colour = "gray" if result.unsure_because else side
    return f":{colour}-badge[{markdown(label)} {rating_figure(result.expected_rating)}]"


def _show_card(model: Model, event: Event, title: str) -> None:
    st.markdown(f"**{title}**")
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        if event.expected_rating is None or event.typicality is None:
            hint = f"{_POSSIBLE}\n\nThere is no expected rating. {NO_SCALE}"
            st.metric("Plausibility", f"{event.plausibility:.3f}", help=hint, width="content")
        else:
            possible = f"{_POSSIBLE}\n\n{GLOSSARY['expected rating']}"
            for label, rating, hint in (
                ("Possible", event.expected_rating, possible),
                ("Typical", event.typicality, _TYPICAL),
            ):
                st.metric(label, f"{rating_figure(rating)} of 7", help=hint, width="content")
        show_verdict(event, width=200)
    for relation, result in event.arguments.items():
        _show_argument(model, relation, result)
    if pairs := "; ".join(_relatedness(model, event)):
        st.markdown(f":small[Relatedness, which counts for typical only: {pairs}.]")
    widgets.notes(event)


def _show_argument(model: Model, relation: str, result: Result) -> None:
    noun = theme.word(result.noun.word.lemma, model.language)
    triple = result.verb.typed, relation, result.noun.typed
    with st.container(gap=None):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"{noun} {badge(relation_name(result.relation), result)}", width="stretch")
            links.link(
                "triple", "Open in Triple", links.triple(model.language, *triple, model.preset)
            )
        st.markdown(f":small[{_plausibility(model, result)} {seen(result)}]")


def _plausibility(model: Model, result: Result) -> str:
    """ "Plausibility 1.002, with -0.660 since it fits better swapped with perro." """
    losses = "".join(
        f", with {other.adds:+.3f} since it fits better swapped with "
        + markdown(other.noun, model.language)
        for other in result.co_arguments
        if round(other.adds, 3)
    )
    return f"Plausibility {result.plausibility:.3f}{losses}."


def _relatedness(model: Model, event: Event) -> Iterator[str]:
    """For each pair of nouns: "Mechaniker and Bremse 0.31 (car, engine)"."""
    earlier = set()
    for result in event.arguments.values():
        earlier.add(result.relation)
        for other in (other for other in result.co_arguments if other.relation not in earlier):
            pair = markdown(f"{result.noun.word.lemma} and {other.noun}", model.language)
            shared = ", ".join(theme.word(word, ENGLISH) for word in other.links)
            why = f" ({shared})" if shared and other.relatedness > _RELATED else ""
            yield f"{pair} {other.relatedness:.2f}{why}"
