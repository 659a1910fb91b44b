"""A cosine taken apart into the bilingual dimensions that make it up."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Floats
from verbfit.spaces.counts import CountSpace


@dataclass(frozen=True)
class Dimension:
    """A pair of context words, such as heimlich/secretly, and what it adds to a cosine."""

    source: str
    english: str
    contribution: float
    # The contribution as a fraction of the cosine.
    share: float


@dataclass(frozen=True)
class Split:
    """All dimensions that two words share, largest first. They add up to `cosine`.

    `exact` is False if the preset ranks by another score, so that they are only evidence.
    """

    cosine: float
    dimensions: tuple[Dimension, ...]
    exact: bool


@dataclass(frozen=True)
class Difference:
    """What one dimension adds to the cosine of each of two rival translations."""

    source: str
    english: str
    neighbour: float
    expected: float

    @property
    def lead(self) -> float:
        """Positive if the dimension favours the neighbour."""
        return self.neighbour - self.expected


def split(space: CountSpace, word: int, other: int, *, reverse: bool, exact: bool) -> Split:
    products = _products(space, word, other, reverse=reverse)
    cosine = float(products.sum())
    dimensions = tuple(
        Dimension(*_names(space, i), float(products[i]), float(products[i] / cosine))
        for i in np.argsort(-products, kind="stable")[: np.count_nonzero(products)]
    )
    return Split(cosine, dimensions, exact)


def differences(
    space: CountSpace, word: int, neighbour: int, expected: int, *, reverse: bool
) -> tuple[Difference, ...]:
    """From the dimension that most favours the neighbour to that which most favours its rival."""
    first, second = (
        _products(space, word, other, reverse=reverse) for other in (neighbour, expected)
    )
    return tuple(
        Difference(*_names(space, i), float(first[i]), float(second[i]))
        for i in np.argsort(second - first, kind="stable")
        if first[i] or second[i]
    )


def _products(space: CountSpace, word: int, other: int, *, reverse: bool) -> Floats:
    return _vector(space, word, reverse=reverse) * _vector(space, other, reverse=not reverse)


def _vector(space: CountSpace, word: int, *, reverse: bool) -> Floats:
    if word >= space.table(reverse=reverse).words:
        return np.zeros(len(space.dimensions))
    return np.asarray(space.vectors(np.array([word]), reverse=reverse).toarray()[0], np.float64)


def _names(space: CountSpace, dimension: int) -> tuple[str, str]:
    source, english = space.dimensions[dimension]
    return space.source.lemmas[source], space.target.lemmas[english]
