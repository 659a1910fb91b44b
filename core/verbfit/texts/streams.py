"""A text file of any size, plain or compressed, as blocks of whole lines."""

import codecs
import io
import re
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from xopen import xopen

from verbfit.errors import InputError

MAX_LINE_CHARACTERS = 1_000_000
_READ_BYTES = 500_000
_SAMPLE_BYTES = 65_536
_WESTERN = "cp1252"
# What another alphabet, or UTF-8 with a damaged byte, looks like when read as Windows-1252.
_GARBLED = re.compile("[À-ÿ]{5}|[ÂÃ][¡-ª¬-º¼-¿]")
_NAME_ENCODING = "Save it as UTF-8, or name its encoding, as in --encoding cp1251."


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


def read_blocks(path: Path, encoding: str | None = None) -> Generator[Block, None, None]:
    line, rest = 1, ""
    with open_bytes(path) as file:
        sample = file.read(_SAMPLE_BYTES)
        encoding = encoding or _choose_encoding(sample, path)
        decoder = io.IncrementalNewlineDecoder(_decoder(encoding), translate=True)
        for data in chain([sample], iter(lambda: file.read(_READ_BYTES), b""), [b""]):
            try:
                text = rest + decoder.decode(data, final=not data)
            except UnicodeError as error:
                raise InputError(
                    f"{path}, line {line + _lines_before(error)}: the text is not {encoding}. "
                    f"{_NAME_ENCODING}"
                ) from error
            _check_text(text, path, line)
            lines, ending, rest = text.rpartition("\n")
            if ending:
                yield Block(line, lines.replace("\ufeff", ""))
                line += lines.count("\n") + 1
    if rest:
        yield Block(line, rest.replace("\ufeff", ""))


def _choose_encoding(sample: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes

    if len(sample) == _SAMPLE_BYTES and b"\0" not in sample:
        # The sample must not end inside a character.
        sample = sample.rstrip(bytes(range(0x80, 0x100)))
    match = from_bytes(
        sample,
        cp_isolation=["utf_8", "utf_16", "utf_32", _WESTERN],
        threshold=100.0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise InputError(
            f"{path}, line 1: this is not text in UTF-8, UTF-16 or Windows-1252. If it is a "
            f"document or an archive, export its text. Otherwise: {_NAME_ENCODING}"
        )
    if match.encoding == _WESTERN and (garbled := _GARBLED.search(str(match))):
        line = str(match).count("\n", 0, garbled.start()) + 1
        raise InputError(
            f'{path}, line {line}: the file is not UTF-8, and Windows-1252 gives "{garbled[0]}". '
            f"{_NAME_ENCODING}"
        )
    return match.encoding


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "text".encode(encoding)
    except (LookupError, ValueError) as error:
        raise InputError(
            f'The encoding "{encoding}" is unknown. Use a name such as utf-8, cp1251 or latin-2.'
        ) from error
    return codecs.getincrementaldecoder(encoding)()


def _lines_before(error: UnicodeError) -> int:
    return error.object.count(b"\n", 0, error.start) if isinstance(error, UnicodeDecodeError) else 0


def _check_text(text: str, path: Path, line: int) -> None:
    if (null := text.find("\0")) >= 0:
        line += text.count("\n", 0, null)
        raise InputError(f"{path}, line {line}: this is binary data. Give plain text.")
    # One read is shorter than the limit, so only a line carried over from the last can exceed it.
    if len(text) > MAX_LINE_CHARACTERS and text.find("\n", 0, MAX_LINE_CHARACTERS + 1) < 0:
        raise InputError(
            f"{path}, line {line}: the line is longer than {MAX_LINE_CHARACTERS:,} characters. "
            "Put each paragraph or sentence on a line of its own."
        )
