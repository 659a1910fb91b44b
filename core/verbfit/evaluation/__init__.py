"""How well the models agree with ratings and dictionaries."""

from verbfit.evaluation.baselines import plain_similarity
from verbfit.evaluation.correlation import Correlation, by_relation, correlate, rho
from verbfit.evaluation.curve import learning_curve, position_curve
from verbfit.evaluation.figures import pack_table, stored_table
from verbfit.evaluation.positions import judge_positions, position_accuracy
from verbfit.evaluation.ratings import rho_by_k, worst_misses
from verbfit.evaluation.translation import (
    Dictionary,
    judge_translations,
    rank_accepted,
    translation_accuracy,
)

__all__ = [
    "Correlation",
    "Dictionary",
    "by_relation",
    "correlate",
    "judge_positions",
    "judge_translations",
    "learning_curve",
    "pack_table",
    "plain_similarity",
    "position_accuracy",
    "position_curve",
    "rank_accepted",
    "rho",
    "rho_by_k",
    "stored_table",
    "translation_accuracy",
    "worst_misses",
]
