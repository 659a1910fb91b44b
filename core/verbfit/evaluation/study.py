"""What a scored table says of an experiment: its pairs' accuracy, and its conditions."""

import pandas as pd

from verbfit.evaluation.shares import Accuracy, accuracy
from verbfit.scoring.scale import MIDDLE
from verbfit.scoring.table import GOOD_PREFERRED, WRONG_SIDE
from verbfit.scoring.table.conditions import conditions_of, sides_of
from verbfit.tables.shapes import TARGET, shape_of


def has_score(scored: pd.DataFrame) -> "pd.Series[bool]":
    return scored[GOOD_PREFERRED if is_paired(scored) else "plausibility"].notna()


def is_paired(scored: pd.DataFrame) -> bool:
    return GOOD_PREFERRED in scored


def item_texts(scored: pd.DataFrame) -> "pd.Series[str]":
    """Each row's words as typed, in one text."""
    labels = {label for name, label in shape_of(scored).columns.items() if name != TARGET}
    words = scored[[label for label in scored.columns if label in labels]].fillna("").astype(str)
    texts = [" ".join(filter(None, row)) for row in words.to_numpy().tolist()]
    return pd.Series(texts, scored.index, dtype=str)


def pair_accuracy(scored: pd.DataFrame) -> Accuracy:
    """How often the good member scores higher. A tie and a pair without a score count as wrong."""
    return accuracy(scored[GOOD_PREFERRED].eq(True), has_score(scored))


def pairs_by_group(scored: pd.DataFrame) -> pd.DataFrame:
    """A `group` column ("all", then each condition) beside the fields of Accuracy."""
    groups = [("all", scored)]
    if (conditions := conditions_of(scored)) is not None:
        groups += [
            (str(n), rows) for n, rows in scored.groupby(conditions.to_numpy(), sort=False) if n
        ]
    return pd.DataFrame({"group": name, **vars(pair_accuracy(rows))} for name, rows in groups)


def score_column(scored: pd.DataFrame) -> str:
    """The expected rating or, from a model without a scale, the raw plausibility."""
    return "expected_rating" if scored["expected_rating"].notna().any() else "plausibility"


def by_condition(scored: pd.DataFrame) -> pd.DataFrame:
    """A row for each `condition`: the `side` where it belongs and what that is taken from
    (`side_from`), its `items`, how many are `scored` and on the `wrong_side`, and the `mean`, `sd`
    and quartiles of its `score_column`.

    Empty for a table without conditions.
    """
    conditions = None if is_paired(scored) else conditions_of(scored)
    if conditions is None:
        return pd.DataFrame()
    sides = sides_of(scored, conditions)
    scores = scored[score_column(scored)]
    return pd.DataFrame(
        {
            "condition": name,
            "side": side,
            "side_from": source,
            "items": len(own),
            "scored": int(own.count()),
            "mean": own.mean(),
            "sd": own.std(),
            **dict(zip(("q1", "median", "q3"), own.quantile([0.25, 0.5, 0.75]), strict=True)),
            WRONG_SIDE: int(scored[WRONG_SIDE][rows].eq(True).sum()),
        }
        for name, (side, source) in sides.items()
        for rows in [(conditions == name).to_numpy()]
        for own in [scores[rows]]
    )


def flagged_items(scored: pd.DataFrame) -> pd.DataFrame:
    """The `item`, `condition` and `expected_rating` of those on the wrong side, the worst first."""
    items = pd.DataFrame({"item": item_texts(scored), "condition": conditions_of(scored)})
    flags = scored.get(WRONG_SIDE, pd.Series(False, scored.index))
    items = items.assign(expected_rating=scored["expected_rating"])[flags.eq(True)]
    return items.sort_values("expected_rating", key=lambda r: -(r - MIDDLE).abs(), kind="stable")
