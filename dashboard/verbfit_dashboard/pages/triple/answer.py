"""The answer, under each preset side by side."""

import streamlit as st

from verbfit import QueryError, Result
from verbfit_dashboard import models, widgets
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.sections.score import show_score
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
    columns = st.columns(len(outcomes), border=True)
    for column, (preset, outcome) in zip(columns, outcomes.items(), strict=True):
        with column, st.container(gap="xxsmall"):
            if isinstance(outcome, Result):
                show_score(outcome, f"**{preset}**")
                widgets.notes(outcome)
                if question.forces_sense(outcome):
                    st.caption(f"You chose the sense **{markdown(question.sense)}**, under Steps.")
            else:
                st.markdown(f"**{preset}** has no score. {markdown(outcome)}")
    return results[0]
