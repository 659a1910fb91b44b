"""A table of correlations with their intervals."""

import pandas as pd
import streamlit as st

from verbfit.evaluation import figure
from verbfit_dashboard import widgets
from verbfit_dashboard.glossary import GLOSSARY


def correlation_table(rows: pd.DataFrame, name: str) -> None:
    number = st.column_config.NumberColumn
    chance = "The chance of so strong a rho if there were no relation."
    columns = {
        "rho": number(format="%.2f", help=GLOSSARY["rho"]),
        "low": number("95% from", format="%.2f", help=GLOSSARY["interval"]),
        "high": number("95% to", format="%.2f"),
        "p_rounded": st.column_config.TextColumn("p", help=chance, alignment="right"),
        "coverage": number(format="percent", help=GLOSSARY["coverage"]),
    }
    order = ["p_rounded" if label == "p" else label for label in rows.columns]
    shown = rows.assign(p_rounded=rows["p"].map(p_figure))
    widgets.table(shown, name, column_order=order, column_config=columns)


def p_figure(p: float) -> str:
    return "< .001" if p < 0.001 else figure(p, 3)
