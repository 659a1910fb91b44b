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
_PLAIN_STEPS = (INFLECTED, CASE_CHANGED, PARTICLE_JOINED, ARTICLE, AUXILIARY, INFINITIVE_MARKER)
ATTACHED = "attached pronoun left out"
_PUNCTUATION = " \"'„“”‚‘’«».,;:!?¡¿\u200c\u200d"


@dataclass(frozen=True)
class Reading:
    typed: str
    word: Word
    # What was undone to reach the lemma, such as "inflected form".
    steps: tuple[str, ...] = ()
    # If another word stands in for the one typed: how the two are related.
    fallback: str | None = None
    # A sentence on what else may have been meant.
    doubt: str = ""
    # Whether a verb was typed as reflexive (sich verlassen, acordarse) or as passive (wurde
    # verhaftet), and the preposition that came with it (warten auf).
    reflexive: bool = False
    passive: bool = False
    preposition: str | None = None

    @property
    def description(self) -> str:
        """How the word was read, in a sentence or two; empty if as the model has it."""
        typed, lemma = tidy(self.typed), self.word.lemma
        how = "; ".join((*self.steps, *filter(None, [self.fallback])))
        said = f'Read "{typed}" as "{lemma}" ({how}).' if how else ""
        if self.fallback:
            said = f'The model cannot judge "{typed}" itself, so "{lemma}" stands in ({how}).'
        return f"{said} {self.doubt}".strip()

    @property
    def is_plain(self) -> bool:
        """Whether the word was read as typed, or as an inflected form and no more."""
        inflection = all(step.startswith(_PLAIN_STEPS) for step in self.steps)
        return inflection and not (self.fallback or self.doubt)


def tidy(typed: str) -> str:
    """As a build spells it, with single spaces and no quotation marks or full stop around it."""
    return " ".join(normalise(typed).replace("\u200b", "").split()).strip(_PUNCTUATION)


def words_of(phrase: str) -> list[str]:
    """Without punctuation: "(sich) freuen auf + Akk." has four."""
    return [word for part in re.split(r"[\s()\[\]+]", phrase) if (word := tidy(part))]
