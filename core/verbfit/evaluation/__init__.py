"""How well the models agree with ratings and dictionaries."""

from verbfit.evaluation.baselines import plain_similarity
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
from verbfit.evaluation.figures import stored_table
from verbfit.evaluation.positions import judge_positions, position_accuracy
from verbfit.evaluation.published import CAVEAT, GAPS, published_table
from verbfit.evaluation.ratings import EVERY_K, rho_by_k, worst_misses
from verbfit.evaluation.report import PROXY, PROXY_MARK, Report, figure, set_label
from verbfit.evaluation.study import (
    by_condition,
    flagged_items,
    has_score,
    is_paired,
    item_texts,
    pairs_by_group,
    score_column,
)
from verbfit.evaluation.translation import (
    NOT_JUDGED,
    RIGHT,
    WRONG,
    Dictionary,
    judge_translations,
    rank_accepted,
    translation_accuracy,
)
from verbfit.scoring.table.conditions import conditions_of

__all__ = [
    "ALL",
    "CAVEAT",
    "EVERY_K",
    "GAPS",
    "NOT_JUDGED",
    "POSITIONS",
    "PROXY",
    "PROXY_MARK",
    "RIGHT",
    "ROUNDS",
    "WRONG",
    "Correlation",
    "Dictionary",
    "Report",
    "by_condition",
    "by_relation",
    "conditions_of",
    "correlate",
    "figure",
    "flagged_items",
    "has_score",
    "is_paired",
    "item_texts",
    "judge_positions",
    "judge_translations",
    "learning_curve",
    "pairs_by_group",
    "plain_similarity",
    "position_accuracy",
    "position_curve",
    "positions_of",
    "published_table",
    "rank_accepted",
    "rho",
    "rho_by_k",
    "score_column",
    "set_label",
    "stored_table",
    "translation_accuracy",
    "why_undefined",
    "worst_misses",
]
