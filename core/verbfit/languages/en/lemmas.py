"""English lemmas: spaCy's rules are mostly right, but invent stems for words outside its index."""

from verbfit.languages.base import rewrites, table, words
from verbfit.languages.lemmas import CheckedLemmatiser, Lemma, first
from verbfit.trees.parses import Analysis

_PRONOUNS = table(
    "i:I me:I myself:I him:he himself:he her:she herself:she us:we ourselves:we them:they "
    "em:they themselves:they itself:it yourself:you yourselves:you thee:you thou:you ye:you "
    "whom:who these:this those:that"
)
_CONTRACTIONS = table("s:be m:be re:be ve:have d:would ll:will n't:not nt:not")
_NEVER_CONTENT = words("be not can could would shall should must might ought cannot")
_PLURALS_ONLY = words(
    "species series clothes data media means news politics economics physics mathematics "
    "athletics ethics genetics electronics gymnastics linguistics trousers pants jeans scissors "
    "pliers tweezers binoculars tongs goods thanks headquarters whereabouts outskirts diabetes "
    "earnings riches odds sunglasses pyjamas pajamas belongings surroundings goggles shears"
)
_IRREGULAR = table(
    "leaves:leaf taxes:tax axes:axe bases:base hath:have doth:do saith:say hast:have"
)
_COMPARED = table("better:good best:good worse:bad worst:bad further:further")
_PLURAL_ENDINGS = (("ies$", "y"), ("(?<=[sxzh])es$", ""), ("(?<!s)s$", ""))
_VERB_ENDINGS = (
    (r"(.)\1(ed|ing)$", r"\1"),
    ("ie[ds]$", "y"),
    ("(ed|ing)$", "e"),
    ("(ed|ing)$", ""),
)


class EnglishLemmatiser(CheckedLemmatiser):
    auxiliaries_with_objects = ("have", "do")

    def repair(self, analysis: Analysis, kind: str) -> Lemma:
        form, lemma = analysis.form.lower(), analysis.lemma.lower()
        if kind == "pronoun":
            if analysis.tag in ("PRP$", "WP$", "EX"):
                return form, "other"
            return _PRONOUNS.get(form, form), kind
        if form in _CONTRACTIONS:
            return _CONTRACTIONS[form] if lemma == form else lemma, "other"
        if kind == "other" or len(form) == 1 or form.endswith("n't"):
            return lemma, "other"
        if kind == "name":
            name = self.name(analysis)
            plural = analysis.tag == "NNPS" and self.table.get(form) == form[:-1]
            return name[:-1] if plural else name, kind
        if form in _IRREGULAR and (kind == "noun" or form.endswith(("th", "st"))):
            return _IRREGULAR[form], kind
        if kind == "noun":
            return self._noun(form, lemma), kind
        lemma = self._verb(form, lemma, analysis.tag) if kind == "verb" else self._adj(form, lemma)
        return lemma, "other" if lemma in _NEVER_CONTENT else kind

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

    def _verb(self, form: str, lemma: str, tag: str) -> str:
        uninflected = lemma == form and tag not in ("VB", "VBP")
        if self._is_verb(lemma) and not (uninflected and form.endswith(("ed", "ing"))):
            return lemma
        guesses = [self.table.get(form, form), *rewrites(form, _VERB_ENDINGS)]
        return first(filter(self._is_verb, guesses), lemma)

    def _is_verb(self, word: str) -> bool:
        thirds = (word + "s", word + "es", word[:-1] + "ies")
        return word in ("be", "have") or (word in self.table and any(map(self.is_known, thirds)))

    def _adj(self, form: str, lemma: str) -> str:
        if form in _COMPARED:
            return _COMPARED[form]
        return lemma if self.is_known(lemma) else self.table.get(form, form).lower()
