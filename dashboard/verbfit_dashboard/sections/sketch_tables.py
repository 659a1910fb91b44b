"""One position of a word sketch as tables side by side. A click on a word opens its triple."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pandas as pd
import streamlit as st

from verbfit import ENGLISH, Model, rating_figure
from verbfit.whatif import Entry, NounSketch, SlotDifference, SlotSketch
from verbfit_dashboard import masking, theme, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.text import markdown, percent, relation_name

# What a click does, given the word and its relation.
Opener = Callable[[str, str], None]

_ROW_PIXELS = 32


def show_position(model: Model, slot: SlotSketch | NounSketch, opens: Opener) -> None:
    kind = "Noun" if isinstance(slot, SlotSketch) else "Verb"
    beside_english = kind == "Noun" and model.language != ENGLISH
    attested, predicted, *english = st.columns([4, 3, 4] if beside_english else [4, 3])
    with attested:
        st.markdown("Attested", help=GLOSSARY["logDice"])
        rows = [{kind: e.word.lemma, **_score(model, e), **_counts(e)} for e in slot.attested]
        _table(rows, "attested", slot.relation, opens)
    with predicted:
        st.markdown(":violet-badge[Only predicted] never seen", help=GLOSSARY["only predicted"])
        rows = [{kind: e.word.lemma, **_score(model, e)} for e in slot.predicted]
        _table(rows, "predicted", slot.relation, opens)
    if english and isinstance(slot, SlotSketch):
        with english[0]:
            _show_english(slot)


def show_difference(
    model: Model, slot: SlotDifference, verbs: Sequence[str], opens: Opener
) -> None:
    one, other = (theme.word(verb, model.language) for verb in verbs)
    groups = {
        "first": (f"More with {one}", slot.first),
        "both": ("With both", slot.both),
        "second": (f"More with {other}", slot.second),
    }
    for column, (name, (title, pairs)) in zip(st.columns(3), groups.items(), strict=True):
        with column:
            badge = "" if slot.counted else ":violet-badge[Only predicted] "
            st.markdown(badge + title, help=GLOSSARY["leaning"])
            rows = [
                {
                    "Noun": pair[0].word.lemma,
                    **{
                        verb: _evidence(e) if slot.counted else _score_text(e)
                        for verb, e in zip(verbs, pair, strict=True)
                    },
                }
                for pair in pairs
            ]
            _table(rows, name, slot.relation, opens)


def _show_english(slot: SlotSketch) -> None:
    if not slot.english_verb:
        st.markdown("No English position fits.")
        return
    share = "" if slot.english_share is None else f" · {percent(slot.english_share)}"
    position = markdown(relation_name(slot.english_relation))
    st.markdown(
        f"In English: {position} of {theme.word(slot.english_verb, ENGLISH)}{share}",
        help="The English position that weighs most in this one's scores, with its own nouns.",
    )
    rows = [{"Noun": e.word.lemma, **_counts(e)} for e in slot.english_attested]
    widgets.table(pd.DataFrame(rows), _name("english", slot.relation), **_style())


def _table(rows: Sequence[Mapping[str, object]], name: str, relation: str, opens: Opener) -> None:
    if not rows:
        st.caption("None.")
        return
    frame, name = pd.DataFrame(rows), _name(name, relation)
    key, words = f"{name}-click", frame.iloc[:, 0]

    def clicked() -> None:
        word = words.iloc[st.session_state[key]["row"]]
        if masking.hides(word):
            st.toast(masking.CANNOT_OPEN)
        else:
            opens(word, relation)

    button = st.column_config.ButtonColumn(
        help="Click a word to open it.",
        alignment="left",
        on_click=clicked,
        key=key,
    )
    widgets.table(frame, name, **_style({frame.columns[0]: button}))


def _name(table: str, relation: str) -> str:
    return f"sketch-{relation.replace(':', '-')}-{table}"


def _style(columns: dict[str, Any] | None = None) -> dict[str, Any]:
    formats = {"logDice": "%.1f", "Rating": "%.1f", "Raw score": "%.3f"}
    figures = {name: st.column_config.NumberColumn(format=spec) for name, spec in formats.items()}
    return {"row_height": _ROW_PIXELS, "column_config": figures | (columns or {})}


def _counts(entry: Entry) -> dict[str, float | None]:
    return {"Seen": entry.count, "logDice": entry.log_dice}


def _score(model: Model, entry: Entry) -> dict[str, float | None]:
    if model.scorer.scale is None:
        return {"Raw score": entry.plausibility}
    rating = entry.expected_rating
    return {"Rating": None if rating is None else float(rating_figure(rating))}


def _evidence(entry: Entry) -> str:
    """ "12 (9.3)": the count and the logDice."""
    return "0" if entry.log_dice is None else f"{entry.count:,} ({entry.log_dice:.1f})"


def _score_text(entry: Entry) -> str:
    if entry.expected_rating is not None:
        return rating_figure(entry.expected_rating)
    return "" if entry.plausibility is None else f"{entry.plausibility:.3f}"
