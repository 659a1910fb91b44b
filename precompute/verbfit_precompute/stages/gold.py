"""The gold standards that a recipe's [evaluation.LANGUAGE] tables name."""

import zlib
from dataclasses import dataclass, fields
from pathlib import Path

import pandas as pd

from verbfit.errors import InputError
from verbfit.tables import Layout, pool_ratings, read_items, read_rows
from verbfit_precompute.engine.cache import checksums
from verbfit_precompute.plan import BuildPlan

_TEST_WORDS = Layout(("word", "pos"))
_POSITIONS = Layout(("verb", "relation", "english_verb", "english_relation", "shifted"))
# By kind, which is how a file's name ends: de-pairs.tsv.
_TEST_SETS = {
    "pairs": ("relation", "good", "bad", "kind"),
    "events": ("agent", "typical", "untypical_agent", "untypical", "related", "unrelated"),
    "reversals": ("agent", "patient"),
    "valency": ("relation", "noun", "possible"),
    "senses": ("relation", "noun", "translations", "sense"),
    "verbs": ("relation", "noun", "translations"),
    "positions": ("relation", "english_verb", "english_relation", "shifted"),
}


@dataclass(frozen=True)
class Gold:
    """One language's files. Each kind is optional."""

    ratings: tuple[Path, ...] = ()
    # The scale, which is part of the model, is not fitted on these: their licence forbids it.
    restricted_ratings: tuple[Path, ...] = ()
    # Sets whose triples a model translated from English, and whose ratings are the English ones.
    translated_ratings: tuple[Path, ...] = ()
    dictionary: Path | None = None
    test_words: Path | None = None
    positions: Path | None = None
    # A small source of head words for the mapping, to set against the large automatic parse.
    treebank: Path | None = None
    # Treebanks whose triples show how well those from automatic parses are extracted.
    parses: tuple[Path, ...] = ()
    # Model-labelled sets. They lie beside the recipe, not in the data folder.
    test_sets: tuple[Path, ...] = ()

    @property
    def rating_sets(self) -> tuple[Path, ...]:
        return self.ratings + self.restricted_ratings + self.translated_ratings

    def read_ratings(self) -> dict[str, pd.DataFrame]:
        """By the set's name, with `translated` on every row."""
        sets = {}
        for path in self.rating_sets:
            items = read_items(path)
            if "rating" not in items:
                raise InputError(f'{path} has no column headed "rating", so it cannot evaluate.')
            translated = path in self.translated_ratings
            sets[path.name.split(".")[0]] = pool_ratings(items).assign(translated=translated)
        return sets

    def checksums(self) -> dict[str, list[tuple[str, str]]]:
        return {
            kind: checksums(paths if isinstance(paths, tuple) else [paths])
            for kind, paths in vars(self).items()
        }

    def read_test_sets(self) -> dict[str, pd.DataFrame]:
        """By their kind."""
        return {
            kind: read_rows(path, Layout(("verb", *columns, "half")))
            for kind, columns in _TEST_SETS.items()
            for path in self.test_sets
            if _kind(path) == kind
        }

    def read_test_words(self) -> pd.DataFrame | None:
        return read_rows(self.test_words, _TEST_WORDS) if self.test_words else None


def is_held_out(verb: str) -> bool:
    """Half of all verbs, as a file writes them. No setting is chosen on their items."""
    return zlib.crc32(verb.encode()) % 2 == 1


def read_positions(path: Path) -> pd.DataFrame:
    return read_rows(path, _POSITIONS)


def find_gold(plan: BuildPlan, language: str) -> Gold:
    tables = plan.sections.get("evaluation", {})
    for code, table in tables.items():
        if not isinstance(table, dict):
            raise InputError(
                f'The recipe\'s [evaluation] has the key "{code}". Put it under a language, as in '
                "[evaluation.de]."
            )
    table, place = tables.get(language, {}), f"The recipe's [evaluation.{language}]"
    kinds = {field.name: field.default for field in fields(Gold)}

    def file(key: str, name: object) -> Path:
        path = (plan.folder if key == "test_sets" else plan.data) / str(name)
        if key == "test_sets" and _kind(path) not in _TEST_SETS:
            endings = ", ".join(f"-{kind}" for kind in _TEST_SETS)
            raise InputError(f"{place} names the test set {name}. End its name in {endings}.")
        if not path.is_file():
            raise InputError(f"{place} names {path}, which does not exist. Check --data.")
        return path

    for key, value in table.items():
        if key not in kinds:
            raise InputError(f'{place} has the unknown key "{key}". Use {", ".join(kinds)}.')
        if isinstance(value, list) != (kinds[key] == ()):
            wanted = "one path" if isinstance(value, list) else "a list of paths"
            raise InputError(f"{place} must give {key} as {wanted}.")
    lists = {
        key: tuple(file(key, name) for name in value)
        for key, value in table.items()
        if kinds[key] == ()
    }
    files = {key: file(key, value) for key, value in table.items() if key not in lists}
    return Gold(**lists, **files)  # type: ignore[arg-type]


def _kind(path: Path) -> str:
    return path.name.split(".")[0].rpartition("-")[2]
