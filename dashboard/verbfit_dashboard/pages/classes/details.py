"""The tabs below the lists."""

import pandas as pd
import streamlit as st

from verbfit.classes import (
    BASQUE,
    LOW_COUNT,
    Correspondence,
    Judgement,
    Profile,
    format_count,
    judge,
    language_name,
    of_languages,
    outline,
    paper,
    read_gold,
)
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.classes import icicle, position_grid
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.pages.classes.lists import member_list, source, title
from verbfit_dashboard.pages.classes.question import View
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import inputs


def hierarchy(view: View) -> None:
    st.caption(
        "A box is as tall as its share of the nouns, and the top ten are coloured. Click a box to "
        "open it. Small classes, and levels that add little, are left out."
    )
    levels = 10 if len(view.profiles) == 1 else 6
    for at, (column, profile) in enumerate(zip(view.columns(), view.profiles, strict=True), 1):
        if branches := outline(profile):
            with column:
                alt = f"The nouns of {profile.verb} in the WordNet hierarchy"
                widgets.chart(icicle(branches, profile.language, levels), f"hierarchy-{at}", alt)


def gold(view: View) -> None:
    is_example = any((p.verb, p.relation) == ("play", "obj") for p in view.profiles)
    pairs = all(profile.method.model is None for profile in view.profiles)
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


def _judgement(profile: Profile, judgement: Judgement, name: str) -> None:
    st.markdown(f"{title(profile)}. {markdown(source(profile))}")
    with st.container(horizontal=True):
        for figure, (count, total) in judgement.fractions.items():
            st.metric(figure.capitalize(), f"{count} of {total}", help=GLOSSARY[figure])
    listed = zip(profile.classes, judgement.verdicts, strict=True)
    rows = [(c.description, verdict) for c, verdict in listed if verdict]
    rows += [(gold.description, "missing") for gold in judgement.not_found]
    widgets.table(pd.DataFrame(rows, columns=["Class", "Verdict"]), name)


def positions(view: View) -> None:
    if view.port is None:
        st.caption("Compare with another language to see which positions correspond.")
        return
    own, other = view.profiles
    names = language_name(own.language), language_name(other.language)
    st.caption(
        "How alike the nouns of two positions are, from 0 to 1, over WordNet's semantic files "
        "(food, person, time and so on). n counts the nouns on the thinner side. The best of a "
        f"row is bold; a figure in brackets rests on fewer than {LOW_COUNT}, too few to trust."
    )
    grids = {
        f"{own.verb} and {other.verb}": view.port.positions,
        "All linked verbs": of_languages(own.selection.sample, other.selection.sample),
    }
    for at, (column, (heading, grid)) in enumerate(zip(view.columns(), grids.items(), strict=True)):
        with column:
            st.markdown(f"**{markdown(heading)}**")
            _grid(grid, names, f"positions-{at + 1}")


def _grid(grid: Correspondence, names: tuple[str, str], name: str) -> None:
    if not grid.counts.size:
        st.caption("One of the verbs has no nouns in its corpus.")
        return
    widgets.chart(position_grid(grid, *names), name, "The similarity of each pair of positions")
    rows = [
        (own, other, grid.similarity[row, column], grid.counts[row, column])
        for row, own in enumerate(grid.source)
        for column, other in enumerate(grid.target)
    ]
    widgets.download(lambda: pd.DataFrame(rows, columns=[*names, "similarity", "nouns"]), name)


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
    widgets.table(pd.DataFrame(rows), "jokatu-cases")
