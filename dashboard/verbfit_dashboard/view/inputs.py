"""Widgets that show a parameter of the address, and change it.

Each takes a label and the parameter's name, and returns the value. `clears` names the parameters
that lose their meaning when this one changes. Other options go to Streamlit's widget.
"""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import streamlit as st

from verbfit_dashboard import masking
from verbfit_dashboard.text import shorten
from verbfit_dashboard.view import address

Option = TypeVar("Option")

_LISTED_OPTIONS = 12


def text_input(
    label: str, name: str, default: str = "", *, clears: Iterable[str] = (), **style: Any
) -> str:
    value = address.get(name, default)
    masking.allow(value)
    if placeholder := style.get("placeholder"):
        style["placeholder"] = masking.masked(placeholder)
    st.text_input(label, value, autocomplete="off", **_bind(name, value, clears), **style)
    return value


def choice(
    label: str,
    name: str,
    options: Sequence[Option],
    default: Option | None = None,
    *,
    widget: Callable[..., Any] = st.segmented_control,
    clears: Iterable[str] = (),
    **style: Any,
) -> Option:
    """One option, by default the first. `widget` can be st.pills, st.selectbox or st.radio."""
    value = read_choice(name, options, default, clears)
    if widget in (st.segmented_control, st.pills):
        style = {"wrap": True, **style, "default": value, "required": True}
    else:
        style["index"] = options.index(value)
    widget(label, options, **_bind(name, value, clears), **_masking_options(style))
    return value


def read_choice(
    name: str, options: Sequence[Option], default: Option | None = None, clears: Iterable[str] = ()
) -> Option:
    """The same without a widget."""
    fallback = default if default is not None and default in options else options[0]
    typed = address.get(name, str(fallback))
    if found := _matching(typed, options):
        return found[0]
    address.reject(name, f"{_refusal(name, typed, _one_of(options))} Showing {fallback}.", clears)
    return fallback


def choices(
    label: str,
    name: str,
    options: Sequence[Option],
    default: Sequence[Option] = (),
    *,
    widget: Callable[..., Any] = st.pills,
    clears: Iterable[str] = (),
    **style: Any,
) -> list[Option]:
    """Any number of the options. `widget` can be st.multiselect or st.segmented_control."""
    values = [] if name in address.names() else list(default)
    given = {typed: _matching(typed, options) for typed in address.get_all(name) if typed}
    values += dict.fromkeys(found[0] for found in given.values() if found)
    for typed in (typed for typed, found in given.items() if not found):
        refusal = f"{_refusal(name, typed, _one_of(options))} It is left out."
        address.reject(name, refusal, keep=[str(value) for value in values])
    if widget is not st.multiselect:
        style["selection_mode"] = "multi"
    bound = _bind(name, values, clears, lambda chosen: [str(option) for option in chosen] or [""])
    widget(label, options, default=values, **bound, **_masking_options(style))
    return values


def number(
    label: str,
    name: str,
    low: int,
    high: int,
    default: int,
    *,
    widget: Callable[..., Any] = st.slider,
    clears: Iterable[str] = (),
    **style: Any,
) -> int:
    """A whole number. `widget` can be st.number_input."""
    typed, value = address.get(name, str(default)).strip(), default
    if typed.isdecimal() and len(typed) <= len(str(high)) and low <= int(typed) <= high:
        value = int(typed)
    else:
        refusal = _refusal(name, typed, f"a whole number from {low} to {high}")
        address.reject(name, f"{refusal} Showing {default}.", clears)
    widget(label, low, high, value, **_bind(name, value, clears), **style)
    return value


def toggle(
    label: str, name: str, default: bool = False, *, clears: Iterable[str] = (), **style: Any
) -> bool:
    value = read_choice(name, ["yes", "no"], _yes_or_no(default)) == "yes"
    st.toggle(label, value, **_bind(name, value, clears, _yes_or_no), **style)
    return value


def tabs(name: str, labels: Mapping[str, str]) -> tuple[str, Any]:
    """Tabs by their values in the address. Returns the open one's value and its container."""
    value = read_choice(name, list(labels))
    values = {label: each for each, label in labels.items()}
    # The browser keeps the open tab by its number, which another row of tabs may not have.
    key = key_showing(" ".join((name, *labels)), labels[value])

    def changed() -> None:
        # What a tab pinned matters only while that tab is open.
        address.this_run().pinned.clear()
        address.update(**{name: values[st.session_state[key]]})

    # To Streamlit, tabs with another default are other tabs, which would lose the keyboard's focus.
    first = st.session_state.setdefault(f"{key}-default", labels[value])
    containers = st.tabs(
        list(values), default=first if first in values else None, key=key, on_change=changed
    )
    return value, containers[list(labels).index(value)]


def key_showing(name: str, value: object) -> str:
    """The key for a widget that must show `value`, which it is also given as its default.

    A widget that shows anything else, as after Back, is replaced by a new one. One that shows the
    value stays, with the focus and whatever is being typed into it.
    """
    keys: dict[tuple[str, str], str] = st.session_state.setdefault("input keys", {})
    place = address.this_run().page, name
    if place not in keys or st.session_state.get(keys[place]) != value:
        keys[place] = f"input-{name}-{secrets.token_hex(4)}"
    return keys[place]


def _bind(
    name: str, value: object, clears: Iterable[str], write: Callable[[Any], address.Value] = str
) -> dict[str, Any]:
    key = key_showing(name, value)

    def changed() -> None:
        # An emptied number box has no value, and goes back to its default.
        chosen = st.session_state[key]
        address.update(**{**dict.fromkeys(clears), name: None if chosen is None else write(chosen)})

    return {"key": key, "on_change": changed}


def _masking_options(style: dict[str, Any]) -> dict[str, Any]:
    label = style.get("format_func", str)
    return style | {"format_func": lambda option: masking.masked(str(label(option)))}


def _matching(typed: str, options: Sequence[Option]) -> list[Option]:
    exact = [option for option in options if str(option) == typed]
    return exact or [option for option in options if str(option).lower() == typed.strip().lower()]


def _one_of(options: Sequence[object]) -> str:
    more = ", …" if len(options) > _LISTED_OPTIONS else ""
    return f"one of {', '.join(map(str, options[:_LISTED_OPTIONS]))}{more}"


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def _refusal(name: str, typed: str, expected: str) -> str:
    return f'The address gives "{shorten(typed)}" for {name}, which must be {expected}.'
