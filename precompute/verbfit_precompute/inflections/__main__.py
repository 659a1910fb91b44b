"""Writes a language's tables in assets/inflections, for the words of the shipped model."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from verbfit.languages.inflections import Noun, Verb, table_path
from verbfit.loading.bundle import open_bundle
from verbfit.reading.forms import Forms
from verbfit.storage import part_names
from verbfit_precompute.inflections.de import GermanInflector
from verbfit_precompute.inflections.en import EnglishInflector
from verbfit_precompute.inflections.es import SpanishInflector

_FINDERS: dict[str, type[GermanInflector | SpanishInflector | EnglishInflector]] = {
    "de": GermanInflector,
    "es": SpanishInflector,
    "en": EnglishInflector,
}
# Rarer words are no stimuli, and the corpus shows few of their forms.
_WORDS = 40_000


def write_tables(language: str, paths: Iterable[Path]) -> None:
    bundle = open_bundle(None)
    vocabulary = bundle.language(language).vocabulary()
    forms = Forms.from_arrays(bundle.store.read(part_names.forms(language)))
    lemmas = vocabulary.lemmas
    verbs = {lemmas[i]: forms.all_of(i, lemmas[i]) for i in vocabulary.ids("verb", _WORDS).tolist()}
    nouns = [lemmas[i] for i in vocabulary.ids("noun", _WORDS).tolist()]
    finder = _FINDERS[language](paths, verbs)
    _write(table_path(language, "nouns"), Noun._fields, map(finder.noun, sorted(nouns)))
    _write(table_path(language, "verbs"), Verb._fields, map(finder.verb, sorted(verbs)))


def _write(path: Path, header: tuple[str, ...], rows: Iterable[tuple[str, ...] | None]) -> None:
    lines = ("\t".join(row) + "\n" for row in (header, *rows) if row)
    path.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=_FINDERS)
    parser.add_argument("corpora", nargs="+", type=Path, help="files of plain text")
    options = parser.parse_args()
    write_tables(options.language, options.corpora)
