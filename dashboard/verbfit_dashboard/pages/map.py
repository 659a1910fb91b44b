"""Map: both languages in one space, with some words in focus or with the nouns of a slot."""

from collections.abc import Sequence

import streamlit as st

from verbfit import ENGLISH, PAPER, PARTS_OF_SPEECH, Model, Reading
from verbfit.maps import Place, WordMap, has_map, word_map
from verbfit_dashboard import examples, masking, models, screen, theme, widgets
from verbfit_dashboard.charts.map import Focus, focus_places, frame_of, words_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.map import pointer
from verbfit_dashboard.sections.map.pointer import WINDOW
from verbfit_dashboard.sections.map.slot import show_slot
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address, inputs, links

_ALL, _SLOT = "all", "slot"
_SHOWN = {_ALL: "All", "noun": "Nouns", "verb": "Verbs", "adj": "Adj.", _SLOT: "A slot"}
_TRANSLATIONS = {"noun": 2, "verb": 3, "adj": 2}
_WHOLE, _FOCUS = "all", "focus"
_READING = (
    "Flattened by UMAP: trust which words lie together, not the distances between groups. Drag to "
    "move, and zoom in with + for more labels."
)


def render() -> None:
    widgets.heading("Map", "Where do a verb's nouns lie, and their translations? Click any word.")
    with widgets.controls(gap="xsmall"):
        language = widgets.pick_language(
            clears=("round", "zoom", "pos", "reverse", "nouns", WINDOW)
        )
        model = models.model(language, widgets.pick_preset(language, clears=("round", WINDOW)))
        opening = _SLOT if address.get("relation") else _ALL
        part = inputs.choice("Show", "show", list(_SHOWN), opening, format_func=_SHOWN.get)
        address.pin(show=part)
        if part == _SLOT:
            triple = widgets.triple_inputs(examples.mapped_triple(model), 105)
        else:
            clears = ("pos", "reverse", "zoom", WINDOW)
            inputs.text_input(
                "Find a word", "word", clears=clears, width=150, placeholder="either language"
            )
        shown = _pick_round(model)
    if part == _SLOT:
        _show_slot(shown, triple)
    else:
        _show_words(shown, None if part == _ALL else part)


def _show_slot(shown: WordMap, triple: examples.Triple) -> None:
    model = shown.model
    slot = show_slot(shown, model.score(*triple), screen.width())
    with st.container(horizontal=True, vertical_alignment="center"):
        links.link("triple", "See every step", links.triple(model.language, *triple, model.preset))
        widgets.download(slot.table, "slot-nouns", "CSV of all nouns")
    if rare := [place for place in (slot.noun, *slot.translations) if place.approximate]:
        st.caption("  \n".join(map(_placed_among, rare)))
    rounds = " Every round shows the final ratings." if shown.rounds > 1 else ""
    st.caption(f"{len(slot.nouns):,} nouns. {_READING}{rounds}")


def _show_words(shown: WordMap, pos: str | None) -> None:
    model = shown.model
    answer = st.container(horizontal=True, vertical_alignment="center")
    readings: list[Reading] = []
    focus: list[Focus] = []
    with widgets.errors_as_messages():
        readings = _words_in_focus(model)
        focus = [_focus(shown, reading) for reading in readings]
    with answer:
        st.markdown(_describe(shown, focus), width="stretch")
        pointer.reset_button()
        zoomed = _pick_zoom(focus)
        lines = inputs.toggle("Lines", "lines", True, help=GLOSSARY["map lines"])
    names = {code: models.language_name(code) for code in (model.language, ENGLISH)}
    legend = " &ensp; ".join(theme.word(f"● {name}", code) for code, name in names.items())
    whole = frame_of(shown.layouts.coordinates, screen.width())
    view = pointer.read_view(whole, focus_places(zoomed))
    alt = f"{' and '.join(names.values())} words, similar ones close together."
    with st.container(gap=None):
        st.markdown(f":small[{legend}]")
        word = pointer.show_map(*words_chart(shown, view, focus, pos, lines), alt)
    if word:
        english = word.language == ENGLISH
        links.go("probe", links.word(model.language, word.lemma, word.pos, model.preset, english))
    _footnotes(shown, readings, focus)


