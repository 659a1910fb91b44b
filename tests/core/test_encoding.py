"""What is packed into a model comes out as it went in."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy import sparse

from verbfit.arrays import unit_vectors
from verbfit.storage.encoding import pack_counts, pack_vectors, unpack_counts, unpack_vectors

COUNTS = st.sampled_from([0, 0, 0, 1, 254, 255, 256, 2**30])


@given(arrays(np.int32, array_shapes(min_dims=2, max_dims=2, max_side=300), elements=COUNTS))
def test_counts_survive_exactly(counts):
    packed = pack_counts("table", sparse.csr_array(counts))
    assert (unpack_counts("table", packed).toarray() == counts).all()


def test_packing_vectors_hardly_moves_their_cosines():
    vectors = unit_vectors(np.random.default_rng(0).standard_normal((200, 256)))
    restored = unpack_vectors(pack_vectors(vectors))
    assert np.abs(restored @ restored.T - vectors @ vectors.T).mean() < 0.012
