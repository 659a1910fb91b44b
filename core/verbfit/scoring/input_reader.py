"""What a user types, read as the words and relations that one space can answer for."""

import contextlib
import dataclasses
import itertools
from collections.abc import Callable
from dataclasses import dataclass

from verbfit.errors import UnknownWordError
from verbfit.reading.reader import Reader, Reading
from verbfit.reading.relations import parse_relation
from verbfit.slots import Slots
from verbfit.spaces.base import Space
from verbfit.vocabulary import PARTS_OF_SPEECH


@dataclass(frozen=True, eq=False)
class InputReader:
    space: Space
    slots: Slots
    # The reader of a language, by its code.
    reader_of: Callable[[str], Reader]
    # Whether a related word may stand in for one that is unknown or too rare.
    fallbacks: bool

    def word(self, typed: str, pos: str, *, reverse: bool = False, suggest: bool = True) -> Reading:
        """The word that the user means, or UnknownWordError. `reverse` reads English."""
        space = self.space
        reader = self.reader_of((space.target if reverse else space.source).language)
        limit = space.size(reverse=reverse)
        reading = reader.read(typed, pos, limit=limit, fallbacks=self.fallbacks, suggest=suggest)
        if self.fallbacks and not reverse and not space.translates(reading.word.id):
            for word, name in reader.stand_ins(reading.word.lemma, pos, limit):
                if space.translates(word):
                    both = ", then ".join(dict.fromkeys(filter(None, (reading.fallback, name))))
                    return dataclasses.replace(reading, word=space.source[word], fallback=both)
        return reading

    def search(self, typed: str) -> list[Reading]:
        """Every word of either language that the text can mean, the most literal first."""
        found = []
        for reverse, pos in itertools.product((False, True), PARTS_OF_SPEECH):
            with contextlib.suppress(UnknownWordError):
                found.append(self.word(typed, pos, reverse=reverse, suggest=False))
        return sorted(
            found,
            key=lambda r: (
                bool(r.fallback),
                r.word.lemma != typed.strip(),
                len(r.steps),
                r.word.id,
            ),
        )

    def relation(self, verb: int, typed: str) -> str:
        """The position as the model stores it: "im" is pobj:in, and a personal a is obj."""
        language = self.space.source.language
        return self.slots.stored_relation(verb, self.asked_relation(verb, typed), language)

    def asked_relation(self, verb: int, typed: str) -> str:
        """The position as the user named it, whatever the verb makes of it."""
        return parse_relation(typed, self.space.source.language, self.slots.known_relations(verb))
