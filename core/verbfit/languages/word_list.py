"""simplemma's monolingual tables, as a list of real words to check lemmas against."""

import functools
from collections.abc import Mapping

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from verbfit.languages.tags import base_language

# Languages whose table simplemma files under another code.
_TABLE_CODES = {"no": "nb", "fil": "tl", **dict.fromkeys(("bs", "hr", "sh", "sr"), "hbs")}


@functools.cache
def lemma_table(language: str) -> Mapping[str, str]:
    """One lemma for each known form, without parts of speech; empty for an unlisted language."""
    code = _TABLE_CODES.get(base_language(language), base_language(language))
    try:
        return dict(DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code).items())
    except ValueError:
        return {}


@functools.cache
def word_list(language: str) -> frozenset[str]:
    """The table's lemmas."""
    return frozenset(lemma_table(language).values())
