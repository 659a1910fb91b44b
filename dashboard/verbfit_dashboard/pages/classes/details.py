"""The tabs below the lists."""

import pandas as pd
import streamlit as st

from verbfit.classes import (
    BASQUE,
    LOW_COUNT,
    Correspondence,
    GoldComparison,
    LinkedVerbs,
    Profile,
    format_count,
    judge,
    language_name,
    outline,
    paper,
    read_gold,
)
from verbfit_dashboard import screen, widgets
from verbfit_dashboard.charts.classes import icicle, position_grid
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.classes.lists import member_list, source, title
from verbfit_dashboard.pages.classes.question import View
from verbfit_dashboard.sections.wrapped_table import wrapped_table
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import inputs

_FAVOUR_BROAD_CLASSES = ("w2c", "c2c", "s2c")


def hierarchy(view: View) -> None:
    st.caption(
        "A box is as tall as its share of the nouns, and the top ten are coloured. Click a box to "
        "open it. Small classes, and levels that add little, are left out."
    )
    width = screen.column_width(1 / len(view.profiles))
    for at, (column, profile) in enumerate(zip(view.columns(), view.profiles, strict=True), 1):
        if branches := outline(profile):
            with column:
                alt = f"The nouns of {profile.verb} in the WordNet hierarchy"
                widgets.chart(icicle(branches, profile.language, width), f"hierarchy-{at}", alt)


def gold(view: View) -> None:
    is_example = any((p.verb, p.relation) == ("play", "obj") for p in view.profiles)
    pairs = all(profile.method.lists_pairs for profile in view.profiles)
    example = "; ".join(paper.PLAY_PAIRS if pairs else paper.PLAY_SYNSETS)
    typed = inputs.text_input(
        "The classes that you expect, with semicolons between them",
        "gold",
        example if is_example else "",
        placeholder="food, nutrient; beverage",
        help=GLOSSARY["gold classes"],
    )
    if not typed.strip():
        return
    classes = read_gold(view.classes.sources, typed)
    whose = "The paper's gold standard for play" if typed == example else "Read as"
    st.caption(markdown(f"{whose}: {'; '.join(gold.description for gold in classes)}."))
    for at, (column, profile) in enumerate(zip(view.columns(), view.profiles, strict=True), 1):
        with column, widgets.errors_as_messages():
            _judgement(profile, judge(profile, classes), f"gold-{at}")


def _judgement(profile: Profile, judgement: GoldComparison, name: str) -> None:
    st.markdown(f"{title(profile)}. {markdown(source(profile))}")
    with st.container(horizontal=True):
        for figure, (count, total) in judgement.fractions.items():
            st.metric(figure.capitalize(), f"{count} of {total}", help=GLOSSARY[figure])
    listed = zip(profile.classes, judgement.verdicts, strict=True)
    rows = [(c.description, verdict) for c, verdict in listed if verdict]
    rows += [(gold.description, "missing") for gold in judgement.not_found]
    verdicts = pd.DataFrame(rows, columns=["Class", "Verdict"])
    wrapped_table(verdicts, name)
    for expected, explanation in zip(judgement.gold, judgement.explanations, strict=True):
        st.caption(f"**{markdown(expected.description)}**: {markdown(explanation)}")
    if profile.method.name in _FAVOUR_BROAD_CLASSES:
        st.caption(
            "This method spreads each noun over all the classes above it, so broad classes lead, "
            "and a gold class is seldom listed itself. The same holds in the paper: its Table 1 "
            "has about one correct class in ten for objects."
        )


def positions(view: View) -> None:
    if view.port is None:
        st.caption("Compare with another language to see which positions correspond.")
        return
    own, other = view.profiles
    names = language_name(own.language), language_name(other.language)
    st.caption(
        "The estimated share of each row's nouns that a position of the other verb takes, by the "
        "kinds of noun, how common the position is, and what all linked verbs do. n counts the "
        "nouns on the thinner side. The best of a row is bold; a figure in brackets rests on "
        f"fewer than {LOW_COUNT}, and so mostly on other verbs."
    )
    width = screen.column_width(1 / 2)
    grids = {
        f"{own.verb} and {other.verb}": view.port.positions,
        "All linked verbs": view.port.all_verbs.main_positions(),
    }
    for at, (column, (heading, grid)) in enumerate(zip(view.columns(), grids.items(), strict=True)):
        with column:
            st.markdown(f"**{markdown(heading)}**")
            _grid(grid, names, f"positions-{at + 1}", width)
    _votes(view.port.all_verbs, names)


def _votes(linked: LinkedVerbs, names: tuple[str, str]) -> None:
    st.markdown(f"**What the linked verbs choose**, of those with {LOW_COUNT} nouns on both sides")
    rows = [
        (
            relation_name(own),
            str(sum(n for _, n in votes)),
            ", ".join(f"{relation_name(other)} {n}" for other, n in votes),
        )
        for own in linked.source
        if (votes := linked.choices(own))
    ]
    wrapped_table(pd.DataFrame(rows, columns=[names[0], "Verbs", names[1]]))


def _grid(grid: Correspondence, names: tuple[str, str], name: str, width: int) -> None:
    if not grid.counts.size:
        st.caption("One of the verbs has no nouns in its corpus.")
        return
    widgets.chart(position_grid(grid, *names, width), name, "Where each position's nouns go")
    rows = [
        (own, other, grid.shares[row, column], grid.counts[row, column])
        for row, own in enumerate(grid.source)
        for column, other in enumerate(grid.target)
    ]
    widgets.download(lambda: pd.DataFrame(rows, columns=[*names, "share", "nouns"]), name)


def jokatu(view: View) -> None:
    if BASQUE not in view.classes.sources.languages:
        st.caption("This model was built without the Basque treebank.")
        return
    st.caption(
        "English plays a game, a match and a half as objects. By Figure 4 of Agirre, Aldezabal and "
        "Pociello, Basque *jokatu* takes contests and periods in the absolutive, but sports in the "
        "inessive or allative. The counts come from the UD Basque treebank (CC BY-NC-SA 3.0), "
        "which is small, is mostly news and has no sense tags."
    )
    rows = [
        {
            "Case": relation_name(row.case),
            "Figure 4 expects": ", ".join(
                c.words[0] for c, due in zip(row.classes, row.expected, strict=True) if due
            ),
            "Nouns": format_count(row.nouns) + (" (too few)" if row.too_few else ""),
            **{listed.words[0].capitalize(): round(listed.count, 1) for listed in row.classes},
            "Most frequent": member_list(row.frequent),
        }
        for row in paper.jokatu_profile(view.classes.sources)
    ]
    wrapped_table(pd.DataFrame(rows), "jokatu-cases")
