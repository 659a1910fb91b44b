"""Why a word gets the translation that it gets."""

from verbfit.probe.diagnosis import CAUSES, Finding
from verbfit.probe.verdicts import accuracy_by_frequency, judge_dictionary, stored_verdicts
from verbfit.probe.word_probe import Pair, Rivalry, WordProbe

__all__ = [
    "CAUSES",
    "Finding",
    "Pair",
    "Rivalry",
    "WordProbe",
    "accuracy_by_frequency",
    "judge_dictionary",
    "stored_verdicts",
]
