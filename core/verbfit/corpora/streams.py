"""A text file of any size, plain or compressed, as blocks of whole lines."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from xopen import xopen

from verbfit.corpora.decoding import choose_encoding, encoding_note, undecodable
from verbfit.errors import InputError

MAX_LINE_CHARACTERS = 1_000_000
_READ_BYTES = 500_000
_SAMPLE_BYTES = 65_536
_COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
_ZIP = b"PK\x03\x04"


class Block(NamedTuple):
    """Lines joined by line feeds, and the number of the first one."""

    line: int
    text: str


class _Unpacked(io.RawIOBase):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = ExitStack()
        with self._reporting():
            self._file = self._files.enter_context(xopen(path, "rb", threads=0))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._reporting():
            data = self._file.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._files.close()
        super().close()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        # xopen picks among several decompressors, and their errors share no other base.
        except Exception as error:
            raise InputError(
                f"{self._path} cannot be read: {getattr(error, 'strerror', None) or error}. "
                "Check the name, and that the file is complete."
            ) from error


def open_bytes(path: Path) -> BinaryIO:
    """The file's content, unpacked if it is gz, bz2, xz or zst."""
    return io.BufferedReader(_Unpacked(path))


def plain_name(path: Path) -> str:
    """The file's name without the ending of its compression."""
    return path.stem if path.suffix.lower() in _COMPRESSED else path.name


def encoding_of(path: Path, named: str | None = None) -> str:
    """The encoding that the file is read in.

    `--encoding` is given once for all files, so `named` is ignored for one that is plainly Unicode.
    """
    sample = _sample(path)
    if named and not sample.isascii():
        with suppress(InputError):
            if (found := choose_encoding(sample, str(path))).startswith("utf"):
                return found
    return choose_encoding(sample, str(path), named)


def encoding_notes(paths: Iterable[Path], named: str | None = None) -> list[str]:
    """What to tell the user: a sentence for each encoding other than UTF-8."""
    files: dict[str, list[Path]] = {}
    for path in dict.fromkeys(paths):
        files.setdefault(encoding_of(path, named), []).append(path)
    notes = (
        encoding_note(f"{first} (like {len(more):,} more)" if more else str(first), encoding)
        for encoding, (first, *more) in files.items()
    )
    return list(filter(None, notes))


def opening(path: Path, encoding: str | None = None) -> str:
    """The first few pages, to tell the format by."""
    text = _sample(path).decode(encoding_of(path, encoding), errors="replace")
    return re.sub("\r\n?", "\n", text.removeprefix("\ufeff"))


def read_blocks(
    path: Path,
    encoding: str | None = None,
    longest_line: int = MAX_LINE_CHARACTERS,
    errors: str = "strict",
) -> Iterator[Block]:
    line, rest, encoding = 1, "", encoding_of(path, encoding)
    letters = codecs.getincrementaldecoder(encoding)(errors)
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    with open_bytes(path) as file:
        for data, following in pairwise(chain(iter(lambda: file.read(_READ_BYTES), b""), [b""])):
            try:
                text = rest + decoder.decode(data, final=not following)
            except UnicodeError as error:
                raise undecodable(str(path), encoding, error, line) from error
            _check_text(text, path, line, longest_line)
            if text and not following:
                text = text.removesuffix("\n") + "\n"
            lines, ending, rest = text.rpartition("\n")
            if ending:
                yield Block(line, lines.replace("\ufeff", ""))
                line += lines.count("\n") + 1


def _sample(path: Path) -> bytes:
    with open_bytes(path) as file:
        sample = file.read(_SAMPLE_BYTES)
    if sample.startswith(_ZIP):
        raise InputError(f"{path} is a zip archive. Unpack it, or export the document's text.")
    return sample


def _check_text(text: str, path: Path, line: int, longest: int) -> None:
    if (null := text.find("\0")) >= 0:
        line += text.count("\n", 0, null)
        raise InputError(f"{path}, line {line}: this is binary data. Give plain text.")
    # One read is shorter than the limit, so only a line carried over from the last can exceed it.
    if len(text) > longest and text.find("\n", 0, longest + 1) < 0:
        raise InputError(
            f"{path}, line {line}: the line is longer than {longest:,} characters. "
            "Put each paragraph, sentence or JSON object on a line of its own."
        )
