"""A method says whose arguments are counted, and what they are generalised to."""

from dataclasses import dataclass
from typing import Literal

from verbfit.classes.formulas.base import ClassModel
from verbfit.classes.formulas.clark_weir import ClarkWeir
from verbfit.classes.formulas.resnik import Resnik
from verbfit.classes.formulas.word_to_class import WordToClass
from verbfit.errors import QueryError


@dataclass(frozen=True)
class Method:
    name: str
    title: str
    unit: Literal["word", "class", "sense"]
    # None for the methods that list classes but cannot score a noun.
    model: type[ClassModel] | None
    # What the weight of a class is.
    weight: str
    # Whether its classes are pairs of domain and semantic file, in place of the hierarchy's.
    lists_pairs: bool = False
    # The papers' methods split a noun evenly among its senses.
    weighs_senses: bool = False

    @property
    def short_title(self) -> str:
        """The name in a table: an abbreviation such as "w2c", or else the title."""
        return self.name if "2" in self.name else self.title


METHODS = {
    method.name: method
    for method in (
        Method("weighted", "Weighted senses", "word", None, "share", weighs_senses=True),
        Method("resnik", "Resnik", "word", Resnik, "association"),
        Method("clark-weir", "Clark and Weir", "word", ClarkWeir, "share"),
        Method("w2c", "Word to class", "word", WordToClass, "probability"),
        Method("c2c", "Class to class", "class", WordToClass, "probability"),
        Method("s2c", "Sense to class", "sense", WordToClass, "probability"),
        Method("w2semf", "Word to semantic file", "word", None, "frequency", lists_pairs=True),
        Method("s2semf", "Sense to semantic file", "sense", None, "frequency", lists_pairs=True),
    )
}
DEFAULT_METHOD = "weighted"


def get_method(name: str) -> Method:
    if method := METHODS.get(name.strip().lower()):
        return method
    raise QueryError(f'The method "{name}" is unknown. Use {", ".join(METHODS)}.')


def without_tags(method: Method) -> Method:
    """The nearest method that can do without sense tags."""
    if method.unit != "sense":
        return method
    return METHODS["w2semf" if method.lists_pairs else "w2c"]
