"""simplemma's monolingual tables, as a list of real words to check lemmas against."""

import functools
from collections.abc import Mapping

from simplemma.strategies.dictionaries import DefaultDictionaryFactory


@functools.cache
def lemma_table(language: str) -> Mapping[str, str]:
    """One lemma for each known form, without parts of speech; empty for an unlisted language."""
    try:
        return dict(DefaultDictionaryFactory(cache_max_size=0).get_dictionary(language).items())
    except ValueError:
        return {}


@functools.cache
def word_list(language: str) -> frozenset[str]:
    """The table's lemmas."""
    return frozenset(lemma_table(language).values())
