"""Fitting the page to the visitor's screen, where Streamlit does not."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import streamlit as st

from verbfit_dashboard.view import browser

# That of the page on a 1280x720 screen. It stands in until the browser has answered.
USUAL_WIDTH = 1120
_NARROWEST, _WIDEST = 200, 4000
# On a narrower page, Streamlit stacks columns.
_STACKED = 608
_WIDTH, _REVEAL = "page width", "reveal result"

_STYLE = """<style>
/* Streamlit's margins take a sixth of a projector's 1024 pixels. */
@media (min-width: 736px) and (max-width: 1199px) {
    [data-testid="stMainBlockContainer"] { padding-inline: 1.5rem; }
}
/* Columns stack only on a phone. Above that, they now wrap before they get too narrow to read. */
[data-testid="stColumn"]:has([data-testid="stPlotlyChart"]) { min-width: min(180px, 100%); }
[data-testid="stElementContainer"]:has(script#fetch-charts), div:has(> .st-key-scripts) {
    display: none;
}
.st-key-ruler { height: 0; margin-bottom: -1rem; }
/* A result that is scrolled to must clear the menu bar. */
.st-key-result { scroll-margin: 4.5rem 0 1rem; }
</style>"""

_ruler = st.components.v2.component(
    "ruler",
    html="<div></div>",
    js="""
    export default function ({ parentElement, data, setStateValue }) {
        const ruler = parentElement.querySelector("div");
        let waiting;
        const observer = new ResizeObserver(() => {
            const width = ruler.clientWidth;
            const fits = !width || Math.abs(width - data.known) <= 0.02 * width;
            // For the browser tests: whether the page has been drawn for this width.
            parentElement.host.toggleAttribute("data-ready", fits);
            clearTimeout(waiting);
            if (!fits) waiting = setTimeout(() => setStateValue("pixels", width), 100);
        });
        observer.observe(ruler);
        return () => { clearTimeout(waiting); observer.disconnect(); };
    }
    """,
)


def fit() -> None:
    st.html(_STYLE)


def fetch_charts() -> None:
    """Let the browser load Plotly's 5 MB while the server works, and not at the first chart."""
    if name := _charts_script():
        script = f"<script id='fetch-charts'>import('./static/js/{name}')</script>"
        st.html(script, unsafe_allow_javascript=True)


@functools.cache
def _charts_script() -> str | None:
    """None if Streamlit has named it otherwise, which only loses the head start."""
    found = Path(st.__file__).parent.glob("static/static/js/PlotlyChart.*.js")
    return next((path.name for path in found), None)


def reveal_result() -> None:
    """For a click whose result may be off the screen: the next `result_box` scrolls into view."""
    st.session_state[_REVEAL] = True


@contextmanager
def result_box(**style: Any) -> Iterator[None]:
    """A frame around the page's one result."""
    with st.container(key="result", border=True, **style):
        yield
        if st.session_state.pop(_REVEAL, False):
            browser.scroll_to(".st-key-result")


def width() -> int:
    """In pixels, of the page or column that it is called in, once a page. A change redraws it."""
    # A ruler that has just come to a page knows nothing yet, so the session keeps the last width.
    pixels = (st.session_state.get("ruler") or {}).get("pixels")
    if isinstance(pixels, int):
        st.session_state[_WIDTH] = min(max(pixels, _NARROWEST), _WIDEST)
    known: int = st.session_state.get(_WIDTH, USUAL_WIDTH)
    _ruler(key="ruler", data={"known": known}, on_pixels_change=lambda: None)
    return known


def column_width(share: float) -> int:
    """In place of `width`, and outside the columns: that of one that takes this share of them."""
    whole = width()
    return whole if whole <= _STACKED else int(whole * share)
