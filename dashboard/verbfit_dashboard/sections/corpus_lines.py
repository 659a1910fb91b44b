"""Lines of the user's own corpus, if the dashboard was started with --corpus."""

from pathlib import Path

import streamlit as st

from verbfit import Model, Word
from verbfit.explore import Concordance, PairLine, pair_lines
from verbfit_dashboard import models, theme
from verbfit_dashboard.options import content_options
from verbfit_dashboard.text import markdown


@st.cache_resource(show_spinner="Reading the corpus")
def concordance_of(corpus: Path) -> Concordance:
    return Concordance(corpus, content_options().encoding)


def show_lines(concordance: Concordance, lines: list[str], sought: str) -> None:
    """`lines` are Markdown; without any, the page says that the corpus lacks what was `sought`."""
    searched = "corpus" if concordance.complete else "searched opening of the corpus"
    st.markdown("  \n".join(lines) or f"The {searched} has no line with {sought}.")
    for note in concordance.notes:
        st.caption(markdown(note))


def place(file: str, line: int) -> str:
    return f":small[:gray[{markdown(file)}, line {line:,}]]"


def show_pair_lines(model: Model, verb: Word, noun: Word) -> None:
    if (corpus := models.corpus_path(model.language)) is None:
        st.caption("Start the dashboard with `--corpus` to see your own lines with both words.")
        return
    concordance = concordance_of(corpus)
    lines = [_marked(line, model.language) for line in pair_lines(concordance, model, verb, noun)]
    show_lines(concordance, lines, "both words")
    if lines:
        st.caption("Your text is not parsed: the two words share a sentence, in any relation.")


def _marked(line: PairLine, language: str) -> str:
    shown, done = "", 0
    for start, end in line.marks:
        shown += _plain(line.text[done:start]) + theme.word(line.text[start:end], language)
        done = end
    return f"{shown}{_plain(line.text[done:])} {place(line.file, line.line)}".lstrip()


def _plain(text: str) -> str:
    """Escaped, with the space at either end that `markdown` takes off."""
    return " " * text[:1].isspace() + markdown(text) + " " * text[-1:].isspace()
