"""Lines of the user's own corpus, if the dashboard was started with --corpus."""

from pathlib import Path

import streamlit as st

from verbfit import Model, Reading, Word
from verbfit.explore import MOST_LINES, Concordance, PairLine, how_many, pair_lines, sought_word
from verbfit_dashboard import models, theme
from verbfit_dashboard.options import content_options
from verbfit_dashboard.text import markdown

_SHOWN = 8


@st.cache_resource(show_spinner="Reading the corpus")
def concordance_of(corpus: Path) -> Concordance:
    return Concordance(corpus, content_options().encoding)


def show_lines(concordance: Concordance, lines: list[str], sought: str) -> None:
    """`lines` are Markdown; without any, the page says that the corpus lacks what was `sought`."""
    searched = "corpus" if concordance.complete else "searched opening of the corpus"
    st.markdown("  \n".join(lines[:_SHOWN]) or f"The {searched} has no line with {sought}.")
    if count := how_many(_SHOWN, len(lines)):
        with st.expander(f"{count} Show more", type="compact"):
            st.markdown("  \n".join(lines[_SHOWN:MOST_LINES]))
    if lines and not concordance.complete:
        st.caption("Only the opening of each file was searched.")
    for note in concordance.notes:
        st.caption(markdown(note))


def place(file: str, line: int) -> str:
    return f":small[:gray[{markdown(file)}, line {line:,}]]"


def show_pair_lines(model: Model, verb: Word | Reading, noun: Word | Reading) -> None:
    if (corpus := models.corpus_path(model.language)) is None:
        st.caption("Start the dashboard with `--corpus` to see your own lines with both words.")
        return
    concordance = concordance_of(corpus)
    with st.spinner("Searching the corpus"):
        found = pair_lines(concordance, model, verb, noun, MOST_LINES + 1)
    lines = [_marked(line, model.language) for line in found]
    show_lines(concordance, lines, markdown(f"{sought_word(verb)} and {sought_word(noun)}"))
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
