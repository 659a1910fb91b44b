"""The read stage: corpus files in, text shards out."""

import hashlib
import itertools
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from zipfile import is_zipfile

from verbfit.corpora.formats import PARAGRAPH_END, read_text
from verbfit.corpora.streams import encoding_of
from verbfit.errors import InputError
from verbfit_precompute.engine.cache import cached, checksums, fingerprint
from verbfit_precompute.engine.code import code_key

SHARD_CHARACTERS = 2_000_000


@dataclass(frozen=True)
class TextShard:
    """A run of paragraphs from one corpus, one paragraph a line."""

    digest: str
    genre: str
    words: int

    def path(self, cache: Path) -> Path:
        return cache / "text" / f"{self.digest}.txt"

    def text(self, cache: Path) -> str:
        return self.path(cache).read_bytes().decode()

    def paragraphs(self, cache: Path) -> list[str]:
        return self.text(cache).split("\n")


def read_paragraphs(path: Path, encoding: str | None = None) -> Iterator[str]:
    for block in read_text(path, encoding):
        for line in block.text.replace(PARAGRAPH_END, "\n").split("\n"):
            # Most lines have only single spaces, and splitting them would cost most of the time.
            is_tidy = "  " not in line and line.isprintable()
            if paragraph := line.strip() if is_tidy else " ".join(line.split()):
                yield paragraph


def table_encoding(path: Path, named: str | None) -> str | None:
    """What --encoding means for a table, which may be UTF-8 beside the corpus, or a workbook."""
    return encoding_of(path, named) if named and not is_zipfile(path) else None


def shard_corpus(
    files: Sequence[Path], genre: str, cache: Path, encoding: str | None = None
) -> list[TextShard]:
    def write_index(index: Path) -> None:
        paragraphs = (text for file in files for text in read_paragraphs(file, encoding))
        shards = list(store_shards(paragraphs, genre, cache))
        if not shards:
            raise InputError(f"The corpus {files[0]} is empty. Leave it out.")
        index.write_text(json.dumps([asdict(shard) for shard in shards]), encoding="utf-8")

    key = fingerprint(checksums(files), genre, encoding, code_key(shard_corpus))
    index = cached(cache / "text" / f"{key}.json", write_index)
    return [TextShard(**entry) for entry in json.loads(index.read_text(encoding="utf-8"))]


def store_shards(paragraphs: Iterable[str], genre: str, cache: Path) -> Iterator[TextShard]:
    chunk: list[str] = []
    size = 0
    for paragraph in paragraphs:
        chunk.append(paragraph)
        size += len(paragraph)
        if size >= SHARD_CHARACTERS:
            yield _store(chunk, genre, cache)
            chunk, size = [], 0
    if chunk:
        yield _store(chunk, genre, cache)


def interleave(groups: Iterable[Sequence[TextShard]]) -> list[TextShard]:
    """Take shards from all corpora in turn, so that any prefix holds every genre."""
    return [shard for turn in itertools.zip_longest(*groups) for shard in turn if shard]


def by_genre(shards: Sequence[TextShard]) -> dict[str, list[TextShard]]:
    genres = dict.fromkeys(shard.genre for shard in shards)
    return {genre: [shard for shard in shards if shard.genre == genre] for genre in genres}


def _store(paragraphs: list[str], genre: str, cache: Path) -> TextShard:
    data = "\n".join(paragraphs).encode()
    digest = hashlib.sha256(data).hexdigest()[:20]
    shard = TextShard(digest, genre, data.count(b" ") + len(paragraphs))
    cached(shard.path(cache), partial(Path.write_bytes, data=data))
    return shard
