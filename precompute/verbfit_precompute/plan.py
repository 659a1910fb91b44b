"""A recipe says which corpora a model is built from, and with which settings."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from verbfit.errors import InputError
from verbfit.vocabulary import ENGLISH


@dataclass(frozen=True)
class Corpus:
    path: str
    genre: str
    source: str = ""
    licence: str = ""


@dataclass(frozen=True)
class LanguagePlan:
    parser: str
    corpora: tuple[Corpus, ...]
    # How many of the most frequent words get a vector in the `paper` space.
    words: int = 40_000
    # Parse only about this many words, and take the lemmas of the rest from that sample.
    parsed_words: int | None = None


@dataclass(frozen=True)
class BuildPlan:
    # The folder that the recipe's paths start from.
    data: Path
    languages: dict[str, LanguagePlan]
    # The tables of optional stages, by name. A stage without one does not run.
    sections: dict[str, Any] = field(default_factory=dict)

    @property
    def source_languages(self) -> list[str]:
        return [language for language in self.languages if language != ENGLISH]


def read_recipe(path: Path, data: Path | None = None) -> BuildPlan:
    try:
        sections = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        recipe_data = path.parent / sections.pop("data", ".")
        languages = {
            code: LanguagePlan(**table | {"corpora": tuple(Corpus(**c) for c in table["corpora"])})
            for code, table in sections.pop("languages").items()
        }
    except OSError as error:
        raise InputError(f"Cannot read the recipe {path} ({error.strerror}).") from error
    except KeyError as error:
        raise InputError(f"{path} lacks the key {error}. See assets/recipe.toml.") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is not a valid recipe: {error}") from error
    if ENGLISH not in languages:
        raise InputError(f"{path} has no [languages.en] table, and every model needs English.")
    recipe = BuildPlan(data or recipe_data, languages, sections)
    for corpus in (corpus for language in languages.values() for corpus in language.corpora):
        if not (recipe.data / corpus.path).is_file():
            raise InputError(
                f"{path}: the corpus {recipe.data / corpus.path} does not exist. "
                "Give the folder that holds the corpora with --data."
            )
    return recipe
