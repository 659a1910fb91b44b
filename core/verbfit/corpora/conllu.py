"""The sentences of a CoNLL-U file, as lines of ten columns."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from verbfit.corpora.streams import read_blocks
from verbfit.errors import InputError

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
UNSPECIFIED = "_"
RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
# CoNLL-U Plus names its columns, which may be fewer, more or in another order.
PLUS_HEADER = re.compile(r"#\s*global\.columns\s*=")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")


class Line(NamedTuple):
    path: Path
    number: int
    # In the order of COLUMNS.
    fields: list[str]

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.path}, line {self.number}: {problem}")


def read_sentences(path: Path, encoding: str | None = None) -> Iterator[list[Line]]:
    """Words, and ranges such as "im" for "in dem". Empty nodes are left out."""
    sentence: list[Line] = []
    columns: tuple[str, ...] = COLUMNS
    for first, block in read_blocks(path, encoding):
        for number, text in enumerate(unicodedata.normalize("NFC", block).split("\n"), first):
            if not text.strip():
                if sentence:
                    yield sentence
                sentence = []
            elif not text.startswith("#"):
                line = _in_ten_columns(Line(path, number, text.split("\t")), columns)
                if not _EMPTY_NODE.fullmatch(line.fields[0]):
                    sentence.append(line)
            elif header := PLUS_HEADER.match(text):
                columns = tuple(text[header.end() :].upper().split())
                if not {"ID", "FORM"} <= set(columns):
                    raise Line(path, number, []).error("global.columns must name ID and FORM.")
    if sentence:
        yield sentence


def as_written(sentence: list[Line]) -> str:
    tokens, covered = [], 0
    for _, _, (number, form, *_, misc) in sentence:
        if covered:
            covered -= 1
            continue
        if match := RANGE.fullmatch(number):
            covered = max(int(match[2]) - int(match[1]) + 1, 0)
        tokens.append(form if "SpaceAfter=No" in misc else f"{form} ")
    return "".join(tokens).rstrip()


def _in_ten_columns(line: Line, columns: tuple[str, ...]) -> Line:
    if len(line.fields) != len(columns):
        named = "CoNLL-U has" if columns == COLUMNS else "global.columns names"
        fix = "Separate them with tabs"
        if len(line.fields) > 1:
            fix = 'Name the file\'s own columns in a first line "# global.columns = ID FORM ..."'
        raise line.error(f"found {len(line.fields)} columns, but {named} {len(columns)}. {fix}.")
    if columns == COLUMNS:
        return line
    values = dict(zip(columns, line.fields, strict=True))
    return line._replace(fields=[values.get(name, UNSPECIFIED) for name in COLUMNS])
