"""Word sketch: a verb's nouns, a noun's verbs, and the difference between two verbs."""

from collections.abc import Sequence

import streamlit as st

from verbfit import OBJECT, Model, Reading, whatif
from verbfit_dashboard import examples, screen, theme, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections import score, sketch_tables
from verbfit_dashboard.sections.corpus_lines import show_pair_lines
from verbfit_dashboard.text import markdown, percent, relation_name, times
from verbfit_dashboard.view import address, inputs, links

# The parameters of the entry that is open: its word and its position.
_OPEN_ENTRY = ("entry", "at")
_OF_THE_WORD = ("position", *_OPEN_ENTRY)
_MAIN = "main"
_LENGTHS = (8, 20, 50)
_FIGURES = ("count", "log_dice", "plausibility", "expected_rating")
_COLUMNS = ["list", "language", "verb", "relation", "noun", *_FIGURES]


def render() -> None:
    widgets.heading("Word sketch", "Which nouns does this verb take, and which verbs this noun?")
    row = widgets.controls(gap="xsmall")
    with row:
        model = widgets.pick_model(english=True, clears=(*_OF_THE_WORD, "pos", "against"))
        typed = inputs.text_input(
            "Verb or noun",
            "word",
            examples.sketched_verb(model),
            clears=(*_OF_THE_WORD, "pos"),
            width=130,
        )
    offered = whatif.SKETCHED_PARTS_OF_SPEECH
    # A part of speech in the address holds even if the word is not found under it.
    likely = None if address.get("pos") in offered else whatif.read_headword(model, typed).word.pos
    with row:
        pos = inputs.choice("Read as", "pos", offered, likely, clears=_OF_THE_WORD)
        against = ""
        if pos == "verb":
            against = inputs.text_input(
                "Against", "against", clears=_OPEN_ENTRY, width=130, placeholder="a second verb"
            ).strip()
    readings = [model.read(word, pos) for word in ([typed, against] if against else [typed])]
    with row:
        relation = _pick_position(model, readings[0])
        count = inputs.choice("Rows", "rows", _LENGTHS, widget=st.selectbox, width=80)
    if notes := whatif.sketch_notes(model, *readings):
        st.caption(markdown(" ".join(notes)))
    if against:
        _show_differences(model, readings, relation, count)
    else:
        _show_sketch(model, readings[0], relation, count)


def _pick_position(model: Model, word: Reading) -> str | None:
    shares = whatif.position_shares(model, word.word)
    if not shares:
        return None
    labels = {name: f"{relation_name(name)}, {percent(share)}" for name, share in shares.items()}
    labels = {_MAIN: "main positions", **labels}
    chosen = inputs.choice(
        "Position", "position", list(labels), widget=st.selectbox, format_func=labels.get, width=170
    )
    return None if chosen == _MAIN else chosen


def _show_sketch(model: Model, reading: Reading, relation: str | None, count: int) -> None:
    word, rows = reading.word, []
    sketch = whatif.sketch_verb if word.pos == "verb" else whatif.sketch_noun
    for slot in sketch(model, _as_typed(reading, relation), count=count, relation=relation):
        name, title = markdown(relation_name(slot.relation)), theme.word(word.lemma, word.language)
        title = f"**{name}** of {title}" if word.pos == "verb" else f"{title} as **{name}**"
        if slot.share is not None:
            title += f" · {percent(slot.share)}, seen {times(slot.tokens)}"
        with st.container(border=True, gap="xsmall"):
            st.markdown(title, help=GLOSSARY["position share"])
            _show_open_entry(model, [reading], slot.relation)
            sketch_tables.show_position(model, slot, _open_entry)
        rows += _rows("attested", word.lemma, slot.relation, slot.attested)
        rows += _rows("predicted", word.lemma, slot.relation, slot.predicted)
        if isinstance(slot, whatif.SlotSketch) and not model.transfer.monolingual:
            rows += _rows(
                "English", slot.english_verb, slot.english_relation, slot.english_attested
            )
    widgets.download_rows(rows, _COLUMNS, "word-sketch", "Whole sketch")


def _show_differences(
    model: Model, verbs: Sequence[Reading], relation: str | None, count: int
) -> None:
    lemmas, rows = [verb.word.lemma for verb in verbs], []
    typed = _as_typed(verbs[0], relation), verbs[1].typed
    for slot in whatif.sketch_difference(model, *typed, count=count, relation=relation):
        sides = (
            theme.word(lemma, model.language) + ("" if share is None else f" ({percent(share)})")
            for lemma, share in zip(lemmas, slot.shares, strict=True)
        )
        figures = " · count (logDice)" if slot.counted else ""
        with st.container(border=True, gap="xsmall"):
            name = markdown(relation_name(slot.relation))
            title = f"**{name}** of {' and '.join(sides)}{figures}"
            st.markdown(title, help=GLOSSARY["position share"])
            _show_open_entry(model, verbs, slot.relation)
            sketch_tables.show_difference(model, slot, lemmas, _open_entry)
        for group, pairs in (("first", slot.first), ("both", slot.both), ("second", slot.second)):
            for side, lemma in enumerate(lemmas):
                rows += _rows(group, lemma, slot.relation, [pair[side] for pair in pairs])
    widgets.download_rows(rows, _COLUMNS, "sketch-difference", "Whole sketch")


def _as_typed(word: Reading, relation: str | None) -> str:
    """Or the lemma, where "wurde gegessen" or "warten auf" would move a position of this page."""
    moves = word.passive or (word.preposition and relation == OBJECT)
    return word.word.lemma if moves else word.typed


def _open_entry(word: str, relation: str) -> None:
    address.update(entry=word, at=relation)
    screen.reveal_result()


def _show_open_entry(model: Model, headwords: Sequence[Reading], relation: str) -> None:
    """In the position in which a word was clicked: its triple, and the user's own lines."""
    entry = address.get("entry")
    if not entry or address.get("at") != relation:
        return
    with screen.result_box(), widgets.errors_as_messages():
        for head in headwords:
            own = _as_typed(head, relation)
            verb, noun = (own, entry) if head.word.pos == "verb" else (entry, own)
            result = model.score(verb, relation, noun)
            st.markdown(f"{score.as_read(result)}: {score.in_words(result)}. {score.seen(result)}")
            widgets.notes(result)
            show_pair_lines(model, result.verb, result.noun)
            triple = links.triple(model.language, verb, relation, noun, model.preset)
            links.link("triple", "Open in Triple", triple)


def _rows(
    group: str, headword: str, relation: str, entries: Sequence[whatif.Entry]
) -> list[tuple[object, ...]]:
    rows = []
    for entry in entries:
        word = entry.word
        verb, noun = (headword, word.lemma) if word.pos == "noun" else (word.lemma, headword)
        figures = (getattr(entry, name) for name in _FIGURES)
        rows.append((group, word.language, verb, relation, noun, *figures))
    return rows
