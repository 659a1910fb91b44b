"""Slurs and obscenities are masked, unless the visitor typed them or has asked to see them.

A page needs to do nothing: `text.markdown`, `text.plotly`, `widgets.table`, the inputs and the
links all come through here. Scores and downloads never do.
"""

from itertools import accumulate
from typing import TYPE_CHECKING

import streamlit as st

from verbfit import ENGLISH, Mask
from verbfit_dashboard import models

if TYPE_CHECKING:
    import pandas as pd

CANNOT_OPEN = "A word here is masked. To open it, use the switch at the foot of the page."
_MASK, _SWITCH, _UNMASKED = "mask", "mask-switch", "unmasked"


def begin_run(language: str = "") -> None:
    """`language` is the view's, if it names one. What was typed earlier is masked again."""
    bundle = models.bundle()
    language = language or [*bundle.source_languages, ENGLISH][0]
    st.session_state[_MASK] = Mask(bundle.languages), language


def allow(typed: str) -> None:
    """The visitor's own words stay visible for the rest of this run."""
    _mask()[0].allow(typed)


def masked(text: str, language: str | None = None) -> str:
    """`language` is that of the text. Without it, the text may be in the view's language."""
    if st.session_state.get(_UNMASKED):
        return text
    mask, of_the_view = _mask()
    return mask.apply(text, language or of_the_view)


def hides(text: str) -> bool:
    return masked(text) != text


def masked_table(frame: "pd.DataFrame") -> "pd.DataFrame":
    shown = frame.rename(columns=lambda name: masked(name) if isinstance(name, str) else name)
    for number in range(frame.shape[1]):
        column = frame.iloc[:, number]
        if column.dtype.kind != "O":
            continue
        cells = list({cell for cell in column.tolist() if isinstance(cell, str)})
        # One search of all cells is many times faster than one for each.
        searched = masked("\n".join(cells))
        # A masked text is as long as the text.
        starts = accumulate((len(cell) + 1 for cell in cells), initial=0)
        pairs = (
            (cell, searched[at : at + len(cell)]) for cell, at in zip(cells, starts, strict=False)
        )
        if hidden := {cell: text for cell, text in pairs if text != cell}:
            shown.isetitem(number, column.astype(object).replace(hidden).to_numpy())
    return shown


def switch() -> None:
    """The choice stays with the browser tab and out of the address, so no link can unmask."""

    def changed() -> None:
        st.session_state[_UNMASKED] = st.session_state[_SWITCH]

    st.toggle(
        ":small[:gray[Show slurs and obscenities]]",
        st.session_state.get(_UNMASKED, False),
        key=_SWITCH,
        on_change=changed,
        help="The corpora contain offensive words. Those that you did not type show as a first "
        "letter and dots. Scores and CSV files are the same either way.",
    )


def _mask() -> tuple[Mask, str]:
    """This run's mask, and the language of the view."""
    if _MASK not in st.session_state:
        begin_run()
    mask: tuple[Mask, str] = st.session_state[_MASK]
    return mask
