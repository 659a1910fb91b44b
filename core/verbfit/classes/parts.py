"""Where a model keeps what the class-based methods read."""

from verbfit.classes.cases import BASQUE

GENERAL = "general"
SEMCOR = "semcor"
TREEBANK = "treebank"
# A part of triples holds slots, and under this prefix their vocabulary.
WORDS = "words."


def taxonomy_part(pos: str) -> str:
    return f"classes/{pos}s"


def lexicon_part(language: str, pos: str) -> str:
    return f"classes/{language}-{pos}s"


def triples_part(language: str, corpus: str) -> str:
    """The Basque treebank's licence is non-commercial, so its counts are kept apart."""
    folder = "noncommercial" if language == BASQUE else "classes"
    return f"{folder}/{language}-triples-{corpus}"
