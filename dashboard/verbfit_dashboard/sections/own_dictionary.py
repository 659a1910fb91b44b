"""A visitor's own dictionary on the Errors page, and what became of each of its entries."""

import functools

import pandas as pd
import streamlit as st

from verbfit import Model, Word, tables
from verbfit.evaluation import NOT_JUDGED
from verbfit.probe import CAUSES, judge_dictionary, stored_verdicts
from verbfit_dashboard import widgets
from verbfit_dashboard.view import address, uploads
from verbfit_dashboard.view.uploads import Upload

_DICTIONARY = "dictionary"
# More entries than this would push the judged ones off the screen.
_MOST_UNFOLDED = 5


def pick() -> Upload | None:
    given = address.get(_DICTIONARY)
    place = (
        st.container(horizontal=True, vertical_alignment="bottom", width="content")
        if given
        else st.popover("Your dictionary")
    )
    with place:
        return uploads.file(
            "CSV, TSV or xlsx with the columns source, target and, if you like, pos", _DICTIONARY
        )


def verdicts(model: Model, upload: Upload | None, *, diagnose: bool = True) -> pd.DataFrame:
    """The words that could be judged, by the visitor's dictionary or else by ours."""
    if upload is None:
        return stored_verdicts(model.with_lexicon(None))
    rows = _judge(model, upload, diagnose)
    return rows[rows["verdict"] != NOT_JUDGED].drop(columns="reason")


def listed(model: Model, upload: Upload | None, word: Word) -> str:
    """The visitor's translations of a word, with commas between them; empty if she has none."""
    if upload is None or word.language != model.language:
        return ""
    rows = verdicts(model, upload)
    return ", ".join(rows["listed"][(rows["word"] == word.lemma) & (rows["pos"] == word.pos)])


def passed_on() -> dict[str, address.Value]:
    """The parameters of a link that takes her dictionary along."""
    return uploads.passed_on(_DICTIONARY)


def account_for(model: Model, upload: Upload | None) -> None:
    """How the file was read, and the entries that have no verdict."""
    if uploads.is_gone(_DICTIONARY):
        st.caption("Until then, these are the verdicts of our own dictionary.")
    if upload is None:
        return
    entries = _read(upload, model.language)
    unread = ", ".join(entries.columns.difference(["source", "target", "pos"], sort=False))
    hint = [f'Not read: {unread}. Head a column of further translations "alternative".']
    uploads.show_notes([*tables.notes_of(entries), *hint * bool(unread)])
    rows = _judge(model, upload)
    unjudged = rows[rows["verdict"] == NOT_JUDGED]
    if len(unjudged) == len(rows):
        st.warning(
            "No entry could be judged. Check the language, and that the English words come second.",
            icon=":material/error:",
        )
    if len(unjudged):
        label = f"Not judged: {len(unjudged):,} of your {len(rows):,}"
        with st.expander(label, expanded=len(unjudged) <= _MOST_UNFOLDED):
            columns = {
                "entry": st.column_config.TextColumn("your entry"),
                "listed": st.column_config.TextColumn("your translations"),
                "reason": st.column_config.TextColumn(width="large"),
            }
            widgets.table(unjudged[["line", *columns]], "not-judged", column_config=columns)
    widgets.downloads(lambda: rows.drop(columns=list(CAUSES)), "all-entries", "All your entries")


@functools.lru_cache(maxsize=2)
def _read(upload: Upload, language: str) -> pd.DataFrame:
    with uploads.reading():
        return tables.read_dictionary(
            upload.content, upload.name, upload.encoding, complete=False, language=language
        )


def _judge(model: Model, upload: Upload, diagnose: bool = True) -> pd.DataFrame:
    # Verdicts are on the model's own translations, so a new line in her lexicon changes none.
    with st.spinner("Judging the words"):
        return _judge_once(model.with_lexicon(None), upload, diagnose)


@functools.lru_cache(maxsize=4)
def _judge_once(model: Model, upload: Upload, diagnose: bool) -> pd.DataFrame:
    return judge_dictionary(model, _read(upload, model.language), diagnose=diagnose)
