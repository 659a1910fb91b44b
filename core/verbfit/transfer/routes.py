"""The slots of one language that some queries use, and the weighted mean of their scores."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import Floats, Ints, expand_ranges, group_sums, row_dots
from verbfit.preferences.prototype import PrototypePreferences


@dataclass(frozen=True)
class Routes:
    """A row for each slot in use, ordered by query. A query's weights add up to one."""

    preferences: PrototypePreferences
    query: Ints
    slot: Ints
    weight: Floats

    def mean_scores(self, queries: int, query: Ints, words: Ints, weights: Floats) -> Floats:
        """Item i asks query `query[i]` about the nouns `words[i]`, weighted by `weights[i]`.

        The model is linear in the slots, so their mean takes one dot product a noun.
        """
        model = self.preferences
        distinct, columns = np.unique(self.slot, return_inverse=True)
        mixture = sparse.csr_array((self.weight, (self.query, columns)), (queries, len(distinct)))
        centres = mixture.astype(np.float32) @ model.prototypes(distinct)
        item, rank = np.nonzero(weights)
        nouns, asked = words[item, rank], query[item]
        vocabulary, rows = np.unique(nouns, return_inverse=True)
        values = row_dots(centres, asked, model.vectors(vocabulary), rows)
        # Each distinct pair once, and slot by slot in order, which is how the counts are stored.
        pairs, places = np.unique(asked * model.words + nouns, return_inverse=True)
        bounds = (pairs // model.words).searchsorted(np.arange(queries + 1))
        pair, route = expand_ranges(bounds[self.query], bounds[self.query + 1])
        bonuses = self.weight[route] * model.bonuses(self.slot[route], pairs[pair] % model.words)
        values = values + group_sums(pair, bonuses, len(pairs))[places]
        return group_sums(item, weights[item, rank] * values, len(query))
