"""What an experimenter asks for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from verbfit.errors import QueryError

THREE_WAY, CROSSED, REVERSAL = LAYOUTS = ("three-way", "crossed", "reversal")
CONCRETENESS, ANIMACY = MATCHES = ("concreteness", "animacy")
PLAUSIBLE, BORDERLINE, IMPLAUSIBLE = "plausible", "borderline", "implausible"
# The expected ratings that a condition's items have.
BANDS = {PLAUSIBLE: (5.0, 7.0), BORDERLINE: (3.3, 4.7), IMPLAUSIBLE: (1.0, 3.0)}
MAX_ITEMS = 300
# Spaces are tried only from their start, or a long run of them would take quadratic time.
_EQUALS = re.compile(r"(?:(?<!\s)\s+)?[\t:=]\s*")


@dataclass(frozen=True)
class DesignRequest:
    # Each is a verb, or a verb with its plausible noun: "trinken" or "trinken=Wein".
    verbs: Sequence[str]
    relation: str = "obj"
    layout: str = THREE_WAY
    per_verb: int = 1
    # How far a noun may be from its item's plausible one: on the Zipf scale, and in letters.
    zipf_tolerance: float = 0.3
    length_tolerance: int = 1
    match_gender: bool = True
    match: str = CONCRETENESS
    # Nouns that must not be used.
    rejected: Sequence[str] = ()
    seed: int = 0

    def __post_init__(self) -> None:
        if isinstance(self.verbs, str) or not self.verbs:
            raise QueryError("Give a list of verbs, such as trinken, essen and lesen.")
        for name, value, offered in (
            ("layout", self.layout, LAYOUTS),
            ("match", self.match, MATCHES),
        ):
            if value not in offered:
                raise QueryError(f'The {name} "{value}" is unknown. Use {" or ".join(offered)}.')
        if not 1 <= (items := len(self.verbs) * self.per_verb) <= MAX_ITEMS:
            raise QueryError(f"That makes {items:,} items. Ask for 1 to {MAX_ITEMS}.")
        if not all(value >= 0 for value in (self.zipf_tolerance, self.length_tolerance, self.seed)):
            raise QueryError("The tolerances and the seed must be 0 or more.")


def read_verbs(text: str) -> list[str]:
    """A pasted list: entries between commas, semicolons or line breaks.

    A tab or colon stands for "=", as when two columns are copied from a spreadsheet.
    """
    entries = (_EQUALS.sub("=", entry.strip()) for entry in re.split(r"[,;\n]", text))
    return [entry for entry in entries if entry]
