"""Where a visitor's items come from: an upload, pasted text, or the example.

They live in the session, so that they outlast a visit to another page. A short pasted table also
goes into the address, so that a link reproduces it.
"""

import functools
from dataclasses import dataclass

import pandas as pd
import streamlit as st

from verbfit import OBJECT, SUBJECT, Model, tables
from verbfit_dashboard import address, text, widgets

_UPLOADED, _PASTED, _TEXT_AREA = "items-uploaded", "items-pasted", "items-text"
_LONGEST_IN_ADDRESS = 1_500


@dataclass(frozen=True)
class Source:
    name: str
    content: bytes
    is_example: bool = False


@functools.lru_cache(maxsize=4)
def read(source: Source) -> pd.DataFrame:
    return tables.read_items(source.content, source.name)


def pick_source(model: Model) -> Source:
    example = _example(model)
    uploaded: Source | None = None if address.get("items") else st.session_state.get(_UPLOADED)
    uploader = f"items-file-{st.session_state.setdefault('items-uploads', 0)}"
    st.file_uploader(
        "Upload CSV, TSV or xlsx",
        key=uploader,
        on_change=_keep_upload,
        args=(uploader,),
        help="Columns verb, relation, noun and, if you have them, rating. With one row per rater, "
        f"the ratings are pooled. Up to {tables.MAX_ROWS:,} rows.",
    )
    if uploaded:
        st.markdown(f"Showing **{text.markdown(text.shorten(uploaded.name))}**")
        st.button("Remove the file", on_click=_forget, icon=":material/close:")
        source = uploaded
    else:
        source = _paste(example)
    widgets.download(lambda: example, "template", "Template")
    return source


def _paste(example: pd.DataFrame) -> Source:
    own = address.get("items") or st.session_state.get(_PASTED, "")
    shown = own or tables.to_csv(example, spreadsheet=False).decode()
    if st.session_state.get(_TEXT_AREA) != shown:
        st.session_state[_TEXT_AREA] = shown
    st.text_area("Or paste a table", key=_TEXT_AREA, on_change=_keep_text, height=190)
    # Leaving the text area applies it, and this button gives a place to click for that.
    st.button("Score", type="primary")
    return Source("the pasted text", shown.encode("utf-8-sig", errors="replace"), not own)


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


def _keep_upload(uploader: str) -> None:
    if file := st.session_state[uploader]:
        st.session_state[_UPLOADED] = Source(file.name, file.getvalue())
        # A new key empties the uploader for the next file.
        st.session_state["items-uploads"] += 1
        address.update(items=None)


def _keep_text() -> None:
    typed = st.session_state[_TEXT_AREA]
    st.session_state[_PASTED] = typed = typed if typed.strip() else ""
    _forget()
    address.update(items=typed if 0 < len(typed) <= _LONGEST_IN_ADDRESS else None)


def _forget() -> None:
    st.session_state.pop(_UPLOADED, None)
