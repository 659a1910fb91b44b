"""A user's file as bytes: unpacked, and within the size limit."""

import gzip
import io
import lzma
import os
import zlib
from pathlib import Path

from verbfit.errors import InputError

Source = str | os.PathLike[str] | bytes

MAX_BYTES = 20 * 2**20
_GZIP, _XZ = b"\x1f\x8b", b"\xfd7zXZ\x00"


def name_of(source: Source, name: str | None) -> str:
    """What messages call the file."""
    return name or ("the table" if isinstance(source, bytes) else Path(source).name or str(source))


def load(source: Source, name: str) -> bytes:
    data = _within_limit(source if isinstance(source, bytes) else _read(Path(source)), name)
    if not data.startswith((_GZIP, _XZ)):
        return data
    packed = io.BytesIO(data)
    try:
        with gzip.open(packed) if data.startswith(_GZIP) else lzma.open(packed) as unpacked:
            return _within_limit(unpacked.read(MAX_BYTES + 1), f"{name}, unpacked,")
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise InputError(f"{name} is damaged and cannot be unpacked. Pack it again.") from error


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error


def _within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MAX_BYTES:
        raise InputError(f"{name} is larger than {MAX_BYTES >> 20} MB. Split it into parts.")
    return data
