"""Which sense of a noun is explained, and signs that a word has several meanings."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, Bools, Ints, blocks, distinct_ids, row_dots, unit_vectors
from verbfit.model import Model
from verbfit.scoring.results import Sense
from verbfit.scoring.sense_lists import several_senses
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours, Space
from verbfit.spaces.dense import DenseSpace, partial_cosines
from verbfit.spaces.senses import PLAIN_USE, Use
from verbfit.storage import part_names

# Words of one language with a cosine below this have unrelated meanings.
UNRELATED = 0.3
# A translation this close to the first is a rival.
RIVAL_WITHIN = 0.1
# Take bank out of Bank's vector, and bench should be among this many nearest words.
HIDDEN_WITHIN = 10
_BLOCK = 512


def translations_in_scores(
    space: Space, word: int, among: Sequence[int] = (), use: Use = PLAIN_USE
) -> Neighbours | None:
    """The translations that scores use for a noun's sense or a verb's `use`; None if it has none.

    Bereich lies nearest to field, but scores use its likeliest sense, sector, unless a slot calls
    for another. `among` limits the choice to these rows of the space's noun senses.
    """
    senses, uses = space.noun_senses(), space.verb_uses()
    if uses and (row := uses.find(word, use)) != MISSING:
        found = uses.translations.row(row)
    elif senses and (rows := list(among) or senses.of(np.array([word]))[0].tolist()):
        found = senses.translations.row(max(rows, key=lambda row: senses.priors[row]))
    else:
        return None
    return None if found.ids[0, 0] == MISSING else found


def rank_behind(shown: int, rank: int) -> int:
    """The rank of a word that is not among the `shown` translations, and so comes after them."""
    return max(rank, shown + 1)


@dataclass(frozen=True)
class Meanings:
    """Questions about senses, which the tuned space answers under either preset.

    Each method takes word ids; with `reverse`, English ones.
    """

    space: DenseSpace
    reverse: bool = False

    @classmethod
    def of(cls, model: Model, *, reverse: bool = False) -> "Meanings | None":
        """None for a language that was built without `tuned`."""
        if part_names.tuned_translations(model.language) not in model.bundle.store:
            return None
        return cls(model.bundle.dense_space(model.language), reverse)

    def senses(self, word: int) -> list[Sense]:
        """Empty for a word with one sense."""
        return [] if self.reverse else list(several_senses(self.space, word).values())

    def rivals(self, words: Ints) -> tuple[Ints, Ints]:
        """Each word's first translation, and an unrelated one that is nearly as near, or MISSING.

        Decke lies between ceiling and blanket.
        """
        firsts, rivals = np.full((2, len(words)), MISSING)
        known = words < self.space.size(reverse=self.reverse)
        found = self.space.neighbours(words[known], STORED_NEIGHBOURS, reverse=self.reverse)
        close = found.similarities > found.similarities[:, :1] - RIVAL_WITHIN
        close &= found.ids != MISSING
        rows, ranks = np.nonzero(close)
        close[rows, ranks] = self.unrelated(found.ids[rows, 0], found.ids[rows, ranks])
        best = found.ids[np.arange(len(close)), close.argmax(axis=1)]
        firsts[known], rivals[known] = found.ids[:, 0], np.where(close.any(axis=1), best, MISSING)
        return firsts, rivals

    def separate(self, words: Ints, neighbours: Ints, expected: Ints) -> Bools:
        """Whether the neighbour and the expected word translate different senses of each word."""
        separate = np.zeros(len(words), bool)
        limit = self.space.candidate_limit(reverse=self.reverse)
        asked = (np.minimum(neighbours, expected) != MISSING) & (neighbours != expected)
        asked &= np.maximum(neighbours, expected) < limit
        asked &= words < self.space.comparable(reverse=self.reverse)
        asked[asked] = self.unrelated(neighbours[asked], expected[asked])
        for i in np.flatnonzero(asked).tolist():
            word, pair = int(words[i]), (int(neighbours[i]), int(expected[i]))
            first, second = (self.sense_of(word, other) for other in pair)
            separate[i] = first is not None and second is not None and first != second
        rows = np.flatnonzero(asked & ~separate)
        for taken_out, aims in ((neighbours, expected), (expected, neighbours)):
            rows = rows[self._shows_through(words[rows], taken_out[rows], aims[rows])]
        separate[rows] = True
        return separate

    def sense_of(self, word: int, translation: int) -> Sense | None:
        """Among several senses, the one that lists the translation."""
        senses = self.senses(word)
        return next((s for s in senses if any(t.id == translation for t in s.translations)), None)

    def unrelated(self, first: Ints, second: Ints) -> Bools:
        """Whether each pair of translations has little in common, as bank and bench have."""
        words, rows = distinct_ids(np.append(first, second))
        vectors = unit_vectors(self.space.vectors(words, reverse=not self.reverse))
        return row_dots(vectors, rows[: len(first)], vectors, rows[len(first) :]) < UNRELATED

    def _shows_through(self, words: Ints, taken_out: Ints, aims: Ints) -> Bools:
        """Whether each word, with one translation taken out of its vector, points to the other."""
        space, reverse = self.space, self.reverse
        own = space.vectors(words, reverse=reverse)
        out, aimed = (space.vectors(ids, reverse=not reverse) for ids in (taken_out, aims))
        reached, beaten = np.zeros((2, len(words)))
        for block in blocks(len(words), _BLOCK):
            reached[block] = partial_cosines(own[block], out[block], aimed[block]).diagonal()
        categories = (space.target if reverse else space.source).categories[words]
        for category in np.unique(categories).tolist():
            rows = np.flatnonzero(categories == category)
            candidates = space.candidates_of(category, reverse=reverse)
            # Most aims are beaten within the first block, and need not meet the other candidates.
            for others in (candidates[block] for block in blocks(len(candidates), _BLOCK)):
                if not len(rows := rows[beaten[rows] < HIDDEN_WITHIN]):
                    break
                rivals = space.vectors(others, reverse=not reverse)
                nearer = partial_cosines(own[rows], out[rows], rivals) > reached[rows, None]
                beaten[rows] += (nearer & (others != aims[rows, None])).sum(axis=1)
        return np.asarray(beaten < HIDDEN_WITHIN)
