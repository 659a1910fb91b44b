"""Where a visitor's items come from: an upload, pasted text, or the example."""

import functools
from dataclasses import dataclass

import pandas as pd
import streamlit as st

from verbfit import OBJECT, SUBJECT, Model, tables
from verbfit_dashboard import widgets
from verbfit_dashboard.view import uploads

_FILE, _PASTED = "file", "items"


@dataclass(frozen=True)
class ItemSource:
    name: str
    content: bytes
    encoding: str | None
    language: str
    is_example: bool = False


@functools.lru_cache(maxsize=4)
def read(source: ItemSource) -> pd.DataFrame:
    with uploads.reading():
        return tables.read_items(
            source.content, source.name, encoding=source.encoding, language=source.language
        )


def pick_source(model: Model) -> ItemSource | None:
    """None if the visitor's own items are gone: the example must not pass for them."""
    example = _example(model)
    upload = uploads.file(
        "Upload CSV, TSV or xlsx",
        _FILE,
        help="Columns verb, relation and noun; or verb, relation, good and bad; or verb and roles "
        "such as agent and patient; or sentence. Add rating, condition and rater if you have them, "
        "and predictors such as surprisal. "
        f"Up to {tables.MAX_ROWS:,} rows.",
    )
    source = (
        ItemSource(upload.name, upload.content, upload.encoding, model.language)
        if upload
        else _paste(example, model.language)
    )
    widgets.download(lambda: example, "template", "Template", stamped=False)
    return source if (upload or source.content) and not uploads.is_gone(_FILE) else None


def _paste(example: pd.DataFrame, language: str) -> ItemSource:
    default = "" if uploads.is_gone(_FILE) else tables.to_csv(example, spreadsheet=False).decode()
    text = uploads.text_area("Or paste a table", _PASTED, default, clears=(_FILE,), height=190)
    # Leaving the text area applies it, and this button gives a place to click for that.
    st.button("Score", type="primary")
    return ItemSource(
        "the pasted text", text.encode(errors="replace"), "utf-8", language, text == default
    )


def _example(model: Model) -> pd.DataFrame:
    if len(example := tables.template(model.language)):
        return example
    vocabulary = model.vocabulary
    rows = [
        (vocabulary.lemmas[verb], relation, vocabulary.lemmas[noun], None)
        for verb in vocabulary.ids("verb")[:1]
        for noun in vocabulary.common_nouns(2)
        for relation in (SUBJECT, OBJECT)
    ]
    return pd.DataFrame(rows, columns=example.columns)
