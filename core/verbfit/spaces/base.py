"""What every bilingual space offers, and Eq. 2."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from verbfit.arrays import MISSING, Floats, Ints, blocks, top_columns
from verbfit.memo import once
from verbfit.spaces.neighbours import Neighbours, StoredNeighbours
from verbfit.spaces.senses import NounSenses, Use, VerbUses
from verbfit.vocabulary import Vocabulary, pos_code

__all__ = ["STORED_NEIGHBOURS", "IdentitySpace", "Neighbours", "Space"]

STORED_NEIGHBOURS = 10
_BLOCK = 4096


class Space(ABC):
    """Words of two languages, comparable within a word class: noun, name, verb or adjective.

    `reverse=True` asks from English into the source language.
    """

    source: Vocabulary
    target: Vocabulary
    # The nearest English words of every source word, if the build stored them.
    stored: StoredNeighbours | None = None

    @abstractmethod
    def size(self, *, reverse: bool = False) -> int:
        """How many of the most frequent words can be looked up."""

    def comparable(self, *, reverse: bool = False) -> int:
        """How many of those have a vector. The rest carry only their stored neighbours."""
        return self.size(reverse=reverse)

    @abstractmethod
    def candidate_limit(self, *, reverse: bool = False) -> int:
        """How many of the other language's most frequent words can be a neighbour."""

    @abstractmethod
    def similarities(self, words: Ints, others: Ints, *, reverse: bool = False) -> Floats:
        """Words by words of the other language."""

    def noun_senses(self) -> NounSenses | None:
        """None where every noun has one sense."""
        return None

    def verb_uses(self) -> VerbUses | None:
        return None

    def lacks_senses(self) -> bool:
        """Whether the space would have senses if it were built today."""
        return False

    def translate_uses(self, verbs: Ints, uses: Sequence[Use], k: int) -> tuple[Neighbours, Ints]:
        """The k best translations of each verb in its use, and that use's row or MISSING."""
        found, listed = self.neighbours_as("verb", verbs, k), self.verb_uses()
        if listed is None or k > STORED_NEIGHBOURS:
            return found, np.full(len(verbs), MISSING)
        pairs = zip(verbs.tolist(), uses, strict=True)
        rows = np.array([listed.find(verb, use) for verb, use in pairs], np.intp)
        return listed.replace(found, rows), rows

    def translates(self, word: int) -> bool:
        """False for a source word that the build stored no neighbour for."""
        return self.stored is None or word in self.stored

    def candidates(self, word: int, *, reverse: bool = False) -> Ints:
        """The words of the other language that compete to be this word's translation."""
        own = self.target if reverse else self.source
        return self.candidates_of(int(own.categories[word]), reverse=reverse)

    @once
    def candidates_of(self, category: int, *, reverse: bool = False) -> Ints:
        other = self.source if reverse else self.target
        return np.flatnonzero(other.categories[: self.candidate_limit(reverse=reverse)] == category)

    def neighbours(self, words: Ints, k: int, *, reverse: bool = False) -> Neighbours:
        """Eq. 2, for the k best translations of each word."""
        if self.stored is not None and not reverse and k <= self.stored.ranks:
            return self.stored.select(words, k)
        categories = (self.target if reverse else self.source).categories[words]
        return self._nearest(words, categories, k, reverse)

    def neighbours_as(self, pos: str, words: Ints, k: int) -> Neighbours:
        """`neighbours` of words that were asked for as this part of speech.

        If a build took читать for a noun, it has English nouns stored. As a verb it gets verbs.
        """
        found, code = self.neighbours(words, k), pos_code(pos)
        if self.source.guessed and (differs := self.source.pos_codes[words] != code).any():
            rows = np.flatnonzero(differs)
            other = self._nearest(words[rows], np.full(len(rows), code), k, reverse=False)
            found.ids[rows], found.similarities[rows] = other.ids, other.similarities
        return found

    def _nearest(self, words: Ints, categories: Ints, k: int, reverse: bool) -> Neighbours:
        """Each word's k nearest words of the other language, in the category given for it."""
        found = Neighbours.empty(len(words), k)
        ids, similarities = found.ids, found.similarities
        for category in set(categories.tolist()):
            rows = np.flatnonzero(categories == category)
            if width := min(k, len(self.candidates_of(category, reverse=reverse))):
                for block in blocks(len(rows), _BLOCK):
                    best, values = self._search(words[rows[block]], category, width, reverse)
                    ids[rows[block], :width] = np.where(values > 0, best, MISSING)
                    similarities[rows[block], :width] = np.maximum(values, 0)
        return found

    def _search(self, words: Ints, category: int, k: int, reverse: bool) -> tuple[Ints, Floats]:
        """Each word's k nearest candidates and their similarities, best first."""
        others = self.candidates_of(category, reverse=reverse)
        best, values = top_columns(self.similarities(words, others, reverse=reverse), k)
        return others[best], values


class IdentitySpace(Space):
    """Every word is its own translation, which turns a transfer into a monolingual model."""

    def __init__(self, vocabulary: Vocabulary, words: int) -> None:
        self.source = self.target = vocabulary
        self._words = words

    def size(self, *, reverse: bool = False) -> int:
        return self._words

    def candidate_limit(self, *, reverse: bool = False) -> int:
        return self._words

    def similarities(self, words: Ints, others: Ints, *, reverse: bool = False) -> Floats:
        return np.equal.outer(words, others).astype(np.float32)

    def neighbours(self, words: Ints, k: int, *, reverse: bool = False) -> Neighbours:
        return Neighbours(words[:, None], np.ones((len(words), 1), np.float32))

    def neighbours_as(self, pos: str, words: Ints, k: int) -> Neighbours:
        return self.neighbours(words, k)
