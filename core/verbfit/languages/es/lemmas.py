"""Spanish lemmas: spaCy's rules miss irregular stems and some plurals, and keep clitics."""

import re
from functools import cached_property

import numpy as np

from verbfit.languages.base import rewrites, table, words
from verbfit.languages.es.words import unstress
from verbfit.languages.lemmas import CheckedLemmatiser, Lemma, first
from verbfit.parse_arrays.parses import Analysis
from verbfit.parse_arrays.tree import Tree

_AUXILIARIES = words("ser estar haber poder soler")
# Frequent function words that the tagger takes for content at the start of a line of dialogue.
_FUNCTION_WORDS = words(
    "es sea son soy eres fue está estás estoy hay ha he has no sí si ni pero pues que qué y el la "
    "lo le los las les me te se nos os yo tú vos vosotros usted ustedes de en con por para un una "
    "mi tu su cómo como dónde cuándo quién oh ah eh"
)
_SHORTENED = table("buen:bueno mal:malo gran:grande primer:primero tercer:tercero san:santo")
_STRESS = str.maketrans("aeiou", "áéíóú")
_FEMININE_ENDINGS = (("(?<=or)a$", ""), ("esa$", "és"), ("a$", "o"), ("ana$", "án"), ("a$", ""))
_VERB_ENDINGS = (
    ("(ad[oa]s?|ando|aba[ns]?|aron|ó|é|a[ns]?|o|amos|e[ns]?)$", "ar"),
    ("(id[oa]s?|iendo|ía[ns]?|ieron|ió|í|e[ns]?|o|emos|a[ns]?)$", "er"),
    ("(id[oa]s?|iendo|ía[ns]?|ieron|ió|í|e[ns]?|o|imos|a[ns]?)$", "ir"),
    ("íd[oa]s?$", "ír"),
    ("íd[oa]s?$", "er"),
)
_PARTICIPLES = (
    ("puesto$", "poner"),
    ("scrito$", "scribir"),
    ("hecho$", "hacer"),
    ("dicho$", "decir"),
    ("visto$", "ver"),
    ("bierto$", "brir"),
    ("uelto$", "olver"),
    ("^muerto$", "morir"),
    ("^roto$", "romper"),
)
# Forms of two verbs, with the one that is meant nearly always.
_VERB_FORMS = table(
    "verte:ver vete:ir vas:ir viste:ver diste:dar date:dar supiera:saber supieras:saber "
    "supieran:saber medía:medir presiento:presentir dímelo:decir deme:dar reviste:revestir "
    "entraba:entrar entraban:entrar"
)
# Rare verbs and their everyday namesakes: "vengan" is a form of both vengar and venir.
_COMMONER = table(
    "aburrar:aburrir empecer:empezar morar:morir parir:parar salar:salir salgar:salir "
    "vendar:vender vengar:venir vivar:vivir"
)
_PRESENT_ENDING = re.compile("(o|[ae][sn]?|[ae]mos|áis|éis|[ae]te)$")
_SINGULARS = table("caracteres:carácter especímenes:espécimen regímenes:régimen")
_CALENDAR = words(
    "lunes martes miércoles jueves viernes sábado enero febrero marzo abril mayo junio agosto "
    "septiembre setiembre octubre noviembre diciembre"
)
_VERBAL_ONLY = re.compile("(ó|aban?|aron|ieron|ían|ando|iendo|[^r]ía)$")
_ROMAN_NUMERAL = re.compile("[IVX]+")
_INFINITIVE = ("ar", "er", "ir", "ír")


