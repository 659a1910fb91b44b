"""What only a script in the browser can do: to its history, its storage and its cookies.

`st.switch_page` first writes the new page's parameters into the old page's address, so Back finds
a view that never was. And `st.query_params` can only add an entry, never correct the present one.
"""

import json
import secrets
from collections.abc import Mapping, Sequence

import streamlit as st

# The visitor may have moved on before a script arrives.
_IF_STILL_ON_PAGE = """
    const path = new URL(given.path, location).pathname;
    if (location.pathname !== path) return;
"""


def visit(url: str) -> None:
    """Open an address as a new entry of the history."""
    _navigate("history.pushState({}, '', given);", url)


def amend(path: str, parameters: Mapping[str, Sequence[str]]) -> None:
    """Set parameters of the present entry, if it is still that page's. No value removes one."""
    script = """
        const url = new URL(location);
        for (const [name, values] of Object.entries(given.parameters)) {
            url.searchParams.delete(name);
            for (const value of values) url.searchParams.append(name, value);
        }
        history.replaceState({}, '', url);
    """
    _navigate(_IF_STILL_ON_PAGE + script, {"path": path, "parameters": parameters})


def save_view(path: str, query: str) -> None:
    """Note how the page now is, for `restore_view`. The note outlasts a reload of the tab."""
    script = """
        history.replaceState({shown: true}, '');
        sessionStorage[path] = given.query;
    """
    _run(_IF_STILL_ON_PAGE + script, {"path": path, "query": query})


def restore_view(path: str) -> None:
    """Fill in the menu's bare address with the page's last view.

    Back and Forward can lead to a bare address too. That entry has been shown before, and stays.
    """
    script = """
        const query = history.state?.shown ? '' : sessionStorage[path];
        if (query) history.replaceState({}, '', `?${query}`);
    """
    _navigate(_IF_STILL_ON_PAGE + script, {"path": path})


def scroll_to(selector: str) -> None:
    """Keep the element in view while its parts arrive, until the visitor does something."""
    script = """
        const box = document.querySelector(given);
        const growth = new ResizeObserver(() => box.scrollIntoView({block: 'nearest'}));
        growth.observe(box);
        for (const type of ['pointerdown', 'wheel', 'keydown'])
            addEventListener(type, () => growth.disconnect(), {once: true, capture: true});
    """
    _run(script, selector)


def set_cookie(name: str, value: str) -> None:
    _run("document.cookie = given;", f"{name}={value}; path=/; max-age=31536000; samesite=lax")


def _navigate(script: str, given: object) -> None:
    """Streamlit follows the history on "popstate"."""
    follow = "dispatchEvent(new PopStateEvent('popstate'));"
    # A browser that blocks storage throws an error, and must still get its page.
    _run(f"try {{ {script} }} catch {{}} {follow}", given, "run")


def _run(script: str, given: object, kind: str = "note") -> None:
    # No "<" of the visitor's may end the script element.
    data = json.dumps(given).replace("<", r"\u003c")
    # Streamlit would not run an unchanged element again.
    name = f"{kind}-{secrets.token_hex(4)}"
    st.html(
        f"<script id='{name}'>(given => {{ {script} }})({data})</script>",
        unsafe_allow_javascript=True,
    )
