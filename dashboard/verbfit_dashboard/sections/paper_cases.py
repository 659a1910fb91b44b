"""The cases that Peirsman and Padó report, beside what this model gives."""

import streamlit as st

from verbfit import rating_figure, rating_word
from verbfit.probe import PAPER_CASES, Outcome, PaperCase, try_case
from verbfit_dashboard import models, widgets
from verbfit_dashboard.text import markdown, ordinal
from verbfit_dashboard.view import links


def paper_cases_section() -> None:
    cases = [case for case in PAPER_CASES if case.language in models.bundle().languages]
    if not cases:
        st.info("The paper's cases are German and Spanish, which this model lacks.")
        return
    st.caption(
        "The paper used other corpora, so its errors need not recur, and none is planted. The "
        "probe's sparsity experiment thins any word to the 180 occurrences of the paper's Tau."
    )
    cards, rows = st.grid(3, min_column_width=300, border=True), []
    for case in cases:
        name = " ".join(filter(None, [case.word, case.relation, case.noun]))
        with cards.container(gap="xxsmall"):
            st.markdown(
                f"**{markdown(name)}** ({markdown(case.gloss)})  \n"
                f"The paper reports: {markdown(case.reported)}"
            )
            st.caption(markdown(case.explanation))
            for preset in reversed(models.presets(case.language)):
                ours = _describe(try_case(models.model(case.language, preset), case))
                rows.append([name, case.reported, case.explanation, preset, ours])
                with st.container(horizontal=True, wrap=False, gap="xsmall"):
                    _link(case, preset)
                    st.markdown(markdown(ours), width="stretch")
    columns = ["case", "the paper reports", "the paper's reason", "preset", "our answer"]
    widgets.download_rows(rows, columns, "paper-cases")


def _describe(outcome: Outcome) -> str:
    if (rating := outcome.expected_rating) is not None:
        return f"{rating_figure(rating)} of 7, {rating_word(rating)}, through {outcome.english}"
    if outcome.percentile is not None:
        return f"{ordinal(outcome.percentile)} percentile, through {outcome.english}"
    words = ", ".join(translation.word for translation in outcome.translations)
    return f"{words} {outcome.problem}".strip()


def _link(case: PaperCase, preset: str) -> None:
    if case.noun:
        triple = links.triple(case.language, case.word, case.relation, case.noun, preset)
        links.link("triple", f"**{preset}**", triple, width=95)
    else:
        word = links.word(case.language, case.word, case.pos, preset)
        links.link("probe", f"**{preset}**", word, width=95)
