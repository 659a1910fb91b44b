"""How well the models agree with ratings and dictionaries."""

from verbfit.evaluation.by_k import EVERY_K, rho_by_k
from verbfit.evaluation.correlation import (
    POSITIONS,
    Correlation,
    by_relation,
    correlate,
    positions_of,
    rho,
    why_undefined,
)
from verbfit.evaluation.curve import ALL, ROUNDS, learning_curve, position_curve
from verbfit.evaluation.gold_positions import judge_positions, position_accuracy
from verbfit.evaluation.misses import costly_words, worst_misses
from verbfit.evaluation.predictors import (
    ALL_PREDICTORS,
    MOST_PREDICTORS,
    compare_predictors,
    numeric_columns,
)
from verbfit.evaluation.published import CAVEAT, GAPS, published_table
from verbfit.evaluation.report import PROXY, PROXY_MARK, Report, figure, set_label, with_interval
from verbfit.evaluation.stored_figures import stored_table
from verbfit.evaluation.study import (
    by_condition,
    flagged_items,
    has_score,
    is_paired,
    item_texts,
    pairs_by_group,
    score_column,
)
from verbfit.evaluation.systems import plain_similarity
from verbfit.evaluation.translation import (
    NOT_JUDGED,
    RIGHT,
    WRONG,
    Dictionary,
    judge_translations,
    translation_accuracy,
)
from verbfit.scoring.table.conditions import SIDES, conditions_of, with_sides

__all__ = [
    "ALL",
    "ALL_PREDICTORS",
    "CAVEAT",
    "EVERY_K",
    "GAPS",
    "MOST_PREDICTORS",
    "NOT_JUDGED",
    "POSITIONS",
    "PROXY",
    "PROXY_MARK",
    "RIGHT",
    "ROUNDS",
    "SIDES",
    "WRONG",
    "Correlation",
    "Dictionary",
    "Report",
    "by_condition",
    "by_relation",
    "compare_predictors",
    "conditions_of",
    "correlate",
    "costly_words",
    "figure",
    "flagged_items",
    "has_score",
    "is_paired",
    "item_texts",
    "judge_positions",
    "judge_translations",
    "learning_curve",
    "numeric_columns",
    "pairs_by_group",
    "plain_similarity",
    "position_accuracy",
    "position_curve",
    "positions_of",
    "published_table",
    "rho",
    "rho_by_k",
    "score_column",
    "set_label",
    "stored_table",
    "translation_accuracy",
    "why_undefined",
    "with_interval",
    "with_sides",
    "worst_misses",
]
