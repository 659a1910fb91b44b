"""A model on disk: a JSON manifest, and parts that are checked as they are read."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from verbfit.arrays import Arrays
from verbfit.errors import ModelError
from verbfit.storage.npz import read_npz

FORMAT = "verbfit-model"
FORMAT_VERSION = 3
MANIFEST = "manifest.json"
# No step starts with a dot or holds a colon or backslash, so no name leads out of the folder.
_PART_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")
_SHA256 = re.compile(r"[0-9a-f]{64}")
_REPAIR = "Copy or build the model again."


@dataclass(frozen=True)
class PartFile:
    path: Path
    sha256: str


@dataclass(frozen=True)
class Store:
    """Parts by name, such as "de/vocabulary", and the manifest that describes them."""

    manifest: dict[str, Any]
    parts: dict[str, PartFile]
    # None while the parts are still being built.
    folder: Path | None = None

    @classmethod
    def open(cls, folder: Path) -> "Store":
        path = folder / MANIFEST
        try:
            manifest = json.loads(path.read_bytes())
            if manifest["format"] != FORMAT:
                raise ModelError(f"{path} is not a verbfit manifest.")
            if (version := manifest["format_version"]) > FORMAT_VERSION:
                raise ModelError(
                    f"{folder} has model format {version}, and this verbfit reads up to "
                    f"{FORMAT_VERSION}. Upgrade verbfit."
                )
            parts = {
                name: PartFile(part_path(folder, name, sha256), sha256)
                for name, sha256 in manifest["parts"].items()
            }
        except OSError as error:
            raise ModelError(
                f"{folder} is not a verbfit model: cannot read {MANIFEST} ({error.strerror})."
            ) from error
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise ModelError(f"{path} is damaged or is not a verbfit manifest.") from error
        return cls(manifest, parts, folder)

    def __contains__(self, name: str) -> bool:
        return name in self.parts

    def read(self, name: str) -> Arrays:
        if name not in self.parts:
            raise ModelError(f'This model was built without the part "{name}".')
        part = self.parts[name]
        try:
            # Reading a pipe or a device that a link points to would never end.
            content = part.path.read_bytes() if part.path.is_file() else self._report_missing(name)
        except OSError as error:
            raise ModelError(f"Cannot read {part.path} ({error.strerror}).") from error
        if hashlib.sha256(content).hexdigest() != part.sha256:
            raise ModelError(f"{part.path} is truncated or was altered. {_REPAIR}")
        try:
            return _PartArrays(part.path, read_npz(content))
        except ValueError as error:
            raise ModelError(f"{part.path} does not hold plain arrays. {_REPAIR}") from error

    def _report_missing(self, name: str) -> NoReturn:
        if self.folder and Store.open(self.folder).parts.get(name) != self.parts[name]:
            raise ModelError(
                f"The model in {self.folder} was rebuilt while it was in use. Load it again, or "
                "restart the dashboard."
            )
        raise ModelError(f"{self.parts[name].path} is missing. {_REPAIR}")


class _PartArrays(Arrays):
    def __init__(self, path: Path, arrays: Arrays) -> None:
        super().__init__(arrays)
        self._path = path

    def __missing__(self, name: str) -> NoReturn:
        raise ModelError(f'{self._path} lacks the array "{name}". {_REPAIR}')


def part_path(folder: Path, name: str, sha256: str) -> Path:
    """The checksum is in the file's name, so a new model never overwrites the old one's files."""
    if not (_PART_NAME.fullmatch(name) and _SHA256.fullmatch(sha256)):
        raise ValueError(f"{name!r} with checksum {sha256!r} cannot be a part")
    return folder / f"{name}.{sha256[:12]}.npz"


def shipped_folder() -> Path:
    """The wheel carries assets/ inside this package; a checkout has it at the top."""
    package = Path(__file__).parents[1]
    packaged = package / "assets"
    return (packaged if packaged.is_dir() else package.parents[1] / "assets") / "model"
