"""Map: both languages in one space, with a triple or a searched word in focus."""

from collections.abc import Sequence

import streamlit as st

from verbfit import ENGLISH, PAPER, PARTS_OF_SPEECH, Model, Reading
from verbfit.maps import Place, WordMap, has_map, word_map
from verbfit_dashboard import masking, models, screen, theme, widgets
from verbfit_dashboard.charts.map import Focus, clicked_word, focus_places, map_chart, view_of
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address, inputs, links

_PARTS = {"all": "All", "noun": "Nouns", "verb": "Verbs", "adj": "Adj."}
_TRANSLATIONS = {"noun": 2, "verb": 3, "adj": 2}
_WHOLE, _FOCUS = "all", "focus"


def render() -> None:
    widgets.heading("Map", "Do translations lie side by side? Click a word to open its probe.")
    with widgets.controls():
        language = widgets.pick_language(clears=("round", "zoom", "pos", "reverse"))
        model = models.model(language, widgets.pick_preset(language, clears=("round",)))
        inputs.text_input(
            "Find a word",
            "word",
            clears=("pos", "reverse", "zoom"),
            width=150,
            placeholder="either language",
        )
        part = inputs.choice("Show", "show", list(_PARTS), format_func=_PARTS.get)
        shown = _pick_round(model)
    answer = st.container(horizontal=True, vertical_alignment="center")
    readings: list[Reading] = []
    focus: list[Focus] = []
    with widgets.errors_as_messages():
        readings = _words_in_focus(model)
        focus = [_focus(shown, reading) for reading in readings]
    with answer:
        st.markdown(_describe(shown, focus), width="stretch")
        zoomed = _pick_zoom(focus)
        lines = inputs.toggle("Lines", "lines", True, help=GLOSSARY["map lines"])
    view = view_of(shown, focus_places(zoomed), screen.width())
    event = widgets.chart(
        map_chart(shown, view, focus, None if part == "all" else part, lines),
        "map",
        f"{models.language_name(language)} and English words, similar ones close together.",
        on_select="rerun",
        selection_mode="points",
    )
    if event.selection.points:
        word = clicked_word(shown, focus, event.selection.points[0])
        english = word.language == ENGLISH
        links.go("probe", links.word(language, word.lemma, word.pos, model.preset, english))
    _footnotes(shown, readings, focus)


def _pick_round(model: Model) -> WordMap:
    last = word_map(model).rounds - 1
    if last:
        label = "Bootstrap round"
        number = inputs.number(label, "round", 0, last, last, width=190, help=GLOSSARY["round"])
        return word_map(model, number)
    if has_map(models.model(model.language, PAPER.name)):
        start = {"preset": PAPER.name, "round": 0, "zoom": _WHOLE}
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
        "Zoom", "zoom", list(choices), _FOCUS, format_func=names.get, label_visibility="collapsed"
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
        f"{len(shown.words()):,} frequent words, flattened by UMAP. Trust which words lie "
        "together, not the distances between groups. Words in focus that would coincide are set "
        "apart. Grey lines join frequent words to their translations in the final space. Drag to "
        "move."
    )


def _placed_among(place: Place) -> str:
    word, *neighbours = (markdown(w.lemma, w.language) for w in (place.word, *place.placed_by))
    among = ", ".join(neighbours)
    return f"≈ {word} is too rare for the map. Its place is approximate, among {among}."
