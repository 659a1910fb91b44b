"""The model that this server was started with. All visitors share it, each with her own lexicon."""

from pathlib import Path

import streamlit as st

from verbfit import ENGLISH, Bundle, Model, available_presets, get_language, load_from, open_bundle
from verbfit.lexicon import Lexicon
from verbfit_dashboard.options import content_options

_LEXICON = "lexicon"


def bundle() -> Bundle:
    return open_bundle(content_options().model)


def use_lexicon(lexicon: Lexicon | None) -> None:
    """The visitor's own, which her models then score with."""
    st.session_state[_LEXICON] = lexicon


def lexicon_label(language: str) -> str:
    """What an export calls the lexicon in use for this language, or ""."""
    lexicon = st.session_state.get(_LEXICON)
    # As in the picker, a language that the model lacks gives way to its first.
    codes = {code.lower(): code for code in bundle().languages}
    own = lexicon and lexicon.in_language(codes.get(language.lower(), bundle().languages[0]))
    return own.label if own else ""


def model(language: str, preset: str | None = None) -> Model:
    shared, lexicon = load_from(bundle(), language, preset), st.session_state.get(_LEXICON)
    return _with_lexicon(shared, lexicon) if lexicon else shared


@st.cache_resource(
    max_entries=32,
    show_spinner="Reading your lexicon",
    hash_funcs={Model: id, Lexicon: lambda own: own.checksum},
)
def _with_lexicon(shared: Model, lexicon: Lexicon) -> Model:
    return shared.with_lexicon(lexicon)


def presets(language: str) -> list[str]:
    """The default first."""
    return [preset.name for preset in available_presets(bundle(), language)]


def language_name(language: str) -> str:
    return get_language(language).name


def corpus_path(language: str) -> Path | None:
    """The text given with --corpus for this language, if any."""
    corpus: Path | None = content_options().corpus
    if corpus is None:
        return None
    folders = {code: corpus / code for code in bundle().languages if (corpus / code).is_dir()}
    if folders:
        return folders.get(language)
    return None if language == ENGLISH else corpus
