"""The words of a gold standard as the model's ids."""

from collections.abc import Iterable
from contextlib import suppress

import numpy as np

from verbfit.arrays import MISSING, Ints
from verbfit.errors import QueryError
from verbfit.model import Model


def word_ids(model: Model, words: Iterable[tuple[str, str]], *, reverse: bool = False) -> Ints:
    """Each (word, part of speech) read as a query would read it, or MISSING."""

    def find(word: str, pos: str) -> int:
        with suppress(QueryError):
            return model.read(word, pos, reverse=reverse, suggest=False).word.id
        return MISSING

    return np.array([find(word, pos) for word, pos in words], np.int64)
