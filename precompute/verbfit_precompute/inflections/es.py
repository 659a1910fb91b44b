"""Spanish genders, "el agua", and the preterite."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from verbfit.languages.inflections import Noun, Verb
from verbfit.languages.word_list import lemma_table
from verbfit_precompute.inflections.evidence import (
    after,
    any_of,
    count_matches,
    is_countable,
    majority,
)

_MASCULINE, _FEMININE = "el del al un este ese", "la una esta esa"
_WORD = "[a-záéíóúüñ]+"
_NOUN_PHRASE = rf"\b({any_of(f'{_MASCULINE} {_FEMININE} los las')}) ({_WORD})(?![\w-])"
# pidió and leyó, and the stems that are stressed themselves: tuvo, dijo, hizo.
_PRETERITE = re.compile("(ó|uvo|puso|quiso|d[iu]jo|trajo|[hf]izo|vino|pudo|upo|^[dv]io)$")
_IRREGULAR = {"dar": "dio", "estar": "estuvo", "andar": "anduvo", "ir": "fue", "ser": "fue"}


class SpanishInflector:
    def __init__(self, paths: Iterable[Path], forms: Mapping[str, list[str]]) -> None:
        self._pairs, self._words = count_matches(paths, _NOUN_PHRASE, f" ({_WORD})")
        self._forms = forms

    def noun(self, lemma: str) -> Noun | None:
        def seen(articles: str, form: str = lemma) -> int:
            return after(self._pairs, articles, form)

        gender = majority({"Masc": seen(_MASCULINE), "Fem": seen(_FEMININE)})
        if gender is None:
            return None
        definite, indefinite = ("la", "una") if gender == "Fem" else ("el", "un")
        # Before a stressed a the feminine article is el, so only the plural shows the gender.
        if gender == "Masc" and re.fullmatch("h?[aá].*[ae]", lemma):
            plural = {"Masc": seen("los", lemma + "s"), "Fem": seen("las", lemma + "s")}
            if (gender := majority(plural, least=2)) is None:
                return None
        countable = is_countable(seen(indefinite), seen(f"{definite} del al"))
        return Noun(lemma, gender, definite, indefinite * countable)

    def verb(self, lemma: str) -> Verb | None:
        if lemma in _IRREGULAR:
            return Verb(lemma, _IRREGULAR[lemma])
        regular = lemma[:-2] + ("ó" if lemma.endswith("ar") else "ió")
        found = [regular] if lemma_table("es").get(regular) == lemma or self._words[regular] else []
        if not lemma.endswith("ar"):
            found += filter(_PRETERITE.search, self._forms[lemma])
        # A word of one syllable has lost its accent: dio, crio.
        form = max(found, key=self._words.__getitem__, default="")
        return Verb(lemma, re.sub("^([dvflp]|[cf]?r|gu)ió$", r"\1io", form)) if form else None
