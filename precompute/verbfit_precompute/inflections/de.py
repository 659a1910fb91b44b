"""German genders, weak nouns, the present tense, and the case after in, auf and the like."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from verbfit.languages import get_language
from verbfit.languages.inflections import Noun, Verb
from verbfit.languages.word_list import lemma_table
from verbfit_precompute.inflections.evidence import (
    after,
    any_of,
    count_matches,
    is_countable,
    majority,
)

_FEMININE, _NEUTER, _DATIVE = "eine einer zur", "das ins ans aufs", "einem dem im am zum vom beim"
_ARTICLES = {"Masc": ("der", "ein"), "Fem": ("die", "eine"), "Neut": ("das", "ein")}
_ACCUSATIVE = {"Masc": ("einen", "den"), "Fem": ("eine", "die"), "Neut": ("ein", "das")}
_PLURAL_ALIKE = "(er|el|en|lein)$|^Ge.*e$"
_TWO_CASES = "an auf hinter in neben über unter vor zwischen"
# These start separable verbs (umrühren) and inseparable ones (umarmen).
_EITHER_WAY = {"durch", "hinter", "um", "unter", "über", "voll", "wider", "wieder"}

_WORD, _NOUN = "[a-zäöüß]+", r"[A-ZÄÖÜ][a-zäöüß]+(?![\w-])"
_ADJECTIVE = f"(?:(?!de[rns] |die |eine[rns]? ){_WORD}e[nrs]? )?"
# After a comma, das and die mostly open a relative clause.
_NOUN_PHRASE = (
    rf"(?<!, )\b({any_of(f'{_FEMININE} {_NEUTER} {_DATIVE} ein einen den die')}) "
    f"{_ADJECTIVE}({_NOUN})"
)
_SINGULAR = rf"\b[Dd]ie ({_NOUN}) (?:ist|war|hat|wird|wurde)\b"
_PLACE = (
    rf"((?:{'|'.join(_TWO_CASES.split())}) (?:de[mr]|die|das|den(?! \w+n\b)|[ms]?eine[mnr]?)"
    f"|im|am|ins|ans|aufs) {_ADJECTIVE}{_NOUN}"
)
_VERB_FIRST = rf" ({_WORD}) (?:(?:er|sie|es|ich|wir|man|ihn) )?(?:sich )?{_PLACE}"
_VERB_LAST = rf" {_PLACE} (?:zu )?({_WORD})"
_STRONG_STEMS = (
    ("a(?=u?[^aeiouäöü]*$)", "ä"),
    ("o(?=[^aeiouäöü]*$)", "ö"),
    ("[eö](?=[^aeiouäöü]+$)", "i"),
    ("e(?=[^aeiouäöü]+$)", "ie"),
    ("ehm$", "imm"),
    ("et$", "itt"),
)
_IRREGULAR = {"haben": "hat", "sein": "ist", "werden": "wird", "wissen": "weiß", "mögen": "mag"}


class GermanInflector:
    def __init__(self, paths: Iterable[Path], forms: Mapping[str, list[str]]) -> None:
        patterns = _NOUN_PHRASE, _SINGULAR, f" ({_WORD})", f" zu ({_WORD})", _VERB_FIRST, _VERB_LAST
        counts = count_matches(paths, *patterns)
        self._pairs, self._singular, self._words, self._after_zu, first, last = counts
        self._forms, self._language = forms, get_language("de")
        self._cases: dict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
        places = first + Counter({(verb, place): n for (place, verb), n in last.items()})
        for (verb, place), count in places.items():
            preposition = self._language.preposition(place.split()[0])
            self._cases[verb][preposition, place.endswith(("m", "r"))] += count

    def noun(self, lemma: str) -> Noun | None:
        seen, declined = self._seen, self._declined(lemma)
        if declined is None or (gender := self._gender(lemma, declined)) is None:
            return None
        # Beamte and Rechte decline like adjectives: ein Beamter, zur Rechten.
        as_adjective = seen("ein", lemma + "r") + seen("zur", lemma + "n")
        if as_adjective > seen("ein eine", lemma) / 4 or (declined and gender != "Masc"):
            return None
        definite, indefinite = _ARTICLES[gender]
        countable = is_countable(*(seen(word, declined or lemma) for word in _ACCUSATIVE[gender]))
        return Noun(lemma, gender, definite, indefinite * countable, declined)

    def _seen(self, articles: str, form: str) -> int:
        return after(self._pairs, articles, form)

    def _declined(self, lemma: str) -> str | None:
        """ "Studenten" for a weak noun, "" for any other, and None in doubt."""
        votes = {end: self._seen(f"einen {_DATIVE}", lemma + end) for end in ("", "n", "en")}
        for ending in ("n", "en"):
            # Korken and Westen are nouns themselves, and no forms of Kork and Weste.
            others = self._seen("ein das", lemma + ending) * 2 + self._seen("eine", lemma)
            if others > self._seen("ein", lemma):
                votes[ending] = 0
        if sum(votes.values()) <= self._seen(_FEMININE, lemma) / 4:
            return ""
        found = majority(votes, least=1, share=0.75)
        # Without "ein Student", "den Studenten" may be a plural.
        if found and not self._seen("ein", lemma):
            return None
        return found and lemma + found

    def _gender(self, lemma: str, declined: str) -> str | None:
        seen = self._seen
        # "die" and "den" also go with plurals, which may look like the singular: die Lehrer.
        feminine = seen(_FEMININE, lemma) + self._singular[lemma]
        if feminine > 0.02 * seen("die", lemma) and not re.search(_PLURAL_ALIKE, lemma):
            feminine += seen("die", lemma)
        masculine = seen("einen" if lemma.endswith(("n", "s")) else "einen den", lemma)
        masculine += seen("einen den", declined)
        other = masculine + seen(f"ein {_DATIVE} {_NEUTER}", lemma) + seen(_DATIVE, declined)
        found = majority({"Fem": feminine, "other": other})
        if found != "other":
            return found
        return majority({"Masc": masculine, "Neut": seen(_NEUTER, lemma)}, least=2, share=0.85)

    def verb(self, lemma: str) -> Verb | None:
        particle = self._particle(lemma)
        if particle is None or not (form := self._present(lemma.removeprefix(particle))):
            return None
        uses: Counter[tuple[str, bool]] = Counter()
        for written in {lemma, *self._forms[lemma]}:
            if written.startswith(particle):
                uses.update(self._cases.get(written, {}))
        cases = {
            preposition: majority(
                {"accusative": uses[preposition, False], "dative": uses[preposition, True]},
                share=0.62,
            )
            for preposition in _TWO_CASES.split()
        }
        accusative, dative = (
            " ".join(preposition for preposition in cases if cases[preposition] == case)
            for case in ("accusative", "dative")
        )
        return Verb(lemma, f"{form} {particle}".strip(), accusative, dative)

    def _particle(self, lemma: str) -> str | None:
        """The part that stands apart, as in "aufzustehen" but not "zu antworten"; None in doubt."""
        splits = [(lemma[:at], lemma[at:]) for at in range(2, len(lemma) - 2)]
        votes = {
            start: self._words[f"{start}zu{rest}"]
            + self._words[f"{start}ge{_stem(rest)}t"] * (start in _EITHER_WAY)
            for start, rest in splits
        }
        if any(votes.values()) or self._after_zu[lemma]:
            return majority(votes | {"": self._after_zu[lemma]}, least=1, share=0.75)
        starts = {start: rest for start, rest in splits if start in self._language.particles}
        if not starts:
            return ""
        separable = [start for start in starts.keys() - _EITHER_WAY if starts[start] in self._forms]
        return max(separable, key=len, default=None)

    def _present(self, infinitive: str) -> str | None:
        if infinitive in _IRREGULAR:
            return _IRREGULAR[infinitive]
        lemmas, stem, seen = lemma_table("de"), _stem(infinitive), self._words
        weak = stem + ("et" if re.search("([dt]|[^aeiouäöülrhmn][mn]|ch[mn])$", stem) else "t")
        for strong in _strong_forms(stem):
            # The word list has the outdated frägt, and files misst under missen.
            if lemmas.get(strong) == infinitive:
                has_weak_past = lemmas.get(weak + "e") == infinitive
                return weak if has_weak_past and seen[strong] < seen[weak] + 3 else strong
            if seen[strong] > 10 * (seen[weak] + 1) and weak + "e" not in lemmas:
                return strong
        return weak if weak in lemmas or seen[weak] else None


def _stem(infinitive: str) -> str:
    return re.sub("e?n$", "", infinitive)


def _strong_forms(stem: str) -> Iterator[str]:
    for vowel, changed in _STRONG_STEMS:
        if (strong := re.sub(vowel, changed, stem)) != stem:
            yield strong if strong.endswith("t") else strong + "t"
