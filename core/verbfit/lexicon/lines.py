"""A lexicon as its owner wrote it: words, not yet looked up in any model."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from verbfit.languages import get_language
from verbfit.scoring.results import Edits, Result
from verbfit.vocabulary import ENGLISH

if TYPE_CHECKING:
    import pandas as pd


class Correction(NamedTuple):
    """One line of a lexicon. Only `source`, and `target` or `english_relation`, must be given.

    Correction("Ampel", "signal")                                   a word's translation
    Correction("subir", "upload", noun="foto")                      a verb's, with one noun
    Correction("warten", relation="auf", english_relation="for")    a position's counterpart
    """

    source: str
    target: str = ""
    pos: str = ""
    noun: str = ""
    relation: str = ""
    english_relation: str = ""
    # Empty for a line that holds in whatever language it is loaded for.
    language: str = ""

    def __str__(self) -> str:
        """ "subir with foto → upload"."""
        own = self.source, self.relation, self.noun and f"with {self.noun}"
        english = self.target, self.english_relation
        return " → ".join(" ".join(filter(None, side)) for side in (own, english))

    def replaces(self, other: "Correction") -> bool:
        """Whether both answer the same question, such as what subir means with foto."""
        question = other._replace(target=self.target, english_relation=self.english_relation)
        question = question._replace(pos=other.pos or self.pos)
        return question == self and bool(self.target) >= bool(other.target)


@dataclass(frozen=True)
class Lexicon:
    lines: tuple[Correction, ...] = ()
    name: str = "unnamed table"
    # What its reader has to say, such as which encoding was guessed.
    notes: tuple[str, ...] = field(default=(), compare=False)

    def __len__(self) -> int:
        return len(self.lines)

    def __repr__(self) -> str:
        return f"Lexicon({self.name!r}, {len(self)} lines)"

    def __hash__(self) -> int:
        return hash(self.checksum)

    @cached_property
    def checksum(self) -> str:
        return hashlib.sha256(repr(self.lines).encode()).hexdigest()

    @property
    def label(self) -> str:
        """What an export calls it: "mine.csv 5f0c2e9a"."""
        return f"{self.name} {self.checksum[:8]}"

    def in_language(self, language: str) -> "Lexicon":
        names = "", language.lower(), get_language(language).name.lower()
        lines = (line for line in self.lines if line.language.lower() in names)
        return replace(self, lines=tuple(lines))

    def with_lines(self, lines: Iterable[Correction]) -> "Lexicon":
        """New lines take the place of the old ones that answer the same question."""
        new: dict[str, list[Correction]] = {}
        for line in (added := dict.fromkeys(lines)):
            new.setdefault(line.source, []).append(line)
        kept = [
            old
            for old in self.lines
            if not any(line.replaces(old) for line in new.get(old.source, ()))
        ]
        return replace(self, lines=(*kept, *added))

    def without(self, line: Correction) -> "Lexicon":
        return replace(self, lines=tuple(other for other in self.lines if other != line))

    def to_frame(self) -> "pd.DataFrame":
        """The table that `read_lexicon` reads."""
        import pandas as pd

        return pd.DataFrame(list(self.lines), columns=list(Correction._fields), dtype=str)


def corrections_for(edited: Result, edits: Edits) -> list[Correction]:
    """The lines that keep what these edits chose. `edited` is the result that they gave.

    A noun's translation is kept for every verb, and a verb's only for this noun. A forced sense
    makes no line: the noun has its other senses elsewhere.
    """
    if edited.language == ENGLISH:
        return []
    verb, noun = edited.verb.word.lemma, edited.noun.word.lemma
    lines = []
    if edits.noun:
        lines.append(Correction(noun, edited.noun_translations[0].word, "noun"))
    if edits.add_verbs or edits.drop_verbs:
        heaviest = max(edited.verb_translations, key=lambda translation: translation.weight)
        english = [word.strip() for word in edits.add_verbs] or [heaviest.word]
        lines += [Correction(verb, word, "verb", noun) for word in english]
    if edits.position:
        lines.append(Correction(verb, "", "verb", "", edited.relation, edits.position))
    return [line._replace(language=edited.language) for line in lines]
