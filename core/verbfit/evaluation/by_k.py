"""Tables 5 and 6: how rho changes with k, the number of English verbs that are consulted."""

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
    items, scorer = batch.read_table(model.reader, rated), model.scorer.for_rescoring()
    asked, rated = [scorer.check_k(k) for k in ks], rated.filter(["relation", "rating"])
    scored = {mapping: batch.scores_by_k(scorer, items, asked, mapping) for mapping in mappings}
    # English scores are often the same under every setting.
    known: dict[bytes, pd.DataFrame] = {}
    tables = []
    for at, k in enumerate(asked):
        for mapping, scores in scored.items():
            if (key := scores[at].tobytes()) not in known:
                known[key] = by_relation(rated.assign(plausibility=scores[at]))
            tables.append(known[key].assign(k=k, mapping=mapping))
    return pd.concat(tables, ignore_index=True)
