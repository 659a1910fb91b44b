"""What an experimenter asks for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral

from verbfit.errors import QueryError
from verbfit.languages.writers import writer_of

THREE_WAY, CROSSED, REVERSAL = LAYOUTS = ("three-way", "crossed", "reversal")
CONCRETENESS, ANIMACY, NOTHING = MATCHES = ("concreteness", "animacy", "nothing")
TYPICAL, UNTYPICAL, IMPOSSIBLE, RELATED = "typical", "untypical", "impossible", "related"
PLAUSIBLE, IMPLAUSIBLE, FILLER = "plausible", "implausible", "filler"
POSSIBLE_CONDITIONS = (TYPICAL, UNTYPICAL, PLAUSIBLE)
# The expected rating of a possible item is 5 or more, and that of an impossible one 3 or less.
LOWEST_POSSIBLE, HIGHEST_IMPOSSIBLE = 5.0, 3.0
MAX_ITEMS, MAX_FILLERS = 300, 200
# Spaces are tried only from their start, or a long run of them would take quadratic time.
_EQUALS = re.compile(r"(?:(?<!\s)\s+)?[\t:=]\s*")


@dataclass(frozen=True)
class DesignRequest:
    # Each is a verb, or a verb with its plausible noun: "trinken" or "trinken=Wein".
    verbs: Sequence[str]
    relation: str = "obj"
    layout: str = THREE_WAY
    per_verb: int = 1
    # How far a noun may be from its item's typical one: on the Zipf scale, and in letters.
    zipf_tolerance: float = 0.3
    length_tolerance: int = 1
    match_gender: bool = True
    match: str = CONCRETENESS
    # Nouns that must not be used, in the order in which they were rejected.
    rejected: Sequence[str] = ()
    seed: int = 0
    # A fourth condition for the three-way layout: impossible, but related to the typical noun.
    related: bool = False
    sentences: bool = False
    # Whether the target has "a" rather than "the".
    indefinite: bool = False
    # Sentences and fillers come with lists in any case.
    lists: bool = False
    fillers: int = 0

    def __post_init__(self) -> None:
        if isinstance(self.verbs, str) or not self.verbs:
            raise QueryError("Give a list of verbs, such as trinken, essen and lesen.")
        if isinstance(self.rejected, str):
            raise QueryError(f'Give the rejected nouns as a list: ["{self.rejected}"].')
        if not all(isinstance(n, Integral) for n in (self.per_verb, self.fillers, self.seed)):
            raise QueryError("per_verb, fillers and seed must be whole numbers.")
        for name, value, offered in (
            ("layout", self.layout, LAYOUTS),
            ("match", self.match, MATCHES),
        ):
            if value not in offered:
                raise QueryError(f'The {name} "{value}" is unknown. Use {" or ".join(offered)}.')
        if not 1 <= (items := len(self.verbs) * self.per_verb) <= MAX_ITEMS:
            raise QueryError(f"That makes {items:,} items. Ask for 1 to {MAX_ITEMS}.")
        if not 0 <= self.fillers <= MAX_FILLERS:
            raise QueryError(f"That is {self.fillers:,} fillers. Ask for 0 to {MAX_FILLERS}.")
        if not all(value >= 0 for value in (self.zipf_tolerance, self.length_tolerance, self.seed)):
            raise QueryError("The tolerances and the seed must be 0 or more.")
        if self.related and self.layout != THREE_WAY:
            raise QueryError(f"Related anomalies belong to the layout {THREE_WAY}.")
        if self.indefinite and not self.sentences:
            raise QueryError("An indefinite article needs sentences. Ask for them too.")

    @property
    def conditions(self) -> tuple[str, ...]:
        if self.layout != THREE_WAY:
            return PLAUSIBLE, IMPLAUSIBLE
        return (TYPICAL, UNTYPICAL, IMPOSSIBLE, *[RELATED] * self.related)

    @property
    def has_lists(self) -> bool:
        return self.lists or self.sentences or self.fillers > 0


def has_sentences(language: str) -> bool:
    return writer_of(language) is not None


def read_verbs(text: str) -> list[str]:
    """A pasted list: entries between commas, semicolons or line breaks.

    A tab or colon stands for "=", as when two columns are copied from a spreadsheet.
    """
    entries = (_EQUALS.sub("=", entry.strip()) for entry in re.split(r"[,;\n]", text))
    return [entry for entry in entries if entry]
