"""The corpora that the class-based methods know by name."""

GENERAL = "general"
SEMCOR = "semcor"
TREEBANK = "treebank"
# A part of triples holds slots, and under this prefix their vocabulary.
WORDS = "words."
