"""An event beside its role reversal, each taken apart argument by argument."""

import streamlit as st

from verbfit import (
    ENGLISH,
    INDIRECT_OBJECT,
    NO_SCALE,
    OBJECT,
    SUBJECT,
    Event,
    Model,
    Result,
    rating_figure,
    rating_word,
)
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.score import THIN, seen
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import links

_MIDDLE_RATING = 4
_HOW = (
    "Each noun is scored in its slot alone, as on the Triple page. The other nouns then add to "
    "that or take from it, by how related they are. The event is little more plausible than its "
    "worst noun. Under **paper** the nouns do not affect each other."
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
    colour = "orange" if result.expected_rating < _MIDDLE_RATING else "violet"
    return f":{colour}-badge[{markdown(label)} {rating_figure(result.expected_rating)}]"


def _show_card(model: Model, event: Event, title: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        if event.expected_rating is None:
            figure, hint = f"{event.plausibility:.3f}", f"There is no expected rating. {NO_SCALE}"
        else:
            figure, hint = (
                f"{rating_figure(event.expected_rating)} of 7",
                GLOSSARY["expected rating"],
            )
        st.metric(f"**{title}**", figure, help=f"{hint}\n\n{_HOW}", width=165)
        verdict = f"**{event.rating_word.capitalize()}**" if event.rating_word else ""
        st.markdown(f"{verdict} {THIN if event.thin_evidence else ''}", width="stretch")
    for relation, result in event.arguments.items():
        _show_argument(model, relation, result)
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
        st.markdown(f":small[{_decomposition(model, result)} {seen(result)}]")


def _decomposition(model: Model, result: Result) -> str:
    """ "Plausibility 3.10: 2.40 in its slot alone (plausible), +0.70 from Mechaniker (car)." """
    if not result.co_arguments:
        return f"Plausibility {result.plausibility:.3f}."
    alone = f"{result.slot_fit:.3f} in its slot alone"
    if result.expected_rating is not None:
        alone += f" ({rating_word(float(model.scorer.rate(result.slot_fit)))})"
    terms = [alone]
    for other in result.co_arguments:
        shared = ", ".join(theme.word(word, ENGLISH) for word in other.links)
        why = f" (both are near {shared})" if shared and other.adds > 0 else ""
        if other.wrong_way_round:
            why = " (the two fit better the other way round)"
        terms.append(f"{other.adds:+.3f} from {markdown(other.noun, model.language)}{why}")
    return f"Plausibility {result.plausibility:.3f}: {', '.join(terms)}."
