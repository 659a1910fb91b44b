"""An exact search by cosine and spelling, which compares only the spellings that can matter.

A build searches for 100,000 words, and comparing all spellings would double that time.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Floats, Ints, blocks

# Unrelated words of two languages often share this much of their spelling by chance.
CHANCE_SPELLING = 0.5
# Words are searched this many at a time, so that their cosines stay in the processor's cache.
_BLOCK = 256
# Rounding must not drop a candidate whose bound is exactly what it needs.
_SLACK = 1e-5
_GROUP = 16


@dataclass(frozen=True, eq=False)
class Spellings:
    texts: NDArray[np.object_]
    # At least 1, so that two empty texts agree in full.
    lengths: Floats
    # A bit for each character that occurs. Characters may share a bit, which only weakens a bound.
    characters: NDArray[np.uint32]

    @classmethod
    def of(cls, texts: list[str]) -> "Spellings":
        codes = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), "<u4")
        lengths = np.fromiter(map(len, texts), np.intp, len(texts))
        characters = np.zeros(len(texts), np.uint32)
        np.bitwise_or.at(characters, np.arange(len(texts)).repeat(lengths), 1 << codes % 32)
        return cls(np.array(texts, object), np.maximum(lengths, 1, dtype=np.float32), characters)

    def select(self, words: Ints) -> "Spellings":
        return Spellings(self.texts[words], self.lengths[words], self.characters[words])

    def likeness(self, own: Ints, other: "Spellings", theirs: Ints) -> Floats:
        """Of word `own[i]` and the other's word `theirs[i]`: see `likeness_table`."""
        from rapidfuzz import distance, process

        texts = self.texts[own].tolist(), other.texts[theirs].tolist()
        scorer = distance.Levenshtein.normalized_similarity
        return _beyond_chance(process.cpdist(*texts, scorer=scorer, dtype=np.float32))

    def most_likeness(self, own: Ints, other: "Spellings", theirs: Ints) -> Floats:
        """An upper bound on `likeness`: a character that the other word lacks matches nothing."""
        first, second = self.characters.take(own), other.characters.take(theirs)
        lengths = self.lengths.take(own), other.lengths.take(theirs)
        shared = first & second
        matches = np.minimum(
            lengths[0] - np.bitwise_count(first ^ shared),
            lengths[1] - np.bitwise_count(second ^ shared),
        )
        return _beyond_chance(matches / np.maximum(*lengths))


@dataclass(frozen=True, eq=False)
class Candidates:
    """The words that compete as neighbours, by ascending id."""

    ids: Ints
    vectors: Floats
    # What each loses of its cosine for being a hub.
    penalties: Floats
    spellings: Spellings

    def nearest(
        self, vectors: Floats, spellings: Spellings, bonus: float, k: int
    ) -> tuple[Ints, Floats]:
        """For each word the k highest of cosine − penalty + bonus × likeness, and their ids."""
        ids, values = np.empty((len(vectors), k), np.intp), np.empty((len(vectors), k), np.float32)
        # One buffer serves all blocks, since fresh memory costs as much as the product.
        buffer = np.empty((min(len(vectors), _BLOCK), len(self.ids)), np.float32)
        for block in blocks(len(vectors), _BLOCK):
            start, plain = block.start, buffer[: block.stop - block.start]
            np.matmul(vectors[block], self.vectors.T, out=plain)
            plain -= self.penalties
            # Spelling only adds, so the k-th value without it is the least that a winner has.
            needed = _nearly_kth(plain, k) - _SLACK
            cells = (plain >= (needed - bonus)[:, None]).ravel().nonzero()[0]
            rows, found = cells // len(self.ids), plain.take(cells)
            columns = cells - rows * len(self.ids)
            if bonus:
                most = spellings.most_likeness(start + rows, self.spellings, columns)
                kept = np.flatnonzero(found + bonus * most >= needed.take(rows))
                rows, columns, found = rows[kept], columns[kept], found[kept]
                found += bonus * spellings.likeness(start + rows, self.spellings, columns)
            kept = (found >= needed.take(rows)).nonzero()[0]
            rows = rows[kept]
            firsts = rows.searchsorted(np.arange(len(plain)))
            best = kept[np.lexsort((-found[kept], rows))[firsts[:, None] + np.arange(k)]]
            ids[block], values[block] = self.ids[columns[best]], found[best]
        return ids, values


def likeness_table(words: list[str], others: list[str]) -> Floats:
    """From 0, for spellings that agree no more than by chance, to 1 for the same spelling."""
    from rapidfuzz import distance, process

    scorer = distance.Levenshtein.normalized_similarity
    return _beyond_chance(process.cdist(words, others, scorer=scorer, dtype=np.float32))


def _nearly_kth(scores: Floats, k: int) -> Floats:
    """For each row, its k-th highest value or a little less: the k-th of some groups' maxima."""
    size = min(_GROUP, scores.shape[1] // k)
    groups = scores[:, : scores.shape[1] // size * size].reshape(len(scores), size, -1)
    return np.partition(groups.max(axis=1), -k)[:, -k]


def _beyond_chance(similarities: Floats) -> Floats:
    similarities -= CHANCE_SPELLING
    similarities /= 1 - CHANCE_SPELLING
    return np.maximum(similarities, 0, out=similarities)
