"""Preferences in words that one can read: the WordNet classes that a verb takes."""

from verbfit.classes.basque import BASQUE
from verbfit.classes.formulas.methods import METHODS
from verbfit.classes.lists.branches import Branch, outline
from verbfit.classes.lists.gold import GoldComparison, classes_of, judge, read_gold
from verbfit.classes.lists.results import (
    LOW_COUNT,
    Member,
    NounClass,
    Profile,
    VerbSense,
    format_count,
)
from verbfit.classes.lists.top import Classes, class_preferences, load_classes
from verbfit.classes.paper import SPORTS_SENSES, SportsSense
from verbfit.classes.porting.correspondence import Correspondence, LinkedVerbs
from verbfit.classes.porting.ports import Port, language_settings, linked_numbers, port
from verbfit.classes.sources import language_name, sources_of

__all__ = [
    "BASQUE",
    "LOW_COUNT",
    "METHODS",
    "SPORTS_SENSES",
    "Branch",
    "Classes",
    "Correspondence",
    "GoldComparison",
    "LinkedVerbs",
    "Member",
    "NounClass",
    "Port",
    "Profile",
    "SportsSense",
    "VerbSense",
    "class_preferences",
    "classes_of",
    "format_count",
    "judge",
    "language_name",
    "language_settings",
    "linked_numbers",
    "load_classes",
    "outline",
    "port",
    "read_gold",
    "sources_of",
]
