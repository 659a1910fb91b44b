"""A user's own lexicon: corrections to the model's translations and mapped positions."""

from verbfit.lexicon.files import LexiconSource, read_lexicon
from verbfit.lexicon.lines import Correction, Lexicon, corrections_for

__all__ = ["Correction", "Lexicon", "LexiconSource", "corrections_for", "read_lexicon"]
