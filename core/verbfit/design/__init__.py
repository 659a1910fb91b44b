"""Matched stimuli for an experiment: give verbs, and get nouns, sentences and lists."""

from verbfit.design.assembly import Design, design_items
from verbfit.design.request import (
    CROSSED,
    LAYOUTS,
    MATCHES,
    MAX_FILLERS,
    MAX_ITEMS,
    REVERSAL,
    THREE_WAY,
    DesignRequest,
    has_sentences,
    read_verbs,
)

__all__ = [
    "CROSSED",
    "LAYOUTS",
    "MATCHES",
    "MAX_FILLERS",
    "MAX_ITEMS",
    "REVERSAL",
    "THREE_WAY",
    "Design",
    "DesignRequest",
    "design_items",
    "has_sentences",
    "read_verbs",
]
