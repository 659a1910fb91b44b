"""What to build. A recipe and the options of `--language` are two ways to fill in one plan."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from verbfit.corpora.files import find_files
from verbfit.corpora.formats import is_annotated
from verbfit.errors import InputError
from verbfit.languages.tags import base_language
from verbfit.storage.store import shipped_folder
from verbfit.syntax.parser import installed_pipeline
from verbfit.vocabulary import ENGLISH

PARSED_WORDS = 300_000
NO_PARSER = "none"
MAX_GENRES = 12


@dataclass(frozen=True)
class Corpus:
    files: Sequence[Path]
    genre: str
    source: str = ""
    licence: str = ""


@dataclass(frozen=True)
class LanguagePlan:
    corpora: Sequence[Corpus]
    # A spaCy model, if there is one.
    parser: str = ""
    # Parse only this many words, and learn the lemmas of the rest from them. None parses all.
    parsed_words: int | None = None
    # How many of the most frequent words get a vector in the `paper` space.
    words: int = 40_000
    encoding: str | None = None
    treebanks: Sequence[Path] = ()
    triples: Path | None = None
    vectors: Path | None = None
    seeds: Path | None = None
    # Whether simplemma gives the lemmas that no parser or treebank does.
    lemmatise: bool = True

    def __post_init__(self) -> None:
        if not self.files:
            raise InputError("No text is left to read. Give a corpus of running text.")
        for path in (*self.treebanks, self.triples, self.vectors, self.seeds):
            if path and not path.is_file():
                raise InputError(f"{path} is not a file. Check the path.")

    @property
    def files(self) -> list[Path]:
        return [file for corpus in self.corpora for file in corpus.files]

    @property
    def parses_all(self) -> bool:
        return bool(self.parser) and self.parsed_words is None


@dataclass(frozen=True)
class BuildPlan:
    # The folder that the paths in `sections` start from.
    data: Path
    # English comes first, unless `base` gives it.
    languages: dict[str, LanguagePlan]
    # A recipe's tables for optional stages, by name. A stage without one does not run.
    sections: dict[str, Any] = field(default_factory=dict)
    # The model whose English side is used.
    base: Path | None = None
    # Stop at the `paper` lexicon: no tuned space and no maps.
    paper_only: bool = False
    # The recipe's own folder.
    folder: Path = Path()
    # The files among the corpora that are not read, each with the reason.
    left_out: dict[Path, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for code in self.languages:
            if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", code):
                raise InputError(
                    f'"{code}" is not a language code. Use one such as pt, eus or sr-Latn.'
                )

    @property
    def source_languages(self) -> list[str]:
        return [language for language in self.languages if language != ENGLISH]


def plan_language(
    language: str,
    paths: Sequence[Path],
    ignored: Sequence[Path] = (),
    *,
    genres: str | None = None,
    tagger: str | None = None,
    tagged_words: int = PARSED_WORDS,
    base: Path | None = None,
    paper_only: bool = False,
    **settings: Any,
) -> BuildPlan:
    """One language beside a finished English side. `ignored` folders are no part of its text."""
    if language == ENGLISH:
        raise InputError(
            "English is what other languages are translated into. To build it from your own "
            "text, write a recipe."
        )
    if paper_only and settings.get("vectors"):
        raise InputError(
            "--vectors serve only the tuned preset, which --paper-only leaves out. Drop either."
        )
    groups: dict[str, list[Path]] = {}
    seen: set[Path] = set()
    left_out: dict[Path, str] = {}
    for path, genre in zip(paths, _genre_names(genres, len(paths)), strict=True):
        for file in find_files(path, ignored, left_out):
            if file.resolve() in seen:
                left_out[file] = "read already as part of another corpus"
            else:
                groups.setdefault(genre, []).append(file)
                seen.add(file.resolve())
    if not tagger and not any(is_annotated(file, settings.get("encoding")) for file in seen):
        tagger = installed_pipeline(base_language(language))
    corpora = [Corpus(files, genre, "own text") for genre, files in groups.items()]
    parser = "" if tagger == NO_PARSER else tagger or ""
    languages = {language: LanguagePlan(corpora, parser, tagged_words, **settings)}
    return BuildPlan(
        Path(), languages, base=base or shipped_folder(), paper_only=paper_only, left_out=left_out
    )


def read_recipe(path: Path, data: Path | None = None) -> BuildPlan:
    left_out: dict[Path, str] = {}
    try:
        sections = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        own_data = path.parent / sections.pop("data", ".")
        data = data or own_data
        tables = sections.pop("languages")
        codes = sorted(tables, key=lambda code: code != ENGLISH)
        languages = {code: _read_language(data, left_out, **tables[code]) for code in codes}
    except InputError as error:
        raise InputError(f"{path}: {error} Its paths start from --data, here {data}.") from error
    except OSError as error:
        raise InputError(f"Cannot read the recipe {path} ({error.strerror}).") from error
    except KeyError as error:
        raise InputError(f"{path} lacks the key {error}. See assets/recipe.toml.") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is not a valid recipe: {error}") from error
    if ENGLISH not in languages or not languages[ENGLISH].parser:
        raise InputError(f"{path} has no [languages.en] with a parser, which every model needs.")
    return BuildPlan(data, languages, sections, folder=path.parent, left_out=left_out)


def _genre_names(given: str | None, corpora: int) -> list[str]:
    """Never the files' names: genres go into the model, which its maker may pass on."""
    if given is None:
        numbered = [f"corpus {number}" for number in range(1, corpora + 1)]
        return numbered if 1 < corpora <= MAX_GENRES else ["text"] * corpora
    names = [" ".join(name.split()) for name in given.split(",")]
    if len(names) != corpora or not all(name and name.isprintable() for name in names):
        raise InputError(
            f"--genres needs {corpora} names with commas between, one for each corpus."
        )
    return names


def _read_language(data: Path, left_out: dict[Path, str], /, **table: Any) -> LanguagePlan:
    rows = [(find_files(data / r.pop("path"), left_out=left_out), r) for r in table.pop("corpora")]
    corpora = [Corpus(files, **row) for files, row in rows if files]
    treebanks = [data / name for name in table.pop("treebanks", ())]
    files = {key: data / table.pop(key) for key in {"triples", "vectors", "seeds"} & set(table)}
    return LanguagePlan(corpora, treebanks=treebanks, **table | files)
