"""The figures that were measured when the model was built."""

import pandas as pd
import streamlit as st

from verbfit.evaluation import (
    CAVEAT,
    EVERY_K,
    GAPS,
    PROXY,
    PROXY_MARK,
    Report,
    figure,
    published_table,
    systems,
)
from verbfit_dashboard import models, widgets
from verbfit_dashboard.charts.evaluation import systems_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.wrapped_table import wrapped_table
from verbfit_dashboard.view import inputs

_NOT_MEASURED = "The model was built without the data for these figures. Try your own items."
_CELLS = "Each cell: Spearman's rho, its 95% interval, and the coverage."
_TABLES = {
    3: ("3: monolingual baseline", f"Eq. 1 on the language's own parse, untranslated. {_CELLS}"),
    4: ("4: translations", f"{GLOSSARY['accuracy']} A word that the model lacks counts as wrong."),
    5: ("5: without mapping", "Rho and its 95% interval for Eq. 5, with the k best English verbs."),
    6: ("6: with mapping", "Rho and its 95% interval for Eq. 6, with the k best English verbs."),
}


def results() -> None:
    with widgets.controls():
        language = widgets.pick_language(english=True)
        report = Report(models.bundle(), language)
        rows = report.rows("ratings", relation="all", own_k=True, mapping=True)
        if rows.empty:
            st.info(_NOT_MEASURED)
            return
        st.markdown(_summary(rows), help=f"{GLOSSARY['rho']} {GLOSSARY['interval']}")
    alt = "Each system's correlation with each rating set"
    widgets.chart(systems_chart(rows, language), "results", alt)
    st.caption(
        "**Monolingual Eq. 1** never translates. **Verb-noun similarity** ignores the position. "
        + (f"{PROXY_MARK} {PROXY}" if rows["translated"].any() else "")
    )
    _section("All figures", _CELLS, report.comparison(systems.HEADLINE), "results-table")
    lead = f"Only the verbs that no setting is chosen on. {_CELLS}"
    _section("Held-out verbs", lead, report.held_out(), "held-out")
    lead = "The share right, with its 95% interval, on the test halves of model-labelled sets."
    _section("Test sets", lead, report.test_sets(), "test-sets")
    lead = "With WordNet classes in place of Eq. 1: behind the paper's space, or untranslated."
    _section("Class-based models", lead, report.comparison(systems.CLASS_BASED), "class-based")
    _section(
        "Where the mapping gets its head words",
        "The share of positions mapped to the right English one; shifted ones differ in English. "
        "The gold positions are model-labelled.",
        report.position_table(),
        "positions",
    )
    for preset in models.presets(language):
        _section("", f"Rho of **{preset}**:", report.syntax_table(preset), f"syntax-{preset}")
    widgets.download(lambda: report.rows("ratings"), "figures", "Every figure, with p, as CSV")


def paper_tables() -> None:
    with widgets.controls():
        number = inputs.choice("Table", "table", list(_TABLES), 6, format_func=_title)
        language = widgets.pick_language()
        report = Report(models.bundle(), language)
        if number in (3, 4):
            ours = report.table_3() if number == 3 else report.table_4()
        else:
            preset = widgets.pick_preset(language)
            ours = report.table_by_k(preset, number == 6, EVERY_K)
    if "Relation" in ours and not ours.empty:
        relation = inputs.choice("Relation", "group", ours["Relation"].unique().tolist())
        ours = ours[ours["Relation"] == relation]
    if ours.empty:
        st.info(_NOT_MEASURED)
    _section("", f"**Ours.** {_TABLES[number][1]}", ours, f"table-{number}")
    theirs = published_table(number)
    own = theirs[theirs.iloc[:, 0].str.startswith(models.language_name(language))]
    lead = f"**The paper's.** {CAVEAT} {GAPS if number == 3 else ''}"
    _section("", lead, own if len(own) else theirs, f"published-table-{number}")


def _title(number: int) -> str:
    return _TABLES[number][0]


def _summary(rows: pd.DataFrame) -> str:
    means = rows.groupby("system")["rho"].mean()
    shown = [f"{systems.label(s)} **{figure(means[s])}**" for s in systems.HEADLINE if s in means]
    return f"Mean rho over {rows['set'].nunique()} rating sets: {', '.join(shown)}."


def _section(title: str, lead: str, table: pd.DataFrame, name: str) -> None:
    if table.empty:
        return
    if title:
        st.subheader(title, anchor=False)
    marked = table.iloc[:, 0].str.endswith(PROXY_MARK).any()
    st.caption(
        f"{lead} {PROXY_MARK} Model-translated proxy." if marked else lead,
        help=GLOSSARY["coverage"],
    )
    wrapped_table(table, name)
