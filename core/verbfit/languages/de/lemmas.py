"""German lemmas: spaCy's edit trees guess well on ambiguous forms and badly on rare ones."""

import re

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.languages.base import table, words
from verbfit.languages.de.nouns import ADJECTIVE_ENDING, GermanNouns, capitalise
from verbfit.languages.de.valency import TIME_NOUNS
from verbfit.languages.lemmas import Lemma, first
from verbfit.parse_arrays.parses import Analysis
from verbfit.parse_arrays.tree import Tree

_AUXILIARIES = words("sein haben werden können müssen sollen wollen dürfen mögen")
_FUNCTION_TAGS = words("PROAV PAV PWAV PTKVZ PTKNEG PTKANT TRUNC")
# Frequent forms that both the tagger and the word list get wrong.
_VERB_FORMS = table(
    "gefällt:gefallen gegessen:essen möchte:mögen möchten:mögen weiß:wissen muss:müssen "
    "ward:werden dachte:denken dachten:denken führe:führen führen:führen geborgen:bergen "
    "geschworen:schwören gerannt:rennen gewogen:wiegen wog:wiegen gehangen:hängen frug:fragen "
    "ziehe:ziehen maß:messen maßen:messen baten:bitten sandten:senden sähen:sehen"
)
# Before 1996 ß also closed a short syllable. It has stayed after these long vowels.
_SHORT_SYLLABLE = re.compile(
    "(?<!ei|ie|eu|äu|au)(?<!gr[oöuü]|bl[oö]|kl[oö]|st[oö]|sp[aä]|fr[aä]|fl[oö]|tra)"
    "(?<!m[aä]|f[uüä]|sü|b[uü])ß(?![aeiouäöü])"
)
_LISTED_BUT_OLD = re.compile("^th[uüaäeo]|rth|[uo]th$|rathen$|iren$|irt$|niß|^[ou]e")
_LONG_SYLLABLE = re.compile("(ei|ie|eu|äu|gr[oöuü]|blo|sto|spa|stra|fu|sü|mä)ss")