def _pick_round(model: Model) -> WordMap:
    last = word_map(model).rounds - 1
    if last:
        label = "Bootstrap round"
        number = inputs.number(label, "round", 0, last, last, width=170, help=GLOSSARY["round"])
        return word_map(model, number)
    if has_map(models.model(model.language, PAPER.name)):
        start = {"preset": PAPER.name, "round": 0, "zoom": _WHOLE, WINDOW: None}
        st.button(
            "Replay the bootstrap", on_click=address.update, kwargs=start, help=GLOSSARY["round"]
        )
    return word_map(model)


def _words_in_focus(model: Model) -> list[Reading]:
    """The searched word, or else the verb and noun of the triple."""
    typed = address.get("word").strip()
    if not typed:
        # The triple was typed on another page.
        masking.allow(f"{address.get('verb')} {address.get('noun')}")
        return [model.read(address.get(pos), pos) for pos in ("verb", "noun") if address.get(pos)]
    if not address.get("pos"):
        # With no reading at all, the source noun's error has the near spellings.
        return model.reader.search(typed)[:1] or [model.read(typed, "noun")]
    english = inputs.read_choice("reverse", ["no", "yes"]) == "yes"
    return [model.read(typed, inputs.read_choice("pos", PARTS_OF_SPEECH), reverse=english)]


def _focus(shown: WordMap, reading: Reading) -> Focus:
    word = reading.word
    return Focus(shown.place(word), shown.translations(word, _TRANSLATIONS[word.pos]))


def _pick_zoom(focus: Sequence[Focus]) -> Sequence[Focus]:
    if not focus:
        return focus
    choices = {_WHOLE: [], _FOCUS: list(focus)}
    names = {_WHOLE: "Whole map", _FOCUS: markdown(focus[0].place.word.lemma)}
    if len(focus) > 1:
        choices |= {each.place.word.pos: [each] for each in focus}
        names |= {each.place.word.pos: markdown(each.place.word.lemma) for each in focus}
        names[_FOCUS] = "Triple"
    zoom = inputs.choice(
        "Zoom",
        "zoom",
        list(choices),
        _FOCUS,
        clears=(WINDOW,),
        format_func=names.get,
        label_visibility="collapsed",
    )
    return choices[zoom]


def _describe(shown: WordMap, focus: Sequence[Focus]) -> str:
    def named(place: Place) -> str:
        return theme.word(place.word.lemma, place.word.language)

    if focus:
        pairs = (
            f"{named(f.place)} → {', '.join(map(named, f.translations)) or 'no translation'}"
            for f in focus
        )
        stage = "" if shown.is_final else f"In round {shown.round}: "
        return stage + " &ensp;·&ensp; ".join(pairs)
    stage = "With cognates as the only dimensions, " if shown.rounds > 1 and not shown.round else ""
    start = (
        f"{stage}**{shown.mixing:.0%}** of a word's nearest neighbours are in the other language."
    )
    return f"{start} Half would be a perfect mix."


def _footnotes(shown: WordMap, readings: Sequence[Reading], focus: Sequence[Focus]) -> None:
    widgets.readings(*readings)
    if rare := [place for place in focus_places(focus) if place.approximate]:
        st.caption("  \n".join(map(_placed_among, rare)))
    with st.container(horizontal=True, vertical_alignment="center"):
        if address.get("word").strip() and readings:
            widgets.other_readings(shown.model, address.get("word"), readings[0].word)
        elif len(readings) == 2 and address.get("relation"):
            model, typed = shown.model, map(address.get, ("verb", "relation", "noun"))
            verb, relation, noun = typed
            triple = links.triple(model.language, verb, relation, noun, model.preset)
            links.link("triple", "Score this triple", triple)
        widgets.download(shown.points, "map-points", "CSV of all points")
    st.caption(
        f"{len(shown.words()):,} frequent words. {_READING} Words in focus that would coincide are "
        "set apart. Grey lines join frequent words to their translations in the final space."
    )


def _placed_among(place: Place) -> str:
    word, *neighbours = (markdown(w.lemma, w.language) for w in (place.word, *place.placed_by))
    among = ", ".join(neighbours)
    return f"≈ {word} is too rare for the map. Its place is approximate, among {among}."
