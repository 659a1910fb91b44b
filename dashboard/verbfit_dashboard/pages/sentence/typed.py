"""One sentence, with its verb and arguments marked."""

import streamlit as st

from verbfit import Model, SentenceEvent
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.pages.sentence import roles
from verbfit_dashboard.pages.sentence.event import badge, show_event
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import address, inputs

_EXAMPLES = {
    "de": (
        "Die Bremse wurde vom Mechaniker geprüft.",
        "Der Jäger schoss den Hirsch.",
        "Der Koch schneidet das Brot mit dem Schuh.",
    ),
    "es": (
        "El mecánico revisó los frenos.",
        "El ciervo fue cazado por el cazador.",
        "El cocinero corta el pan con un zapato.",
    ),
    "en": (
        "The mechanic checked the brakes.",
        "The deer was shot by the hunter.",
        "The cook cut the bread with a shoe.",
    ),
}


def show(model: Model) -> None:
    examples = _EXAMPLES.get(model.language, ("",))
    with widgets.controls():
        sentence = inputs.text_input("Sentence", "sentence", examples[0], clears=("clause",))
        if any(examples):
            st.menu_button("Examples", examples, key="example", on_click=_choose_example)
    events = model.score_sentence(sentence)
    event = _pick_clause(events)
    with widgets.controls():
        st.markdown(f"#### {_marked(sentence, event, model.language)}", anchors=False)
        st.button(
            "Correct the parse",
            icon=":material/edit:",
            help="Opens this clause under By role, where you can change any word or position.",
            on_click=address.update,
            kwargs={"view": "roles", **roles.parameters(event.clause.infinitive, _nouns(event))},
        )
    show_event(model, event)


def _choose_example() -> None:
    address.update(sentence=st.session_state["example"], clause=None)


def _pick_clause(events: list[SentenceEvent]) -> SentenceEvent:
    if len(events) == 1:
        return events[0]

    def label(number: int) -> str:
        clause = events[number - 1].clause
        return markdown(f"{clause.infinitive}: {', '.join(a.lemma for a in clause.arguments)}")

    numbers = range(1, len(events) + 1)
    return events[
        inputs.choice("Clause", "clause", numbers, widget=st.pills, format_func=label) - 1
    ]


def _nouns(event: SentenceEvent) -> dict[str, str]:
    return {argument.relation: argument.lemma for argument in event.clause.arguments}


def _marked(sentence: str, event: SentenceEvent, language: str) -> str:
    """Markdown for the sentence, with a badge after the verb and each argument."""
    clause = event.clause
    marks = {(clause.start, clause.end): f":gray-badge[{'passive ' * clause.passive}verb]"}
    for argument in clause.arguments:
        result = event.arguments.get(argument.relation)
        marks[argument.start, argument.end] = badge(relation_name(argument.relation), result)
    pieces, done = [], 0
    for (start, end), mark in sorted(marks.items()):
        pieces += [markdown(sentence[done:start]), theme.word(sentence[start:end], language), mark]
        done = end
    return " ".join([*pieces, markdown(sentence[done:])])
