"""The pack stage: finished parts in, a model folder out.

New parts go beside the old ones, and one rename of the manifest switches from one model to the
other. A journal lists every file that is ours, so that the next run can tidy up after a kill.
"""

import json
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from verbfit.errors import InputError, ModelError
from verbfit.loading.bundle import Bundle
from verbfit.storage import part_names
from verbfit.storage.store import (
    FORMAT,
    FORMAT_VERSION,
    MANIFEST,
    PartFile,
    Store,
    part_path,
    shipped_folder,
)
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum
from verbfit_precompute.text import wanted_seeds

STAGING = ".verbfit-unfinished"
LOCK = ".verbfit-lock"
WORDNET_NOTICE = "LICENSE-WordNet.txt"
# The name and checksum of a part.
Entry = tuple[str, str]


@contextmanager
def reserve(out: Path, languages: Collection[str]) -> Iterator[None]:
    """Keep other builds away from `out`, and refuse to replace any model but one of `languages`."""
    folder = out.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Beside the folder if possible, so that a build that fails leaves no folder behind.
    beside = os.access(folder.parent, os.W_OK)
    path = folder.with_name(f".{folder.name}{LOCK}") if beside else folder / LOCK
    try:
        lock = FileLock(path).acquire(blocking=False)
    except Timeout as error:
        raise InputError(
            f"Another build is writing to {out}. Wait for it, or give --out another folder."
        ) from error
    # The empty file stays. If it were deleted, one build could lock the old file and another a new.
    with lock:
        check_destination(out)
        _keep_other_languages(out, languages)
        yield


def check_destination(out: Path) -> None:
    if (out / MANIFEST).exists():
        try:
            Store.open(out)
        except ModelError as error:
            raise InputError(f"{error} {out} is left alone: give --out another folder.") from error
    elif out.exists() and not (out / STAGING).is_dir() and _is_in_use(out):
        raise InputError(
            f"{out} exists and is not a verbfit model, so it is left alone. "
            "Give --out a new or empty folder."
        )


def pack(build: Build, out: Path) -> None:
    check_destination(out)
    parts = {
        name: part
        for name, part in sorted(build.parts.items())
        if not name.startswith(part_names.WORK)
    }
    manifest = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        **build.manifest,
        "parts": {name: part.sha256 for name, part in parts.items()},
    }
    (out / STAGING).mkdir(parents=True, exist_ok=True)
    journal = out / STAGING / "journal.json"
    ours = _entries(parts) | _entries_in_use(out) | _read_journal(journal)
    try:
        _place(json.dumps(sorted(ours)).encode(), journal, out)
        for name, part in parts.items():
            target = part_path(out, name, part.sha256)
            if not (target.is_file() and checksum(target) == part.sha256):
                _place(part.path.read_bytes(), target, out)
        if part_names.taxonomy("noun") in parts:
            # WordNet's licence asks for its notice on every copy.
            notice = shipped_folder().with_name(WORDNET_NOTICE).read_bytes()
            _place(notice, out / WORDNET_NOTICE, out)
        text = json.dumps(manifest, indent=1, ensure_ascii=False)
        _place(f"{text}\n".encode(), out / MANIFEST, out)
    finally:
        _remove(ours - _entries_in_use(out), out)
        shutil.rmtree(out / STAGING)


def _is_in_use(out: Path) -> bool:
    return out.is_file() or any(
        entry.name not in (LOCK, wanted_seeds.FILE) for entry in out.iterdir()
    )


def _keep_other_languages(out: Path, languages: Collection[str]) -> None:
    held = Bundle(Store.open(out)).source_languages if (out / MANIFEST).exists() else []
    if lost := [code for code in held if code not in languages]:
        raise InputError(
            f"{out} holds a model of {', '.join(lost)}, which this build would delete, so it is "
            "left alone. Give --out another folder."
        )


def _entries(parts: dict[str, PartFile]) -> set[Entry]:
    return {(name, part.sha256) for name, part in parts.items()}


def _entries_in_use(out: Path) -> set[Entry]:
    return _entries(Store.open(out).parts) if (out / MANIFEST).exists() else set()


def _read_journal(journal: Path) -> set[Entry]:
    return set(map(tuple, json.loads(journal.read_bytes()))) if journal.exists() else set()


def _place(content: bytes, target: Path, out: Path) -> None:
    scratch = out / STAGING / "next"
    with scratch.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch.replace(target)


def _remove(entries: set[Entry], out: Path) -> None:
    for name, sha256 in entries:
        path = part_path(out, name, sha256)
        path.unlink(missing_ok=True)
        for folder in path.relative_to(out).parents[:-1]:
            # Only an empty folder goes.
            with suppress(OSError):
                (out / folder).rmdir()
