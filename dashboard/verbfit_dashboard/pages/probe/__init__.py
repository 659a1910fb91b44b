"""Word probe: why a word gets the translation that it gets."""

import streamlit as st

from verbfit import PARTS_OF_SPEECH, UnknownWordError
from verbfit.probe import VOTERS, WordProbe
from verbfit_dashboard import examples, theme, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.probe import company, experiments, reasons
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import inputs, links

_OF_THE_WORD = ("neighbour", "expected")
_VIEWS = {
    "why": ("Why this neighbour", reasons.why_this),
    "why-not": ("Why not that one", reasons.why_not),
    "company": ("Collocates and genres", company.show),
    "rounds": ("Round by round", experiments.rounds),
    "sparsity": ("Sparsity experiment", experiments.sparsity),
}


def render() -> None:
    widgets.heading("Word probe", "Why does this word get this translation?")
    with widgets.controls():
        model = widgets.pick_model(clears=(*_OF_THE_WORD, "pos", "reverse"))
        word = inputs.text_input(
            "Word", "word", examples.word(model), clears=_OF_THE_WORD, width=170
        )
        pos = inputs.choice("Part of speech", "pos", PARTS_OF_SPEECH, clears=_OF_THE_WORD)
        expected = inputs.text_input(
            "Expected translation", "expected", width=170, placeholder="optional"
        )
        english = inputs.toggle("English word", "reverse", clears=_OF_THE_WORD)
    try:
        probe = WordProbe(model, word, pos, reverse=english)
    except UnknownWordError:
        widgets.other_readings(model, word)
        raise
    widgets.readings(probe.reading)
    expectation = expected.strip() or None
    summary, diagnosis = st.columns(2, border=True)
    with summary:
        _summary(probe)
    with diagnosis, widgets.errors_as_messages():
        _diagnosis(probe, expectation)
    view, tab = inputs.tabs("view", {name: label for name, (label, _) in _VIEWS.items()})
    with tab, widgets.errors_as_messages():
        _VIEWS[view][1](probe, expectation)
    place = links.word(model.language, probe.word.lemma, pos, model.preset, english)
    links.link("map", "On the map", place)


def _summary(probe: WordProbe) -> None:
    pair, own = probe.pair(), probe.profile
    word, other = (
        f"{theme.word(p.word.lemma, p.word.language)} :small[:gray[{p.word.frequency:,}, {p.tier}]]"
        for p in (own, pair.other)
    )
    back = markdown(pair.back.word) if pair.back else "nothing"
    mutual = "The pair is mutual." if pair.mutual else f"Not mutual: it translates back to {back}."
    st.markdown(
        f"{word} → {other}  \n{mutual} It is nearest to {pair.choosers} of the "
        f"{VOTERS:,} most frequent words.",
        help=f"**Mutual:** {GLOSSARY['mutual']} **Hub:** {GLOSSARY['hub']}",
    )


def _diagnosis(probe: WordProbe, expected: str | None) -> None:
    lines = [
        f"**{f.cause.capitalize()}.** {markdown(f.evidence)}" for f in probe.diagnose(expected)
    ]
    hint = "" if expected else " Type the translation that you expected for a sharper diagnosis."
    st.markdown(
        "  \n".join(lines) or f"No signal points to an error.{hint}", help=GLOSSARY["cause"]
    )
