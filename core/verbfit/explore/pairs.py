"""The sentences of a user's corpus that hold both a verb and a noun.

The text is not parsed, so the noun may stand in any relation to the verb, or in none.
"""

import re
from dataclasses import dataclass

from rapidfuzz.distance import LCSseq

from verbfit.explore.concordance import Concordance, Example
from verbfit.languages import get_language
from verbfit.model import Model
from verbfit.reading.reading import Reading, words_of
from verbfit.vocabulary import ENGLISH, Word

# A German verb can stand a whole clause away from its noun.
REACH_CHARACTERS = 300
_WORD = re.compile(r"\w+")
_OPENS_SENTENCE = re.compile(r"^\W*$|[:„“\"«»]\s*$")
_PLURAL_ENDINGS = ("", "s", "es", "n", "en", "e", "nen")

Span = tuple[int, int]


@dataclass(frozen=True)
class PairLine:
    text: str
    # Where the noun and the verb, with its particle, stand in the text: (start, end), in order.
    marks: tuple[Span, ...]
    file: str
    line: int


def pair_lines(
    concordance: Concordance,
    model: Model,
    verb: Word | Reading,
    noun: Word | Reading,
    limit: int = 8,
) -> list[PairLine]:
    """Up to `limit` sentences with any form of both words, such as "nahm ... teil".

    Given a reading in which another word stands in, it looks for the word that was typed.
    """
    finder, forms = _VerbFinder(model, verb), _forms(model, noun)
    small = set(map(finder.language.lower, forms))
    # German "das Essen" and "wir essen" differ only by the capital.
    twins = {f for f in small if any(model.vocabulary.find(f, pos) >= 0 for pos in ("verb", "adj"))}
    seen: set[tuple[str, int, str]] = set()

    def is_new_pair(example: Example) -> bool:
        text = _whole(example)
        lacks_capital = finder.language.capital_nouns and example.word.islower()
        if lacks_capital and not (text if example.word in twins else text[1:]).islower():
            return False
        if (example.file, example.line, text) in seen or not finder.find(example):
            return False
        seen.add((example.file, example.line, text))
        return True

    lines = []
    for example in concordance.examples(forms | small, limit, is_new_pair, REACH_CHARACTERS):
        start = len(example.left)
        marks = sorted([(start, start + len(example.word)), *finder.find(example)])
        lines.append(PairLine(_whole(example), tuple(marks), example.file, example.line))
    return lines


def sought_word(word: Word | Reading) -> str:
    """What `pair_lines` looks for: the lemma or, if another word stands in, the one typed."""
    if isinstance(word, Word):
        return word.lemma
    if not word.fallback:
        return word.word.lemma
    # Of "einen frischen Zwetschgenkuchen", the word that is most like its stand-in.
    return max(
        words_of(word.typed),
        key=lambda own: LCSseq.similarity(own.lower(), word.word.lemma.lower()),
    )


def _forms(model: Model, word: Word | Reading) -> set[str]:
    known, sought = word if isinstance(word, Word) else word.word, sought_word(word)
    reader, lower = model.bundle.reader(known.language), get_language(known.language).lower
    if (
        own := known.id if sought == known.lemma else model.vocabulary.find(sought, known.pos)
    ) >= 0:
        return reader.forms_of(model.vocabulary[own])
    # A compound inflects as its head does. Any other unknown word may take a plural ending.
    heads, sought = set(map(lower, reader.forms_of(known))), lower(sought)
    if head := max(filter(sought.endswith, heads), key=len, default=""):
        forms = {sought.removesuffix(head) + form for form in heads}
    else:
        forms = {sought + ending for ending in _PLURAL_ENDINGS}
    return forms | {form.capitalize() for form in forms}


class _VerbFinder:
    def __init__(self, model: Model, verb: Word | Reading) -> None:
        self.language = language = get_language(model.language)
        # In capitals, "aß" is written ASS.
        self.forms = {
            language.lower(s) for form in _forms(model, verb) for s in (form, form.upper())
        }
        lemma = sought_word(verb)
        particles = [
            particle
            for particle in language.particles
            if lemma.startswith(particle)
            and model.vocabulary.find(lemma.removeprefix(particle), "verb") >= 0
        ]
        self.particle = max(particles, key=len, default="")
        # What is left of each form when the particle stands apart.
        self.stems = {
            form.removeprefix(self.particle)
            for form in self.forms
            if self.particle and form.startswith(self.particle)
        }
        # "put out" is always written apart, and its object may follow.
        self.is_phrasal = model.language == ENGLISH and " " in lemma
        if self.is_phrasal:
            self.particle = lemma.split()[1]
            self.stems = {form.split()[0] for form in self.forms}

    def find(self, example: Example) -> list[Span]:
        """Where the verb stands in the example's whole text; empty if it does not."""
        text = example.left + " " * len(example.word) + example.right
        lower = self.language.lower(text)
        if self.forms.isdisjoint(words := _WORD.findall(lower)) and self.particle not in words:
            return []
        stem = None
        for match in _WORD.finditer(text):
            word = self.language.lower(match[0])
            if self._is_noun(example, match):
                continue
            if word in self.forms:
                return [match.span()]
            if word in self.stems:
                stem = match
            elif stem and word == self.particle and self._belongs_to(stem, example, match):
                return [stem.span(), match.span()]
        return []

    def _is_noun(self, example: Example, match: re.Match[str]) -> bool:
        """ "das Essen" holds no form of essen."""
        capital = self.language.capital_nouns and match[0].istitle()
        return capital and not _OPENS_SENTENCE.search(_whole(example)[: match.start()])

    def _belongs_to(self, stem: re.Match[str], example: Example, match: re.Match[str]) -> bool:
        """A particle closes the clause, and a preposition of the same spelling does not. An
        English one may also stand right after its verb.
        """
        if self.is_phrasal and _whole(example)[stem.end() : match.start()].isspace():
            return True
        following = re.match(r"\s*(\w*)", _whole(example)[match.end() :])
        word = following[1] if following else ""
        joiners = self.language.function_words.conjunctions | self.language.infinitive_markers
        return not word or word in joiners


def _whole(example: Example) -> str:
    return example.left + example.word + example.right
