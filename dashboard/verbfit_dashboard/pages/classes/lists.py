"""One list of classes: the answer in a sentence, then the top ten with their members."""

import pandas as pd
import streamlit as st

from verbfit import QueryError
from verbfit.classes import Member, Profile, classes_of, format_count
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.sections.wrapped_table import wrapped_table
from verbfit_dashboard.text import markdown, relation_name

_NAMED_CLASSES = 3
_MEMBERS_SHOWN = 5
_HAS_NOUN = "✓"
_FORMATS = {"share": ".1%", "frequency": ",.1f"}


def top_classes(profile: Profile, noun: str, place: int) -> None:
    named = list(dict.fromkeys(listed.name for listed in profile.classes))[:_NAMED_CLASSES]
    answer = ", ".join(f"**{markdown(word)}**" for word in named) or "no class stands out"
    st.markdown(f"{title(profile)}: {answer}")
    st.caption(markdown(f"{source(profile)}. {profile.evidence}"))
    if profile.notes:
        (st.warning if profile.too_few else st.caption)(markdown(" ".join(profile.notes)))
    if not profile.classes:
        return
    has_noun = [False] * len(profile.classes)
    if noun.strip():
        try:
            has_noun = classes_of(profile, noun)
            st.caption(
                markdown(
                    f"{_HAS_NOUN} marks the classes that have {noun}."
                    if any(has_noun)
                    else f"None of these classes has {noun}."
                )
            )
        except QueryError as error:
            widgets.show_error(error)
    weight = profile.method.weight.capitalize()
    rows = [
        (
            f"{rank}. {listed.description}{f' {_HAS_NOUN}' * marked}",
            _weight(profile, listed.weight),
            member_list(listed.members[:_MEMBERS_SHOWN]),
        )
        for rank, (listed, marked) in enumerate(zip(profile.classes, has_noun, strict=True), 1)
    ]
    wrapped_table(pd.DataFrame(rows, columns=["Class (hypernym)", weight, "Members, with counts"]))
    widgets.download_rows(
        [
            (c.description, c.weight, c.count, member_list(c.members), c.key)
            for c in profile.classes
        ],
        ["Class", weight, "Count", "Members", "Key"],
        f"classes-{place + 1}",
    )


def _weight(profile: Profile, weight: float) -> str:
    return format(weight, _FORMATS.get(profile.method.weight, ".3f"))


def title(profile: Profile) -> str:
    sense = f" (sense {profile.sense.number})" if profile.sense else ""
    verb = theme.word(profile.verb, profile.language)
    return f"{verb}{sense}, {markdown(relation_name(profile.relation))}"


def source(profile: Profile) -> str:
    return f"{profile.method.title}, {profile.corpus} corpus"


def member_list(members: tuple[Member, ...]) -> str:
    return ", ".join(f"{member.noun} {format_count(member.count)}" for member in members)
