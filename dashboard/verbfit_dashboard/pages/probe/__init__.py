"""Word probe: why a word gets the translation that it gets."""

import streamlit as st

from verbfit import ENGLISH, PARTS_OF_SPEECH, Model, UnknownWordError
from verbfit.lexicon import Correction
from verbfit.probe import WordProbe, likely_readings
from verbfit_dashboard import examples, theme, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.probe import company, experiments, reasons, senses
from verbfit_dashboard.sections import own_dictionary
from verbfit_dashboard.text import markdown, times
from verbfit_dashboard.view import address, inputs, lexicon, links

_OF_THE_WORD = ("neighbour", "expected", "sense", "position")
_VIEWS = {
    "why": ("Why this neighbour", reasons.why_this),
    "why-not": ("Why not that one", reasons.why_not),
    "senses": ("Senses", senses.show),
    "company": ("Collocates and genres", company.show),
    "rounds": ("Round by round", experiments.rounds),
    "sparsity": ("Sparsity experiment", experiments.sparsity),
}
_VERDICTS = {True: ":green[**Right.**]", False: ":orange[**A miss.**]", None: "**Not judged.**"}


def render() -> None:
    widgets.heading("Word probe", "Why does this word get this translation?")
    with widgets.controls(gap="xsmall"):
        model = widgets.pick_model(clears=(*_OF_THE_WORD, "pos", "reverse"))
        word = inputs.text_input(
            "Word", "word", examples.word(model), clears=(*_OF_THE_WORD, "pos"), width=150
        )
        likely = _likely_pos(model, word)
        pos = inputs.choice("Part of speech", "pos", PARTS_OF_SPEECH, likely, clears=_OF_THE_WORD)
        expected = inputs.text_input(
            "Expected translation", "expected", width=150, placeholder="optional"
        )
        english = inputs.toggle("English word", "reverse", clears=_OF_THE_WORD)
        upload = own_dictionary.pick()
    position = (address.get("position") or None) if pos == "verb" else None
    try:
        probe = WordProbe(model, word, pos, reverse=english, relation=position)
    except UnknownWordError:
        widgets.other_readings(model, word)
        raise
    widgets.readings(probe.reading)
    widgets.other_readings(model, word, probe.word)
    if position:
        st.caption(f"These are its translations with the position {markdown(position)}.")
    probe = _in_chosen_sense(probe)
    expectation = expected.strip() or own_dictionary.listed(model, upload, probe.word) or None
    summary, diagnosis = st.columns(2, border=True)
    with summary:
        _summary(probe)
    with diagnosis:
        if expectation and not expected.strip():
            st.caption(f"Your dictionary lists {markdown(expectation)}.")
        try:
            _diagnosis(probe, expectation)
        except UnknownWordError as error:
            widgets.show_error(error)
            expectation = None
    view, tab = inputs.tabs("view", {name: label for name, (label, _) in _VIEWS.items()})
    with tab, widgets.errors_as_messages():
        _VIEWS[view][1](probe, expectation)
    place = links.word(model.language, probe.word.lemma, pos, model.preset, english)
    links.link("map", "On the map", place)


def _likely_pos(model: Model, typed: str) -> str | None:
    english = address.get("reverse") == "yes"
    words = likely_readings(model, typed)
    return next((word.pos for word in words if (word.language == ENGLISH) == english), None)


def _in_chosen_sense(probe: WordProbe) -> WordProbe:
    """A score uses one sense of a noun, so the probe explains one at a time."""
    if probe.reverse or probe.model.space.noun_senses() is None or not probe.senses():
        return probe
    names = list(dict.fromkeys(sense.name for sense in probe.senses() if sense.name))
    first = probe.neighbours[0].word
    sense = inputs.choice(
        "Sense",
        "sense",
        names,
        first if first in names else None,
        widget=st.pills,
        format_func=markdown,
        clears=("neighbour",),
        help="In a score, the slot chooses among these. The likeliest is preselected.",
    )
    return WordProbe(probe.model, probe.reading.typed, probe.word.pos, sense=sense)


def _summary(probe: WordProbe) -> None:
    pair, own = probe.pair(), probe.profile
    word, other = (theme.word(p.word.lemma, p.word.language) for p in (own, pair.other))
    counts = (f"{times(p.word.frequency)} ({p.tier})" for p in (own, pair.other))
    back = markdown(pair.back.word, own.word.language) if pair.back else "nothing"
    mutual = "The pair is mutual." if pair.mutual else f"Not mutual: it translates back to {back}."
    st.markdown(f"{word} → {other}. {mutual}", help=GLOSSARY["mutual"])
    if found := probe.senses():
        names = ", ".join(theme.word(sense.name, ENGLISH) for sense in found)
        st.markdown(f"It has {len(found)} senses: {names}.", help=GLOSSARY["noun sense"])
    st.caption(f"In their corpora they occur {' and '.join(counts)}.", help=GLOSSARY["tier"])


def _diagnosis(probe: WordProbe, expected: str | None) -> None:
    judgement = probe.judge(expected)
    st.markdown(f"{_VERDICTS[judgement.right]} {markdown(judgement.sentence)}")
    if judgement.right:
        return
    findings = probe.diagnose(expected or judgement.expected)
    lines = [f"**{f.cause.capitalize()}.** {markdown(f.evidence)}" for f in findings]
    if judgement.right is None:
        lead = "Risks:" if lines else "It shows none of the usual risks."
        lines = [f"Type the translation that you expected. {lead}", *lines]
    st.markdown(
        "  \n".join(lines) or "None of the measured signals explains this error.",
        help=GLOSSARY["cause"],
    )
    if judgement.right is False:
        remedy = findings[0].remedy if findings else "Keep the right translation in your lexicon."
        st.markdown(f"**What you can do.** {markdown(remedy)}")
    if judgement.expected:
        _keep(probe, judgement.expected)


def _keep(probe: WordProbe, other: str) -> None:
    word, reading = probe.word, probe.reading
    # A line for "das Tau" or "sich verlassen auf" leaves the word's other meanings alone.
    own = (
        reading.typed if reading.senses or reading.reflexive or reading.preposition else word.lemma
    )
    source, target = (other, word.lemma) if probe.reverse else (own, other)
    correction = Correction(source, target, word.pos, language=probe.model.language)
    with st.container(horizontal=True, vertical_alignment="center"):
        lexicon.keep_button([correction], key="probe")
        st.caption(markdown(str(correction)), width="content")
