"""The page's controls, and the one or two lists of classes that they ask for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from verbfit import ENGLISH
from verbfit.classes import (
    BASQUE,
    METHODS,
    SPORTS_SENSES,
    Classes,
    Port,
    Profile,
    SportsSense,
    VerbSense,
    language_name,
    language_settings,
    linked_numbers,
    port,
    sources_of,
)
from verbfit_dashboard import models, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.text import markdown, relation_name, shorten
from verbfit_dashboard.view import address, inputs

_EXAMPLES = {ENGLISH: "play", "de": "essen", "es": "comer", BASQUE: "jokatu"}
_POSITIONS_OFFERED = 25
_ALL_SENSES = 0
_COMPARISON = ("compare", "other", "other_relation")
_OF_VERB = ("sense", "gold", "other_relation")
_OF_LANGUAGE = (*widgets.WORDS, *_OF_VERB, *_COMPARISON, "method", "corpus")


@dataclass(frozen=True)
class View:
    classes: Classes
    profiles: list[Profile]
    port: Port | None
    noun: str

    @property
    def language(self) -> str:
        return self.classes.language

    def columns(self) -> list[Any]:
        return list(st.columns(len(self.profiles)))


def read_view() -> View:
    first, second = widgets.controls(), widgets.controls()
    with first:
        classes = Classes(models.bundle(), _pick_language())
        example = _EXAMPLES.get(classes.language, "")
        verb = inputs.text_input("Verb", "verb", example, clears=_OF_VERB, width=140)
        position_place = st.container(width=160)
    with second:
        compare = _pick_comparison(classes)
    # The methods and corpora on offer are English ones as soon as one side is English.
    other = address.get("other", ENGLISH) if compare == "language" else classes.language
    offering = Classes(models.bundle(), ENGLISH) if other == ENGLISH else classes
    with first:
        method = _pick_method("Method", "method", offering, clears=("other_relation",))
        label = "Corpus" if offering.language == classes.language else "English corpus"
        corpus = _pick_corpus(label, "corpus", offering.corpora(method))
    with second:
        other = _pick_other(compare, classes, verb, method, corpus)
        other_place = st.container(width=160) if compare == "language" else None
        noun = inputs.text_input(
            "Noun", "noun", width=140, placeholder="optional", help=GLOSSARY["class of a noun"]
        )
        _examples(classes)
    methods = [method, other] if compare == "method" else [method]
    with first:
        sense = _pick_sense(classes, verb, methods, other if compare == "language" else None)
    settings = language_settings(classes, method, corpus, sense)
    with position_place:
        found = classes.select(verb, *settings)
        relation = _pick_position(
            "Position", "relation", found.positions(), classes.usual_position(found)
        )

    if other_place:
        chosen = address.get("other_relation") or None
        query = verb, relation, method, corpus, sense
        ported = port(classes, *query, language=other, other_relation=chosen)
        with other_place:
            label, default = f"{language_name(other)} position", ported.other.relation
            _pick_position(label, "other_relation", [default, *ported.positions.target], default)
        return View(classes, [ported.own, ported.other], ported, noun)
    lists = [settings]
    if compare == "method":
        shared = corpus if corpus in classes.corpora(other) else None
        lists.append(language_settings(classes, other, shared, sense))
    elif compare == "corpus":
        lists.append(language_settings(classes, method, other, sense))
    return View(classes, [classes.top(verb, relation, *each) for each in lists], None, noun)


def _pick_language() -> str:
    offered = sources_of(models.bundle()).languages
    return inputs.choice(
        "Language",
        "language",
        offered,
        widget=st.selectbox,
        format_func=language_name,
        clears=_OF_LANGUAGE,
        width=120,
    )


def _pick_comparison(classes: Classes) -> str:
    offered = ["nothing", "method"]
    offered += ["corpus"] * (len(classes.corpora()) > 1)
    offered += ["language"] * (len(classes.sources.languages) > 1)
    return inputs.choice(
        "Compare with",
        "compare",
        offered,
        "language" if classes.language == BASQUE else "nothing",
        format_func=lambda name: name if name == "nothing" else f"another {name}",
        clears=_COMPARISON if classes.language == ENGLISH else (*_COMPARISON, "method", "corpus"),
    )


def _pick_other(compare: str, classes: Classes, verb: str, method: str, corpus: str) -> str:
    if compare == "method":
        default = "clark-weir" if method == "resnik" else "resnik"
        return _pick_method("Other method", "other", classes, default)
    if compare == "corpus":
        corpora = classes.corpora(method)
        default = next((name for name in reversed(corpora) if name != corpus), corpus)
        return _pick_corpus("Other corpus", "other", corpora, default)
    if compare == "language":
        offered = [code for code in classes.sources.languages if code != classes.language]
        clears = ("other_relation", *(() if classes.language == ENGLISH else ("method", "corpus")))
        style = _select(140, format_func=language_name, clears=clears)
        # A wordnet lacks many verbs, so the page opens on one that has this verb's sense.
        sense = address.get("sense") or str(_usual_sense(classes.senses(verb)))
        linked = (c for c in offered if sense in map(str, linked_numbers(classes, verb, c)))
        default = next(linked, offered[0])
        address.pin(other=default)
        return inputs.choice("Other language", "other", offered, default, **style)
    return ""


def _pick_method(
    label: str, name: str, classes: Classes, default: str | None = None, clears: Iterable[str] = ()
) -> str:
    def title(method: str) -> str:
        full = METHODS[method].title
        return f"{method}: {full}" if "2" in method else full

    style = _select(220, format_func=title, clears=clears, help=GLOSSARY["class method"])
    return inputs.choice(label, name, [m.name for m in classes.methods], default, **style)


def _pick_corpus(label: str, name: str, corpora: list[str], default: str | None = None) -> str:
    """A method that can use only one corpus leaves the choice as it was for the next method."""
    if len(corpora) == 1:
        return st.selectbox(label, corpora, disabled=True, width=130)
    return inputs.choice(label, name, corpora, default, **_select(130))


def _pick_sense(classes: Classes, verb: str, methods: list[str], other: str | None) -> int | None:
    """None for all senses. A port to the `other` language needs one, to find the verb there."""
    senses = classes.senses(verb)
    style = _select(250, help=GLOSSARY["sense"], clears=("other_relation",))
    needed = other or any(METHODS[method].unit != "word" for method in methods)
    if not senses or not (needed or all(map(classes.tells_senses_apart, methods))):
        st.selectbox("Sense", ["all senses"], disabled=True, width=250, help=style["help"])
        return None
    labels = {sense.number: shorten(f"{sense.number}. {sense.description}", 60) for sense in senses}
    linked = linked_numbers(classes, verb, other) if other else []
    default = _usual_sense([sense for sense in senses if sense.number in linked] or senses)
    if not needed:
        labels, default = {_ALL_SENSES: "all senses", **labels}, _ALL_SENSES
    chosen = inputs.choice("Sense", "sense", list(labels), default, format_func=labels.get, **style)
    return None if chosen == _ALL_SENSES else chosen


def _usual_sense(senses: list[VerbSense]) -> int:
    """The paper's sense of play, and the first of any other verb."""
    sports = (sense for sense in senses if sense.key == SPORTS_SENSES[0].key)
    return next((sense.number for sense in (*sports, *senses)), 1)


