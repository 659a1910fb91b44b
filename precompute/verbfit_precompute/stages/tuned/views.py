"""Three monolingual views of every word: its window, its syntactic contexts, pretrained vectors.

A view has a unit row for each word id, or a zero row where it knows nothing of the word.
"""

from collections import Counter

import numpy as np
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.utils.extmath import randomized_svd

from verbfit.arrays import Floats, Sparse, nonzero_rows, unit_rows, unit_vectors
from verbfit.spaces.association import ppmi
from verbfit.spaces.contexts import CONTEXT_SMOOTHING
from verbfit.syntax.parser import load_pipeline
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.engine.workers import by_rows
from verbfit_precompute.stages.counting.dependencies import Dependencies, syntactic_contexts
from verbfit_precompute.stages.effort import THOROUGH

WINDOW, SYNTAX, PRETRAINED = "window", "syntax", "pretrained"
DIMENSIONS = 300
SYNTACTIC_CONTEXTS = 40_000
_FITTED_WORDS = THOROUGH.fitted_words
# A direction with less than this share of the first one's singular value is rounding noise.
_NEGLIGIBLE = 1e-3
_BLOCK = 8_192


def count_view(counts: Sparse, dimensions: int = DIMENSIONS, words: int = _FITTED_WORDS) -> Floats:
    """Positive PMI, reduced by a randomised singular value decomposition. The directions are
    fitted on the most frequent `words`; the others are only projected onto them.
    """
    weights = ppmi(counts, CONTEXT_SMOOTHING).copy()
    weights.eliminate_zeros()
    weights = unit_rows(weights)
    _, values, directions = randomized_svd(
        weights[:words], dimensions, n_oversamples=dimensions // 3, n_iter=1, random_state=0
    )
    # Halfway to whitening, so that the first few directions do not decide every cosine.
    kept = values > values[0] * _NEGLIGIBLE
    basis = np.ascontiguousarray(directions[kept].T / np.sqrt(values[kept]))
    return centred(by_rows(lambda rows: weights[rows] @ basis, weights.shape[0], _BLOCK))


def syntax_view(dependencies: Dependencies, words: int) -> Floats:
    return count_view(syntactic_contexts(dependencies, np.arange(words), words, SYNTACTIC_CONTEXTS))


def spacy_view(
    parser: str, forms: Counter[tuple[str, int]], vocabulary: Vocabulary
) -> Floats | None:
    """The mean vector of a word's forms, which sets the verb shoot apart from the noun."""
    vectors = load_pipeline(parser).vocab.vectors
    if not vectors.size:
        return None
    pairs = [*forms, *((lemma, word) for word, lemma in enumerate(vocabulary.lemmas))]
    counts = np.append(
        np.fromiter(forms.values(), np.float32), np.ones(len(vocabulary), np.float32)
    )
    rows = np.asarray(vectors.find(keys=[form for form, _ in pairs]))
    words = np.array([word for _, word in pairs])
    known = rows >= 0
    shape = (len(vocabulary), vectors.shape[0])
    uses = sparse.csr_array((counts[known], (words[known], rows[known])), shape=shape)
    # A form counts less for a word as it serves other words more.
    uses.data *= np.sqrt(uses.data) / uses.sum(axis=0)[uses.indices]
    return np.asarray(uses @ unit_vectors(np.asarray(vectors.data)))


def centred(vectors: Floats) -> Floats:
    vectors = unit_vectors(vectors)
    known = nonzero_rows(vectors)
    frequent = vectors[:_FITTED_WORDS][known[:_FITTED_WORDS]]
    vectors -= frequent.sum(axis=0) / max(len(frequent), 1)
    vectors[~known] = 0
    return unit_vectors(vectors)


def principal_axes(vectors: Floats, count: int) -> tuple[Floats, Floats]:
    """The largest variances, and their directions as columns."""
    pca = PCA(min(count, *vectors.shape), svd_solver="covariance_eigh").fit(vectors)
    variances, directions = pca.explained_variance_, pca.components_.T
    kept = variances > variances[0] * _NEGLIGIBLE**2
    return variances[kept].astype(np.float32), directions[:, kept].astype(np.float32)
