"""Content-addressed stage outputs: a stage whose inputs and settings are unchanged is skipped."""

import hashlib
import json
import re
import uuid
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from verbfit.arrays import Arrays

# The cache holds corpora word for word, so only its owner may read it.
_PRIVATE_FOLDER, _PRIVATE_FILE = 0o700, 0o600
# Earlier releases also made "lookup".
_FOLDERS = ("text", "forms", "parses", "tokens", "parts", "lookup", "teacher")
_CACHED_NAME = re.compile(r"(.*\.)?[0-9a-f]{20}\.(txt|json|npz)")


def open_cache(cache: Path) -> None:
    """Create it, or close to others what an earlier release left open."""
    cache.mkdir(_PRIVATE_FOLDER, parents=True, exist_ok=True)
    entries = list(cache.iterdir())
    ours = [entry for entry in entries if entry.name in _FOLDERS]
    # A folder that holds other things too is not ours to close.
    for folder in [cache] if ours == entries else ours:
        folder.chmod(_PRIVATE_FOLDER)


def cached_files(cache: Path) -> list[Path]:
    """Only what a build made: the user may keep other things in the same folder."""
    paths = (path for name in _FOLDERS for path in (cache / name).rglob("*"))
    return [path for path in paths if _CACHED_NAME.fullmatch(path.name)]


def cache_size(cache: Path) -> str:
    size = 0
    for file in cached_files(cache):
        # Another build may just be renaming it.
        with suppress(FileNotFoundError):
            size += file.stat().st_size
    return f"{size / 1e6:,.1f} MB"


def clear_cache(cache: Path) -> None:
    for file in cached_files(cache):
        file.unlink(missing_ok=True)
        for folder in file.relative_to(cache).parents[:-1]:
            # Only an empty folder goes.
            with suppress(OSError):
                (cache / folder).rmdir()


# The way to compress an array is chosen on so many stretches of so many bytes.
_SAMPLES, _SAMPLE = 8, 1 << 16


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
    for folder in reversed(path.parents):
        if not folder.is_dir():
            folder.mkdir(_PRIVATE_FOLDER, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex[:12]}.{path.name}")
    try:
        scratch.touch(_PRIVATE_FILE)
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
    """An ordinary .npz file, in which each array is deflated in the way that suits it."""
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                if compress:
                    # zipfile has no option for the strategy. Any reader inflates the result.
                    vars(member)["_compressor"] = _best_compressor(np.asarray(array))
                np.lib.format.write_array(member, np.asarray(array), allow_pickle=False)


def _best_compressor(array: np.ndarray) -> object:
    """In vectors and counts, repeats are chance, and looking for them costs a seventh more room."""
    content = array.tobytes()
    step = max(_SAMPLE, len(content) // _SAMPLES)
    sample = b"".join(content[start : start + _SAMPLE] for start in range(0, len(content), step))

    def size(strategy: int) -> int:
        trial = zlib.compressobj(wbits=-zlib.MAX_WBITS, strategy=strategy)
        return len(trial.compress(sample) + trial.flush())

    best = min((zlib.Z_DEFAULT_STRATEGY, zlib.Z_RLE, zlib.Z_HUFFMAN_ONLY), key=size)
    return zlib.compressobj(wbits=-zlib.MAX_WBITS, strategy=best)
