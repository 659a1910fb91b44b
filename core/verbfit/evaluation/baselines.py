"""A baseline that knows nothing of argument positions."""

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Floats, unit_rows
from verbfit.model import Model
from verbfit.scoring import batch


def plain_similarity(model: Model, triples: pd.DataFrame) -> Floats:
    """The cosine of verb and noun in the source language's own context vectors, or NaN."""
    items, table = batch.read_table(model.reader, triples), model.bundle.contexts(model.language)
    rows = np.flatnonzero(items.slots != MISSING)
    verbs, nouns = items.verbs[items.slots[rows]], items.nouns[rows]
    known = (verbs < table.words) & (nouns < table.words)
    products = unit_rows(table.weights(verbs[known])) * unit_rows(table.weights(nouns[known]))
    scores = np.full(len(triples), np.nan)
    scores[rows[known]] = products.sum(axis=1)
    return scores
