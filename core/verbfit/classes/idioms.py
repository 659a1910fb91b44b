"""Phrases that are no kind of their head noun: ice cream is no cream, a living room is a room."""

from collections.abc import Iterable

from verbfit.classes.sources import sources_of, wordnet_languages
from verbfit.loading.bundle import Bundle

# A phrase that is a synonym of its head counts as that noun only in one of its usual senses. A hot
# dog is a "dog" in the fifth.
_USUAL_SENSES = 3


def find_idiom(bundle: Bundle, language: str, phrases: Iterable[str], head: str) -> str | None:
    """The first of the phrases that the wordnet lists, but never as a kind of `head`; or None."""
    if language not in wordnet_languages(bundle):
        return None
    wordnet = sources_of(bundle).wordnet(language)
    kinds = wordnet.noun_inventory.senses(head)
    for phrase in phrases:
        senses = wordnet.noun_inventory.senses(phrase)
        above = {int(up) for sense in senses for up in wordnet.nouns.above(sense) if up != sense}
        is_a_kind = above.intersection(kinds) or set(senses).intersection(kinds[:_USUAL_SENSES])
        # Orange juice lies below "fruit juice", which does not lie below juice.
        names = (name for up in above for name in wordnet.nouns.words(up))
        if senses and kinds and not is_a_kind and not any(n.endswith(f" {head}") for n in names):
            return phrase
    return None
