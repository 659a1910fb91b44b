"""Your lexicon: see, add, remove, download and upload corrections."""

from typing import Any

import streamlit as st

from verbfit import InputError
from verbfit.lexicon import Correction, Lexicon, LexiconSource, read_lexicon
from verbfit_dashboard import masking, models, widgets
from verbfit_dashboard.view import inputs, lexicon, uploads

_CLICK, _NOTES, _FAULT = "lexicon-click", "lexicon-notes", "lexicon-fault"
# A field of Correction, its heading, and what it is for.
_BOXES = {
    "source": ("Word", "A noun or a verb, also with its preposition or pronoun: bestehen aus."),
    "target": ("English", "One translation, or several with commas between them."),
    "noun": ("Only with the noun", "For a verb: subir is upload with foto."),
    "relation": ("Position", "For a verb: subj, obj, iobj or a preposition."),
    "english_relation": ("English position", "What that position becomes: auf is for."),
}


def render() -> None:
    widgets.heading("Your lexicon", "Corrections that every score uses, in this browser only.")
    language = widgets.pick_language()
    _ask_for_a_line(language)
    if fault := st.session_state.pop(_FAULT, None):
        widgets.show_error(fault)
    uploads.show_notes(st.session_state.pop(_NOTES, ()))
    own = lexicon.current()
    if own:
        _show(own)
    else:
        st.markdown(
            "It is empty. Add a line here, upload a file, or click **Keep this** in What if, the "
            "word probe or Errors."
        )
    with widgets.controls():
        nothing_to_undo = lexicon.before_last_change() is None
        st.button("Undo the last change", on_click=lexicon.undo, disabled=nothing_to_undo)
        if own:
            st.button("Clear the list", on_click=lexicon.change_to, args=[Lexicon()])
            widgets.download(own.to_frame, lexicon.NAME, "Download", stamped=False)
    _ask_for_a_file(language)


def _ask_for_a_line(language: str) -> None:
    def add() -> None:
        cells = {field: st.session_state[f"line-{field}"] for field in _BOXES}
        _add(Lexicon((Correction(**cells),)).to_frame(), "The new entry", language)

    with st.form("line", clear_on_submit=True, border=False), widgets.controls():
        for field, (label, hint) in _BOXES.items():
            st.text_input(label, key=f"line-{field}", help=hint, width=165, max_chars=200)
        st.form_submit_button("Add", on_click=add)


def _ask_for_a_file(language: str) -> None:
    key = inputs.key_showing("lexicon-file", None)

    def received() -> None:
        if given := st.session_state[key]:
            _add(given.getvalue(), given.name, language)

    st.file_uploader(
        "Add the lines of a CSV, TSV or xlsx file",
        key=key,
        on_change=received,
        help="Columns source and target and, if you need them, pos, noun, relation, "
        "english_relation and language. Lines without a language get the one chosen above.",
    )


def _add(source: LexiconSource, name: str, language: str) -> None:
    try:
        read = read_lexicon(source, name, language=language)
    except InputError as error:
        st.session_state[_FAULT] = error
    else:
        st.session_state[_NOTES] = read.notes
        lexicon.keep([line._replace(language=line.language or language) for line in read.lines])


def _show(own: Lexicon) -> None:
    """The newest line first."""
    lines = own.lines[::-1]
    statuses: dict[Correction, str] = {}
    for language in models.bundle().source_languages:
        if own.in_language(language) and (matched := models.model(language).matched):
            statuses |= matched.statuses

    def remove() -> None:
        lexicon.change_to(lexicon.current().without(lines[st.session_state[_CLICK]["row"]]))

    table = Lexicon(lines).to_frame()
    table["status"] = [statuses.get(line, "This model lacks the language.") for line in lines]
    table = table.loc[:, (table != "").any()]
    table.insert(0, "remove", "Remove")
    columns: dict[str, Any] = {field: label for field, (label, _) in _BOXES.items()}
    columns |= {
        "pos": "Part of speech",
        "language": "Language",
        "status": st.column_config.TextColumn("Status", width=1000),
    }
    button = st.column_config.ButtonColumn(
        "", width=90, alignment="left", key=_CLICK, on_click=remove
    )
    st.dataframe(
        masking.masked_table(table), hide_index=True, column_config={**columns, "remove": button}
    )
