"""One list of classes: the answer in a sentence, then the top ten with their members."""

import pandas as pd
import streamlit as st

from verbfit import QueryError
from verbfit.classes import Member, Profile, classes_of, format_count
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.text import markdown, relation_name

_NAMED_CLASSES = 3
_ROW_HEIGHT = 30


def top_classes(profile: Profile, noun: str, side: int) -> None:
    named = list(dict.fromkeys(listed.words[0] for listed in profile.classes))[:_NAMED_CLASSES]
    answer = ", ".join(f"**{markdown(word)}**" for word in named) or "no class stands out"
    st.markdown(f"{title(profile)}: {answer}")
    st.caption(markdown(f"{source(profile)}. {profile.evidence}"))
    if profile.notes:
        (st.warning if profile.too_few else st.caption)(markdown(" ".join(profile.notes)))
    if not profile.classes:
        return
    weight = profile.method.weight.capitalize()
    frame = pd.DataFrame(
        {
            "Class": [f"{rank}. {c.description}" for rank, c in enumerate(profile.classes, 1)],
            weight: [listed.weight for listed in profile.classes],
            "Count": [listed.count for listed in profile.classes],
            "Members": [member_list(listed.members) for listed in profile.classes],
            "Key": [listed.key for listed in profile.classes],
        }
    )
    if noun.strip():
        try:
            frame.insert(1, "Has the noun", classes_of(profile, noun))
        except QueryError as error:
            widgets.show_error(error)
    widgets.table(
        frame,
        f"classes-{side + 1}",
        row_height=_ROW_HEIGHT,
        column_config={
            "Class": st.column_config.TextColumn(help="Synonyms, and the hypernym in brackets."),
            weight: st.column_config.ProgressColumn(
                format="%.3f" if profile.method.model else "%.1f",
                max_value=profile.classes[0].weight,
                color=theme.language_colour(profile.language),
                width=115,
            ),
            "Count": st.column_config.NumberColumn(
                format="%.1f",
                width=65,
                help="The nouns in this class. An untagged noun is split among its senses.",
            ),
            "Key": None,
        },
    )


def title(profile: Profile) -> str:
    sense = f" (sense {profile.sense.number})" if profile.sense else ""
    verb = theme.word(profile.verb, profile.language)
    return f"{verb}{sense}, {markdown(relation_name(profile.relation))}"


def source(profile: Profile) -> str:
    return f"{profile.method.title}, {profile.corpus} corpus"


def member_list(members: tuple[Member, ...]) -> str:
    return ", ".join(f"{member.noun} {format_count(member.count)}" for member in members)
