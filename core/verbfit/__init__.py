"""How plausible is this noun in this position of this verb? Answered through English."""

from typing import TYPE_CHECKING

from verbfit.errors import InputError, ModelError, QueryError, UnknownWordError, VerbfitError
from verbfit.model import Model, load
from verbfit.scoring.results import Edits, Result

if TYPE_CHECKING:
    from verbfit.classes import load_classes

__all__ = [
    "Edits",
    "InputError",
    "Model",
    "ModelError",
    "QueryError",
    "Result",
    "UnknownWordError",
    "VerbfitError",
    "load",
    "load_classes",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        """The class-based models are imported on first use, so that scoring starts sooner."""
        if name != "load_classes":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from verbfit.classes import load_classes

        return load_classes
