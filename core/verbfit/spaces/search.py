"""An exact search by cosine and spelling, which compares only the spellings that can matter."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Floats, Ints, blocks

# Unrelated words of two languages often share this much of their spelling by chance.
CHANCE_SPELLING = 0.5
# Words are ranked this many at a time, which bounds the memory that ranking needs.
_BLOCK = 512
# Rounding must not drop a candidate whose bound is exactly what it needs.
_SLACK = 1e-5
# Up to this many pairs, comparing their spellings is cheaper than ruling some out first.
_FEW_PAIRS = 500


@dataclass(frozen=True, eq=False)
class Spellings:
    texts: NDArray[np.object_]
    lengths: Ints
    # A bit for each character that occurs. Characters may share a bit, which only weakens a bound.
    characters: NDArray[np.uint64]

    @classmethod
    def of(cls, texts: list[str]) -> "Spellings":
        bits = [sum({1 << ord(character) % 64 for character in text}) for text in texts]
        lengths = np.array([len(text) for text in texts], np.int32)
        return cls(np.array(texts, object), lengths, np.array(bits, np.uint64))

    def likeness(self, own: Ints, other: "Spellings", theirs: Ints) -> Floats:
        """Of word `own[i]` and the other's word `theirs[i]`: see `likeness_table`."""
        from rapidfuzz import distance, process

        texts = self.texts[own].tolist(), other.texts[theirs].tolist()
        scorer = distance.Levenshtein.normalized_similarity
        return _beyond_chance(process.cpdist(*texts, scorer=scorer, dtype=np.float32))

    def most_likeness(self, own: Ints, other: "Spellings", theirs: Ints) -> Floats:
        """An upper bound on `likeness`: a character that the other word lacks matches nothing."""
        first, second = self.characters[own], other.characters[theirs]
        lengths = self.lengths[own], other.lengths[theirs]
        matches = np.minimum(
            lengths[0] - np.bitwise_count(first & ~second),
            lengths[1] - np.bitwise_count(second & ~first),
        )
        longer = np.maximum(*lengths)
        return _beyond_chance(np.where(longer > 0, matches / longer.clip(1), 1))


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
        cosines = vectors @ self.vectors.T
        for block in blocks(len(vectors), _BLOCK):
            start, plain = block.start, cosines[block]
            plain -= self.penalties
            # Spelling only adds, so the k-th value without it is the least that a winner has.
            needed = np.partition(plain, -k, axis=1)[:, -k] - _SLACK
            cells = np.flatnonzero(plain >= (needed - bonus)[:, None])
            (rows, columns), found = np.divmod(cells, len(self.ids)), plain.take(cells)
            if len(cells) > _FEW_PAIRS:
                most = spellings.most_likeness(start + rows, self.spellings, columns)
                kept = np.flatnonzero(found + bonus * most >= needed[rows])
                rows, columns, found = rows[kept], columns[kept], found[kept]
            if bonus:
                found += bonus * spellings.likeness(start + rows, self.spellings, columns)
            firsts = rows.searchsorted(np.arange(len(plain)))
            best = np.lexsort((-found, rows))[firsts[:, None] + np.arange(k)]
            ids[block], values[block] = self.ids[columns[best]], found[best]
        return ids, values


def likeness_table(words: list[str], others: list[str]) -> Floats:
    """From 0, for spellings that agree no more than by chance, to 1 for the same spelling."""
    from rapidfuzz import distance, process

    scorer = distance.Levenshtein.normalized_similarity
    return _beyond_chance(process.cdist(words, others, scorer=scorer, dtype=np.float32))


def _beyond_chance(similarities: Floats) -> Floats:
    similarities -= CHANCE_SPELLING
    similarities /= 1 - CHANCE_SPELLING
    return np.maximum(similarities, 0, out=similarities)
