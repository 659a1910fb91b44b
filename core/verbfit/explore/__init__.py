"""Example lines from a user's own corpus, for one word or for a verb with a noun."""

from verbfit.explore.concordance import Concordance
from verbfit.explore.pairs import PairLine, pair_lines

__all__ = ["Concordance", "PairLine", "pair_lines"]
