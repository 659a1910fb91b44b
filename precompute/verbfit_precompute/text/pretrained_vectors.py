"""Pretrained word vectors: word2vec's text and binary formats, fastText's .vec, and GloVe's."""

import re
import statistics
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from verbfit.arrays import Floats
from verbfit.corpora.decoding import UTF_8
from verbfit.corpora.streams import open_bytes, read_blocks
from verbfit.errors import InputError
from verbfit.languages import get_language
from verbfit.languages.spelling import normalise
from verbfit.vocabulary import Vocabulary

MAX_DIMENSIONS = 4_096
_MAX_WORD_BYTES = 10_000
# So many entries tell a wrong file from one with a few faults.
_OPENING = 100
_FASTTEXT_MODEL = (793712314).to_bytes(4, "little")
_HEADER = re.compile(r"\s*([0-9]{1,12})\s+([0-9]{1,12})\s*")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
_UNREADABLE = "\ufffd"


class _Entry(NamedTuple):
    place: str
    word: str
    # Called only for wanted words, as parsing numbers is slow. Raises ValueError with the fault.
    parse: Callable[[], Floats]
    # Why the entry is skipped, as far as that shows without parsing.
    fault: str


def check_vectors(path: Path, encoding: str | None = None) -> list[str]:
    """Go through the whole file, to refuse it before the corpus is counted. Returns notes."""
    promised, entries = _entries(path, encoding)
    opening = list(islice(entries, _OPENING))
    faults = [f"{entry.place}: {fault}" for entry in opening if (fault := _vector(entry)[1])]
    if 2 * len(faults) >= len(opening):
        raise InputError(
            f"{path}, {faults[0] if faults else 'line 2: no vector follows'}. Give vectors in "
            "word2vec's format, or fastText's .vec file."
        )
    found, skipped = len(opening), len(faults)
    for entry in entries:
        found, skipped = found + 1, skipped + bool(entry.fault)
        if entry.fault and not faults:
            faults.append(f"{entry.place}: {entry.fault}")
    if promised is not None and promised > found:
        raise InputError(
            f"{path}, line 1 announces {promised:,} words, but {found:,} follow. "
            "Copy the file again, or correct that line."
        )
    notes = [f"skipped {skipped:,} of {found:,} entries; the first is {f}." for f in faults[:1]]
    if promised not in (None, found):
        notes.append(f"line 1 announces {promised:,} words, but all {found:,} were read.")
    return notes


def read_vectors(path: Path, vocabulary: Vocabulary, encoding: str | None = None) -> Floats:
    """A row for each word, zero if the file lacks it. Its own spelling beats one in other case."""
    lemmas, lower = set(vocabulary.lemmas), get_language(vocabulary.language).lower
    lowered = set(map(lower, lemmas))
    exact: dict[str, Floats] = {}
    folded: dict[str, Floats] = {}
    for entry in _entries(path, encoding)[1]:
        word = normalise(entry.word)
        if lower(word) in lowered and (vector := _vector(entry)[0]) is not None:
            exact.setdefault(word, vector)
            folded.setdefault(lower(word), vector)
    if not folded:
        raise InputError(
            f"{path} has no word of the corpus, such as {', '.join(vocabulary.lemmas[:3])}. "
            "Give vectors of the corpus's language."
        )
    zeros = np.zeros_like(next(iter(folded.values())))
    return np.array(
        [exact.get(w, folded.get(lower(w), zeros)) for w in vocabulary.lemmas], np.float32
    )


def _vector(entry: _Entry) -> tuple[Floats | None, str]:
    """The entry's vector, or else why it has none."""
    try:
        vector = None if entry.fault else entry.parse()
    except ValueError:
        return None, "a value is not a number such as -0.25"
    if vector is not None and not (np.abs(vector) < 1e15).all():
        return None, "a value is infinite or not a number"
    return vector, entry.fault


def _entries(path: Path, encoding: str | None) -> tuple[int | None, Iterator[_Entry]]:
    """How many words the header announces, if there is one, and the entries."""
    # These formats are UTF-8, and a guess would take one cut letter for another encoding.
    encoding = encoding or UTF_8
    with open_bytes(path) as file:
        first = file.readline(100)
        if first.startswith(_FASTTEXT_MODEL):
            raise InputError(f"{path} is a whole fastText model. Give its .vec file instead.")
        if (header := _HEADER.fullmatch(first.decode("latin-1"))) and _CONTROL.search(
            file.read(4096)
        ):
            return int(header[1]), _binary_entries(path, _checked_size(int(header[2]), path))
    blocks = read_blocks(path, encoding, errors="replace")
    numbered = chain.from_iterable(enumerate(text.split("\n"), line) for line, text in blocks)
    lines = ((number, text) for number, text in numbered if text.strip())
    opening = list(islice(lines, _OPENING))
    if opening and (header := _HEADER.fullmatch(opening[0][1])):
        promised, size, opening = int(header[1]), int(header[2]), opening[1:]
    else:
        promised, size = None, statistics.mode([len(t.split()) - 1 for _, t in opening] or [0])
    size = _checked_size(size, path)
    return promised, (_text_entry(number, text, size) for number, text in chain(opening, lines))


def _text_entry(number: int, text: str, size: int) -> _Entry:
    word, _, numbers = text.replace("\t", " ").strip(" ").partition(" ")
    fault = _word_fault(word)
    values = len(numbers.split()) if "  " in numbers else numbers.count(" ") + bool(numbers)
    if values != size:
        fault = f"{values} values follow the word, but the vectors have {size}"
        if values > size or (values == size - 1 and text[0].isspace()):
            fault = f"the word is blank or has a space in it, so {fault}"
    elif "n" in numbers or "N" in numbers:
        fault = "a value is infinite or not a number"
    return _Entry(
        f"line {number}", word, lambda: np.array(numbers.split(), float).reshape(size), fault
    )


def _binary_entries(path: Path, size: int) -> Iterator[_Entry]:
    with open_bytes(path) as file:
        file.readline(100)
        for number in count(1):
            word, data = _binary_word(file), file.read(4 * size)
            if not (word or data):
                return
            if len(data) < 4 * size:
                raise InputError(f"{path}, word {number:,}: the file ends early. Copy it again.")
            parse = partial(np.frombuffer, data, "<f4")
            yield _Entry(f"word {number:,}", word, parse, _word_fault(word))


def _binary_word(file: BinaryIO) -> str:
    letters = bytearray()
    while (letter := file.read(1)) not in (b" ", b"") and len(letters) < _MAX_WORD_BYTES:
        letters += letter
    return letters.lstrip(b"\r\n").decode(errors="replace")


def _word_fault(word: str) -> str:
    # word2vec cuts long words at a byte, which may lie inside a letter.
    if _UNREADABLE in word:
        return "the word has a cut letter, or is in another encoding (see --encoding)"
    return "" if word else "the word is blank"


def _checked_size(size: int, path: Path) -> int:
    if not 1 <= size <= MAX_DIMENSIONS:
        raise InputError(
            f"{path}, line 1: expected a word and 1 to {MAX_DIMENSIONS:,} numbers, or the counts "
            "of words and dimensions. Give vectors in word2vec's format, or fastText's .vec file."
        )
    return size
