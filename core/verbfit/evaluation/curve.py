"""Figure 3: how much source syntax the mapping needs, by sampling each position's head words."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import sparse

from verbfit.arrays import Bools, Sparse, row_ids
from verbfit.evaluation.correlation import relation_groups, rho
from verbfit.evaluation.gold_positions import PositionTest, position_groups
from verbfit.model import Model
from verbfit.scoring import batch

# For each number of head words kept per position, how many random draws the paper averages over.
# The point at zero is ours.
ROUNDS = {0: 1, 5: 10, 10: 5, 20: 4, 50: 4, 100: 4}
# The paper rated about this many items.
_ITEMS_FOR_ALL_ROUNDS = 100
ALL = "all"
SIZES = (*map(str, ROUNDS), ALL)


def sample_heads(heads: Sparse, size: int, random: np.random.Generator) -> Sparse:
    """At most `size` of each row's occurrences, drawn without replacement."""
    heads = heads.sorted_indices()
    ends = np.append(0, heads.data.cumsum(dtype=np.int64))
    bounds = ends[heads.indptr].tolist()
    drawn = [
        start + random.choice(stop - start, min(size, stop - start), replace=False, shuffle=False)
        for start, stop in pairwise(bounds)
    ]
    cells = ends.searchsorted(np.concatenate([ends[:0], *drawn]), "right") - 1
    places = row_ids(heads)[cells], heads.indices[cells]
    return sparse.csr_array((np.ones(len(cells), heads.dtype), places), shape=heads.shape)


def learning_curve(
    model: Model, rated: pd.DataFrame, k: int | None = None, seed: int = 0, *, quick: bool = False
) -> pd.DataFrame:
    """Rho by `group` (all, then each relation) and `heads` (SIZES).

    `mean`, `low` and `high` are over `rounds`; `unmapped` is Eq. 5; `items` counts the group.
    Chance evens out over many items, so a `quick` curve takes fewer rounds the more there are.
    """
    rated = rated[rated["rating"].notna()]
    items, ratings = batch.read_table(model.reader, rated), rated["rating"].to_numpy(float)
    groups, k = relation_groups(rated["relation"]), model.scorer.check_k(k)
    scorer = model.scorer.for_rescoring()
    share = min(_ITEMS_FOR_ALL_ROUNDS / max(len(rated), 1), 1) if quick else 1

    def measure(heads: Sparse, mapping: bool) -> list[float]:
        scores = batch.score_items(scorer, items, k, mapping, heads)
        return [rho(ratings[rows], scores[rows]) for rows in groups.values()]

    return _curve(measure, groups, model.slots.seen(items.verbs, items.relations), seed, share)


def position_curve(model: Model, gold: pd.DataFrame, seed: int = 0) -> pd.DataFrame:
    """Like `learning_curve`, for the share of positions mapped correctly: all, (un)shifted."""
    test = PositionTest(model, gold)
    groups = {name: rows for name, rows in position_groups(gold).items() if rows.any()}

    def measure(heads: Sparse, mapping: bool) -> list[float]:
        right = test.right(test.answers(heads, mapping))
        return [float(right[rows].mean()) for rows in groups.values()]

    return _curve(measure, groups, model.slots.seen(test.verbs, test.relations), seed)


def _curve(
    measure: Callable[[Sparse, bool], list[float]],
    groups: Mapping[str, Bools],
    seen: Sparse,
    seed: int,
    share: float = 1,
) -> pd.DataFrame:
    """`measure` gives each group's figure for some head words, with or without mapping. It is
    called for that `share` of the paper's rounds.
    """
    fixed = {"unmapped": measure(seen, False), "items": [rows.sum() for rows in groups.values()]}
    random, points = np.random.default_rng(seed), []
    rounds = {
        str(size): [sample_heads(seen, size, random) for _ in range(math.ceil(share * count))]
        for size, count in ROUNDS.items()
    }
    for size, samples in (rounds | {ALL: [seen]}).items():
        values = pd.DataFrame([measure(heads, True) for heads in samples])
        spread = {"mean": values.mean(), "low": values.min(), "high": values.max()}
        point = {"group": list(groups), "heads": size, **spread, "rounds": len(samples), **fixed}
        points.append(pd.DataFrame(point))
    return pd.concat(points, ignore_index=True)
