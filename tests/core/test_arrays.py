"""The array helpers that take a shortcut give what the plain way gives."""

import numpy as np
import pytest
from scipy import sparse

from verbfit.arrays import sparse_products, top_columns


@pytest.mark.parametrize("width", [5, 1_023, 1_024, 1_100, 9_000])
@pytest.mark.parametrize("density", [1, 0.002])
def test_top_columns_are_those_of_a_full_sort(width, density):
    random = np.random.default_rng(width)
    scores = random.random((7, width)) * (random.random((7, width)) < density)
    # The best cells of this row share a group of columns, and the last is in none.
    scores[0, ::128] += 2
    scores[0, -1] += 5
    columns, values = top_columns(scores, 10)
    assert (values == np.sort(scores)[:, ::-1][:, :10]).all()
    assert (np.take_along_axis(scores, columns, axis=1) == values).all()
    assert all(len(set(row)) == len(row) for row in columns.tolist())


@pytest.mark.parametrize("rows", [0, 1, 64, 150])
def test_sparse_products_are_the_dense_ones(rows):
    first, second = np.random.default_rng(0).integers(-9, 3, (2, 150, 20)).clip(0)
    found = sparse_products(sparse.csr_array(first[:rows]), sparse.csr_array(second))
    assert np.array_equal(found, first[:rows] @ second.T)
