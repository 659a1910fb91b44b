"""Slurs and obscenities are masked, unless the visitor typed them or has asked to see them.

A page needs to do nothing: `text.markdown`, `text.plotly`, `widgets.table`, the inputs and the
links all come through here. Scores and downloads never do.
"""

from typing import TYPE_CHECKING

import streamlit as st

from verbfit import Mask
from verbfit_dashboard import models

if TYPE_CHECKING:
    import pandas as pd

_MASK, _SWITCH, _UNMASKED = "mask", "mask-switch", "unmasked"


def begin_run() -> None:
    """What was typed for an earlier view is masked again."""
    st.session_state[_MASK] = Mask(models.bundle().languages)


def allow(typed: str) -> None:
    """The visitor's own words stay visible for the rest of this run."""
    _mask().allow(typed)


def masked(text: str, language: str | None = None) -> str:
    """`language` is that of the text. Without it, the text may be in the view's language."""
    if st.session_state.get(_UNMASKED):
        return text
    return _mask().apply(text, language or st.query_params.get("language"))


def masked_table(frame: "pd.DataFrame") -> "pd.DataFrame":
    shown = frame.rename(columns=lambda name: masked(name) if isinstance(name, str) else name)
    for number in range(frame.shape[1]):
        column = frame.iloc[:, number]
        if column.dtype.kind != "O":
            continue
        cells = list({cell for cell in column.tolist() if isinstance(cell, str)})
        # One search of the whole column finds most columns clean.
        if masked(whole := "\n".join(cells)) != whole:
            hidden = {cell: masked(cell) for cell in cells}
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


def _mask() -> Mask:
    if _MASK not in st.session_state:
        begin_run()
    mask: Mask = st.session_state[_MASK]
    return mask
