"""Room in a model for the words of a lexicon that the corpus lacks."""

import copy
from collections.abc import Sequence

from verbfit.spaces.base import Space
from verbfit.vocabulary import Word


def with_words(space: Space, new_words: Sequence[Word]) -> Space:
    if not new_words:
        return space
    larger = copy.copy(space)
    larger.source = space.source.with_words(new_words)
    return larger
