"""Which of spaCy's models reads typed sentences."""

import functools
from importlib.util import find_spec
from pathlib import Path

from verbfit.errors import MissingParserError, QueryError
from verbfit.languages import get_language
from verbfit.languages.parsing import GRAMMARS
from verbfit.languages.tags import base_language
from verbfit.syntax.parser import model_location

# The most accurate first. The install command names the middle one, a tenth of the largest.
_SIZES = ("lg", "md", "sm")
# As the extra "sentences" has it. This works wherever verbfit itself was installed from.
_INSTALL_SPACY = 'pip install "spacy>=3.8,<3.9"'


@functools.cache
def best_parser(language: str) -> str:
    """The name of the language's most accurate installed model. This does not load spaCy."""
    grammar = GRAMMARS.get(base_language(language))
    if grammar is None:
        raise QueryError(
            f'Sentences cannot be read in language "{language}", only in {", ".join(GRAMMARS)}. '
            "Give the verb and its arguments instead."
        )
    names = [f"{grammar.parser_family}_{size}" for size in _SIZES]
    found = [name for name in names if isinstance(model_location(name), Path) or find_spec(name)]
    steps = [] if find_spec("spacy") else [_INSTALL_SPACY]
    steps += [] if found else [f"python -m spacy download {names[1]}"]
    if steps:
        raise MissingParserError(get_language(language).name, " && ".join(steps))
    return found[0]
