"""A build in progress: the parts made so far, each cached under what it was made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from verbfit.arrays import Arrays
from verbfit.loading.bundle import Bundle
from verbfit.loading.older import CompletedStore
from verbfit.storage import part_names
from verbfit.storage.store import PartFile
from verbfit_precompute.engine.cache import cached, checksum, fingerprint, save_arrays
from verbfit_precompute.engine.code import code_key


@dataclass
class Build:
    cache: Path
    # What the manifest will say, apart from the format and the list of parts.
    manifest: dict[str, Any] = field(default_factory=lambda: {"languages": {}, "settings": {}})
    parts: dict[str, PartFile] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # The same classes that serve a finished model serve the parts made so far.
        self.bundle = Bundle(CompletedStore(self.manifest, self.parts))

    def make(
        self,
        name: str,
        compute: Callable[[], Arrays],
        needs: Sequence[str] = (),
        settings: object = None,
        code: Sequence[object] = (),
    ) -> None:
        """Add a part, computing it unless the parts that it needs, its settings and its code are
        unchanged. Its code is whatever the module of `compute` and the model's loader import; a
        costly part names its own functions or modules in `code`, so that fewer edits remake it.
        """

        def write(path: Path) -> None:
            save_arrays(path, compute(), compress=not name.startswith(part_names.WORK))

        inputs = [self.parts[need].sha256 for need in needs]
        key = fingerprint(name, settings, inputs, code_key(*(code or (compute, Bundle))))
        path = cached(self.cache / "parts" / f"{name}.{key}.npz", write)
        self.parts[name] = PartFile(path, checksum(path))

    def read(self, name: str) -> Arrays:
        return self.bundle.store.read(name)
