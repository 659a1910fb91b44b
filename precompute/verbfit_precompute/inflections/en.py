"""English a and an, count nouns, and the past tense."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from verbfit.languages.inflections import Noun, Verb
from verbfit_precompute.inflections.evidence import (
    LEAST_TOKENS,
    after,
    any_of,
    count_matches,
    is_countable,
    majority,
)

# The phrase must end with the noun: "a water bottle" says nothing of water.
_NOUN_PHRASE = (
    rf"\b({any_of('the a an')}) ([a-z]+)"
    r"(?=[.,;:!?]| (?:of|in|on|to|for|with|from|at|and|or|that|which|who|is|was|has|had)\b)"
)
_AFTER_PRONOUN = r"\b(?:[Hh]e|[Ss]he) ([a-z]+)"


class EnglishInflector:
    def __init__(self, paths: Iterable[Path], forms: Mapping[str, list[str]]) -> None:
        patterns = _NOUN_PHRASE, _AFTER_PRONOUN, " ([a-z]+ed)"
        self._pairs, self._finite, self._words = count_matches(paths, *patterns)
        self._forms = forms

    def noun(self, lemma: str) -> Noun | None:
        the, a, an = (after(self._pairs, article, lemma) for article in ("the", "a", "an"))
        if the + a + an < LEAST_TOKENS:
            return None
        indefinite = majority({"a": a, "an": an}, least=1) if is_countable(a + an, the) else None
        return Noun(lemma, "", "the", indefinite or "")

    def verb(self, lemma: str) -> Verb | None:
        """What follows he and she, if it is no present. That finds "cut" as it finds "drank"."""
        forms = [form for form in self._forms[lemma] if not form.endswith(("s", "ing"))]
        regular = {form: self._words[form] for form in forms if form.endswith("ed")}
        # "he found" is no past of the verb that has "founded".
        is_unchanged = (
            lemma.endswith(("t", "d")) and sum(regular.values()) < self._finite[lemma] / 3
        )
        unchanged = [lemma] * is_unchanged
        finite = {form: self._finite[form] for form in (*forms, *unchanged)}
        form = majority(finite, least=2, share=0.5)
        if form is None and len(regular) == len(forms):
            form = majority(regular, least=3, share=0.5)
        return Verb(lemma, form) if form else None
