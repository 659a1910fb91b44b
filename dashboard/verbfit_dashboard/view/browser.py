"""The browser's history, with two changes to it that Streamlit cannot make.

`st.switch_page` first writes the new page's parameters into the old page's address, so Back finds
a view that never was. And `st.query_params` can only add an entry, never correct the present one.
"""

import json
import secrets
from collections.abc import Mapping, Sequence

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx


def visit(url: str) -> None:
    """Open a relative address as a new entry."""
    _run("history.pushState({}, '', given);", url)


def amend(path: str, parameters: Mapping[str, Sequence[str]]) -> None:
    """Set parameters of the present entry, if it is still that page's. No value removes one."""
    script = """
        const url = new URL(location);
        if (url.pathname !== new URL(given.path, url).pathname) return;
        for (const [name, values] of Object.entries(given.parameters)) {
            url.searchParams.delete(name);
            for (const value of values) url.searchParams.append(name, value);
        }
        history.replaceState({}, '', url);
    """
    _run(script, {"path": path, "parameters": parameters})


def went_through_history() -> bool:
    """Whether Back, Forward or one of the two functions above caused this run."""
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation


def _run(script: str, given: object) -> None:
    # No "<" of the visitor's may end the script element.
    data = json.dumps(given).replace("<", r"\u003c")
    # Streamlit follows the history on "popstate". It would not run an unchanged element again.
    st.html(
        f"<script id='run-{secrets.token_hex(4)}'>(given => {{ {script} "
        f"dispatchEvent(new PopStateEvent('popstate')); }})({data})</script>",
        unsafe_allow_javascript=True,
    )
