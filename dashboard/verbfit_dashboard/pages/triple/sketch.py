"""The most plausible nouns for each of the verb's positions, in both languages."""

from collections.abc import Sequence

import streamlit as st

from verbfit import ENGLISH, Result, Word
from verbfit.whatif import CANDIDATES, sketch_verb
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.text import markdown, relation_name


def show(question: Question, result: Result) -> None:
    sketches = sketch_verb(question.model, question.verb, question.k)
    verb, language = result.verb.word.lemma, result.language
    rows = []
    for column, sketch in zip(st.columns(len(sketches), border=True), sketches, strict=True):
        sides = [(language, verb, sketch.relation, sketch.nouns)]
        if language != ENGLISH:
            sides += [(ENGLISH, sketch.english_verb, sketch.english_relation, sketch.english_nouns)]
        for cell, side in zip(column.columns(len(sides)), sides, strict=True):
            cell.markdown(_list(*side))
            rows += [(*side[:3], noun.lemma, noun.frequency, score) for noun, score in side[3]]
    st.caption(
        f"The best of each language's {CANDIDATES:,} most frequent nouns, whether or not they were "
        "seen with the verb."
    )
    columns = ["language", "verb", "relation", "noun", "corpus frequency", "plausibility"]
    widgets.download_rows(rows, columns, "verb-sketch")


def _list(language: str, verb: str, relation: str, nouns: Sequence[tuple[Word, float]]) -> str:
    lines = [markdown(noun.lemma, language) for noun, _ in nouns]
    title = [theme.word(verb, language), f"**{markdown(relation_name(relation))}**"]
    return "  \n".join(title + lines)
