"""The rules that suit any language, and the hooks that a particular one fills."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, islice, pairwise
from types import MappingProxyType

from verbfit.languages.function_words import FunctionWords
from verbfit.languages.spelling import normalise

# Pairs of a regular expression and what replaces it.
Rules = tuple[tuple[str, str], ...]

MAX_CHANGES = 4
MAX_RESPELLINGS = 400
_ACCENTS = re.compile("[\u0300-\u036f]")
_JOINED = re.compile("[\u200c\u200d]")
# Letters that Unicode does not take apart, and what a keyboard without them gives.
_PLAIN_LETTERS = {
    **dict(zip("ıłøđیک", "ilodيك", strict=True)),
    **{"œ": "oe", "æ": "ae", "·": ".", "\u200c": "", "\u200d": ""},
}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def table(text: str) -> Mapping[str, str]:
    """ "im:in zum:zu" as a mapping."""
    return MappingProxyType(dict(pair.split(":") for pair in text.split()))


def homonym_table(text: str) -> Mapping[str, Mapping[str, str]]:
    """From lines such as "Tau Masc:Nebel,Regen Neut:Seil"."""
    lines = (line.split(maxsplit=1) for line in text.strip().splitlines())
    return MappingProxyType({noun: table(senses) for noun, senses in lines})


def strip_accents(text: str) -> str:
    if text.isascii():
        return text
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def fold(text: str) -> str:
    """Without case, accents or zero-width joiners, and with ss for ß."""
    text = strip_accents(text.casefold())
    if not text.isascii():
        for letter, plain in _PLAIN_LETTERS.items():
            text = text.replace(letter, plain)
    return text


def only_adds_accents(typed: str, written: str) -> bool:
    """People leave accents out, but an accent that they do type is meant."""
    if fold(typed) != fold(written):
        return False
    letters = (_JOINED.sub("", word.casefold()) for word in (typed, written))
    return all(t in (w, fold(t)) for t, w in zip(*letters, strict=False))


def respellings(word: str, rules: Rules) -> list[str]:
    """The word with one or more of the rules' matches replaced, fewest changes first."""
    edits = sorted(
        (*match.span(), new) for pattern, new in rules for match in re.finditer(pattern, word)
    )
    choices = (chosen for n in range(1, MAX_CHANGES + 1) for chosen in combinations(edits, n))
    spellings = []
    for chosen in islice(choices, MAX_RESPELLINGS):
        if all(left[1] <= right[0] for left, right in pairwise(chosen)):
            spelling = word
            for start, end, new in reversed(chosen):
                spelling = spelling[:start] + new + spelling[end:]
            spellings.append(spelling)
    return spellings


def rewrites(word: str, rules: Rules) -> Iterator[str]:
    """The result of each rule that applies, in the rules' order."""
    for pattern, new in rules:
        rewritten, count = re.subn(pattern, new, word)
        if count:
            yield rewritten


@dataclass(frozen=True)
class Terms:
    """Each value lists its terms in lower case, with commas between them."""

    relations: dict[str, str]
    cases: str


