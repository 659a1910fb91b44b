"""From a phrase as people cite it, such as "sich erinnern" or "nimmt teil", to single words."""

from collections.abc import Iterator

from verbfit.languages import Language
from verbfit.languages.spelling import apostrophe_host

# A lower-case word, and the steps that led to it.
Candidate = tuple[str, tuple[str, ...]]


def bare_words(phrase: str, pos: str, language: Language) -> Iterator[Candidate]:
    """The phrase itself, then what is left of it without its function words."""
    yield phrase, ()
    words = phrase.split()
    if len(words) > 1:
        yield "_".join(words), ()
    if "'" in phrase:
        yield apostrophe_host(phrase), ("part at the apostrophe left out",)
    kinds = (
        {"reflexive": language.reflexives, "infinitive marker": language.infinitive_markers}
        | {"pronoun": language.subject_pronouns, "auxiliary": language.auxiliaries}
        if pos == "verb"
        else {"article": language.articles}
    )
    steps: list[str] = []
    kept: list[str] = []
    for position, word in enumerate(words):
        kind = next((kind for kind, members in kinds.items() if word in members), None)
        # The last word is the content word or a particle (hört zu), unless it is a reflexive.
        if kind and (position < len(words) - 1 or (kept and kind in ("reflexive", "pronoun"))):
            steps.append(f'{kind} "{word}" left out')
        else:
            kept.append(word)
    if steps:
        yield " ".join(kept), tuple(steps)
    if pos != "verb":
        return
    if len(kept) == 2:
        for particle, verb in (kept[::-1], kept):
            if particle in language.particles:
                yield particle + verb, (*steps, "particle joined")
    if len(kept) == 1:
        for host in language.without_clitics(kept[0]):
            yield host, (*steps, "attached pronoun left out")
