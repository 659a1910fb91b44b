"""A file of sentences, each scored by its target or its least plausible clause."""

import functools

import pandas as pd
import streamlit as st

from verbfit import InputError, Model, tables, with_target_marked
from verbfit_dashboard.pages.sentence import typed
from verbfit_dashboard.sections.scored_table import scored_table
from verbfit_dashboard.view import links, uploads

_FILE = "sentences"
_CLICK = "sentence-click"


def show(model: Model) -> None:
    upload = uploads.file(
        "Upload text, CSV or xlsx",
        _FILE,
        help='A sentence a line, or a table with a column headed "sentence". A column "target", or '
        r"\*word\*, \[word\] or bold in the sentence, names the word under study.",
    )
    if upload is None:
        return
    with st.spinner("Loading the parser and reading the sentences…", show_time=True):
        scored, columns = _score(model, upload)
    column = columns["sentence"]
    uploads.show_notes(tables.notes_of(scored))
    st.caption(
        "A row is rated by the clause of its target, or else by its least plausible clause. "
        "Click a sentence to open it."
    )

    def open_sentence() -> None:
        row = scored.iloc[st.session_state[_CLICK]["row"]].fillna("")
        target = str(row[columns["target"]]) if "target" in columns else ""
        typed.open_sentence(with_target_marked(str(row[column]), target))

    button = st.column_config.ButtonColumn(
        alignment="left", width="large", key=_CLICK, on_click=open_sentence
    )
    scored_table(scored, "sentences", column_config={column: button})
    there = {"language": model.language, "preset": model.preset, "view": "items"}
    label = "Compare this file with ratings, or by condition, on Evaluate"
    links.link("evaluate", label, {**there, **uploads.passed_on(_FILE, "file")})


@functools.lru_cache(maxsize=4)
def _score(model: Model, upload: uploads.Upload) -> tuple[pd.DataFrame, dict[str, str]]:
    """The scored table, and the headers of its sentences and targets."""
    with uploads.reading():
        items = tables.read_items(
            upload.content, upload.name, False, upload.encoding, model.language
        )
    shape = tables.shape_of(items, upload.name)
    if shape.form is not tables.Form.SENTENCES:
        raise InputError(
            f'{upload.name} has no column headed "sentence". Add one, or score it on Evaluate.'
        )
    return model.score_table(items), shape.columns