class SpanishLemmatiser(CheckedLemmatiser):
    # "lo" and "la" stand for things too.
    people = words(
        "yo me mí conmigo tú te ti contigo vos usted ustedes él ella ellos ellas le les nosotros "
        "nosotras nos vosotros vosotras os quien quienes quién quiénes alguien nadie"
    )

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The headwords that conjugate."""
        return frozenset(
            lemma
            for form, lemma in self.table.items()
            if form.endswith(("mos", "ndo")) and lemma.endswith(_INFINITIVE)
        )

    def repair(self, analysis: Analysis, kind: str) -> Lemma:
        form, lemma = analysis.form.lower(), analysis.lemma.lower().split()[0]
        if len(form) == 1:
            return unstress(form), "other"
        if form in _FUNCTION_WORDS or (kind == "other" and analysis.upos != "AUX"):
            return lemma, "other"
        if kind in ("name", "noun") and form in _CALENDAR:
            return form, "noun"
        if kind == "name":
            return self.name(analysis), kind
        if _ROMAN_NUMERAL.fullmatch(analysis.form):
            return form, "other"
        form = form if analysis.upos == "ADV" and form == lemma else self._modern(form)
        if _VERBAL_ONLY.search(form) and form not in self.headwords and self._listed_verb(form):
            kind = "other" if kind == "other" else "verb"
        if kind in ("verb", "other"):
            verb = self._likelier(form, self._verb(form, lemma), analysis.feature("Mood"))
            if verb in _AUXILIARIES or (kind == "other" and verb != "tener"):
                return verb or lemma, "other"
            if verb:
                return verb, "verb"
            plausible = lemma.endswith(_INFINITIVE) and not self.is_known(form)
            return (lemma, kind) if plausible else (form, "other")
        # Verbs with clitics are often taken for nouns or adjectives.
        if (
            not self.is_known(form)
            and form != unstress(form)
            and (verb := self._with_clitics(form))
        ):
            return verb, "other" if verb in _AUXILIARIES else "verb"
        if analysis.upos == "ADV":
            return form, kind
        singular = self._singular(form, lemma)
        return singular if kind == "noun" else self._masculine(singular, lemma), kind

    def use_context(self, tree: Tree) -> None:
        """A participle is tagged as an adjective, but is a verb where it has arguments."""
        # After most prepositions "ella" is as often a thing.
        governed = tree.has(tree.label("case") & ~tree.form("a", "á", "con", "para"))
        tree.kind.set(governed & tree.form("él", "ella", "ellos", "ellas"), "pronoun")
        participles = tree.upos("ADJ") & tree.feature("VerbForm", "Part")
        participles &= tree.has(tree.label("obj", "obl", "obl:arg", "obl:agent"))
        tree.upos.set(participles, "VERB")
        for token in np.flatnonzero(participles).tolist():
            if verb := self._participle_verb(self._modern(tree.form[token])):
                tree.lemma.set(token, verb)
                tree.kind.set(token, "verb")

    def _participle_verb(self, form: str) -> str:
        masculine = re.sub("[oa]s?$", "o", form)
        irregular = (verb for verb in rewrites(masculine, _PARTICIPLES) if verb in self.verbs)
        verb = first(irregular) or self._verb(masculine, "")
        return "" if verb in _AUXILIARIES else verb

    def _modern(self, form: str) -> str:
        """Old books leave out accents that are written today, and add others."""
        if self.is_known(form):
            listed = self.table.get(form, form)
            return listed if unstress(listed) == form and listed.endswith("ír") else form
        plain = unstress(form)
        stressed = (
            plain[:i] + plain[i].translate(_STRESS) + plain[i + 1 :] for i in range(len(plain))
        )
        return first(filter(self.is_known, (plain, *stressed))) or first(
            filter(self.is_known, self.language.modern_spellings(form)), form
        )

    def _listed_verb(self, form: str) -> str:
        listed = self.table.get(form, form).removesuffix("se")
        return listed if listed in self.verbs else ""

    def _verb(self, form: str, lemma: str) -> str:
        if lemma in self.verbs:
            return lemma
        return self._listed_verb(form) or self._with_clitics(form) or self._regular_verb(form)

    def _likelier(self, form: str, verb: str, mood: str) -> str:
        """The verb, or another that has this form and is more likely meant."""
        if form in _VERB_FORMS:
            return _VERB_FORMS[form]
        stem = _PRESENT_ENDING.sub("", form)
        listed = self._listed_verb(form) or self._regular_verb(form)
        if not stem or stem == form or len(stem) >= max(len(verb), len(listed)):
            return verb
        if listed[:-2] == stem and not verb.startswith(stem) and stem.startswith(verb[:-2]):
            # The tagger cut too much: "salvan" is salvar, not salir.
            verb = listed
        elif listed[:-2] == stem == verb[:-2] and mood == "Ind" and form[len(stem)] == listed[-2]:
            # "crea" is the indicative of crear, and the subjunctive of creer.
            verb = listed
        return _COMMONER.get(verb, verb)

    def _regular_verb(self, form: str) -> str:
        return first(guess for guess in rewrites(form, _VERB_ENDINGS) if guess in self.verbs)

    def _with_clitics(self, form: str) -> str:
        hosts = [self._modern(host) for host in self.language.without_clitics(form)]
        verb = first(host if host in self.verbs else self._listed_verb(host) for host in hosts)
        # The list has "habla" as a noun only, but the accent of háblale shows an imperative.
        return verb or (first(map(self._regular_verb, hosts)) if form != unstress(form) else "")

    def _singular(self, form: str, lemma: str) -> str:
        if form in _SINGULARS:
            return _SINGULARS[form]
        listed = self.table.get(form)
        # Only a singular has a plural: dios, dioses.
        if not form.endswith("s") or lemma == form == listed or self.table.get(form + "es") == form:
            return form
        if not form.endswith(("as", "es", "os")):
            return listed if listed == form[:-1] else form
        singulars = _singulars(form)
        if listed in singulars:
            return listed
        ranked = sorted(singulars, key=lambda singular: singular != lemma)
        known = [*(s for s in ranked if s in self.headwords), *filter(self.is_known, ranked)]
        return first(known, form if listed == form else singulars[0])

    def _masculine(self, form: str, lemma: str) -> str:
        if form in _SHORTENED:
            return _SHORTENED[form]
        if form.endswith("ista"):
            return form
        masculines = list(rewrites(form, _FEMININE_ENDINGS))
        if self.table.get(form) in masculines and self.table[form] not in _SHORTENED:
            return self.table[form]
        if lemma == form and form in self.headwords and form[:-1] + "os" not in self.table:
            return form
        return first(filter(self.is_known, masculines), lemma if lemma in masculines else form)


def _singulars(plural: str) -> list[str]:
    """The likeliest first: robles is roble, flores flor, leones león, órdenes orden."""
    if not plural.endswith("es"):
        return [plural[:-1]]
    stem = plural[:-2]
    if stem.endswith("c"):
        return [stem[:-1] + "z", plural[:-1]]
    stressed = stem[:-2] + stem[-2:].translate(_STRESS)
    short = [stressed, stem] if stem.endswith(("n", "s")) and stem == unstress(stem) else [stem]
    short.append(unstress(stem))
    closed = re.search("[aeiouáéíóú][lrndjsy]$|[íú]$", stem)
    return [*short, plural[:-1]] if closed else [plural[:-1], *short]