def _pick_position(label: str, name: str, found: Iterable[str], default: str) -> str:
    """A position from the address stays on offer, so that the page can say that it is empty."""
    offered = list(dict.fromkeys(found))[:_POSITIONS_OFFERED] or [default]
    typed = address.get(name) or (default if default in offered else offered[0])
    options = list(dict.fromkeys([*offered, typed]))
    clears = ("other_relation",) if name == "relation" else ()
    style = _select(160, format_func=lambda r: shorten(relation_name(r)), clears=clears)
    return inputs.choice(label, name, options, typed, **style)


def _examples(classes: Classes) -> None:
    languages = [code for code in (ENGLISH, BASQUE) if code in classes.sources.languages]
    with st.popover("The paper's sports verbs"):
        for example in SPORTS_SENSES:
            with st.container(horizontal=True, vertical_alignment="center", width=420):
                st.text(example.meaning, width=130)
                for language in languages:
                    _example_button(Classes(models.bundle(), language), example)


def _example_button(classes: Classes, example: SportsSense) -> None:
    sense = example.sense(classes)
    corpus = "sports" if "sports" in classes.sources.corpora(ENGLISH) else None
    view = {"language": classes.language, "verb": sense.verb, "sense": sense.number}
    st.button(
        markdown(f"{sense.verb} {sense.number}"),
        key=f"example-{classes.language}-{sense.key}",
        width=120,
        on_click=address.update,
        kwargs=dict.fromkeys(_OF_LANGUAGE) | view | {"method": "c2c", "corpus": corpus},
    )


def _select(width: int, **style: Any) -> dict[str, Any]:
    return {"widget": st.selectbox, "width": width, **style}
