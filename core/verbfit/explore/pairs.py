"""The sentences of a user's corpus that hold both a verb and a noun.

The text is not parsed, so the noun may stand in any relation to the verb, or in none.
"""

import re
from dataclasses import dataclass

from verbfit.explore.concordance import Concordance, Example
from verbfit.languages import get_language
from verbfit.model import Model
from verbfit.vocabulary import Word

# A German verb can stand a whole clause away from its noun.
REACH_CHARACTERS = 300
_WORD = re.compile(r"\w+")
_OPENS_SENTENCE = re.compile(r"^\W*$|[:„“\"«»]\s*$")

Span = tuple[int, int]


@dataclass(frozen=True)
class PairLine:
    text: str
    # Where the noun and the verb, with its particle, stand in the text: (start, end), in order.
    marks: tuple[Span, ...]
    file: str
    line: int


def pair_lines(
    concordance: Concordance, model: Model, verb: Word, noun: Word, limit: int = 8
) -> list[PairLine]:
    """Up to `limit` sentences with any form of both words, such as "nahm ... teil"."""
    finder = _VerbFinder(model, verb)
    forms = model.bundle.reader(noun.language).forms_of(noun)
    if finder.language.capital_nouns:
        forms = {form for form in forms if not form.islower()}
    lines = {}
    for example in concordance.examples(forms, limit, finder.find, REACH_CHARACTERS):
        text, start = _whole(example), len(example.left)
        marks = sorted([(start, start + len(example.word)), *finder.find(example)])
        lines[example.file, example.line, text] = PairLine(
            text, tuple(marks), example.file, example.line
        )
    return list(lines.values())


class _VerbFinder:
    def __init__(self, model: Model, verb: Word) -> None:
        self.language = language = get_language(verb.language)
        self.forms = set(map(language.lower, model.bundle.reader(verb.language).forms_of(verb)))
        particles = [
            particle
            for particle in language.particles
            if verb.lemma.startswith(particle)
            and model.vocabulary.find(verb.lemma.removeprefix(particle), "verb") >= 0
        ]
        self.particle = max(particles, key=len, default="")
        # What is left of each form when the particle stands apart.
        self.stems = {
            form.removeprefix(self.particle)
            for form in self.forms
            if self.particle and form.startswith(self.particle)
        }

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
            elif stem and word == self.particle and self._closes_clause(example, match):
                return [stem.span(), match.span()]
        return []

    def _is_noun(self, example: Example, match: re.Match[str]) -> bool:
        """ "das Essen" holds no form of essen."""
        capital = self.language.capital_nouns and match[0].istitle()
        return capital and not _OPENS_SENTENCE.search(_whole(example)[: match.start()])

    def _closes_clause(self, example: Example, match: re.Match[str]) -> bool:
        """A particle does, and a preposition of the same spelling does not."""
        following = re.match(r"\s*(\w*)", _whole(example)[match.end() :])
        word = following[1] if following else ""
        joiners = self.language.function_words.conjunctions | self.language.infinitive_markers
        return not word or word in joiners


def _whole(example: Example) -> str:
    return example.left + example.word + example.right
