"""Views of a whole model or corpus: maps, the bootstrap's history and example lines."""

from verbfit.explore.concordance import Concordance
from verbfit.explore.history import (
    DROPPED,
    GAINED,
    REPLACED,
    History,
    bootstrap_history,
    corpus_sizes,
    matching,
)
from verbfit.explore.maps import Place, WordMap, has_map, word_map
from verbfit.explore.pairs import PairLine, pair_lines

__all__ = [
    "DROPPED",
    "GAINED",
    "REPLACED",
    "Concordance",
    "History",
    "PairLine",
    "Place",
    "WordMap",
    "bootstrap_history",
    "corpus_sizes",
    "has_map",
    "matching",
    "pair_lines",
    "word_map",
]
