"""Raw text as shards of word forms. They are cut once, whatever is later learnt about the words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbfit.arrays import Ints, distinct_ids
from verbfit.storage.npz import open_npz
from verbfit_precompute.engine.cache import cached, fingerprint, save_arrays
from verbfit_precompute.engine.code import code_key
from verbfit_precompute.engine.workers import batches, map_shards
from verbfit_precompute.text.corpus import TextShard
from verbfit_precompute.text.tokeniser import tokenise

# A file of forms lists each of its forms, so a larger one repeats fewer.
_TEXT_SHARDS = 4
_SHARDS_PER_MERGE = 16


@dataclass(frozen=True)
class FormCounts:
    forms: pa.Array
    # A row for each form: its occurrences, and how many of them open a sentence.
    counts: Ints

    @classmethod
    def merge(cls, tables: Sequence["FormCounts"]) -> "FormCounts":
        encoded = pa.concat_arrays([table.forms for table in tables]).dictionary_encode()
        columns = np.concatenate([table.counts for table in tables]).T
        ids, size = encoded.indices.to_numpy(), len(encoded.dictionary)
        sums = [np.bincount(ids, column, size).astype(np.int64) for column in columns]
        return cls(encoded.dictionary, np.column_stack(sums))

    @classmethod
    def load(cls, path: Path) -> "FormCounts":
        with open_npz(path) as arrays:
            offsets, letters = map(pa.py_buffer, (arrays["offsets"], arrays["letters"]))
            counts = arrays["counts"]
        return cls(pa.StringArray.from_buffers(len(counts), offsets, letters), counts)


@dataclass(frozen=True)
class FormNumbers:
    """Reads shards with each token replaced by the number that its form has here."""

    forms: pa.Array
    # A row for each form, and a last one for all other forms. Tokens take its columns in turn.
    numbers: Ints
    # Whether all punctuation bounds a stretch of words, or only the end of a sentence.
    pauses: bool = False
    # For each shard read so far, where its forms stand among `forms`. Readers may share this.
    places: dict[Path, Ints] = field(default_factory=dict)

    def __call__(self, path: Path) -> tuple[Ints, Ints]:
        if path not in self.places:
            self.places[path] = positions_in(self.forms, FormCounts.load(path).forms)
        numbers = self.numbers[self.places[path]]
        with open_npz(path) as arrays:
            ids, bounds = arrays["ids"], arrays["bounds"]
            if self.pauses:
                bounds = distinct_ids(np.append(bounds, arrays["pauses"]))[0]
        turns = numbers.shape[1]
        for turn in range(turns):
            ids[turn::turns] = numbers[:, turn].take(ids[turn::turns])
        return ids, bounds


def positions_in(known: pa.Array, forms: pa.Array) -> Ints:
    """Where each form stands among the known ones; -1 if nowhere."""
    return np.asarray(pc.index_in(forms, value_set=known).fill_null(-1).to_numpy())


def tokenise_shards(shards: Sequence[TextShard], cache: Path) -> list[Path]:
    tasks, cut = batches(shards, _TEXT_SHARDS), partial(_tokenise_batch, cache=cache)
    return list(map_shards(cut, tasks, "Pieces of text cut into words"))


def count_forms(shards: Sequence[Path]) -> FormCounts:
    total = FormCounts(pa.array([], pa.string()), np.empty((0, 2), np.int64))
    for batch in batches(shards, _SHARDS_PER_MERGE):
        total = FormCounts.merge([total, *map(FormCounts.load, batch)])
    return total


def _tokenise_batch(shards: Sequence[TextShard], cache: Path) -> Path:
    key = fingerprint([shard.digest for shard in shards], code_key(_write))
    texts = (shard.text(cache) for shard in shards)
    return cached(cache / "forms" / f"{key}.npz", partial(_write, texts))


def _write(blocks: Iterable[str], path: Path) -> None:
    words, starts, pauses, tokens = [], [], [], 0
    for block_words, block_starts, block_pauses in map(tokenise, blocks):
        words.append(block_words)
        starts.append(block_starts + tokens)
        pauses.append(block_pauses + tokens)
        tokens += len(block_words)
    encoded = pa.concat_arrays(words).dictionary_encode()
    forms, ids, firsts = encoded.dictionary, encoded.indices.to_numpy(), np.concatenate(starts)
    counts = [np.bincount(chosen, minlength=len(forms)) for chosen in (ids, ids[firsts])]
    _, offsets, letters = forms.buffers()
    arrays = {
        "offsets": np.frombuffer(offsets, np.int32, len(forms) + 1),
        "letters": np.frombuffer(letters or b"", np.uint8),
        "counts": np.column_stack(counts).astype(np.int32),
        "ids": ids,
        "bounds": np.append(firsts, tokens).astype(np.int32),
        "pauses": np.concatenate(pauses),
    }
    save_arrays(path, arrays, compress=False)