class GermanLemmatiser(GermanNouns):
    # "er", "sie" and "ihn" stand for things too, but the datives rarely do.
    people = words(
        "ich mich mir du dich dir wir uns ihr euch ihm ihnen man wer wen wem jemand jemanden "
        "jemandem niemand niemanden niemandem jedermann"
    )
    auxiliaries_with_objects = ("haben",)

    def repair(self, analysis: Analysis, kind: str) -> Lemma:
        form, lemma = analysis.form.lower(), analysis.lemma.lower()
        if len(form) == 1 or analysis.tag in _FUNCTION_TAGS:
            return form, "other"
        if kind == "name":
            return self._name(analysis), kind
        # geht's, hab's
        form = form.removesuffix("'s")
        if kind == "other" and analysis.upos != "AUX":
            return self._sharp_s(lemma), kind
        modern = self._modern(form)
        if modern != form:
            form, lemma = modern, self._modern(lemma)
        if kind == "other" or kind == "verb" or self._is_mistagged_verb(form, analysis):
            return self._verb_of_kind(form, lemma, kind)
        if kind == "noun":
            noun = self.noun(form, lemma, analysis.morph)
            if analysis.form.islower() and noun.capitalize() not in self.headwords:
                return form, "other"
            return capitalise(self._sharp_s(noun), analysis.form), kind
        return self._sharp_s(self._adjective(form, lemma, analysis.tag)), kind

    def use_context(self, tree: Tree) -> None:
        """The participle of one verb may be a form of another: "ist gefallen", "hat gefallen"."""
        super().use_context(tree)
        label = tree.label
        auxiliaries = label("aux", "aux:pass")
        compound, perfect = tree.has(auxiliaries), tree.has(auxiliaries & tree.lemma("haben"))
        participle = perfect | tree.has(auxiliaries & tree.lemma("sein"))
        participle |= tree.tag("VVPP") & ~tree.has(label("nsubj"))
        has_object, has_dative = tree.has(label("obj")), tree.has(label("iobj", "obl:arg"))
        belongs = ~has_object & (has_dative | tree.has(tree.has(tree.lemma("zu") & label("case"))))
        tells = has_object | has_dative | tree.has(label("ccomp", "xcomp", "aux:pass"))
        accusatives = label("obj") & tree.feature("Case", "Acc") & ~tree.lemma(*TIME_NOUNS)
        fells = tree.has(accusatives) & tree.has(label("nsubj")) & ~tree.has(label("compound:prt"))
        for form, simple, is_simple, other in (
            ("gefallen", "fallen", participle & ~perfect, "gefallen"),
            ("gefällt", "fällen", compound, "gefallen"),
            ("gehört", "hören", (compound | participle) & ~belongs, "gehören"),
            ("geraten", "raten", perfect, "geraten"),
            ("gestanden", "stehen", participle & ~tells, "gestehen"),
            ("gehorcht", "horchen", perfect & ~has_dative, "gehorchen"),
            ("fällt", "fällen", fells & ~has_dative, "fallen"),
        ):
            verbs = tree.form(form) & tree.kind("verb")
            tree.lemma.set(verbs, other)
            tree.lemma.set(verbs & is_simple, simple)

    def join_particles(self, tree: Tree) -> Bools:
        particles = tree.child(tree.label("compound:prt") & tree.under(tree.upos("VERB", "AUX")))
        joined: Bools = particles != MISSING
        for verb in np.flatnonzero(joined).tolist():
            particle = self._modern(tree.form[particles[verb]])
            lemma = particle + tree.lemma[verb]
            # A misattached word must not coin a verb.
            coined = tree.kind[verb] == "verb" and particle in self.language.particles
            joined[verb] = coined or lemma in self.verbs
            if joined[verb]:
                tree.lemma.set(verb, lemma)
        tree.kind.set(joined, "verb")
        tree.kind.set(particles[joined], "other")
        return joined

    def _name(self, analysis: Analysis) -> str:
        name = self.name(analysis)
        listed = "Case=Gen" in analysis.morph and self.table.get(name) == name[:-1]
        guessed = analysis.lemma + "s" == name and name not in self.headwords
        return name.removesuffix("s") if listed or guessed else name

    def _knows(self, word: str) -> bool:
        return self.is_known(word) or self.is_known(word.capitalize())

    def _modern(self, word: str) -> str:
        """Today's spelling, if the word list knows it. The list has a few old ones too."""
        if self._knows(word) and not _LISTED_BUT_OLD.search(word):
            return word
        return first(filter(self._knows, self.language.modern_spellings(word)), word)

    def _sharp_s(self, lemma: str) -> str:
        """ß and ss as they are written today, outside Switzerland."""
        if "ß" in lemma:
            respelled = _SHORT_SYLLABLE.sub("ss", lemma)
            plain = respelled.removesuffix("s") if respelled.endswith("niss") else respelled
            return lemma if lemma in ("schoß", "ruß") else plain
        respelled = _LONG_SYLLABLE.sub(r"\1ß", lemma)
        return respelled if self._knows(respelled) else lemma

    def _is_mistagged_verb(self, form: str, analysis: Analysis) -> bool:
        """Imperatives and second persons, which are rare in the tagger's newspaper training."""
        return (
            self.table.get(form) in self.verbs
            and form.capitalize() not in self.table
            and not self.is_adjective(form)
            and not self.is_adjective(ADJECTIVE_ENDING.sub("", form))
            and (form.endswith("st") or form + "en" in self.verbs or form.endswith("te"))
            and form not in self.headwords
        )

    def _verb_of_kind(self, form: str, lemma: str, kind: str) -> Lemma:
        verb = self._sharp_s(self._verb(form, lemma) or self._particle_verb(form))
        if verb in _AUXILIARIES or kind == "other":
            return verb or lemma, "other"
        if verb:
            return verb, "verb"
        if self.is_adjective(stem := ADJECTIVE_ENDING.sub("", form)):
            return stem, "adj"
        plausible = lemma.endswith(("en", "eln", "ern")) and not self._knows(form)
        return (self._sharp_s(lemma), "verb") if plausible else (form, "other")

    def _verb(self, form: str, lemma: str) -> str:
        if (
            particle := form.removesuffix("gefallen")
        ) != form and particle in self.language.particles:
            return particle + "fallen"
        guesses = [lemma, self.table.get(form, ""), self.table.get(form + "en", ""), form]
        if form.endswith("en"):
            # The list files some strong participles as adjectives only: gebissen, gefangen.
            guesses.append(self.table.get(form.removeprefix("ge").removesuffix("en"), ""))
        return _VERB_FORMS.get(form) or first(guess for guess in guesses if guess in self.verbs)

    def _particle_verb(self, form: str) -> str:
        for length in range(len(form) - 3, 1, -1):
            particle, rest = form[:length], form[length:]
            if particle in self.language.particles:
                verb = self._verb(rest.removeprefix("zu"), "") or self._verb(rest, "")
                if verb:
                    return particle + verb
        return ""

    def _adjective(self, form: str, lemma: str, tag: str) -> str:
        if tag == "ADV" and self.is_known(form):
            return form
        stem = ADJECTIVE_ENDING.sub("", form) if tag == "ADJA" else form
        listed = self.table.get(form, "")
        # The tagger gives ordinals and the like as erster, besonderer.
        if lemma == stem + "er" and self.is_adjective(stem):
            lemma = stem
        for guess in (lemma, listed, stem):
            related = guess[:1] == form[:1] or guess == listed
            if related and guess in self.headwords and guess not in self.verbs:
                return guess
        if self.is_adjective(stem):
            return stem
        return lemma if form.startswith(lemma) and len(lemma) <= len(stem) + 1 else stem
