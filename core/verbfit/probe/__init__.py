"""Why a word gets the translation that it gets."""

from verbfit.probe.cases import PAPER_CASES, Case, Outcome, try_case
from verbfit.probe.diagnosis import CAUSES, REMEDIES, Finding
from verbfit.probe.dimensions import Difference, Split
from verbfit.probe.judgement import Judgement
from verbfit.probe.own_dictionary import judge_dictionary
from verbfit.probe.rounds import Round
from verbfit.probe.signals import VOTERS
from verbfit.probe.sparsity import DRAWS, SIZES, Thinning
from verbfit.probe.verdicts import (
    UNEXPLAINED,
    accuracy_by_frequency,
    stored_verdicts,
)
from verbfit.probe.word_probe import Pair, Rivalry, WordProbe
from verbfit.probe.words import TIERS, WordProfile, likely_readings, tiers

__all__ = [
    "CAUSES",
    "DRAWS",
    "PAPER_CASES",
    "REMEDIES",
    "SIZES",
    "TIERS",
    "UNEXPLAINED",
    "VOTERS",
    "Case",
    "Difference",
    "Finding",
    "Judgement",
    "Outcome",
    "Pair",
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
