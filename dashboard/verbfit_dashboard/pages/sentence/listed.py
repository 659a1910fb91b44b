"""A file of sentences, each scored by its main clause."""

import functools

import pandas as pd
import streamlit as st

from verbfit import InputError, Model, tables
from verbfit_dashboard import widgets
from verbfit_dashboard.view import address, links, uploads

_FILE = "sentences"
_CLICK = "sentence-click"


def show(model: Model) -> None:
    upload = uploads.file(
        "Upload text, CSV or xlsx",
        _FILE,
        help='A sentence a line, or a table with a column headed "sentence".',
    )
    if upload is None:
        return
    scored, column = _score(model, upload)
    uploads.show_notes(tables.notes_of(scored))
    st.caption("Each row scores the main clause. Click a sentence to open it.")

    def open_sentence() -> None:
        sentence = str(scored[column].iloc[st.session_state[_CLICK]["row"]])
        address.update(view="typed", sentence=sentence, clause=None)

    button = st.column_config.ButtonColumn(
        alignment="left", width="large", key=_CLICK, on_click=open_sentence
    )
    widgets.table(scored, "sentences", column_config={column: button})
    there = {"language": model.language, "preset": model.preset, "view": "items"}
    label = "Compare this file with ratings, or by condition, on Evaluate"
    links.link("evaluate", label, {**there, **uploads.passed_on(_FILE, "file")})


@functools.lru_cache(maxsize=4)
def _score(model: Model, upload: uploads.Upload) -> tuple[pd.DataFrame, str]:
    """The scored table, and the header of its sentences."""
    with uploads.reading():
        items = tables.read_items(
            upload.content, upload.name, False, upload.encoding, model.language
        )
    shape = tables.shape_of(items, upload.name)
    if shape.form is not tables.Form.SENTENCES:
        raise InputError(
            f'{upload.name} has no column headed "sentence". Add one, or score it on Evaluate.'
        )
    return model.score_table(items), shape.columns["sentence"]
