"""Parts of speech for all lemmas, learnt from the spelling and neighbours of a few."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from scipy.sparse.linalg import lsqr

from verbfit.arrays import MISSING, Floats, Ints, Sparse, unit_rows, with_values
from verbfit_precompute.stages.counting.windows import Sentences, add_up
from verbfit_precompute.text.lemmas import LemmaTable

# The most frequent forms are articles, prepositions and auxiliaries, which give a word away.
CUE_WORDS = 200
SUFFIX_LENGTHS = (1, 2, 3, 4)
SPELLING_WEIGHT = 0.3
DAMPING = 2.0


def features(table: LemmaTable, sample: Sequence[Sentences]) -> Sparse:
    """A row for each lemma. `sample` is text as form ids."""
    lemmas = pa.array(table.lemmas, pa.string())
    lower = pc.utf8_lower(lemmas)
    spellings = [
        pc.equal(lower, lemmas),
        *(pc.utf8_slice_codeunits(lower, -length) for length in SUFFIX_LENGTHS),
    ]
    blocks = [SPELLING_WEIGHT * _one_hot(column) for column in spellings]
    for step in (-1, 1):
        counts = add_up(_neighbours(table, *sentences, step) for sentences in sample)
        blocks.append(unit_rows(with_values(counts, np.sqrt(counts.data, dtype=np.float32))))
    return sparse.hstack(blocks, format="csr")


def generalise(features: Sparse, known: Ints, shares: Floats) -> Floats:
    """Ridge regression from the `known` rows' class shares to a score per class for every row."""
    examples = features[known].astype(np.float64)
    weights = [lsqr(examples, column, DAMPING, atol=1e-4, btol=1e-4)[0] for column in shares.T]
    return np.asarray(features @ np.column_stack(weights))


def _one_hot(column: pa.Array) -> Sparse:
    encoded = column.dictionary_encode()
    ones, rows = np.ones(len(column), np.float32), np.arange(len(column) + 1, dtype=np.int32)
    shape = (len(column), len(encoded.dictionary))
    return sparse.csr_array((ones, encoded.indices.to_numpy(), rows), shape=shape)


def _neighbours(table: LemmaTable, forms: Ints, bounds: Ints, step: int) -> Sparse:
    """Lemmas by what stands `step` places on: a cue word, another word, or the sentence's edge."""
    cues = np.roll(np.where(forms == MISSING, CUE_WORDS, np.minimum(forms, CUE_WORDS)), -step)
    cues[bounds[:-1] if step < 0 else bounds[1:] - 1] = CUE_WORDS + 1
    words = forms != MISSING
    cells, counts = np.unique(
        table.lemma_ids[forms[words]] * np.int32(CUE_WORDS + 2) + cues[words], return_counts=True
    )
    shape = (len(table.lemmas), CUE_WORDS + 2)
    return sparse.csr_array((counts.astype(np.int32), np.divmod(cells, shape[1])), shape=shape)
