"""English lemmas: spaCy's rules are mostly right, but invent stems for words outside its index."""

from verbfit.languages.base import rewrites, table, words
from verbfit.languages.lemmas import CheckedLemmatiser, Lemma, first
from verbfit.parse_arrays.parses import Analysis

_NEVER_CONTENT = words("be not could would shall should must ought cannot re ve ll nt")
_PLURALS_ONLY = words(
    "species series clothes data media means news politics economics physics mathematics "
    "athletics ethics genetics electronics gymnastics linguistics trousers pants jeans scissors "
    "pliers tweezers binoculars tongs goods thanks headquarters whereabouts outskirts diabetes "
    "earnings riches odds sunglasses pyjamas pajamas belongings surroundings goggles shears"
)
_IRREGULAR = table(
    "leaves:leaf taxes:tax axes:axe bases:base hath:have doth:do saith:say hast:have"
)
# Common nouns, as in German and Spanish, although taggers call them names.
_CALENDAR = words(
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May "
    "June July August September October November December"
)
_SPELLINGS = table("instal:install enrol:enroll fulfil:fulfill")
_COMPARED = table("better:good best:good worse:bad worst:bad further:further")
_PLURAL_ENDINGS = (("ies$", "y"), ("(?<=[sxzh])es$", ""), ("(?<!s)s$", ""))


class EnglishLemmatiser(CheckedLemmatiser):
    people = words(
        "i me you thee thou ye he him she her we us who whom whoever someone somebody anyone "
        "anybody everyone everybody nobody"
    )
    auxiliaries_with_objects = ("have", "do")

    def repair(self, analysis: Analysis, kind: str) -> Lemma:
        form, lemma = analysis.form.lower(), analysis.lemma.lower()
        if kind == "other" or len(form) == 1 or form in _NEVER_CONTENT or form.endswith("n't"):
            return lemma, "other"
        day = form.removesuffix("s").title()
        if day in _CALENDAR and kind in ("noun", "name") and analysis.form[0].isupper():
            return day, "noun"
        if kind == "name":
            name = self.name(analysis)
            plural = analysis.tag == "NNPS" and self.table.get(form) == form[:-1]
            return name[:-1] if plural else name, kind
        if form in _IRREGULAR and (kind == "noun" or form.endswith(("th", "st"))):
            return _IRREGULAR[form], kind
        if kind == "noun":
            return self._noun(form, lemma), kind
        lemma = self._verb(form, lemma) if kind == "verb" else _COMPARED.get(form, lemma)
        return lemma, "other" if lemma in _NEVER_CONTENT else kind

    def can_be_verb(self, form: str) -> bool:
        lemma, kind = self.correct(Analysis(form, "", "VERB", "", ""))
        stems = (lemma, lemma.removesuffix("e"), lemma + lemma[-1])
        return kind == "verb" and any(stem + "ing" in self.table for stem in stems)

    def _noun(self, form: str, lemma: str) -> str:
        if form in _PLURALS_ONLY:
            return form
        listed = self.table.get(form, "").lower()
        singulars = list(rewrites(form, _PLURAL_ENDINGS))
        if lemma == form:
            return listed if listed in singulars else form
        if listed in singulars and lemma in singulars:
            return lemma if lemma in self.headwords and lemma.endswith("e") else listed
        return lemma if self.is_known(lemma) else listed or first(singulars, lemma)

    def _verb(self, form: str, lemma: str) -> str:
        lemma = _SPELLINGS.get(lemma, lemma)
        return first(filter(self._is_verb, (lemma, self.table.get(form, form))), lemma)

    def _is_verb(self, word: str) -> bool:
        thirds = (word + "s", word + "es", word[:-1] + "ies")
        return word in ("be", "have") or (word in self.table and any(map(self.is_known, thirds)))
