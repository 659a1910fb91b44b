"""The words of both languages on one plane, and the nouns of one slot among them."""

from verbfit.maps.slots import RatedNoun, SlotMap, slot_map
from verbfit.maps.words import Place, WordMap, has_map, word_map

__all__ = ["Place", "RatedNoun", "SlotMap", "WordMap", "has_map", "slot_map", "word_map"]
