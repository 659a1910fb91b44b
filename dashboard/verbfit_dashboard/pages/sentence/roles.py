"""An event typed role by role, which needs no parser and corrects one."""

from collections.abc import Mapping
from itertools import zip_longest

import streamlit as st

from verbfit import CORE_RELATIONS, Model, QueryError, preposition_of
from verbfit_dashboard import examples, widgets
from verbfit_dashboard.pages.sentence.event import show_event
from verbfit_dashboard.text import relation_name
from verbfit_dashboard.view import address, inputs

# A parameter for each further position, and one for its noun.
_PHRASES = [(f"position{number}", f"noun{number}") for number in (1, 2, 3)]
PARAMETERS = ("action", *CORE_RELATIONS, *(name for pair in _PHRASES for name in pair))
_EXAMPLES = {
    "de": ("schießen", {"subj": "Jäger", "obj": "Hirsch"}),
    "es": ("cazar", {"subj": "cazador", "obj": "ciervo"}),
    "en": ("shoot", {"subj": "hunter", "obj": "deer"}),
}


def parameters(verb: str, nouns: Mapping[str, str]) -> dict[str, str]:
    """The address of this view for a verb and its nouns by relation."""
    values = {"action": verb} | {relation: nouns.get(relation, "") for relation in CORE_RELATIONS}
    phrases = [(preposition_of(r) or r, noun) for r, noun in nouns.items() if r not in values]
    for names, phrase in zip_longest(_PHRASES, phrases[: len(_PHRASES)], fillvalue=("", "")):
        values.update(zip(names, phrase, strict=True))
    return values


def show(model: Model, words: tuple[str, Mapping[str, str]] | None = None) -> None:
    """`words` are the verb and the nouns that the boxes open with, in place of the example."""
    verb, relation, noun = examples.triples(model)[0]
    defaults = parameters(*words or _EXAMPLES.get(model.language, (verb, {relation: noun})))

    def ask(label: str, name: str, width: int = 130) -> str:
        return inputs.text_input(label, name, defaults[name], width=width).strip()

    with widgets.controls(gap="xsmall"):
        verb = ask("Verb", "action")
        given = [(r, ask(relation_name(r).capitalize(), r)) for r in CORE_RELATIONS]
        for number, (position, noun) in enumerate(_PHRASES, 1):
            suffix = f" {number}" * (number > 1)
            given.append(
                (ask(f"Preposition{suffix}", position, 95), ask(f"Its noun{suffix}", noun))
            )
            later = (name for pair in _PHRASES[number - 1 :] for name in pair)
            if not any(map(address.get, later)):
                break
    # The positions of a sentence's words are a guess, which gets no score until she has seen it.
    if words and not any(name in address.names() for name in PARAMETERS):
        st.caption("These are the sentence's words. Put each in its role, and they are scored.")
    else:
        show_event(model, model.score_event(verb, _by_relation(given)))


def _by_relation(given: list[tuple[str, str]]) -> dict[str, str]:
    nouns: dict[str, str] = {}
    for relation, noun in (pair for pair in given if pair[1]):
        if not relation:
            raise QueryError(f'"{noun}" has no preposition. Type the one that stands before it.')
        if relation in nouns:
            raise QueryError(f'"{relation}" is given twice. Give each position one noun.')
        nouns[relation] = noun
    if not nouns:
        raise QueryError("Type a noun for at least one role.")
    return nouns
