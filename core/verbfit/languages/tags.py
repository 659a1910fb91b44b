"""Language tags (BCP 47): a model keeps the one that it was given, and rules go by its language."""

import functools


@functools.lru_cache(maxsize=256)
def base_language(tag: str) -> str:
    """The language's shortest code: pt for pt-BR and for por. What is no tag stays as it is."""
    if len(tag) == 2:
        # This spares a cold start the import.
        return tag
    import langcodes

    try:
        return langcodes.Language.get(tag).prefer_macrolanguage().language or tag
    except ValueError:
        return tag
