"""From the source words to the score: translate, map the position, weigh the evidence."""

import streamlit as st

from verbfit import ENGLISH, PAPER, Reading, Result
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.charts.steps import (
    evidence_chart,
    mapping_chart,
    translations_chart,
    weights_chart,
    witnesses_chart,
)
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.sections.score import main_part
from verbfit_dashboard.sections.sense_cards import sense_cards
from verbfit_dashboard.text import counted, in_position, markdown, ordinal, relation_name, times
from verbfit_dashboard.view import inputs, links

_RUNNERS_UP = 5
_EVIDENCE = "The seen nouns that add most to the score"
_SLOT_CHOOSES = "by-slot"


def show(question: Question, result: Result) -> None:
    # `paper` has one witness, the seen nouns, and uses one translation of each word.
    by_paper = result.preset == PAPER.name
    weigh = _evidence if by_paper else _witnesses
    if result.senses:
        _senses(result)
    # Four across on a wide screen, and two by two where their figures would be cut.
    halves = st.grid(2, min_column_width=520, gap="medium")
    if result.language == ENGLISH:
        with halves.container():
            weigh(result, "")
    else:
        verb, noun = halves.columns(2)
        mapping, weighing = halves.columns(2)
        chart = translations_chart if by_paper else weights_chart
        with verb:
            st.markdown(f"**1.** Translate {_named(result.verb)}")
            widgets.chart(chart(result.verb_translations), "verbs", "The English verbs")
            _frequency(result.verb)
        with noun:
            st.markdown(f"**2.** and {_named(result.noun)}", help=GLOSSARY["translations"])
            nouns = result.noun_translations[:_RUNNERS_UP]
            widgets.chart(chart(nouns), "nouns", "The noun's translation and its runners-up")
            _frequency(result.noun)
        with mapping:
            _mapping(result)
        with weighing:
            weigh(result, "**4.** ")
    if not by_paper:
        seen, expected = (halves if result.language == ENGLISH else st).columns(2, gap="medium")
        with seen:
            st.markdown("Seen in the corpus", help=GLOSSARY["evidence"])
            widgets.chart(evidence_chart(result, rest=False), "evidence", _EVIDENCE)
        with expected:
            _expected_nouns(result)
    _further(result)


def _senses(result: Result) -> None:
    names = list(dict.fromkeys(sense.name for sense in result.senses if sense.name))
    inputs.choice(
        f"Sense of {markdown(result.noun.word.lemma, result.language)}",
        "sense",
        [_SLOT_CHOOSES, *names],
        widget=st.pills,
        format_func=lambda name: "the slot chooses" if name == _SLOT_CHOOSES else markdown(name),
        help=GLOSSARY["noun sense"],
    )
    sense_cards(result.senses, result.language)


def _named(reading: Reading) -> str:
    word = reading.word
    return theme.word(word.lemma, word.language)


def _frequency(reading: Reading) -> None:
    word = reading.word
    st.caption(f"The corpus has {markdown(word.lemma, word.language)} {times(word.frequency)}.")


def _mapping(result: Result) -> None:
    position = markdown(relation_name(result.relation))
    st.markdown(f"**3.** Map the **{position}**", help=GLOSSARY["mapping"])
    alt = "Mapping scores by English verb and position"
    widgets.chart(mapping_chart(result.positions), "mapping", alt)
    heads = f"from the {counted(result.seen_heads, 'distinct noun')} seen in the source slot"
    st.caption(
        f"Framed: chosen, {heads}. Grey: under 10% of the verb's arguments."
        if result.preset == PAPER.name
        else f"Each position's chance if that verb is the translation, {heads}. "
        "Framed: in use. Grey: ruled out."
    )


def _evidence(result: Result, number: str) -> None:
    st.markdown(f"{number}Compare with seen nouns", help=GLOSSARY["evidence"])
    widgets.chart(evidence_chart(result), "evidence", _EVIDENCE)
    _percentile(result)


def _witnesses(result: Result, number: str) -> None:
    st.markdown(f"{number}Add up the witnesses", help=GLOSSARY["witnesses"])
    widgets.chart(witnesses_chart(result), "witnesses", "What each witness adds to the score")
    _percentile(result)


def _expected_nouns(result: Result) -> None:
    if not result.expected_nouns:
        return
    main = main_part(result)
    st.markdown("Expected by the language model", help=GLOSSARY["expected nouns"])
    st.caption(f"Nouns {markdown(in_position(main.relation))} {markdown(main.verb, ENGLISH)}:")
    st.markdown(", ".join(markdown(noun, ENGLISH) for noun in result.expected_nouns))


def _percentile(result: Result) -> None:
    st.caption(
        f"Among common nouns in this slot it is at the {ordinal(result.percentile)} percentile.",
        help=GLOSSARY["percentile"],
    )


def _further(result: Result) -> None:
    language, preset, verb, noun = result.language, result.preset, result.verb, result.noun
    triple = links.triple(language, verb.word.lemma, result.relation, noun.word.lemma, preset)
    with st.container(horizontal=True, vertical_alignment="center"):
        if language != ENGLISH:
            for lemma, parameters in links.probes(result):
                links.link("probe", f"Probe {markdown(lemma)}", parameters)
            links.link("map", "On the map", triple)
        links.link("classes", "As classes", links.slot(language, verb.word.lemma, result.relation))
        widgets.download_records(
            [*result.verb_translations, *result.noun_translations], "translations", "Translations"
        )
        widgets.download_records(result.positions, "positions", "Positions")
        widgets.download_records(result.witnesses, "witnesses", "Witnesses")
        widgets.download_records(result.parts, "parts", "Triples")
        widgets.download_records(result.evidence, "head-words", "Head words")
