"""What is packed into a model comes out as it went in."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy import sparse

from verbfit.arrays import unit_vectors
from verbfit.storage.encoding import (
    pack_counts,
    pack_strings,
    pack_vectors,
    unpack_counts,
    unpack_vectors,
)
from verbfit.storage.packed import PackedCounts, PackedVectors
from verbfit.storage.strings import StringIndex, Strings

COUNTS = st.sampled_from([0, 0, 0, 1, 254, 255, 256, 2**30])
TEXTS = st.lists(st.text("abßщ😀 \r", max_size=2), max_size=40)


@given(arrays(np.int32, array_shapes(min_dims=2, max_dims=2, max_side=300), elements=COUNTS))
def test_counts_survive_exactly(counts):
    packed = pack_counts("table", sparse.csr_array(counts))
    assert (unpack_counts("table", packed).toarray() == counts).all()


@given(st.integers(0, 1_000), st.lists(st.integers(0, 11), max_size=20), st.slices(12))
def test_any_rows_of_packed_counts_are_those_of_the_matrix(seed, rows, span):
    random = np.random.default_rng(seed)
    counts = random.choice([1, 255, 70_000], (12, 2_000)) * (random.random((12, 2_000)) < 0.002)
    packed = PackedCounts("table", pack_counts("table", sparse.csr_array(counts)))
    for chosen in (rows, span):
        assert np.array_equal(packed[chosen].toarray(), counts[chosen])


@pytest.mark.parametrize("centred", [False, True])
@pytest.mark.parametrize("projected", [False, True])
def test_packed_vectors_are_the_unpacked_ones(centred, projected):
    random = np.random.default_rng(0)
    packed = pack_vectors(random.normal(size=(1_200, 30)))
    packed[7] = 0
    centre, projection = (random.normal(0, 0.1, shape).astype("f4") for shape in (30, (30, 20)))
    plain = unpack_vectors(packed) - centred * centre
    plain = unit_vectors(plain @ projection if projected else plain)
    vectors = PackedVectors(packed, centre if centred else None, projection if projected else None)
    words = random.permutation(1_200)
    assert np.allclose(vectors[words], plain[words], 0, 1e-6)
    assert np.allclose(vectors.products(plain[:3], words), plain[:3] @ plain[words].T, 0, 1e-6)


@given(TEXTS, TEXTS)
def test_packed_strings_and_their_index_act_as_a_list_does(texts, asked):
    strings = Strings(pack_strings(texts))
    assert list(strings) == [strings[i] for i in range(-len(texts), 0)] == texts
    assert strings[1:5] == texts[1:5]
    index = StringIndex(strings)
    assert index.among(asked) == [i for i, text in enumerate(asked) if text in texts]
    for text in asked:
        assert index.places(text) == [i for i, other in enumerate(texts) if other == text]


def test_an_index_of_strings_works_in_another_process():
    index = pickle.dumps(StringIndex(Strings(pack_strings(["Tau", "Bank", "Tau"]))))
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).places('Tau'))"
    printed = subprocess.check_output([sys.executable, "-c", script], input=index)
    assert printed.strip() == b"[0, 2]"


def test_packing_vectors_hardly_moves_their_cosines():
    vectors = unit_vectors(np.random.default_rng(0).standard_normal((200, 256)))
    restored = unpack_vectors(pack_vectors(vectors))
    assert np.abs(restored @ restored.T - vectors @ vectors.T).mean() < 0.012
