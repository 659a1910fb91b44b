"""A user's file as bytes: unpacked, and within the size limit."""

import io
import os
from pathlib import Path

from xopen import xopen

from verbfit.errors import InputError

Source = str | os.PathLike[str] | bytes

MAX_BYTES = 20 * 2**20


def name_of(source: Source, name: str | None) -> str:
    """What messages call the file."""
    return name or ("the table" if isinstance(source, bytes) else Path(source).name or str(source))


def load(source: Source, name: str) -> bytes:
    data = _within_limit(source if isinstance(source, bytes) else _read(Path(source)), name)
    try:
        with xopen(io.BytesIO(data), "rb", threads=0) as file:
            unpacked = file.read(MAX_BYTES + 1)
    # xopen picks among several decompressors, and their errors share no other base.
    except Exception as error:
        raise InputError(f"{name} is damaged and cannot be unpacked. Pack it again.") from error
    return _within_limit(unpacked, f"{name}, unpacked,")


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
