"""Tables 5 and 6: how rho changes with k, the number of English verbs that are consulted."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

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
