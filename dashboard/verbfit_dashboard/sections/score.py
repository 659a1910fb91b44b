"""One result in figures and words, the same wherever it is shown."""

from typing import NamedTuple

import streamlit as st

from verbfit import ENGLISH, NO_SCALE, Part, Result, Score, rating_figure, rating_word
from verbfit_dashboard import models, theme
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.rating_scale import show_verdict
from verbfit_dashboard.text import in_position, markdown, ordinal, rank, times


class Headline(NamedTuple):
    """The expected rating or, from a model without the scale, the percentile."""

    name: str
    figure: str
    # The figure as a number, rounded as it is shown, so that differences agree with it.
    value: float
    help: str


def headline(score: Result | Score) -> Headline:
    if score.expected_rating is None:
        hint = f"{GLOSSARY['percentile']}\n\nThere is no expected rating. {NO_SCALE}"
        return Headline("percentile", ordinal(score.percentile), rank(score.percentile), hint)
    figure = rating_figure(score.expected_rating)
    return Headline("expected rating", f"{figure} of 7", float(figure), GLOSSARY["expected rating"])


def show_score(result: Result, label: str, before: Result | None = None) -> None:
    """The headline, with its change since `before`; beside it the verdict on the scale."""
    own = headline(result)
    change = round(own.value - headline(before).value, 1) if before else 0
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        delta = f"{change:+g}" if change else None
        st.metric(f"{label} {own.name}", own.figure, delta, help=own.help, width="content")
        show_verdict(result, width=230)
        st.markdown(main_route(result), width="content")
    terms = ("unsure", "seen", "thin evidence", "plausibility", "unmapped")
    st.caption(
        f"{seen(result)} {raw_scores(result)}",
        help="\n\n".join(f"**{term.capitalize()}:** {GLOSSARY[term]}" for term in terms),
    )


def in_words(score: Result | Score) -> str:
    """Markdown: "**6.1 of 7, very plausible**", or "the **93rd** percentile"."""
    figure = headline(score).figure
    if score.expected_rating is None:
        return f"the **{figure}** percentile"
    doubt = score.unsure_because if isinstance(score, Result) else ""
    return f"**{figure}, {rating_word(score.expected_rating, doubt)}**"


def triple(language: str, verb: str, relation: str, noun: str) -> str:
    """Markdown: "deer as object of shoot"."""
    position = markdown(in_position(relation))
    return f"{theme.word(noun, language)} {position} {theme.word(verb, language)}"


def as_read(result: Result) -> str:
    return triple(result.language, result.verb.word.lemma, result.relation, result.noun.word.lemma)


def main_part(result: Result) -> Part:
    """The English triple with the greatest weight, or the source one if English had no say."""
    return max(result.parts, key=lambda part: (part.language == ENGLISH, part.weight))


def main_route(result: Result) -> str:
    """Markdown for the English triple with the greatest weight."""
    main = main_part(result)
    more = ", and others" if len(result.parts) > 1 else ""
    return triple(main.language, main.verb, main.relation, main.noun) + more


def seen(result: Result) -> str:
    """ "Seen in German: twice; in English: never." """
    counts = (f"in {models.language_name(code)}: {times(n)}" for code, n in result.seen.items())
    return markdown(f"Seen {'; '.join(counts)}.")


def raw_scores(result: Result) -> str:
    """ "Plausibility 0.143, unmapped 0.121." The second is left out if mapping changes nothing."""
    raw, unmapped = f"Plausibility {result.plausibility:.3f}", result.without_mapping
    if unmapped is None:
        raw += ", none unmapped"
    elif round(unmapped.plausibility, 3) != round(result.plausibility, 3):
        raw += f", unmapped {unmapped.plausibility:.3f}"
    return f"{raw}."
