"""How a typed word was read."""

import re
from dataclasses import dataclass

from verbfit.languages.spelling import normalise
from verbfit.vocabulary import Word

# The steps that undo inflection and nothing else. A step may go on, as in 'article "den" left out'.
INFLECTED = "inflected form"
CASE_CHANGED = "case changed"
PARTICLE_JOINED = "particle joined"
ARTICLE = "article"
AUXILIARY = "auxiliary"
INFINITIVE_MARKER = "infinitive marker"
SENSE = "in the sense"
_PLAIN_STEPS = (
    INFLECTED, CASE_CHANGED, PARTICLE_JOINED, ARTICLE, AUXILIARY, INFINITIVE_MARKER, SENSE
)  # fmt: skip
ATTACHED = "attached pronoun left out"
_QUOTES = "\"'„“”‚‘’«»"
_PUNCTUATION = f" {_QUOTES}.,;:!?¡¿\u200c\u200d"

# How a twin differs from the word that was read: Bär from Bar, Wasser from Waser, and hören from
# gehören, which share the form gehört.
BY_ACCENT, BY_SLIP, SAME_FORM = "accent", "slip", "same form"
# A twin is mentioned if it is at least this likely, relative to the word that was read.
_WORTH_OFFERING = 0.25


@dataclass(frozen=True)
class Twin:
    """Another word that the typed text may mean."""

    word: Word
    kind: str
    # How many times likelier it is than the word that was read.
    odds: float
    # Whether the text would have been read as this word, had a likelier one not displaced it.
    displaced: bool = False


@dataclass(frozen=True)
class Reading:
    typed: str
    word: Word
    # What was undone to reach the lemma, such as "inflected form".
    steps: tuple[str, ...] = ()
    # If another word stands in for the one typed: how the two are related.
    fallback: str | None = None
    # A sentence on why the reading may be wrong.
    doubt: str = ""
    # Whether a verb was typed as reflexive (sich verlassen, acordarse) or as passive (wurde
    # verhaftet).
    reflexive: bool = False
    passive: bool = False
    # The preposition that came with the word: "auf" in "warten auf" and in "auf den Bus".
    preposition: str | None = None
    # The word itself as typed, and the article before it: "Bänke" and "die" in "die alten Bänke".
    form: str = ""
    article: str = ""
    twins: tuple[Twin, ...] = ()
    # If the article or plural rules out some senses of a noun: the rows of those that remain.
    senses: tuple[int, ...] = ()

    @property
    def description(self) -> str:
        """How the word was read, in a sentence or two; empty if as the model has it."""
        if not (self.steps or self.fallback or self.doubt or self.twins):
            return ""
        typed, lemma = tidy(self.typed), self.word.lemma
        how = "; ".join((*self.steps, *filter(None, [self.fallback])))
        said = f'Read "{typed}" as "{lemma}" ({how}).' if how else ""
        if self.fallback:
            said = f'The model cannot judge "{typed}" itself, so "{lemma}" stands in ({how}).'
        return " ".join(filter(None, (said, self.doubt, self._on_twins())))

    @property
    def is_plain(self) -> bool:
        """Whether the word was read as typed, or as an inflected form and no more."""
        inflection = all(step.startswith(_PLAIN_STEPS) for step in self.steps)
        return inflection and not (self.fallback or self.is_doubtful)

    @property
    def is_doubtful(self) -> bool:
        """Whether the user should check that this is the word that she meant."""
        return bool(self.doubt or self._likelier())

    @property
    def alternatives(self) -> dict[str, str]:
        """The lemmas of the twins worth offering, each with the text to type for it."""
        offered = (t for t in self.twins if t.displaced or t.odds >= _WORTH_OFFERING)
        return {twin.word.lemma: self._text_for(twin) for twin in offered}

    def _text_for(self, twin: Twin) -> str:
        if twin.displaced and twin.kind != SAME_FORM:
            return quoted(twin.word.lemma)
        # Keep the rest of a phrase, such as "sich" or "auf".
        form = rf"\b{re.escape(self.form)}\b"
        text, found = re.subn(form, lambda _: twin.word.lemma, tidy(self.typed), flags=re.I)
        return text if found and self.form != twin.word.lemma else twin.word.lemma

    def _likelier(self) -> list[str]:
        return [twin.word.lemma for twin in self.twins if twin.odds > 1]

    def _on_twins(self) -> str:
        if likelier := self._likelier():
            return f'Did you mean {" or ".join(likelier)}, not "{self.word.lemma}"?'
        return " ".join(
            f"For {lemma} itself, type it in quotation marks."
            if is_quoted(text)
            else f'It could also be "{lemma}".'
            for lemma, text in self.alternatives.items()
        )


def quoted(lemma: str) -> str:
    """The text that is read as exactly this lemma, however likely its twins are."""
    return f'"{lemma}"'


def is_quoted(typed: str) -> bool:
    text = typed.strip()
    return len(text) > 2 and text[0] in _QUOTES and text[-1] in _QUOTES


def tidy(typed: str) -> str:
    """As a build spells it, with single spaces and no quotation marks or full stop around it."""
    return " ".join(normalise(typed).replace("\u200b", "").split()).strip(_PUNCTUATION)


def words_of(phrase: str) -> list[str]:
    """Without punctuation: "(sich) freuen auf + Akk." has four."""
    return [word for part in re.split(r"[\s()\[\]+]", phrase) if (word := tidy(part))]
