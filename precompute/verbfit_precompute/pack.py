"""The pack stage: finished parts in, a model folder out."""

import json
import shutil
from pathlib import Path

from verbfit.errors import InputError, ModelError
from verbfit.store import FORMAT, FORMAT_VERSION, MANIFEST, Store, part_path
from verbfit_precompute.build import WORK, Build


def check_destination(out: Path) -> None:
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    try:
        Store.open(out)
    except ModelError as error:
        raise InputError(
            f"{out} exists and is not a verbfit model, so it is left alone. "
            "Give --out a new or empty folder."
        ) from error


def pack(build: Build, out: Path) -> None:
    check_destination(out)
    parts = {name: part for name, part in sorted(build.parts.items()) if not name.startswith(WORK)}
    previous = Store.open(out).parts if (out / MANIFEST).exists() else {}
    for name, part in parts.items():
        part_path(out, name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(part.path, part_path(out, name))
    manifest = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        **build.manifest,
        "parts": {name: part.sha256 for name, part in parts.items()},
    }
    text = json.dumps(manifest, indent=1, ensure_ascii=False)
    (out / MANIFEST).write_bytes(f"{text}\n".encode())
    for name in previous.keys() - parts.keys():
        previous[name].path.unlink(missing_ok=True)
