"""A build in progress: the parts made so far, each cached under what it was made from."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from verbfit.arrays import Arrays
from verbfit.loading.bundle import Bundle
from verbfit.storage import part_names
from verbfit.storage.store import PartFile, Store
from verbfit_precompute.engine.cache import cached, checksum, fingerprint


@dataclass
class Build:
    cache: Path
    # What the manifest will say, apart from the format and the list of parts.
    manifest: dict[str, Any] = field(default_factory=lambda: {"languages": {}, "settings": {}})
    parts: dict[str, PartFile] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # The same classes that serve a finished model serve the parts made so far.
        self.bundle = Bundle(Store(self.manifest, self.parts))

    def make(
        self,
        name: str,
        compute: Callable[[], Arrays],
        needs: Sequence[str] = (),
        settings: object = None,
    ) -> None:
        """Add a part, computing it unless the parts that it needs and its settings are unchanged.

        A stage puts its revision number among its settings, and raises it when its code changes.
        """

        def write(path: Path) -> None:
            print(f"Making {name}", file=sys.stderr)
            save_arrays(path, compute(), compress=not name.startswith(part_names.WORK))

        key = fingerprint(name, settings, [self.parts[need].sha256 for need in needs])
        path = cached(self.cache / "parts" / f"{name}.{key}.npz", write)
        self.parts[name] = PartFile(path, checksum(path))

    def read(self, name: str) -> Arrays:
        return self.bundle.store.read(name)


def save_arrays(path: Path, arrays: Arrays, compress: bool = True) -> None:
    with path.open("wb") as file:
        (np.savez_compressed if compress else np.savez)(file, allow_pickle=False, **arrays)
