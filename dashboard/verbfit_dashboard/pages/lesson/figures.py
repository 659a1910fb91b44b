"""The live figure of each step. Every one is computed by the `paper` preset."""

import streamlit as st

from verbfit import ENGLISH, MAX_K, OBJECT, SUBJECT, Model, Result
from verbfit.probe import WordProbe
from verbfit_dashboard import examples, models, theme, widgets
from verbfit_dashboard.charts.bars import Bar, bar_chart
from verbfit_dashboard.charts.probe import split_chart
from verbfit_dashboard.charts.steps import evidence_chart, mapping_chart, translations_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.triple.answer import main_route
from verbfit_dashboard.text import ordinal, relation_name
from verbfit_dashboard.view import address, inputs, links

_PERCENTILE = "Percentile among common nouns"
# The example whose position shifts, where a language has one.
_SHIFTED = 3


def who_shoots_whom(model: Model) -> None:
    english = models.model(ENGLISH, model.preset)
    with widgets.controls():
        verb = inputs.text_input("Verb", "verb", "shoot", width=150)
        nouns = [
            inputs.text_input("Noun", "noun", "hunter", width=150),
            inputs.text_input("Another noun", "other", "deer", width=150),
        ]
    results = [english.score(verb, r, noun) for r in (SUBJECT, OBJECT) for noun in nouns]
    colour = theme.language_colour(ENGLISH)
    bars = [
        Bar(f"{r.noun.word.lemma} as {relation_name(r.relation)}", r.percentile, colour)
        for r in results
    ]
    widgets.chart(bar_chart(bars, _PERCENTILE, ".0f"), "table-1", "Two nouns in two positions")
    st.caption(
        "The paper's English speakers, from 1 to 7: hunter as subject of shoot 6.9, deer 1.0; "
        "hunter as object 2.8, deer 6.4.",
        help=GLOSSARY["percentile"],
    )


def similar_to_the_seen(model: Model) -> None:
    result = _ask(models.model(ENGLISH, model.preset), 0)
    st.markdown(_verdict(result))
    widgets.chart(evidence_chart(result), "eq-1", "Each seen head word's part of the score")


def cognates_only(model: Model) -> None:
    with widgets.controls():
        probe = _probe(model)
    first = probe.rounds(k=8)[0]
    st.markdown(f"Nearest English words with {first.dimensions:,} cognates as dimensions:")
    widgets.chart(translations_chart(first.neighbours), "eq-2", "The nearest English words")


def bootstrap(model: Model) -> None:
    with widgets.controls():
        probe = _probe(model)
        rounds = probe.rounds(k=8)
        last = len(rounds) - 1
        shown = rounds[inputs.number("Round", "round", 0, last, last, width=260)]
    neighbours, dimensions = st.columns(2)
    with neighbours:
        st.markdown(f"Round {shown.number}: {shown.dimensions:,} dimensions")
        widgets.chart(translations_chart(shown.neighbours), "eq-4", "The nearest English words")
    with dimensions:
        pair = probe.pair()
        st.markdown(f"In the end, shared with {theme.word(pair.other.word.lemma, ENGLISH)}:")
        widgets.chart(split_chart(pair.split), "shared", "The dimensions behind the translation")


def ask_english(model: Model) -> None:
    result = _ask(model, 0, mapping=False)
    st.markdown(_verdict(result))
    widgets.chart(translations_chart(result.verb_translations), "eq-5", "The k English verbs")
    st.caption("The dark bar is the verb whose slot gave the best score.")


def map_positions(model: Model) -> None:
    result = _ask(model, _SHIFTED)
    widgets.chart(mapping_chart(result.positions), "mapping", "Mapping scores by verb and position")
    st.caption(f"Framed: chosen, from {result.seen_heads:,} head words. Grey: under 10%.")


def all_together(model: Model) -> None:
    result = _ask(model, _SHIFTED)
    scores = (
        ("without mapping (Eq. 5)", result.without_mapping, theme.MUTED),
        ("with mapping (Eq. 6)", result.with_mapping, theme.ACCENT),
    )
    bars = [
        Bar(name, score.plausibility, colour, f"{ordinal(score.percentile)} percentile")
        for name, score, colour in scores
        if score
    ]
    st.markdown(_verdict(result))
    widgets.chart(bar_chart(bars, "Plausibility", ".3f"), "eq-6", "With and without mapping")
    words = result.verb.typed, result.relation, result.noun.typed
    triple = links.triple(model.language, *words, model.preset)
    links.link("triple", "See every step", triple | {"k": address.get("k") or None})


FIGURES = (
    who_shoots_whom,
    similar_to_the_seen,
    cognates_only,
    bootstrap,
    ask_english,
    map_positions,
    all_together,
)


def _ask(model: Model, example: int, mapping: bool = True) -> Result:
    offered = examples.triples(model)
    defaults = zip(("verb", "relation", "noun"), offered[example % len(offered)], strict=True)
    with widgets.controls():
        verb, relation, noun = (
            inputs.text_input(name.capitalize(), name, default, width=125)
            for name, default in defaults
        )
        k = None
        if model.language != ENGLISH:
            k = inputs.number("k", "k", 1, MAX_K, model.settings.k, width=150, help=GLOSSARY["k"])
    result = model.score(verb, relation, noun, k, mapping)
    widgets.readings(result.verb, result.noun)
    return result


def _probe(model: Model) -> WordProbe:
    word = inputs.text_input("Noun", "word", examples.triples(model)[0][2], width=170)
    probe = WordProbe(model, word)
    widgets.readings(probe.reading)
    return probe


def _verdict(result: Result) -> str:
    return (
        f"{main_route(result)}: plausibility **{result.plausibility:.3f}**, the "
        f"**{ordinal(result.percentile)}** percentile."
    )
