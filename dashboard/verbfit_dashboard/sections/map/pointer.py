"""A map that follows the pointer. A zoom or a drag goes into the address, so that the server
labels the new view, and Back and a link return to it.
"""

import math
from collections.abc import Sequence
from pathlib import Path

import plotly.graph_objects as go
import streamlit as st

from verbfit import Word
from verbfit.maps import Place
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.map import MapView, Scene
from verbfit_dashboard.view import address

# The parameter with the centre and the width of the view: "0.42,0.31,0.1".
WINDOW = "window"
_CHART, _POINTER = "map", "pointer"

_pointer = st.components.v2.component(
    "map_pointer", js=Path(__file__).with_name("pointer.js").read_text(encoding="utf-8")
)


def read_view(whole: MapView, places: Sequence[Place] = ()) -> MapView:
    """Where the visitor has moved the map to; or else around the places, or the whole."""
    if typed := address.get(WINDOW):
        if window := _numbers(typed.split(","), 3):
            return whole.window(*window)
        address.reject(WINDOW, f"The {WINDOW} in the address must be three numbers.")
    return whole.around(places)


def reset_button() -> None:
    if address.get(WINDOW):
        st.button("Undo zoom", on_click=address.update, kwargs={WINDOW: None})


def show_map(figure: go.Figure, scene: Scene, alt: str) -> Word | None:
    """Returns the word that has just been clicked or tapped."""
    buttons = [["toImage", "zoomIn2d", "zoomOut2d"]]
    # A touch screen has no hover to bring the buttons up.
    config = {"modeBarButtons": buttons, "displayModeBar": True, "doubleClick": False}
    widgets.chart(figure, _CHART, alt, config=config)
    events = _pointer(
        key=_POINTER, data={"chart": _CHART}, on_window_change=_moved, on_click_change=lambda: None
    )
    point = _numbers(events.get("click"), 2)
    return scene.word_at(*point) if point else None


def _moved() -> None:
    if window := _numbers(st.session_state[_POINTER].get("window"), 3):
        address.update(**{WINDOW: ",".join(f"{number:.4f}" for number in window)})


def _numbers(given: object, count: int) -> list[float]:
    """Empty unless the browser or the address gave so many finite numbers."""
    try:
        numbers = [float(each) for each in given] if isinstance(given, list) else []
    except (TypeError, ValueError):
        return []
    return numbers if len(numbers) == count and all(map(math.isfinite, numbers)) else []
