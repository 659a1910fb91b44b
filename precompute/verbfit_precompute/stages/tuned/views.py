"""Three monolingual views of every word: its window, its syntactic contexts, pretrained vectors.

A view has a unit row for each word id, or a zero row where it knows nothing of the word.
"""

from collections import Counter

import numpy as np
from scipy import linalg, sparse

from verbfit.arrays import Floats, Sparse, blocks, nonzero_rows, unit_rows, unit_vectors
from verbfit.spaces.association import ppmi
from verbfit.spaces.contexts import CONTEXT_SMOOTHING
from verbfit.syntax.parser import load_pipeline
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.engine.workers import in_threads
from verbfit_precompute.stages.counting.dependencies import Dependencies, syntactic_contexts
from verbfit_precompute.stages.effort import THOROUGH

WINDOW, SYNTAX, PRETRAINED = "window", "syntax", "pretrained"
DIMENSIONS = 300
SYNTACTIC_CONTEXTS = 40_000
_FITTED_WORDS = THOROUGH.fitted_words
_POWER_ITERATIONS = 1
_BLOCK = 64


def count_view(counts: Sparse, dimensions: int = DIMENSIONS, words: int = _FITTED_WORDS) -> Floats:
    """Positive PMI, reduced by a randomised singular value decomposition. The directions are
    fitted on the most frequent `words`; the others are only projected onto them.

    It is written out because scikit-learn comes only with the extra `build`, and this runs without.
    """
    weights = ppmi(counts, CONTEXT_SMOOTHING).copy()
    weights.eliminate_zeros()
    weights = unit_rows(weights)
    fitted = weights[:words]
    size = min(dimensions + dimensions // 3, *fitted.shape)
    basis = np.random.default_rng(0).standard_normal((fitted.shape[0], size), np.float32)
    for step in range(_POWER_ITERATIONS + 1):
        basis = _product(fitted.T, _product(fitted, basis) if step else basis)
        basis = linalg.qr(basis, mode="economic", check_finite=False)[0]
    projected = _product(weights, basis)
    variances, directions = principal_axes(projected[:words], dimensions)
    # Halfway to whitening, so that the first few directions do not decide every cosine.
    return centred(projected @ (directions / variances**0.25))


def _product(matrix: "Sparse | sparse.csc_array", basis: Floats) -> Floats:
    """A few columns of the basis stay in the processor's cache, where all of them would not."""
    columns = blocks(basis.shape[1], _BLOCK)
    return np.hstack(in_threads(lambda block: matrix @ basis[:, block], columns))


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
    return unit_vectors((vectors - frequent.sum(axis=0) / max(len(frequent), 1)) * known[:, None])


def principal_axes(vectors: Floats, count: int) -> tuple[Floats, Floats]:
    """The largest variances about zero, and their directions as columns."""
    variances, directions = np.linalg.eigh((vectors.T @ vectors).astype(float) / len(vectors))
    kept = np.flatnonzero(variances > variances[-1] * 1e-6)[::-1][:count]
    return variances[kept].astype(np.float32), directions[:, kept].astype(np.float32)
