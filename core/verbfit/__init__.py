"""How plausible is this noun in this position of this verb? Answered through English."""

from verbfit.errors import InputError, ModelError, QueryError, UnknownWordError, VerbfitError
from verbfit.model import Model, load
from verbfit.results import Edits, Result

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
]