class Language:
    """Every rule takes and gives lower-case words."""

    # The Snowball stemmer by which cognate seeds are compared; None compares whole words.
    stemmer: str | None = None
    # A preposition that can mark a direct object.
    object_marker: str | None = None
    # Pairs of a core relation and a preposition that its noun may have: "iobj" and "to".
    marked_objects: frozenset[tuple[str, str]] = frozenset()
    articles: frozenset[str] = frozenset()
    # The genders that each article can show, such as "Masc|Neut" for ein.
    article_genders: Mapping[str, str] = MappingProxyType({})
    # Articles that show another gender after a preposition: "auf der Leiter" is feminine.
    oblique_genders: Mapping[str, str] = MappingProxyType({})
    plural_shows_gender = False
    # Nouns whose gender or plural tells their senses apart. Each gender or plural has words of
    # the same language that are near that sense: {"Tau": {"Masc": "Nebel", "Neut": "Seil"}}.
    homonyms: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    reflexives: frozenset[str] = frozenset()
    infinitive_markers: frozenset[str] = frozenset()
    function_words = FunctionWords()
    # Verb particles that are written apart in some forms and joined in the lemma.
    particles: frozenset[str] = frozenset()
    verb_prefixes: frozenset[str] = frozenset()
    # Whether compounds are written as one word, head last, and how their first part may differ
    # from its lemma.
    closed_compounds = False
    compound_links: Rules = (("(?<=...)(s|e?n|e)$", ""),)
    # Suffixes that look like a noun, and so like a compound's head: Mannschaft is no Schaft.
    suffixes: frozenset[str] = frozenset()
    # Whether two nouns side by side are a kind of one of them, and whether a phrase's noun comes
    # before its modifiers.
    open_compounds = False
    head_first = False
    capital_nouns = False
    # From a verb form to its lemma, for forms that a corpus's tagger takes for other words.
    verb_endings: Rules = ()
    # By part of speech: the name of a fallback, and the rules that lead to the base word.
    derivations: Mapping[str, Mapping[str, Rules]] = MappingProxyType({})
    # For treebanks without labels for the passive: its auxiliaries, and the endings of lemmas that
    # are passive only in form, such as Swedish lyckas (succeed).
    passive_auxiliaries: tuple[str, ...] = ()
    deponent_endings: tuple[str, ...] = ()
    # Prepositions that mark the agent of a passive.
    agent_markers: tuple[str, ...] = ()
    prepositions: frozenset[str] = frozenset()
    # Other spellings of prepositions, and their contractions with an article.
    preposition_forms: Mapping[str, str] = MappingProxyType({})
    # What people type for a missing letter, besides the bare one, and the phrase for undoing it.
    typed_letters: Rules = ()
    letters_restored = "accents restored"
    old_letters: Rules = ()
    # Whether I is the capital of ı.
    dotless_i = False
    # Applied in order, after accents are gone, to bring a lemma near its English cognate.
    correspondences: Rules = ()

    def __init__(self, code: str) -> None:
        self.code = code

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.code!r})"

    @property
    def has_rules(self) -> bool:
        """False for a language of which at most the prepositions are known."""
        return type(self) is not Language

    @property
    def name(self) -> str:
        return type(self).__name__ if self.has_rules else self.code

    def lower(self, text: str) -> str:
        """In small letters. `str.lower` misspells Turkish Işık and İçmek."""
        return (text.replace("I", "ı") if self.dotless_i else text).replace("İ", "i").lower()

    def preposition(self, typed: str) -> str:
        """The preposition as the model stores it: German "im" is "in"."""
        word = self.lower(normalise(typed).strip())
        return self.preposition_forms.get(word, word)

    def restored_preposition(self, word: str, others: Collection[str] = ()) -> str | None:
        """Also with accents or umlauts restored: "fuers" is für. None if it is no preposition of
        this language and none of the `others`.
        """
        if word in others:
            return word
        forms = [*others, *sorted(self.prepositions), *sorted(self.preposition_forms)]
        word = word.replace("'", "")
        if word in forms:
            return self.preposition(word)
        for spelling in (word, *respellings(word, self.typed_letters)):
            for form in forms:
                if only_adds_accents(spelling, form):
                    return self.preposition(form)
        return None

    def is_preposition(self, word: str) -> bool:
        spellings = (word, *respellings(word, self.typed_letters))
        return any(self.preposition(spelling) in self.prepositions for spelling in spellings)

    def is_function_word(self, word: str) -> bool:
        return word in self._function_words

    @cached_property
    def _function_words(self) -> frozenset[str]:
        small = self.function_words
        return self.articles.union(
            *(self.reflexives, self.prepositions, self.preposition_forms, small.auxiliaries),
            *(small.determiners, small.people, small.pronouns, small.conjunctions, small.others),
        )

    def modern_spellings(self, word: str) -> list[str]:
        """What the word might be in today's spelling. Only a word list can tell which is real."""
        return respellings(word, self.old_letters)

    def fold_spellings(self, lemmas: Iterable[str]) -> list[str]:
        """Normal forms in which cognates of different languages look alike."""
        folded = fold("".join(f"{lemma}\n" for lemma in lemmas))
        for pattern, new in (*self.correspondences, *_SHARED_CORRESPONDENCES):
            folded = re.sub(pattern, new, folded, flags=re.MULTILINE)
        return folded.split("\n")[:-1]

    def without_clitics(self, word: str) -> list[str]:
        """What a verb form might be without the pronouns attached to it."""
        return []


# Distinctions that European spellings of one word draw differently.
_SHARED_CORRESPONDENCES: Rules = (
    ("ph", "f"),
    ("(?<=[tcr])h", ""),
    ("k|qu?", "c"),
    ("y", "i"),
    (r"(.)\1", r"\1"),
    ("(?<=...)e$", ""),
)
