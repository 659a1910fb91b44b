"""Lines of a user's own corpus: those with one word, and those with a verb and a noun."""

from verbfit.explore.concordance import MOST_LINES, Concordance, how_many
from verbfit.explore.pairs import PairLine, pair_lines, sought_word

__all__ = ["MOST_LINES", "Concordance", "PairLine", "how_many", "pair_lines", "sought_word"]
