"""What the library returns: a plausibility, and every step that led to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from verbfit.arrays import Floats, Ints
from verbfit.reading.reader import Reading
from verbfit.scoring.scale import rating_figure
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH, Vocabulary


@dataclass(frozen=True)
class Translation:
    word: str
    similarity: float
    pos: str
    frequency: int
    id: int
    # In a result: the share of the score that rests on this translation.
    weight: float = 0.0


@dataclass(frozen=True)
class Sense:
    """One meaning of a noun, as the corpus suggests it."""

    translations: tuple[Translation, ...]
    # Words that occur around the noun in this sense, and its estimated share of the noun's uses.
    collocates: tuple[str, ...]
    share: float
    # Nouns of the same language that stand in for it; empty for a noun with one sense.
    relatives: tuple[str, ...] = ()
    # "Masc", "Fem" or "Neut" if gender sets the sense apart, as in der and das Tau.
    gender: str = ""
    # Set only in a Result: the chance of this sense in the slot, and whether it is the one scored.
    weight: float = 0.0
    chosen: bool = False

    @property
    def name(self) -> str:
        """The first translation, by which `Edits(sense=...)` asks for the sense."""
        return self.translations[0].word if self.translations else ""


@dataclass(frozen=True)
class Position:
    """An argument position of an English verb, as a candidate for the source position."""

    verb: str
    relation: str
    # The mapping score, or NaN. Under `tuned` it is a chance, and those of one verb add up to 1.
    score: float
    # The position's share of the verb's argument tokens, and its own number of tokens.
    share: float
    tokens: int
    # False for a position too rare to be chosen: under 10% in `paper`.
    eligible: bool
    # Whether the model uses this position of this verb, or uses it most.
    chosen: bool


@dataclass(frozen=True)
class Part:
    """A triple that was consulted, such as (drink, obj, juice) for (trinken, obj, Saft).

    `plausibility` is the score had it answered alone for its language. The weights of all parts
    add up to 1, and their contributions to the score.
    """

    language: str
    verb: str
    relation: str
    noun: str
    weight: float
    plausibility: float

    @property
    def contribution(self) -> float:
        return self.weight * self.plausibility


@dataclass(frozen=True)
class Testimony:
    """One source of evidence, such as the English corpus, and what it adds to the plausibility."""

    name: str
    contribution: float


@dataclass(frozen=True)
class Evidence:
    """A noun that the corpus has in a slot consulted (wine, for Saft), and what it adds."""

    word: str
    language: str
    frequency: int
    # Times seen in those slots.
    count: int
    similarity: float
    contribution: float


@dataclass(frozen=True)
class Score:
    """A raw score, the rating that it leads one to expect, and its percentile among common nouns
    in the same slot.
    """

    plausibility: float
    expected_rating: float | None
    percentile: float


@dataclass(frozen=True)
class Edits:
    """What if: choices that replace the model's. All words are English."""

    noun: str | None = None
    drop_verbs: tuple[str, ...] = ()
    add_verbs: tuple[str, ...] = ()
    position: str | None = None
    # One of the noun's senses, by any of its translations. It holds in both languages.
    sense: str | None = None


