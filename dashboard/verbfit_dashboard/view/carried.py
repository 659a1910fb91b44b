"""Where the menu leads: to the view that a page last had, unless the subject has changed since.

The subject is what the visitor takes along: the language, the preset and the triple. It is read
only to fill in the menu's bare address, so no page ever shows anything but its own address.
"""

from dataclasses import dataclass, field

import streamlit as st

from verbfit_dashboard.view import address, navigation
from verbfit_dashboard.view.address import Parameters


@dataclass
class _Memory:
    choices: dict[str, str] = field(default_factory=dict)
    triples: dict[str, dict[str, str]] = field(default_factory=dict)
    # By page: its last address with the subject of that time, and the parameters of its files.
    views: dict[str, tuple[Parameters, Parameters]] = field(default_factory=dict)
    file_parameters: set[str] = field(default_factory=set)

    def subject(self, page: str) -> Parameters:
        triple = self.triples.get(self.choices.get("language", ""), {})
        subject = self.choices | triple if navigation.PAGES[page].takes_triple else self.choices
        return address.encode(subject)


def keep(name: str, value: str) -> None:
    _memory().choices[name] = value


def keep_triple(language: str, verb: str, relation: str, noun: str) -> None:
    _memory().triples[language] = {"verb": verb, "relation": relation, "noun": noun}


def keep_file(*names: str) -> None:
    """These parameters hold a visitor's own data, which stay with their page on any subject."""
    _memory().file_parameters.update(names)


def keep_view(run: address.Run) -> None:
    _memory().views[run.page] = run.parameters, _memory().subject(run.page)


def view_for(page: str) -> Parameters:
    memory = _memory()
    last, subject_then = memory.views.get(page, ({}, None))
    if memory.subject(page) == subject_then:
        return last
    files = {name: last[name] for name in last if name in memory.file_parameters}
    tab = {"view": last["view"]} if "view" in last else {}
    return memory.subject(page) | tab | files


def _memory() -> _Memory:
    memory: _Memory = st.session_state.setdefault("carried", _Memory())
    return memory
