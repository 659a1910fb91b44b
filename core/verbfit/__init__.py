"""How plausible is this noun in this position of this verb? Answered through English."""

from typing import TYPE_CHECKING

from verbfit.arrays import Floats
from verbfit.errors import (
    InputError,
    MissingParserError,
    ModelError,
    QueryError,
    UnknownWordError,
    VerbfitError,
)
from verbfit.languages import get_language
from verbfit.languages.offensive import Mask
from verbfit.loading.bundle import Bundle, open_bundle
from verbfit.model import Model, load, load_from
from verbfit.presets import PAPER, available_presets
from verbfit.reading.reader import Reading, tidy
from verbfit.reading.reading import quoted
from verbfit.relations import CORE_RELATIONS, INDIRECT_OBJECT, OBJECT, SUBJECT, preposition_of
from verbfit.scoring.results import (
    CoArgument,
    Edits,
    Event,
    Part,
    Position,
    Result,
    Score,
    Sense,
    Testimony,
    Translation,
)
from verbfit.scoring.scale import (
    HIGHEST,
    LOWEST,
    MIDDLE,
    NO_SCALE,
    RATING_WORDS,
    UNSURE,
    rating_figure,
    rating_word,
)
from verbfit.scoring.scorer import MAX_K
from verbfit.scoring.sense_lists import NO_SENSES
from verbfit.scoring.sentences import SentenceEvent
from verbfit.sentences.clause import NoClauseError
from verbfit.sentences.marks import with_target_marked
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH, Word

if TYPE_CHECKING:
    from verbfit.classes import load_classes

__all__ = [
    "CORE_RELATIONS",
    "ENGLISH",
    "HIGHEST",
    "INDIRECT_OBJECT",
    "LOWEST",
    "MAX_K",
    "MIDDLE",
    "NO_SCALE",
    "NO_SENSES",
    "OBJECT",
    "PAPER",
    "PARTS_OF_SPEECH",
    "RATING_WORDS",
    "SUBJECT",
    "UNSURE",
    "Bundle",
    "CoArgument",
    "Edits",
    "Event",
    "Floats",
    "InputError",
    "Mask",
    "MissingParserError",
    "Model",
    "ModelError",
    "NoClauseError",
    "Part",
    "Position",
    "QueryError",
    "Reading",
    "Result",
    "Score",
    "Sense",
    "SentenceEvent",
    "Testimony",
    "Translation",
    "UnknownWordError",
    "VerbfitError",
    "Word",
    "available_presets",
    "get_language",
    "load",
    "load_classes",
    "load_from",
    "open_bundle",
    "preposition_of",
    "quoted",
    "rating_figure",
    "rating_word",
    "tidy",
    "with_target_marked",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        """The class-based models are imported on first use, so that scoring starts sooner."""
        if name != "load_classes":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from verbfit.classes import load_classes

        return load_classes
