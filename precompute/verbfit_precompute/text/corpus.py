"""The read stage: corpus files in, text shards out."""

import itertools
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from verbfit.errors import InputError
from verbfit.texts.formats import read_text
from verbfit_precompute.engine.cache import cached, checksum, fingerprint

SHARD_CHARACTERS = 2_000_000


@dataclass(frozen=True)
class TextShard:
    """A run of paragraphs from one corpus file, one paragraph a line."""

    digest: str
    genre: str
    words: int

    def path(self, cache: Path) -> Path:
        return cache / "text" / f"{self.digest}.txt"

    def paragraphs(self, cache: Path) -> list[str]:
        return self.path(cache).read_text(encoding="utf-8").split("\n")


def read_paragraphs(path: Path) -> Iterator[str]:
    for block in read_text(path):
        for line in block.text.split("\n"):
            if paragraph := " ".join(line.split()):
                yield paragraph


def shard_corpus(files: Sequence[Path], genre: str, cache: Path) -> list[TextShard]:
    [path] = files

    def write_index(index: Path) -> None:
        shards = list(store_shards(read_paragraphs(path), genre, cache))
        if not shards:
            raise InputError(f"The corpus {path} is empty. Remove it from the recipe.")
        index.write_text(json.dumps([asdict(shard) for shard in shards]), encoding="utf-8")

    key = fingerprint(checksum(path), genre, SHARD_CHARACTERS)
    index = cached(cache / "text" / f"{key}.json", write_index)
    return [TextShard(**entry) for entry in json.loads(index.read_text(encoding="utf-8"))]


def store_shards(paragraphs: Iterable[str], genre: str, cache: Path) -> Iterator[TextShard]:
    return (_store(text, genre, cache) for text in _chunks(paragraphs))


def interleave(groups: Iterable[Sequence[TextShard]]) -> list[TextShard]:
    """Take shards from all files in turn, so that any prefix holds every genre."""
    return [shard for turn in itertools.zip_longest(*groups) for shard in turn if shard]


def _chunks(paragraphs: Iterable[str]) -> Iterator[str]:
    chunk: list[str] = []
    size = 0
    for paragraph in paragraphs:
        chunk.append(paragraph)
        size += len(paragraph)
        if size >= SHARD_CHARACTERS:
            yield "\n".join(chunk)
            chunk, size = [], 0
    if chunk:
        yield "\n".join(chunk)


def _store(text: str, genre: str, cache: Path) -> TextShard:
    shard = TextShard(fingerprint(text), genre, text.count(" ") + text.count("\n") + 1)
    cached(shard.path(cache), partial(Path.write_text, data=text, encoding="utf-8"))
    return shard
