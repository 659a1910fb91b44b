"""A model on disk: a JSON manifest, and parts that are checked as they are read."""

import hashlib
import io
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from verbfit.arrays import Arrays
from verbfit.errors import ModelError

FORMAT = "verbfit-model"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Part:
    path: Path
    sha256: str


@dataclass(frozen=True)
class Store:
    """Parts by name, such as "de/vocabulary", and the manifest that describes them."""

    manifest: dict[str, Any]
    parts: dict[str, Part]

    @classmethod
    def open(cls, folder: Path) -> "Store":
        path = folder / MANIFEST
        try:
            manifest = json.loads(path.read_bytes())
            kind, version = manifest["format"], int(manifest["format_version"])
            if kind == FORMAT and version > FORMAT_VERSION:
                raise ModelError(
                    f"{folder} has model format {version}, and this verbfit reads up to "
                    f"{FORMAT_VERSION}. Upgrade verbfit."
                )
            parts = {
                name: Part(part_path(folder, name), sha256)
                for name, sha256 in manifest["parts"].items()
            }
        except OSError as error:
            raise ModelError(
                f"{folder} is not a verbfit model: cannot read {MANIFEST} ({error.strerror})."
            ) from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ModelError(f"{path} is damaged or is not a verbfit manifest.") from error
        if kind != FORMAT:
            raise ModelError(f"{path} is not a verbfit manifest.")
        return cls(manifest, parts)

    def __contains__(self, name: str) -> bool:
        return name in self.parts

    def read(self, name: str) -> Arrays:
        if name not in self.parts:
            raise ModelError(f'This model was built without the part "{name}".')
        part = self.parts[name]
        try:
            content = part.path.read_bytes()
        except OSError as error:
            raise ModelError(f"Cannot read {part.path} ({error.strerror}).") from error
        if hashlib.sha256(content).hexdigest() != part.sha256:
            raise ModelError(
                f"{part.path} is truncated or was altered. Copy or build the model again."
            )
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            return dict(arrays)


def part_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.npz"


def shipped_folder() -> Path:
    """The wheel carries assets/ inside this package; a checkout has it at the top."""
    package = Path(__file__).parent
    packaged = package / "assets"
    return (packaged if packaged.is_dir() else package.parents[1] / "assets") / "model"
