"""The address holds the view: inputs read their values from it and write their changes to it.

Streamlit's own `bind="query-params"` stores labels in place of values, and drops a bad value
without a word.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import streamlit as st

from verbfit_dashboard.text import shorten

Option = TypeVar("Option")
Value = str | int | float | Sequence[str] | None

_LISTED_OPTIONS = 12


def get(name: str, default: str = "") -> str:
    return st.query_params.get(name, default)


def get_all(name: str) -> list[str]:
    return st.query_params.get_all(name)


def update(**values: Value) -> None:
    """Change the view; None removes a parameter. Call it from a callback, such as `on_click`."""
    # After two quick changes the browser still sends the address from before the first, so the
    # change is applied to the session's copy.
    known = st.session_state.setdefault("address", {})
    known.update(encode(values))
    for name in [name for name, value in values.items() if value is None]:
        known.pop(name, None)
    st.query_params.from_dict(known)


def encode(values: Mapping[str, Value]) -> dict[str, list[str]]:
    return {
        name: [str(value)]
        if isinstance(value, str) or not isinstance(value, Sequence)
        else [*value]
        for name, value in values.items()
        if value is not None
    }


def begin_run() -> None:
    st.session_state["address"] = {name: get_all(name) for name in st.query_params}
    st.session_state["refused"] = []


def refusals() -> list[str]:
    """A sentence on each value in the address that this run could not use."""
    return list(dict.fromkeys(st.session_state.get("refused", [])))


def text_input(
    label: str, name: str, default: str = "", *, clears: Iterable[str] = (), **style: Any
) -> str:
    """`clears` names the parameters that lose their meaning when this one changes."""
    value = get(name, default)
    st.text_input(label, autocomplete="off", **_bind(name, value, clears), **style)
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
    """One option, by default the first. `widget` can be st.selectbox, radio or select_slider."""
    value = read_choice(name, options, default)
    if widget in (st.segmented_control, st.pills):
        style["required"] = True
    widget(label, options=options, **_bind(name, value, clears), **style)
    return value


def read_choice(name: str, options: Sequence[Option], default: Option | None = None) -> Option:
    fallback = options[0] if default is None else default
    typed = get(name, str(fallback))
    if found := _matching(typed, options):
        return found[0]
    _refuse(name, typed, _one_of(options), f"Showing {fallback}.")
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
    values = [] if name in st.query_params else list(default)
    for typed in dict.fromkeys(filter(None, get_all(name))):
        if found := _matching(typed, options):
            values += [option for option in found[:1] if option not in values]
        else:
            _refuse(name, typed, _one_of(options), "It is left out.")
    if widget is not st.multiselect:
        style["selection_mode"] = "multi"
    bound = _bind(name, values, clears, lambda chosen: [str(option) for option in chosen] or [""])
    widget(label, options=options, **bound, **style)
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
    typed, value = get(name, str(default)).strip(), default
    if typed.isdecimal() and len(typed) <= len(str(high)) and low <= int(typed) <= high:
        value = int(typed)
    else:
        _refuse(name, typed, f"a whole number from {low} to {high}", f"Showing {default}.")
    widget(label, min_value=low, max_value=high, **_bind(name, value, clears), **style)
    return value


def toggle(
    label: str, name: str, default: bool = False, *, clears: Iterable[str] = (), **style: Any
) -> bool:
    value = read_choice(name, ["yes", "no"], _yes_or_no(default)) == "yes"
    st.toggle(label, **_bind(name, value, clears, _yes_or_no), **style)
    return value


def tabs(name: str, labels: Mapping[str, str]) -> tuple[str, Any]:
    """Tabs by their values in the address. Returns the open one's value and its container."""
    value = read_choice(name, list(labels))
    values = {label: key for key, label in labels.items()}
    containers = st.tabs(list(values), **_bind(name, labels[value], (), values.__getitem__))
    return value, containers[list(labels).index(value)]


def _bind(
    name: str, value: object, clears: Iterable[str], write: Callable[[Any], Value] = str
) -> dict[str, Any]:
    key = f"input-{name}"
    # Setting an unchanged value would overwrite what the visitor is typing.
    if st.session_state.get(key) != value:
        st.session_state[key] = value

    def changed() -> None:
        update(**{**dict.fromkeys(clears), name: write(st.session_state[key])})

    return {"key": key, "on_change": changed}


def _matching(typed: str, options: Sequence[Option]) -> list[Option]:
    exact = [option for option in options if str(option) == typed]
    return exact or [option for option in options if str(option).lower() == typed.strip().lower()]


def _one_of(options: Sequence[object]) -> str:
    more = ", …" if len(options) > _LISTED_OPTIONS else ""
    return f"one of {', '.join(map(str, options[:_LISTED_OPTIONS]))}{more}"


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def _refuse(name: str, typed: str, expected: str, outcome: str) -> None:
    message = f'The address gives "{shorten(typed)}" for {name}, which must be {expected}.'
    st.session_state.setdefault("refused", []).append(f"{message} {outcome}")
