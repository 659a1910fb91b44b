"""Room in a model for the words of a lexicon that the corpus lacks."""

import copy
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from verbfit.slots import Slots
from verbfit.spaces.base import Space
from verbfit.storage.encoding import pack_strings
from verbfit.storage.strings import Strings
from verbfit.vocabulary import Vocabulary, Word, pos_code


def with_words(space: Space, new_words: Sequence[Word]) -> Space:
    if not new_words:
        return space
    larger = copy.copy(space)
    larger.source = _extended(space.source, new_words)
    return larger


def widened(slots: Slots, words: int) -> Slots:
    """With a column for each of so many words. The counts are shared, not copied."""
    heads = slots.heads
    if heads.shape[1] >= words:
        return slots
    cells = heads.data, heads.indices, heads.indptr
    return replace(slots, heads=sparse.csr_array(cells, shape=(heads.shape[0], words)))


def _extended(vocabulary: Vocabulary, words: Sequence[Word]) -> Vocabulary:
    return replace(
        vocabulary,
        lemmas=Strings(pack_strings([*vocabulary.lemmas, *(word.lemma for word in words)])),
        pos_codes=np.append(vocabulary.pos_codes, [pos_code(word.pos) for word in words]),
        # The logarithm of a frequency is often taken, so a new word counts as seen once.
        frequencies=np.append(vocabulary.frequencies, [1] * len(words)),
        is_name=np.append(vocabulary.is_name, [False] * len(words)),
    )
