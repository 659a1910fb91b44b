"""Dependency-parsed text as flat arrays, whether it came from spaCy or from a treebank."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from verbfit.storage.npz import open_npz


class Analysis(NamedTuple):
    """What the tagger says of a token. `morph` is a UD feature string such as "Case=Dat"."""

    form: str
    lemma: str
    upos: str
    tag: str
    morph: str

    def feature(self, name: str) -> str:
        """The value of one feature, or nothing: "Dat" for the name "Case"."""
        return f"|{self.morph}".partition(f"|{name}=")[2].partition("|")[0]


@dataclass(frozen=True)
class Parses:
    """Token i is `analyses[analysis_ids[i]]`, attached to token `heads[i]` by
    `labels[label_ids[i]]`. A root is its own head. Sentence j runs from `bounds[j]` to
    `bounds[j + 1]`.
    """

    analyses: list[Analysis]
    labels: list[str]
    analysis_ids: NDArray[np.int32]
    label_ids: NDArray[np.int32]
    heads: NDArray[np.int32]
    bounds: NDArray[np.int32]

    def __len__(self) -> int:
        return len(self.heads)

    def save(self, path: Path) -> None:
        strings = json.dumps([self.analyses, self.labels], ensure_ascii=False).encode()
        with path.open("wb") as file:
            np.savez_compressed(
                file,
                strings=np.frombuffer(strings, np.uint8),
                analysis_ids=self.analysis_ids,
                label_ids=self.label_ids,
                head_offsets=self.heads - np.arange(len(self), dtype=np.int32),
                bounds=self.bounds,
            )

    @classmethod
    def load(cls, path: Path) -> "Parses":
        with open_npz(path) as arrays:
            analyses, labels = json.loads(arrays["strings"].tobytes())
            offsets = arrays["head_offsets"]
            return cls(
                analyses=[Analysis(*fields) for fields in analyses],
                labels=labels,
                analysis_ids=arrays["analysis_ids"],
                label_ids=arrays["label_ids"],
                heads=offsets + np.arange(len(offsets), dtype=np.int32),
                bounds=arrays["bounds"],
            )
