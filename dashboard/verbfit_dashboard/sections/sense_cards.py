"""A noun's senses, side by side."""

from collections.abc import Sequence

import streamlit as st

from verbfit import ENGLISH, Sense
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.text import markdown

_TRANSLATIONS = 4
_COMPANY = 7
_GENDERS = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter"}


def sense_cards(senses: Sequence[Sense], language: str) -> None:
    """The senses of a result also have their chance in its slot, and one is in use."""
    in_slot = any(sense.chosen for sense in senses)
    cards = st.grid(max(len(senses), 2), min_column_width=240, border=True)
    for sense in senses:
        first, *others = [t.word for t in sense.translations[:_TRANSLATIONS]] or ["no translation"]
        names = ", ".join([theme.word(first, ENGLISH), *(markdown(w, ENGLISH) for w in others)])
        facts = [f"About {sense.share:.0%} of the noun's uses"]
        facts += [_GENDERS[sense.gender]] if sense.gender in _GENDERS else []
        facts += [f"**{sense.weight:.0%}** likely in this slot"] if in_slot else []
        lines = ["; ".join(facts) + "."]
        for lead, words in (("Beside", sense.collocates), ("Like", sense.relatives)):
            if words:
                lines.append(
                    f"{lead} {', '.join(markdown(w, language) for w in words[:_COMPANY])}."
                )
        with cards.container(gap="xxsmall"):
            st.markdown(f"{names} {':violet-badge[in use]' if sense.chosen else ''}")
            st.caption("  \n".join(lines))


def download_senses(senses: Sequence[Sense]) -> None:
    rows = [
        (
            ", ".join(translation.word for translation in sense.translations),
            sense.share,
            sense.gender,
            ", ".join(sense.collocates),
            ", ".join(sense.relatives),
        )
        for sense in senses
    ]
    columns = ["translations", "share", "gender", "collocates", "similar nouns"]
    widgets.download_rows(rows, columns, "senses", "Senses")
