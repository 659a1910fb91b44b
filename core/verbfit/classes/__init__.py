"""Preferences in words that one can read: the WordNet classes that a verb takes."""

from verbfit.classes.explorer import Classes, class_preferences, load_classes
from verbfit.classes.gold import Judgement, judge, read_gold
from verbfit.classes.methods import METHODS
from verbfit.classes.porting import Port, port
from verbfit.classes.results import NounClass, Profile, Sense

__all__ = [
    "METHODS",
    "Classes",
    "Judgement",
    "NounClass",
    "Port",
    "Profile",
    "Sense",
    "class_preferences",
    "judge",
    "load_classes",
    "port",
    "read_gold",
]
