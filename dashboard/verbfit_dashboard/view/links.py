"""Links between pages. A parameter has the same name on every page."""

from collections.abc import Iterator
from typing import Any

import streamlit as st

from verbfit import Result
from verbfit_dashboard import masking, models
from verbfit_dashboard.view import address, browser, navigation


def link(page: str, label: str, parameters: dict[str, address.Value], **style: Any) -> None:
    """A link to a view of a page, unless the model lacks it or a word is masked.

    `label` is Markdown.
    """
    if page in navigation.available(models.bundle()) and not _masked(parameters):
        query = address.encode(parameters)
        style = {"icon": ":material/arrow_forward:", **style}
        st.page_link(navigation.streamlit_page(page), label=label, query_params=query, **style)


def go(page: str, parameters: dict[str, address.Value]) -> None:
    """Open that view now, as after a click on a point or a row."""
    if _masked(parameters):
        st.toast(masking.CANNOT_OPEN)
    else:
        browser.visit(url(page, parameters))


def url(page: str, parameters: dict[str, address.Value]) -> str:
    """An address on this server, for a table's LinkColumn or a Markdown link."""
    return f"{navigation.path(page)}?{address.query(parameters)}"


def triple(
    language: str, verb: str, relation: str, noun: str, preset: str | None = None
) -> dict[str, address.Value]:
    """The parameters of "triple" and "map"."""
    return {
        "language": language,
        "preset": preset,
        "verb": verb,
        "relation": relation,
        "noun": noun,
    }


def word(
    language: str, lemma: str, pos: str, preset: str | None = None, reverse: bool = False
) -> dict[str, address.Value]:
    """The parameters of "probe" and "map". With `reverse` the word is English."""
    direction = "yes" if reverse else None
    return {"language": language, "preset": preset, "word": lemma, "pos": pos, "reverse": direction}


def probes(result: Result) -> Iterator[tuple[str, dict[str, address.Value]]]:
    """The verb and the noun, each with the parameters that probe the translation in this score."""
    sense = next((sense.name for sense in result.senses if sense.chosen), None)
    for reading, english, use in (
        (result.verb, result.verb_translations, {"position": result.relation}),
        (result.noun, result.noun_translations, {"sense": sense}),
    ):
        lemma = reading.word.lemma
        typed = reading.typed if reading.reflexive or reading.form == lemma else lemma
        parameters = word(result.language, typed, reading.word.pos, result.preset)
        # The probe explains no phrasal verb.
        heaviest = max(english, key=lambda t: (" " not in t.word, t.weight))
        yield lemma, {**parameters, **use, "neighbour": heaviest.word}


def slot(language: str, verb: str, relation: str) -> dict[str, address.Value]:
    """The parameters of "classes"."""
    return {"language": language, "verb": verb, "relation": relation}


def _masked(parameters: dict[str, address.Value]) -> bool:
    """Whether a link holds a masked word. The next page would take it as typed, and show it."""
    return any(masking.hides(v) for values in address.encode(parameters).values() for v in values)
