"""The answer, under each preset side by side."""

import streamlit as st

from verbfit import ENGLISH, QueryError, Result, Score
from verbfit_dashboard import models, theme
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.text import markdown, ordinal, relation_name


def show_answer(question: Question) -> Result | None:
    """Returns the result whose steps are shown, if that preset has one."""
    outcomes: dict[str, Result | QueryError] = {}
    for preset in models.presets(question.model.language):
        try:
            outcomes[preset] = question.score(preset)
        except QueryError as error:
            outcomes[preset] = error
    own = outcomes[question.model.preset]
    if isinstance(own, QueryError) and not any(isinstance(o, Result) for o in outcomes.values()):
        raise own
    for column, (preset, outcome) in zip(
        st.columns(len(outcomes), border=True), outcomes.items(), strict=True
    ):
        with column, st.container(horizontal=True, vertical_alignment="center", wrap=False):
            if isinstance(outcome, Result):
                _figures(outcome)
            else:
                st.markdown(f"**{preset}** has no score. {markdown(outcome)}")
    if isinstance(own, QueryError):
        return None
    if own.notes:
        st.caption(markdown(" ".join(own.notes)))
    return own


def main_route(result: Result) -> str:
    """Markdown for the English triple with the greatest weight."""
    parts = [part for part in result.parts if part.language == ENGLISH] or list(result.parts)
    main = max(parts, key=lambda part: part.weight)
    verb, noun = (theme.word(word, main.language) for word in (main.verb, main.noun))
    more = " and others" if len(result.parts) > 1 else ""
    return f"{noun} as {markdown(relation_name(main.relation))} of {verb}{more}"


def _figures(result: Result) -> None:
    st.metric(
        f"**{result.preset}** percentile",
        ordinal(result.percentile),
        help=f"{GLOSSARY['percentile']}\n\n**Plausibility:** {GLOSSARY['plausibility']} "
        f"**Unmapped** is the score without argument mapping.\n\n{GLOSSARY['preset']}",
        width=140,
    )
    raw = f"Plausibility **{result.plausibility:.3f}**"
    if result.language != ENGLISH:
        raw += f"; unmapped {_score(result.without_mapping)}"
    st.markdown(f"{main_route(result)}  \n{raw}", width="stretch")


def _score(score: Score | None) -> str:
    return f"{score.plausibility:.3f} ({ordinal(score.percentile)})" if score else "none"
