"""What a query for classes returns."""

from dataclasses import dataclass, field

from verbfit.classes.counts.selection import Selection
from verbfit.classes.formulas.methods import Method

# A figure that rests on fewer nouns than this is marked as too thin to trust.
LOW_COUNT = 10


@dataclass(frozen=True)
class VerbSense:
    """A sense of a verb, and the English synset that it is or is linked to."""

    language: str
    verb: str
    number: int
    key: str
    synonyms: tuple[str, ...]
    hypernym: str
    id: int

    @property
    def description(self) -> str:
        return describe(self.synonyms, self.hypernym)


@dataclass(frozen=True)
class Member:
    noun: str
    # Its tokens in the slot, times the share of its senses that lie in the class.
    count: float


@dataclass(frozen=True)
class NounClass:
    """A synset with all below it, or a pair of domain and semantic file."""

    key: str
    words: tuple[str, ...]
    hypernym: str
    weight: float
    # The nouns of the slot that fall in the class, and the most frequent of them.
    count: float
    members: tuple[Member, ...]
    id: int
    # Whether it holds a single noun, which may well have been meant in another sense.
    guessed: bool = False

    @property
    def name(self) -> str:
        return self.members[0].noun if self.guessed else self.words[0]

    @property
    def description(self) -> str:
        if not self.guessed:
            return describe(self.words, self.hypernym)
        guess = "" if self.name == self.words[0] else f": {self.words[0]}?"
        return f"{self.name} (sense unsure{guess})"


@dataclass(frozen=True)
class Profile:
    """The classes that one position of a verb prefers, best first."""

    language: str
    verb: str
    relation: str
    method: Method
    corpus: str
    # None for a method that mixes all senses of the verb.
    sense: VerbSense | None
    classes: tuple[NounClass, ...]
    # The argument tokens behind the classes, then those left out.
    nouns: float
    pronouns: float
    names: float
    not_in_wordnet: float
    # Resnik's preference strength, in bits. None without nouns.
    strength: float | None
    notes: tuple[str, ...]
    selection: Selection = field(repr=False, compare=False)

    @property
    def too_few(self) -> bool:
        return self.nouns < LOW_COUNT

    @property
    def evidence(self) -> str:
        """What the classes rest on, in a sentence or two."""
        counts = {
            "personal pronouns": self.pronouns,
            "names": self.names,
            "nouns not in WordNet": self.not_in_wordnet,
        }
        unused = ", ".join(f"{kind} {format_count(n)}" for kind, n in counts.items() if n >= 0.5)
        strength = (
            "" if self.strength is None else f" Preference strength {self.strength:.2f} bits."
        )
        left_out = f" Left out: {unused}." if unused else ""
        return f"Nouns counted: {format_count(self.nouns)}.{left_out}{strength}"


def describe(words: tuple[str, ...], hypernym: str) -> str:
    """Synonyms and hypernym, as in "contest, competition (social event)"."""
    return ", ".join(words[:3]) + (f" ({hypernym})" if hypernym else "")


def format_count(count: float) -> str:
    """Counts are fractional where a token is split among senses."""
    return f"{count:,.0f}" if count >= 100 else f"{round(count, 1 if count >= 0.1 else 3):g}"
