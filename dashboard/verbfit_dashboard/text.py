"""Words come from addresses, uploads and corpora. These functions keep them plain text.

They also mask offensive words, for which it helps to name the `language` of a single word.
"""

import html
import re

from verbfit import preposition_of
from verbfit_dashboard.masking import masked

_PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~])")
# Streamlit finds links, emoji and arrows after backslashes are gone. An invisible joiner at these
# places stops it.
_LIVE = re.compile(
    r"(?<=:)(?=//|material[/_]|[\w+-]+:)|(?<=www)(?=\.)|(?<=\S)(?=@)|(?<=[-<>~])(?=[-=>])",
    re.IGNORECASE,
)
_JOINER = "\u2060"
_RELATIONS = {
    "subj": "subject",
    "obj": "object",
    "iobj": "indirect object",
    "pobj": "prepositional phrase",
}


def markdown(text: object, language: str | None = None) -> str:
    """For anything that renders Markdown: labels, captions, alerts, metrics, help and st.table."""
    shown = masked(" ".join(str(text).split()), language)
    return _PUNCTUATION.sub(r"\\\1", _LIVE.sub(_JOINER, shown))


def plotly(text: object, language: str | None = None) -> str:
    """For a chart's labels, titles and hover texts, which render some HTML and templates."""
    return html.escape(masked(str(text), language), quote=False).replace("%{", f"%{_JOINER}{{")


def shorten(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def relation_name(relation: str) -> str:
    """ "object" for obj, and "“an” phrase" for pobj:an."""
    preposition = preposition_of(relation)
    return f"“{preposition}” phrase" if preposition else _RELATIONS.get(relation, relation)


def in_position(relation: str) -> str:
    """What stands between a noun and its verb: bus "in the “for” phrase of" wait."""
    name = relation_name(relation)
    return f"in the {name} of" if name.endswith(" phrase") else f"as {name} of"


def counted(count: int, thing: str) -> str:
    """ "1 word", "1,200 words"."""
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def times(count: int) -> str:
    return {0: "never", 1: "once", 2: "twice"}.get(count, f"{count:,} times")


def percent(share: float) -> str:
    return "under 1%" if 0 < share < 0.01 else f"{share:.0%}"


def rank(percentile: float) -> int:
    """No rank is below the 1st or above the 99th."""
    return min(max(round(percentile), 1), 99)


def ordinal(percentile: float) -> str:
    """ "93rd"."""
    number = rank(percentile)
    suffix = "th" if number // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
