"""The company that a word keeps: collocates, genres, and lines from the corpus."""

import streamlit as st

from verbfit.explore import MOST_LINES
from verbfit.probe import WordProbe
from verbfit_dashboard import models, theme, widgets
from verbfit_dashboard.charts.probe import collocates_chart, genres_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.corpus_lines import concordance_of, place, show_lines
from verbfit_dashboard.text import markdown


def show(probe: WordProbe, expected: str | None) -> None:
    _example_lines(probe)
    if not probe.has_contexts:
        st.info("The word is too rare for the model to keep its collocates and genres.")
        return
    profiles = [probe.profile, probe.pair(expected).other]
    *columns, genres = st.columns([3, 3, 4], gap="medium")
    for number, (column, profile) in enumerate(zip(columns, profiles, strict=True)):
        with column:
            word = theme.word(profile.word.lemma, profile.word.language)
            st.markdown(f"Collocates of {word}", help=GLOSSARY["collocate"])
            widgets.chart(collocates_chart(profile), f"collocates-{number}", "Strongest collocates")
            widgets.download_records(profile.collocates, f"collocates-{profile.word.language}")
    with genres:
        st.markdown("Frequency by genre")
        widgets.chart(genres_chart(profiles), "genres", "Both words' frequency in each genre")
        rows = [(p.word.lemma, u.genre, u.count, u.per_million) for p in profiles for u in p.genres]
        widgets.download_rows(rows, ["word", "genre", "count", "per million"], "genres")


def _example_lines(probe: WordProbe) -> None:
    word = probe.word
    if (corpus := models.corpus_path(word.language)) is None:
        return
    forms = probe.model.bundle.language(word.language).reader().forms_of(word)
    concordance = concordance_of(corpus)
    examples = concordance.examples(forms, MOST_LINES + 1)
    lines = [
        f"{markdown(e.left)} {theme.word(e.word, word.language)} {markdown(e.right)} "
        + place(e.file, e.line)
        for e in examples
    ]
    show_lines(concordance, lines, "this word")
