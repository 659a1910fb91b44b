"""What a visitor takes from one page to the next: the language, the preset and the triple."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from verbfit_dashboard import address


def keep(name: str, value: str) -> None:
    _kept()[name] = value


def keep_triple(language: str, verb: str, relation: str, noun: str) -> None:
    _kept()["triple", language] = {"verb": verb, "relation": relation, "noun": noun}


def arrive(page: str, takes_triple: bool) -> None:
    """Write the carried choices into the address of a page that was opened from the menu."""
    kept = _kept()
    if kept.get("page", page) != page and not st.query_params:
        triple = kept.get(("triple", kept.get("language")), {}) if takes_triple else {}
        address.update(language=kept.get("language"), preset=kept.get("preset"), **triple)
    kept["page"] = page


def drop_if_not_offered(name: str, offered: Sequence[str], dependents: Sequence[str] = ()) -> None:
    """A choice made elsewhere, such as English, is no mistake on a page that lacks it."""
    if address.get(name) == _kept().get(name) and address.get(name) not in offered:
        address.update(**dict.fromkeys((name, *dependents)))


def _kept() -> dict[Any, Any]:
    kept: dict[Any, Any] = st.session_state.setdefault("carried", {})
    return kept
