"""A model against a table of ratings: Tables 5 and 6, and where the two disagree most."""

from collections.abc import Iterable

import pandas as pd

from verbfit.evaluation.correlation import by_relation
from verbfit.model import Model
from verbfit.scoring import batch
from verbfit.scoring.scorer import MAX_K

EVERY_K = range(1, MAX_K + 1)


def rho_by_k(
    model: Model,
    rated: pd.DataFrame,
    ks: Iterable[int] = EVERY_K,
    mappings: Iterable[bool] = (False, True),
) -> pd.DataFrame:
    """`by_relation` for each `k`, with `mapping` (Eq. 6) and without (Eq. 5)."""
    items, mappings = batch.read_table(model.reader, rated), tuple(mappings)
    # Resampling is the costly part, and English scores are often the same under every setting.
    known: dict[bytes, pd.DataFrame] = {}
    scorer, tables = model.scorer.for_rescoring(), {}
    asked = [scorer.check_k(k) for k in ks]
    # The largest k works out all the slots that the others need.
    for k in sorted(asked, reverse=True):
        for mapping in sorted(mappings, reverse=True):
            scores = batch.score_items(scorer, items, k, mapping)
            if (key := scores.tobytes()) not in known:
                known[key] = by_relation(rated.assign(plausibility=scores))
            tables[k, mapping] = known[key].assign(k=k, mapping=mapping)
    return pd.concat([tables[k, m] for k in asked for m in mappings], ignore_index=True)


def worst_misses(scored: pd.DataFrame, count: int = 10) -> pd.DataFrame:
    """The rows whose ranks differ most: `rating_rank` and `model_rank` run from 0 to 100."""
    both = scored.dropna(subset=["rating", "plausibility"])
    ranks = 100 * (both[["rating", "plausibility"]].rank() - 1) / max(len(both) - 1, 1)
    ranked = both.assign(rating_rank=ranks["rating"], model_rank=ranks["plausibility"])
    gaps = (ranks["rating"] - ranks["plausibility"]).abs().to_numpy()
    order = (-gaps).argsort(kind="stable")[:count]
    return ranked.iloc[order[gaps[order] > 0]]
