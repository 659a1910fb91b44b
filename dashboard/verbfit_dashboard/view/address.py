"""The parameters in the address, which hold the whole view.

Streamlit's own `bind="query-params"` stores labels in place of values, and drops a bad value
without a word.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

import streamlit as st

Value = str | int | float | Sequence[str] | None
Parameters = dict[str, list[str]]


@dataclass
class Run:
    """The address that the page was last drawn from, and what became of its values."""

    page: str = ""
    parameters: Parameters = field(default_factory=dict)
    # Whether the address may have been typed by hand. That loads the page anew, so it can only be
    # the first address of a session.
    edited: bool = False
    # Whether the visitor has just reached an address without parameters, as the menu's links are.
    newly_bare: bool = False
    # Whether a widget has changed the parameters since the page was drawn.
    changed: bool = False
    # Defaults that the next change writes into the address; see `pin`.
    pinned: Parameters = field(default_factory=dict)
    # Warnings on values typed into the address, and outdated values to remove; see `reject`.
    refusals: list[str] = field(default_factory=list)
    corrections: Parameters = field(default_factory=dict)
    # The parameter and the label of each button that offers another word; see offers.py.
    offers: set[tuple[str, str]] = field(default_factory=set)


def begin_run(page: str) -> Run:
    last = this_run()
    # After two quick changes the browser still sends the address from before the first.
    if changed := last.changed and last.page == page:
        parameters = last.parameters
    else:
        parameters = {name: st.query_params.get_all(name) for name in st.query_params}
    first = st.session_state.setdefault("first address", (page, dict(parameters)))
    moved = last.page not in ("", page) or bool(last.parameters)
    newly_bare = moved and not (parameters or changed)
    run = st.session_state["run"] = Run(page, parameters, first == (page, parameters), newly_bare)
    return run


def this_run() -> Run:
    run: Run = st.session_state.setdefault("run", Run())
    return run


def names() -> list[str]:
    return list(this_run().parameters)


def get(name: str, default: str = "") -> str:
    return (get_all(name) or [default])[-1]


def get_all(name: str) -> list[str]:
    return this_run().parameters.get(name, [])


def update(**values: Value) -> None:
    """Change the view; None removes a parameter. Call it from a callback, such as `on_click`."""
    run = this_run()
    kept = {name: v for name, v in (run.pinned | run.parameters).items() if name not in values}
    run.parameters, run.pinned, run.changed = kept | encode(values), {}, True
    st.query_params.from_dict(run.parameters)


def pin(**values: Value) -> None:
    """Keep defaults as they are now shown: the next change writes them into the address.

    The second noun of Compare starts as the first, and must stay when the first is retyped.
    """
    this_run().pinned.update(encode(values))


def reject(
    name: str, message: str, dependents: Iterable[str] = (), keep: Sequence[str] = ()
) -> None:
    """The page cannot use this parameter's values, other than those to `keep`.

    In an edited address that earns the message. Otherwise another choice has outdated them, and
    they leave the address without a word, with the parameters that depend on them.
    """
    run = this_run()
    if run.edited:
        run.refusals.append(message)
        return
    run.corrections |= {each: [] for each in dependents if each in run.parameters} | {name: [*keep]}
    run.parameters = {each: v for each, v in (run.parameters | run.corrections).items() if v}


def query(values: Mapping[str, Value]) -> str:
    return urlencode(encode(values), doseq=True)


def encode(values: Mapping[str, Value]) -> Parameters:
    return {
        name: [str(value)]
        if isinstance(value, str) or not isinstance(value, Sequence)
        else [*value]
        for name, value in values.items()
        if value is not None
    }
