"""Matched stimuli for an experiment: give verbs, and get nouns for each condition."""

from verbfit.design.items import Design, design_items
from verbfit.design.request import (
    CROSSED,
    LAYOUTS,
    MATCHES,
    MAX_ITEMS,
    REVERSAL,
    THREE_WAY,
    DesignRequest,
    read_verbs,
)

__all__ = [
    "CROSSED",
    "LAYOUTS",
    "MATCHES",
    "MAX_ITEMS",
    "REVERSAL",
    "THREE_WAY",
    "Design",
    "DesignRequest",
    "design_items",
    "read_verbs",
]
