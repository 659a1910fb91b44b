"""The answer, under the chosen preset, with the other one in small print beside it."""

import streamlit as st

from verbfit import PAPER, QueryError, Result
from verbfit_dashboard import models, screen, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.sections.score import as_read, in_words, main_route, raw_scores, show_score
from verbfit_dashboard.text import markdown


def show_answer(question: Question) -> Result:
    """Returns the result under the chosen preset or, if that has none, under the other."""
    outcomes: dict[str, Result | QueryError] = {}
    for preset in models.presets(question.model.language):
        try:
            outcomes[preset] = question.score(preset)
        except QueryError as error:
            outcomes[preset] = error
    own = outcomes[question.model.preset]
    results = [outcome for outcome in (own, *outcomes.values()) if isinstance(outcome, Result)]
    if isinstance(own, QueryError) and not results:
        raise own
    result = results[0]
    others = {preset: each for preset, each in outcomes.items() if each is not result}
    card, *asides = st.columns([3, *[1] * len(others)], gap="medium", vertical_alignment="center")
    with card, screen.result_box(gap="xxsmall"):
        show_score(
            result, "**2010 baseline:**" if result.preset == PAPER.name else f"**{result.preset}:**"
        )
        widgets.notes(result)
        if question.forces_sense(result):
            st.caption(f"You chose the sense **{markdown(question.sense)}**, under Steps.")
    for aside, (preset, outcome) in zip(asides, others.items(), strict=True):
        with aside:
            _for_comparison(preset, outcome, result)
    return result


def _for_comparison(preset: str, outcome: Result | QueryError, shown: Result) -> None:
    name = "the 2010 baseline" if preset == PAPER.name else "our best method"
    if isinstance(outcome, QueryError):
        said = f"has no score. {markdown(outcome)}"
    else:
        # A stand-in of one preset makes its answer that to another question.
        same = (outcome.verb.word, outcome.noun.word) == (shown.verb.word, shown.noun.word)
        read = "" if same else f"{as_read(outcome)} "
        said = f"gives {read}{in_words(outcome)}, from {main_route(outcome)}. {raw_scores(outcome)}"
        said += f" {markdown(outcome.unsure_because)}"
    st.caption(f"For comparison, {name} (**{preset}**) {said}", help=GLOSSARY["preset"])
