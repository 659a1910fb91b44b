"""A table of words, each of which opens its probe."""

from collections.abc import Callable
from typing import Any

import pandas as pd
import streamlit as st

from verbfit_dashboard import widgets
from verbfit_dashboard.view import address, links


def word_table(
    frame: pd.DataFrame,
    name: str,
    probe: Callable[[pd.Series], dict[str, address.Value]],
    label: str = "word",
    **options: Any,
) -> None:
    """The column `word` comes first, as buttons; `probe` gives the parameters for the clicked row.

    A selected cell will not do for a click: on a touch screen, sorting selects one.
    """
    key = f"{name}-click"
    button = st.column_config.ButtonColumn(
        label, help="Click a word to open its probe.", width=150, alignment="left", key=key
    )
    columns = {**options.pop("column_config", {}), "word": button}
    order = list(dict.fromkeys(["word", *options.pop("column_order", frame.columns)]))
    widgets.table(frame, name, column_config=columns, column_order=order, **options)
    if click := st.session_state.get(key):
        links.go("probe", probe(frame.iloc[click["row"]]))
