"""Content-addressed stage outputs: a stage whose inputs and settings are unchanged is skipped."""

import hashlib
import json
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from verbfit.arrays import Arrays


def fingerprint(*inputs: object) -> str:
    """A short digest of everything that determines a stage's output."""
    text = json.dumps(inputs, sort_keys=True, default=repr)
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def checksums(paths: Iterable[Path | None]) -> list[tuple[str, str]]:
    return [(path.name, checksum(path)) for path in paths if path]


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` only once it is completely written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex[:12]}.{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def cached(path: Path, write: Callable[[Path], object]) -> Path:
    """Return `path`, calling `write` first unless an earlier run finished it."""
    if not path.exists():
        with atomically(path) as scratch:
            write(scratch)
    return path


def save_arrays(path: Path, arrays: Arrays, compress: bool = True) -> None:
    with path.open("wb") as file:
        (np.savez_compressed if compress else np.savez)(file, allow_pickle=False, **arrays)
