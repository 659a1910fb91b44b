"""Which verbs of a crossed design share a quartet."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp

from verbfit.design.draft import Draft, cheapest
from verbfit.design.item_specs import ItemSpec
from verbfit.design.layouts import SHORTLIST

# Of a large design's possible pairs, a sample is enough, and keeps the solver quick.
_MOST_PAIRS = 3_000


def pair_up(draft: Draft, specs: Sequence[ItemSpec]) -> list[tuple[int, int]]:
    """As many pairs as can be, and of those the ones with the best nouns; each spec in one."""
    as_foil = np.array([draft.costs(spec).impossible for spec in specs])
    costs = np.empty((len(specs), len(specs)))
    for row, spec in enumerate(specs):
        typical = draft.typical_costs(spec)
        nouns = cheapest(typical, SHORTLIST)
        costs[row] = (typical[nouns] + as_foil[:, nouns]).min(axis=1, initial=np.inf)
    costs += costs.T
    pairs = np.argwhere(np.triu(np.isfinite(costs), 1))
    if not len(pairs):
        return []
    pairs = np.random.default_rng(draft.request.seed).permutation(pairs)[:_MOST_PAIRS]
    prices = costs[pairs[:, 0], pairs[:, 1]]
    members = sparse.csr_array((np.ones(pairs.size), (pairs.ravel(), np.arange(pairs.size) // 2)))
    # Every pair earns more than any choice of partners could save.
    gains = prices - prices.max() - 10 * (np.ptp(prices) + 1)
    once_each = LinearConstraint(members, ub=1)
    # Solving for whole pairs can take seconds. With fractions allowed, most come out whole at once.
    settled = Bounds(np.asarray(milp(gains, constraints=once_each).x) > 0.9, 1)
    whole = np.ones(len(pairs), int)
    found = milp(gains, constraints=once_each, bounds=settled, integrality=whole)
    chosen = np.asarray(found.x) > 0.5
    return sorted(map(tuple, pairs[chosen].tolist()))
