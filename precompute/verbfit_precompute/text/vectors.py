"""Pretrained word vectors: word2vec's text and binary formats, fastText's .vec, and GloVe's."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

import numpy as np

from verbfit.arrays import Floats
from verbfit.errors import InputError
from verbfit.texts.streams import open_bytes, read_blocks
from verbfit.vocabulary import Vocabulary

MAX_DIMENSIONS = 4_096
_MAX_WORD_BYTES = 10_000
_FASTTEXT_MODEL = (793712314).to_bytes(4, "little")
_HEADER = re.compile(r"\s*([0-9]{1,12})\s+([0-9]{1,12})\s*")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")

# A word, and a function that gives its vector, so that unwanted words cost no parsing.
Entry = tuple[str, Callable[[], Floats]]


def check_vectors(path: Path) -> None:
    """Read the first entries, so that a wrong file is refused before the corpus is counted."""
    for _, parse in islice(_entries(path), 100):
        parse()


def read_vectors(path: Path, vocabulary: Vocabulary) -> Floats:
    """A row for each word, zero if the file lacks it. Its own spelling beats one in other case."""
    lemmas = set(vocabulary.lemmas)
    lowered = {lemma.lower() for lemma in lemmas}
    exact: dict[str, Floats] = {}
    folded: dict[str, Floats] = {}
    for written, parse in _entries(path):
        word = unicodedata.normalize("NFC", written)
        if word in lemmas and word not in exact:
            exact[word] = parse()
        if word.lower() in lowered and word.lower() not in folded:
            folded[word.lower()] = exact[word] if word in exact else parse()
    if not folded:
        raise InputError(
            f"{path} has no word of the corpus, such as {', '.join(vocabulary.lemmas[:3])}. "
            "Give vectors of the corpus's language."
        )
    zeros = np.zeros_like(next(iter(folded.values())))
    return np.array([exact.get(w, folded.get(w.lower(), zeros)) for w in vocabulary.lemmas])


def _entries(path: Path) -> Iterator[Entry]:
    with open_bytes(path) as file:
        first = file.readline(100)
        if first.startswith(_FASTTEXT_MODEL):
            raise InputError(f"{path} is a whole fastText model. Give its .vec file instead.")
        header = _HEADER.fullmatch(first.decode("latin-1"))
        binary = header is not None and _CONTROL.search(file.read(4096)) is not None
    return _binary_entries(path) if binary else _text_entries(path)


def _text_entries(path: Path) -> Iterator[Entry]:
    with closing(read_blocks(path)) as blocks:
        numbered = (enumerate(block.text.split("\n"), block.line) for block in blocks)
        lines = ((number, text) for number, text in chain.from_iterable(numbered) if text.strip())
        number, text = next(lines, (1, ""))
        promised = None
        if header := _HEADER.fullmatch(text):
            promised, size = map(int, header.groups())
        else:
            size, lines = len(text.split()) - 1, chain([(number, text)], lines)  # type: ignore[assignment]
        _check_size(size, f"{path}, line {number}")
        found = 0
        for number, text in lines:
            found += 1
            word, _, numbers = text.replace("\t", " ").lstrip(" ").partition(" ")
            yield word, partial(_parse, numbers, size, f"{path}, line {number}")
    if promised not in (None, found):
        raise InputError(
            f"{path}, line 1 announces {promised:,} words, but {found:,} follow. "
            "Copy the file again, or correct that line."
        )


def _binary_entries(path: Path) -> Iterator[Entry]:
    with open_bytes(path) as file:
        promised, size = map(int, file.readline(100).decode("latin-1").split())
        _check_size(size, f"{path}, line 1")
        for number in range(1, promised + 1):
            word, data = _binary_word(file), file.read(4 * size)
            place = f"{path}, word {number:,}"
            if len(data) < 4 * size:
                raise InputError(f"{place}: the file ends early. Copy it again.")
            yield word, partial(_finite, np.frombuffer(data, "<f4"), place)


def _binary_word(file: BinaryIO) -> str:
    letters = bytearray()
    while (letter := file.read(1)) not in (b" ", b"") and len(letters) < _MAX_WORD_BYTES:
        letters += letter
    # word2vec cuts long words at a byte, which may lie inside a letter.
    return letters.lstrip(b"\n").decode(errors="replace")


def _check_size(size: int, place: str) -> None:
    if not 1 <= size <= MAX_DIMENSIONS:
        raise InputError(
            f"{place}: expected a word and 1 to {MAX_DIMENSIONS:,} numbers, or the counts of words "
            "and dimensions. Give vectors in word2vec's format, or fastText's .vec file."
        )


def _parse(numbers: str, size: int, place: str) -> Floats:
    cells = numbers.split()
    if len(cells) != size:
        raise InputError(
            f"{place}: {len(cells)} values follow the word, but the vectors have {size}. "
            "Give one word without spaces and its numbers on each line."
        )
    try:
        return _finite(np.array(cells, float), place)
    except ValueError as error:
        raise InputError(f"{place}: {error}. Write numbers such as -0.25.") from error


def _finite(vector: Floats, place: str) -> Floats:
    if not (np.abs(vector) < 1e15).all():
        raise InputError(f"{place}: a value is infinite or not a number. Export the vectors again.")
    return vector.astype(np.float32)
