"""A model against a table of ratings: Tables 5 and 6, and where the two disagree most."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd

from verbfit.evaluation.correlation import by_relation
from verbfit.model import Model
from verbfit.scoring import batch
from verbfit.scoring.scorer import MAX_K
from verbfit.scoring.table.conditions import ratings_from_1_to_7

EVERY_K = range(1, MAX_K + 1)
_SMALLEST_MISS = 1


def rho_by_k(
    model: Model,
    rated: pd.DataFrame,
    ks: Iterable[int] = EVERY_K,
    mappings: Iterable[bool] = (False, True),
) -> pd.DataFrame:
    """`by_relation` for each `k`, with `mapping` (Eq. 6) and without (Eq. 5)."""
    items, mappings = batch.read_table(model.reader, rated), tuple(mappings)
    scorer = model.scorer.for_rescoring()
    asked, rated = [scorer.check_k(k) for k in ks], rated.filter(["relation", "rating"])
    # English scores are often the same under every setting.
    known: dict[bytes, pd.DataFrame] = {}

    def correlations(mapping: bool) -> list[pd.DataFrame]:
        tables = []
        for k, scores in zip(asked, batch.scores_by_k(scorer, items, asked, mapping), strict=True):
            if (key := scores.tobytes()) not in known:
                known[key] = by_relation(rated.assign(plausibility=scores))
            tables.append(known[key].assign(k=k, mapping=mapping))
        return tables

    with ThreadPoolExecutor(len(mappings)) as pool:
        by_k = zip(*pool.map(correlations, mappings), strict=True)
    in_order: list[pd.DataFrame] = [table for tables in by_k for table in tables]
    return pd.concat(in_order, ignore_index=True)


def worst_misses(scored: pd.DataFrame, count: int = 10) -> pd.DataFrame:
    """The rows whose `expected_rating` is a point or more from the user's rating, the worst first.

    `off_by` is ours less hers, with hers stretched to run from 1 to 7. A model without a scale
    expects of its nth best item her nth highest rating.
    """
    both = scored.assign(off_by=ratings_from_1_to_7(scored))
    both = both.dropna(subset=["rating", "plausibility"])
    if both["expected_rating"].isna().all():
        places = both["plausibility"].rank(method="first").to_numpy().astype(int) - 1
        both["expected_rating"] = np.sort(both["off_by"])[places]
    both["off_by"] = both["expected_rating"] - both["off_by"]
    misses = both[both["off_by"].abs() >= _SMALLEST_MISS]
    return misses.sort_values("off_by", key=lambda gaps: -gaps.abs(), kind="stable").head(count)
