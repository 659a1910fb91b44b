"""Which English words a corpus is likely to have translations for."""

import numpy as np

from verbfit.arrays import Ints
from verbfit.loading.language import LanguageParts

# The rest of a word's frequency is that in all English text, so that no word has none.
GENRE_SHARE = 0.8


def english_order(english: LanguageParts, words: int, pairs: Ints, frequencies: Ints) -> Ints:
    """The first `words` English ids, from the most frequent down in the genre of a corpus.

    Novels say eye and smile more than state and include, in any language. The genre is the one
    whose frequencies correlate best with the corpus's `frequencies` over some translation `pairs`.
    All English text together is a candidate too.
    """
    vocabulary, genres = english.vocabulary(), english.genres()
    overall = vocabulary.frequencies[:words] / vocabulary.tokens
    shares = np.tile(overall, (len(genres.names) + 1, 1))
    listed = genres.frequencies[:, :words] / genres.tokens[:, None]
    shares[1:, : listed.shape[1]] *= 1 - GENRE_SHARE
    shares[1:, : listed.shape[1]] += GENRE_SHARE * listed
    own, others = np.log(frequencies[pairs[:, 0]]), np.log(shares[:, pairs[:, 1]])
    with np.errstate(invalid="ignore"):
        fit = np.nan_to_num(np.corrcoef(own, others)[0, 1:])
    return np.argsort(-shares[fit.argmax()], kind="stable")
