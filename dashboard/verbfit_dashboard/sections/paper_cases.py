"""The cases that Peirsman and Padó report, beside what this model gives."""

import streamlit as st

from verbfit.probe import PAPER_CASES, Case, Outcome, try_case
from verbfit_dashboard import models, widgets
from verbfit_dashboard.text import markdown, ordinal
from verbfit_dashboard.view import links


def paper_cases_section() -> None:
    cases = [case for case in PAPER_CASES if case.language in models.bundle().languages]
    if not cases:
        st.info("The paper's cases are German and Spanish, which this model lacks.")
        return
    presets = models.presets(cases[0].language)[::-1]
    header = ["Case", "The paper reports", "The paper's reason", *(f"Our {p}" for p in presets)]
    lines, rows = [" | ".join(header), " | ".join(["---"] * len(header))], []
    for case in cases:
        name = " ".join(filter(None, [case.word, case.relation, case.noun]))
        ours = {
            preset: _describe(try_case(models.model(case.language, preset), case))
            for preset in presets
            if preset in models.presets(case.language)
        }
        rows.append([name, case.reported, case.explanation, *map(ours.get, presets)])
        cells = [
            f"**{markdown(name)}** ({markdown(case.gloss)})",
            *map(markdown, (case.reported, case.explanation)),
            *(f"[{markdown(ours.get(preset, ''))}]({_url(case, preset)})" for preset in presets),
        ]
        lines.append(" | ".join(cells))
    st.markdown("\n".join(lines))
    st.caption(
        "The paper used other corpora, so its errors need not recur, and none is planted. The "
        "probe's sparsity experiment thins any word to the 180 occurrences of the paper's Tau."
    )
    widgets.download_rows(rows, header, "paper-cases")


def _describe(outcome: Outcome) -> str:
    if outcome.percentile is not None:
        return f"{ordinal(outcome.percentile)} percentile, through {outcome.english}"
    words = ", ".join(translation.word for translation in outcome.translations)
    return f"{words} {outcome.problem}".strip()


def _url(case: Case, preset: str) -> str:
    if case.noun:
        triple = links.triple(case.language, case.word, case.relation, case.noun, preset)
        return links.url("triple", triple)
    return links.url("probe", links.word(case.language, case.word, case.pos, preset))
