"""The pack stage: finished parts in, a model folder out.

New parts go beside the old ones, and one rename of the manifest switches from one model to the
other. A journal lists every file that is ours, so that the next run can tidy up after a kill.
"""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from verbfit.errors import InputError, ModelError
from verbfit.storage import part_names
from verbfit.storage.store import FORMAT, FORMAT_VERSION, MANIFEST, PartFile, Store, part_path
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum

STAGING = ".verbfit-unfinished"
# The name and checksum of a part.
Entry = tuple[str, str]


def check_destination(out: Path) -> None:
    if (out / MANIFEST).exists():
        try:
            Store.open(out)
        except ModelError as error:
            raise InputError(f"{error} {out} is left alone: give --out another folder.") from error
    elif out.exists() and not (out / STAGING).is_dir() and (out.is_file() or any(out.iterdir())):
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
        text = json.dumps(manifest, indent=1, ensure_ascii=False)
        _place(f"{text}\n".encode(), out / MANIFEST, out)
    finally:
        _remove(ours - _entries_in_use(out), out)
        shutil.rmtree(out / STAGING)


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
