"""The tuned space: dense vectors of two languages, turned until their directions agree."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from anyascii import anyascii

from verbfit.arrays import Arrays, Floats, Ints
from verbfit.languages import get_language
from verbfit.memo import once
from verbfit.spaces.base import Space
from verbfit.spaces.neighbours import Neighbours, StoredNeighbours
from verbfit.spaces.search import Candidates, Spellings, likeness_table
from verbfit.spaces.senses import NounSenses, Use, VerbUses
from verbfit.storage.packed import PackedVectors
from verbfit.vocabulary import Vocabulary


@dataclass(frozen=True)
class Adjustments:
    hub_penalty: float = 0.5
    spelling_bonus: float = 0.2


ADJUSTMENTS = Adjustments()


@dataclass(frozen=True, eq=False)
class Points:
    """One language's most frequent words in the shared space, by word id."""

    vectors: Floats | PackedVectors
    # How much nearer than the average word each lies to its neighbours in the other language.
    hubness: Floats

    def cosines(self, queries: Floats, words: Ints) -> Floats:
        """Queries by words."""
        if isinstance(self.vectors, PackedVectors) and len(queries) < len(words):
            return self.vectors.products(queries, words)
        return queries @ self.vectors[words].T


class DenseSpace(Space):
    """Similarity is the cosine, corrected for hubs and spelling.

    `load_points(reverse)` is called on first need: stored neighbours answer most questions.
    `read_senses` gives the parts with the senses of nouns and the uses of verbs, if there are any.
    `read_phrasal` likewise gives each source verb's nearest phrasal verbs.
    """

    def __init__(
        self,
        source: Vocabulary,
        target: Vocabulary,
        load_points: Callable[[bool], Points],
        sizes: tuple[int, int],
        stored: StoredNeighbours | None = None,
        adjustments: Adjustments = ADJUSTMENTS,
        read_senses: Callable[[], tuple[Arrays, Arrays] | None] = lambda: None,
        read_phrasal: Callable[[], StoredNeighbours | None] = lambda: None,
    ) -> None:
        self._read_phrasal = read_phrasal
        self._read_senses = read_senses
        self.adjustments = adjustments
        self.source = source
        self.target = target
        self.stored = stored
        self._load_points = load_points
        self._sizes = sizes
        self._loaded: tuple[NounSenses, VerbUses] | None = None

    def size(self, *, reverse: bool = False) -> int:
        if self.stored is not None and not reverse:
            return self.stored.words
        return self.comparable(reverse=reverse)

    def comparable(self, *, reverse: bool = False) -> int:
        return self._sizes[reverse]

    def candidate_limit(self, *, reverse: bool = False) -> int:
        return self._sizes[not reverse]

    def neighbours_as(self, pos: str, words: Ints, k: int) -> Neighbours:
        """Phrasal verbs compete only here, since they have no vector for a map or a probe."""
        found = super().neighbours_as(pos, words, k)
        phrasal = self._read_phrasal() if pos == "verb" else None
        return found.merged(phrasal.select(words, k)) if phrasal else found

    def translate_uses(self, verbs: Ints, uses: Sequence[Use], k: int) -> tuple[Neighbours, Ints]:
        """The phrasal verbs of verlassen do not compete for sich verlassen auf."""
        found, rows = super().translate_uses(verbs, uses, k)
        if (phrasal := self._read_phrasal()) and (listed := self.verb_uses()):
            plain = np.flatnonzero([listed.is_plain(row) for row in rows.tolist()])
            merged = found.select(plain, k).merged(phrasal.select(verbs[plain], k))
            found.ids[plain], found.similarities[plain] = merged.ids, merged.similarities
        return found, rows

    def noun_senses(self) -> NounSenses | None:
        return self._senses()[0]

    def verb_uses(self) -> VerbUses | None:
        return self._senses()[1]

    def lacks_senses(self) -> bool:
        return self.source is not self.target and self.noun_senses() is None

    def _senses(self) -> tuple[NounSenses | None, VerbUses | None]:
        # A build asks before it has made them, so their absence is not remembered.
        if self._loaded is None and (arrays := self._read_senses()):
            self._loaded = NounSenses.from_arrays(arrays[0]), VerbUses.from_arrays(arrays[1])
        return self._loaded or (None, None)

    @once
    def points(self, *, reverse: bool) -> Points:
        return self._load_points(reverse)

    def vectors(self, words: Ints, *, reverse: bool) -> Floats:
        """A word too rare to have a vector of its own lies amid its stored neighbours."""
        own = self.points(reverse=reverse).vectors
        vectors = own[np.minimum(words, len(own) - 1)]
        if self.stored is not None and (rare := words >= len(own)).any():
            nearest = self.stored.select(words[rare], 3)
            # A phrasal verb is its own nearest neighbour.
            known = nearest.ids < self.comparable(reverse=True)
            around = self.points(reverse=True).vectors[nearest.ids * known]
            vectors[rare] = (around * (nearest.similarities * known)[..., None]).mean(axis=1)
        return vectors

    def similarities(self, words: Ints, others: Ints, *, reverse: bool = False) -> Floats:
        candidates = self.points(reverse=not reverse)
        queries = self.vectors(words, reverse=reverse)
        if others.max(initial=0) < len(candidates.vectors):
            values = candidates.cosines(queries, others)
        else:
            values = queries @ self.vectors(others, reverse=not reverse).T
        hubness = candidates.hubness.take(others, mode="clip").astype(np.float32)
        values -= self.adjustments.hub_penalty * hubness
        if self.source is not self.target:
            values += self.adjustments.spelling_bonus * likeness_table(
                self._spellings(words, reverse).texts.tolist(),
                self._spellings(others, not reverse).texts.tolist(),
            )
        return values

    def _search(self, words: Ints, category: int, k: int, reverse: bool) -> tuple[Ints, Floats]:
        """The result of ranking all `similarities`, for a fraction of the work."""
        candidates, vectors = (
            self._candidates(category, reverse),
            self.vectors(words, reverse=reverse),
        )
        bonus = self.adjustments.spelling_bonus * (self.source is not self.target)
        return candidates.nearest(vectors, self._spellings(words, reverse), bonus, k)

    @once
    def _candidates(self, category: int, reverse: bool) -> Candidates:
        ids, points = (
            self.candidates_of(category, reverse=reverse),
            self.points(reverse=not reverse),
        )
        penalties = self.adjustments.hub_penalty * points.hubness[ids].astype(np.float32)
        return Candidates(ids, points.vectors[ids], penalties, self._spellings(ids, not reverse))

    def _spellings(self, words: Ints, reverse: bool) -> Spellings:
        if words.max(initial=0) >= self.comparable(reverse=reverse):
            return self._spell(words.tolist(), reverse)
        return self._comparable_spellings(reverse).select(words)

    @once
    def _comparable_spellings(self, reverse: bool) -> Spellings:
        return self._spell(range(self.comparable(reverse=reverse)), reverse)

    def _spell(self, words: Iterable[int], reverse: bool) -> Spellings:
        vocabulary = self.target if reverse else self.source
        # In Latin letters, so that доктор is like doctor.
        lemmas = [anyascii(vocabulary.lemmas[word]) for word in words]
        return Spellings.of(get_language(vocabulary.language).fold_spellings(lemmas))


def partial_cosines(words: Floats, taken_out: Floats, others: Floats) -> Floats:
    """Words by others: how far each word points to what the other has apart from `taken_out`.

    A homonym's vector is a sum over its senses, so Bank, with bank taken out, points to bench.
    All are unit vectors, and `taken_out` has one for each word.
    """
    residuals = words - np.vecdot(words, taken_out)[:, None] * taken_out
    return np.asarray(residuals @ others.T / np.sqrt(1.001 - (taken_out @ others.T) ** 2))
