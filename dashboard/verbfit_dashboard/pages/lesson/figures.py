"""The live figure of each step. Each is given the model under the `paper` preset."""

import streamlit as st

from verbfit import ENGLISH, MAX_K, OBJECT, SUBJECT, Model, Result, Score
from verbfit.maps import word_map
from verbfit.probe import WordProbe
from verbfit_dashboard import examples, models, screen, theme, widgets
from verbfit_dashboard.charts.bars import Bar, bar_chart
from verbfit_dashboard.charts.probe import split_chart
from verbfit_dashboard.charts.steps import evidence_chart, mapping_chart, translations_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.lesson import findings
from verbfit_dashboard.sections.map.pointer import WINDOW
from verbfit_dashboard.sections.map.slot import show_slot
from verbfit_dashboard.sections.score import headline
from verbfit_dashboard.text import counted, relation_name
from verbfit_dashboard.view import inputs, links

_NEIGHBOURS = 8


def who_shoots_whom(model: Model) -> None:
    english = models.model(ENGLISH, model.preset)
    with widgets.controls():
        verb = inputs.text_input("Verb", "verb", "shoot", width=125)
        nouns = [
            inputs.text_input("Noun", "noun", "hunter", width=125),
            inputs.text_input("Another noun", "other", "deer", width=125),
        ]
    results = [english.score(verb, r, noun) for r in (SUBJECT, OBJECT) for noun in nouns]
    widgets.readings(results[0].verb, results[0].noun, results[1].noun)
    st.markdown(f"{findings.on_two_nouns(*results[:2])}\n\n{findings.on_two_nouns(*results[2:])}")
    colour = theme.language_colour(ENGLISH)
    labels = [f"{r.noun.word.lemma} as {relation_name(r.relation)}" for r in results]
    bars = [_bar(label, result, colour) for label, result in zip(labels, results, strict=True)]
    axis = headline(results[0]).name.capitalize()
    widgets.chart(bar_chart(bars, axis), "table-1", "Two nouns in two positions")


def similar_to_the_seen(model: Model) -> None:
    english = models.model(ENGLISH, model.preset)
    result = _ask(english, examples.triples(english)[0])
    st.markdown(findings.on_the_seen(result))
    widgets.chart(evidence_chart(result), "eq-1", "Each seen head word's part of the score")


def cognates_only(model: Model) -> None:
    with widgets.controls():
        probe = _probe(model)
    judgement = probe.judge()
    first = probe.rounds(judgement.expected, _NEIGHBOURS)[0]
    st.markdown(findings.on_a_round(first, judgement))
    widgets.chart(translations_chart(first.neighbours), "eq-2", "The nearest English words")


def bootstrap(model: Model) -> None:
    with widgets.controls():
        probe = _probe(model)
        judgement = probe.judge()
        rounds = probe.rounds(judgement.expected, _NEIGHBOURS)
        last = len(rounds) - 1
        shown = rounds[inputs.number("Round", "round", 0, last, last, width=260) if last else 0]
    st.markdown(findings.on_a_round(shown, judgement))
    st.markdown(findings.on_the_rounds(rounds, judgement))
    cells = st.grid(2, min_column_width=250)
    with cells.container():
        st.caption(f"Round {shown.number}")
        widgets.chart(translations_chart(shown.neighbours), "eq-4", "The nearest English words")
    with cells.container():
        pair = probe.pair()
        st.caption(f"In the end, shared with {theme.word(pair.other.word.lemma, ENGLISH)}")
        widgets.chart(split_chart(pair.split), "shared", "The dimensions behind the translation")


def ask_english(model: Model) -> None:
    with widgets.controls():
        verb, relation, noun, k = _question(model, examples.triples(model)[0])
        other = inputs.text_input("Implausible noun", "other", examples.foil(model), width=125)
    bars = []
    for typed in filter(str.strip, (noun, other)):
        one, many = (model.score(verb, relation, typed, n, mapping=False) for n in (1, k))
        st.markdown(findings.on_more_verbs(one, many))
        widgets.notes(many)
        for result, colour in ((one, theme.MUTED), (many, theme.ACCENT))[: many.k]:
            bars.append(
                Bar(f"{result.noun.word.lemma}, k = {result.k}", result.plausibility, colour)
            )
    cells = st.grid(2, min_column_width=250)
    with cells.container():
        verbs = model.score(verb, relation, noun, k, mapping=False).verb_translations
        widgets.chart(translations_chart(verbs), "eq-5", "The k English verbs")
        st.caption("The dark bar is the verb that suits the first noun best.")
    with cells.container():
        widgets.chart(bar_chart(bars, "Plausibility", ".3f"), "by-k", "Both nouns, by k")


def map_positions(model: Model) -> None:
    result = _ask(model, examples.shifted_triple(model))
    st.markdown(findings.on_positions(result))
    widgets.chart(mapping_chart(result.positions), "mapping", "Mapping scores by verb and position")
    nouns = counted(result.seen_heads, "distinct noun")
    st.caption(f"Framed: chosen, from the {nouns} seen in the source slot. Grey: under 10%.")


def all_together(model: Model) -> None:
    result = _ask(model, examples.shifted_triple(model))
    scores = (
        ("without mapping (Eq. 5)", result.without_mapping, theme.MUTED),
        ("with mapping (Eq. 6)", result.with_mapping, theme.ACCENT),
    )
    bars = [_bar(name, score, colour) for name, score, colour in scores if score]
    st.markdown(findings.on_mapping(result))
    axis = headline(result).name.capitalize()
    widgets.chart(bar_chart(bars, axis), "eq-6", "With and without mapping")
    words = result.verb.typed, result.relation, result.noun.typed
    triple = links.triple(model.language, *words, model.preset)
    links.link("triple", "See every step", triple | {"k": result.k})


def on_the_map(model: Model) -> None:
    """The one step that offers `tuned`, and opens on it: its regions are the clearer ones."""
    with widgets.controls(gap="xsmall"):
        preset = widgets.pick_preset(model.language, clears=(WINDOW,))
        triple = widgets.triple_inputs(examples.mapped_triple(model), 110)
    model = models.model(model.language, preset)
    show_slot(word_map(model), model.score(*triple), screen.width())


FIGURES = (
    who_shoots_whom,
    similar_to_the_seen,
    cognates_only,
    bootstrap,
    ask_english,
    map_positions,
    all_together,
    on_the_map,
)


def _ask(model: Model, example: examples.Triple) -> Result:
    with widgets.controls():
        question = _question(model, example)
    result = model.score(*question)
    widgets.notes(result)
    return result


def _question(model: Model, example: examples.Triple) -> tuple[str, str, str, int | None]:
    verb, relation, noun = widgets.triple_inputs(example, 125)
    if model.language == ENGLISH:
        return verb, relation, noun, None
    k = inputs.number("k", "k", 1, MAX_K, model.settings.k, width=130, help=GLOSSARY["k"])
    return verb, relation, noun, k


def _probe(model: Model) -> WordProbe:
    word = inputs.text_input("Noun", "word", examples.triples(model)[0][2], width=170)
    probe = WordProbe(model, word)
    widgets.readings(probe.reading)
    return probe


def _bar(label: str, score: Result | Score, colour: str) -> Bar:
    shown = headline(score)
    return Bar(label, shown.value, colour, note=shown.figure)
