"""The words of both languages on one plane."""

from verbfit.maps.words import Place, WordMap, has_map, word_map

__all__ = ["Place", "WordMap", "has_map", "word_map"]
