"""A short table whose long cells wrap, where a data frame would push a column out of sight."""

import pandas as pd
import streamlit as st

from verbfit_dashboard import widgets
from verbfit_dashboard.text import markdown


def wrapped_table(cells: pd.DataFrame, name: str | None = None) -> None:
    """With a `name`, it has a download of the same cells."""
    shown = cells.astype(object).where(cells.notna(), "").map(_cell).rename(columns=markdown)
    st.table(shown, hide_index=True, border="horizontal")
    if name:
        widgets.download(lambda: cells, name)


def _cell(value: object) -> str:
    return markdown(f"{value:,.10g}" if isinstance(value, int | float) else value)