@dataclass(frozen=True)
class CoArgument:
    """Another argument of the same event, and what it adds to this one's plausibility."""

    relation: str
    noun: str
    # The cosine of the two nouns' English translations.
    relatedness: float
    # Whether the two would fit clearly better if swapped, and what that takes off the score.
    wrong_way_round: bool
    adds: float
    # The English words that lie nearest to both.
    links: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Result:
    language: str
    preset: str
    k: int
    mapping: bool
    verb: Reading
    relation: str
    noun: Reading
    # From 1 to 7, and a word for it such as "implausible"; None if the model has no scale.
    expected_rating: float | None
    rating_word: str | None
    # If that word is "unsure", the reason; else "".
    unsure_because: str
    # Whether the score rests on little: few head words, a rare word, or a stand-in.
    thin_evidence: bool
    # How often the triple occurs in each corpus, by language code. For "en" it is the count of the
    # translation that weighs most: (drink, obj, juice) for (trinken, obj, Saft).
    seen: dict[str, int]
    plausibility: float
    # What each source of evidence adds to the plausibility. One that adds 0 is left out.
    witnesses: tuple[Testimony, ...]
    # The nouns that the English language model expects in the English slot that weighs most.
    expected_nouns: tuple[str, ...]
    # How many different nouns the corpus has in the slot that was asked about.
    seen_heads: int
    # Empty for a noun with one sense. The translations are those of the chosen sense.
    senses: tuple[Sense, ...]
    noun_translations: tuple[Translation, ...]
    verb_translations: tuple[Translation, ...]
    positions: tuple[Position, ...]
    parts: tuple[Part, ...]
    # The nouns seen in the consulted slots that add most to the plausibility. `other_evidence` is
    # the rest of it, which under `tuned` includes all that speaks against the noun.
    evidence: tuple[Evidence, ...]
    other_evidence: float
    # Fallbacks taken and other things that a reader should know, in plain sentences.
    notes: tuple[str, ...]
    # The lines of the user's lexicon that changed this score, such as "Ampel → signal".
    corrections: tuple[str, ...]
    # How many in a hundred common nouns score lower in this slot.
    percentile: float
    # The score with the position mapped (Eq. 6), and kept as it is (Eq. 5). One of them is the
    # result's own; the other may be None, if English lacks that position.
    with_mapping: Score | None
    without_mapping: Score | None
    # In an event. `plausibility` and the rating include what these add; `percentile` does not.
    co_arguments: tuple[CoArgument, ...] = ()

    def __repr__(self) -> str:
        return _repr(self, f"{self.verb.word.lemma} {self.relation} {self.noun.word.lemma}")

    def _repr_html_(self) -> str:
        """A notebook shows this."""
        return _html_table([self], self.notes)

    @property
    def slot_fit(self) -> float:
        """The plausibility without the effect of an event's other arguments.

        The contributions of `parts` add up to this.
        """
        return self.plausibility - sum(other.adds for other in self.co_arguments)


@dataclass(frozen=True, repr=False)
class Event:
    """A verb scored with all its arguments: "Der Bäcker trinkt das Brot".

    The rating says whether the event is possible. Under `tuned`, one bad argument is enough to make
    it implausible. Under `paper`, the score is the mean of the arguments' scores.
    """

    verb: Reading
    # By their relations as they were given.
    arguments: dict[str, Result]
    plausibility: float
    expected_rating: float | None
    rating_word: str | None
    unsure_because: str
    # From 1 to 7, how expected the nouns are given each other. None if the model has no scale.
    typicality: float | None
    thin_evidence: bool
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        nouns = (
            f"{result.relation} {result.noun.word.lemma}" for result in self.arguments.values()
        )
        return _repr(self, ", ".join([self.verb.word.lemma, *nouns]))

    def _repr_html_(self) -> str:
        """A notebook shows this."""
        return _html_table(self.arguments.values(), [f"The event: {_verdict(self)}.", *self.notes])


def _verdict(scored: Result | Event) -> str:
    if scored.expected_rating is None:
        return f"plausibility {scored.plausibility:.3f}"
    return f"{rating_figure(scored.expected_rating)} of 7, {scored.rating_word}"


def _repr(scored: Result | Event, words: str) -> str:
    return f"<{type(scored).__name__} {words}: {_verdict(scored)}>"


def _html_table(results: Iterable[Result], notes: Iterable[str]) -> str:
    import html

    def row(tag: str, *cells: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"

    rows = [row("th", "verb", "relation", "noun", "verdict", "in English", "preset")]
    for result in results:
        words = result.verb.word.lemma, result.relation, result.noun.word.lemma
        english = [f"{p.verb} {p.relation} {p.noun}" for p in result.parts if p.language == ENGLISH]
        rows.append(row("td", *words, _verdict(result), "".join(english[:1]), result.preset))
    said = html.escape(" ".join(notes))
    return f"<table>{''.join(rows)}</table>" + (f"<p>{said}</p>" if said else "")


def translations(
    vocabulary: Vocabulary,
    ids: Ints,
    similarities: Floats,
    weights: Mapping[int, float] | None = None,
) -> list[Translation]:
    lemmas, weights = vocabulary.lemmas, weights or {}
    columns = ids, similarities, vocabulary.pos_codes[ids], vocabulary.frequencies[ids]
    return [
        Translation(lemmas[i], similarity, PARTS_OF_SPEECH[pos], frequency, i, weights.get(i, 0.0))
        for i, similarity, pos, frequency in zip(*(c.tolist() for c in columns), strict=True)
        if i >= 0
    ]
