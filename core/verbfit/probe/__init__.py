"""Why a word gets the translation that it gets."""

from verbfit.probe.cases import PAPER_CASES, Outcome, PaperCase, try_case
from verbfit.probe.diagnosis import CAUSES, REMEDIES, Finding
from verbfit.probe.dimensions import Difference, Split
from verbfit.probe.judgement import Judgement
from verbfit.probe.own_dictionary import judge_dictionary
from verbfit.probe.profiles import TIERS, WordProfile, likely_readings, tiers
from verbfit.probe.rounds import Round
from verbfit.probe.signals import VOTERS
from verbfit.probe.sparsity import DRAWS, SIZES, Thinning
from verbfit.probe.verdicts import (
    UNEXPLAINED,
    accuracy_by_frequency,
    stored_verdicts,
)
from verbfit.probe.word_probe import Pair, Rivalry, WordProbe

__all__ = [
    "CAUSES",
    "DRAWS",
    "PAPER_CASES",
    "REMEDIES",
    "SIZES",
    "TIERS",
    "UNEXPLAINED",
    "VOTERS",
    "Difference",
    "Finding",
    "Judgement",
    "Outcome",
    "Pair",
    "PaperCase",
    "Rivalry",
    "Round",
    "Split",
    "Thinning",
    "WordProbe",
    "WordProfile",
    "accuracy_by_frequency",
    "judge_dictionary",
    "likely_readings",
    "stored_verdicts",
    "tiers",
    "try_case",
]
