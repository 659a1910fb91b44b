"""One sentence, with its verb and arguments marked."""

import streamlit as st

from verbfit import CORE_RELATIONS, Model, NoClauseError, SentenceEvent, rating_figure
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.pages.sentence import roles
from verbfit_dashboard.pages.sentence.event import badge, show_event
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import address, inputs

# The parameters that lose their meaning with the sentence.
_OF_SENTENCE = ("clause", *roles.PARAMETERS)
_HELP = (
    r"Mark the word under study as \*word\* or \[word\]. Region marks and item numbers are skipped."
)
# A typical event, a possible but untypical one, and an anomaly.
_EXAMPLES = {
    "de": (
        "Der Hirsch wurde vom Jäger geschossen.",
        "Der Richter wäscht das Auto.",
        "Der Gast sagt, dass die Katze das *Klavier* frisst.",
    ),
    "es": (
        "El ciervo fue cazado por el cazador.",
        "El presidente compra el pan.",
        "El cliente dice que la niña bebió la *mesa*.",
    ),
    "en": (
        "The deer was shot by the hunter.",
        "The king ate the apple.",
        "The guest said that the cat drank the *piano*.",
    ),
}


def show(model: Model) -> None:
    examples = _EXAMPLES.get(model.language, ("",))
    with widgets.controls():
        sentence = inputs.text_input(
            "Sentence", "sentence", examples[0], clears=_OF_SENTENCE, help=_HELP
        )
        if any(examples):
            st.menu_button(
                "Examples", examples, key="example", on_click=_choose_example, format_func=markdown
            )
    try:
        with st.spinner("Loading the parser and reading the sentence…"):
            events = model.score_sentence(sentence)
    except NoClauseError as error:
        widgets.show_error(error)
        st.markdown("**By role**")
        roles.show(model, (error.verb, dict(zip(CORE_RELATIONS, error.nouns, strict=False))))
        return
    event = _pick_clause(events)
    # Only what was scored: under By role, a name would be read as a common noun.
    nouns = {relation: result.noun.typed for relation, result in event.arguments.items()}
    with widgets.controls():
        st.markdown(f"#### {_marked(sentence, event, model.language)}", anchors=False)
        st.button(
            "Correct the parse",
            icon=":material/edit:",
            help="Opens this clause under By role, where you can change any word or position.",
            on_click=address.update,
            kwargs={"view": "roles", **roles.parameters(event.clause.infinitive, nouns)},
        )
    show_event(model, event)


def open_sentence(sentence: str) -> None:
    address.update(view="typed", sentence=sentence, **dict.fromkeys(_OF_SENTENCE))


def _choose_example() -> None:
    open_sentence(st.session_state["example"])


def _pick_clause(events: list[SentenceEvent]) -> SentenceEvent:
    """At first, the clause that rates the sentence in a table."""
    if len(events) == 1:
        return events[0]

    def label(number: int) -> str:
        event = events[number - 1]
        nouns = ", ".join(argument.lemma for argument in event.clause.arguments)
        rating = (
            "" if event.expected_rating is None else f" ({rating_figure(event.expected_rating)})"
        )
        return markdown(f"{event.clause.infinitive}: {nouns}{rating}")

    numbers = range(1, len(events) + 1)
    rated = next(number for number in numbers if events[number - 1].rates_sentence)
    chosen = inputs.choice("Clause", "clause", numbers, rated, widget=st.pills, format_func=label)
    return events[chosen - 1]


def _marked(sentence: str, event: SentenceEvent, language: str) -> str:
    """Markdown for the sentence, with a badge after its verb, arguments and unread words."""
    clause = event.clause
    marks = {(word.start, word.end): ":gray-badge[unread]" for word in event.unread}
    voice = "negated " * clause.negated + "passive " * clause.passive
    marks[clause.start, clause.end] = f":gray-badge[{voice}verb]"
    for argument in clause.arguments:
        result = event.arguments.get(argument.relation)
        marks[argument.start, argument.end] = badge(
            relation_name((result or argument).relation), result
        )
    pieces, done = [], 0
    for (start, end), mark in sorted(marks.items()):
        pieces += [markdown(sentence[done:start]), theme.word(sentence[start:end], language), mark]
        done = end
    return " ".join([*pieces, markdown(sentence[done:])])
