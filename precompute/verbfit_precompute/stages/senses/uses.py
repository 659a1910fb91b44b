"""Counting the contexts of each use of a word that the parse tells apart.

A use is a noun with one gender (das Tau, der Tau), or a verb that is reflexive or not, with one
preposition, with an object or with anything (sich verlassen auf, bestehen aus, etwas bestehen).
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Arrays, Ints, Sparse, expand_ranges
from verbfit.relations import OBJECT, SUBJECT, is_prepositional
from verbfit.spaces.contexts import WINDOW
from verbfit.spaces.senses import WHOLE
from verbfit.storage.encoding import pack_counts, pack_strings, unpack_counts, unpack_strings
from verbfit.syntax.extraction import REFLEXIVE
from verbfit.vocabulary import GENDERS, Vocabulary, pos_code
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.counting.words import vocabulary_ids

# Across languages, arguments are compared in three roles: subject, object and any other.
ROLES = 3
LEAST_TOKENS = 8
# While counting, a use is packed into one integer: (word × _MARKS + mark) × 2 + reflexive.
_MARKS = 1 << 12


@dataclass(frozen=True)
class Uses:
    """A row for each use, in order of word id. For sich verlassen auf, `words` has verlassen,
    `marks` "pobj:auf", `reflexive` 1, and `tokens` how often it occurs.

    The mark of a noun is its gender. The mark WHOLE is the verb with any preposition or none.
    """

    words: Ints
    marks: list[str]
    reflexive: Ints
    tokens: Ints
    # Uses by context words, counted as in the context table.
    windows: Sparse
    # A row for each use, which counts its arguments in column noun id × ROLES + role.
    arguments: Sparse

    def to_arrays(self) -> Arrays:
        return {
            "words": self.words,
            "marks": pack_strings(self.marks),
            "reflexive": self.reflexive,
            "tokens": self.tokens,
            **pack_counts("windows", self.windows),
            **pack_counts("arguments", self.arguments),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Uses":
        counts = unpack_counts("windows", arrays), unpack_counts("arguments", arrays)
        marks = unpack_strings(arrays["marks"])
        return cls(arrays["words"], marks, arrays["reflexive"], arrays["tokens"], *counts)


def roles_of(relations: Iterable[str]) -> Ints:
    return np.array([{SUBJECT: 0, OBJECT: 1}.get(name, 2) for name in relations], np.int32)


def count_uses(shards: Iterable[Tokens], vocabulary: Vocabulary, words: int, contexts: int) -> Uses:
    """The uses of the `words` most frequent words, with their arguments, and with their windows
    over the `contexts` most frequent words.
    """
    words = min(words, len(vocabulary))
    codes = {mark: code for code, mark in enumerate(GENDERS)}
    tokens, windows, arguments = _Tally(1), _Tally(contexts), _Tally(words * ROLES)
    for shard in shards:
        # Triples from a table have no text around them.
        if len(shard.triple_tokens) < len(shard.triples):
            continue
        ids = vocabulary_ids(shard.words, vocabulary)[shard.word_ids]
        frequent = np.where(ids < words, ids, MISSING)
        verbs, verb_uses = _verb_uses(shard, frequent, codes)
        nouns, noun_uses = _noun_uses(shard, frequent, vocabulary)
        places, uses = np.append(verbs, nouns), np.append(verb_uses, noun_uses)
        tokens.add(uses, 0 * uses, 1)
        for around, weight in _neighbours(ids, shard.bounds, places):
            windows.add(uses, around, weight)
        order = np.argsort(shard.triple_tokens[:, 0], kind="stable")
        governors, heads = shard.triple_tokens[order].T
        roles = roles_of(shard.relations)[shard.triples[order, 1]]
        rows, use = expand_ranges(*(governors.searchsorted(verbs, s) for s in ("left", "right")))
        arguments.add(verb_uses[use], frequent[heads[rows]] * ROLES + roles[rows], 1)
    keys, counts = tokens.totals()
    keys, counts = keys[counts >= LEAST_TOKENS], counts[counts >= LEAST_TOKENS]
    marks = list(codes)
    return Uses(
        words=keys // (2 * _MARKS),
        marks=[marks[code] for code in (keys // 2 % _MARKS).tolist()],
        reflexive=keys % 2,
        tokens=counts,
        windows=windows.table(keys),
        arguments=arguments.table(keys),
    )


def _use(words: Ints, marks: Ints, reflexive: Ints | int) -> Ints:
    return np.asarray((words.astype(np.int64) * _MARKS + marks) * 2 + reflexive)


def _verb_uses(shard: Tokens, ids: Ints, codes: dict[str, int]) -> tuple[Ints, Ints]:
    """The places of the verbs in the text, and their uses. "Er wartet auf sie" is listed twice: as
    warten, and as warten auf.
    """
    marks = [
        name if is_prepositional(name) or name == OBJECT else WHOLE for name in shard.relations
    ]
    numbers = np.array([codes.setdefault(mark, len(codes)) for mark in marks], np.int64)
    verbs, mark = shard.triple_tokens[:, 0], numbers[shard.triples[:, 1]]
    whole = _use(verbs, 0 * mark, np.sign(shard.triples[:, 3] & REFLEXIVE))
    distinct = np.unique(np.append(whole, whole + 2 * mark * (mark < _MARKS)))
    verbs, rest = np.divmod(distinct, 2 * _MARKS)
    known = ids[verbs] != MISSING
    return verbs[known], _use(ids[verbs], *np.divmod(rest, 2))[known]


def _noun_uses(shard: Tokens, ids: Ints, vocabulary: Vocabulary) -> tuple[Ints, Ints]:
    """The places of the nouns that follow an article of their gender (das Tau), and their uses.
    Without an article, the tagger only guesses at the gender.
    """
    genders = shard.genders
    function_words = np.array([kind == "other" for _, kind in shard.words], bool)[shard.word_ids]
    agrees = (genders[1:] == genders[:-1]) & (genders[1:] > 0)
    nouns = np.flatnonzero(agrees & function_words[: len(agrees)]) + 1
    nouns = nouns[(ids[nouns] != MISSING) & (vocabulary.categories[ids[nouns]] == pos_code("noun"))]
    return nouns, _use(ids[nouns], genders[nouns], 0)


def _neighbours(ids: Ints, bounds: Ints, places: Ints) -> Iterable[tuple[Ints, int]]:
    """For each step of the window: the word there from each place, or MISSING, and its weight."""
    present = np.flatnonzero(ids != MISSING)
    sentences = np.pad(bounds.searchsorted(present, "right"), WINDOW)
    words, own = np.pad(ids[present], WINDOW), present.searchsorted(places) + WINDOW
    for step in (*range(-WINDOW, 0), *range(1, WINDOW + 1)):
        inside = sentences[own + step] == sentences[own]
        yield np.where(inside, words[own + step], MISSING), WINDOW + 1 - abs(step)


class _Tally:
    """Sums weights by use and column over many shards, before it is known which uses are kept."""

    def __init__(self, columns: int) -> None:
        self._columns = columns
        self._keys, self._counts = [np.empty(0, np.int64)], [np.empty(0, np.int32)]

    def add(self, uses: Ints, columns: Ints, weight: int) -> None:
        keys = (uses * self._columns + columns)[(columns >= 0) & (columns < self._columns)]
        self._keys.append(keys)
        self._counts.append(np.full(len(keys), weight, np.int32))
        if sum(map(len, self._keys[1:])) > max(2 * len(self._keys[0]), 1_000_000):
            self.totals()

    def totals(self) -> tuple[Ints, Ints]:
        keys, pairs = np.unique(np.concatenate(self._keys), return_inverse=True)
        counts = np.bincount(pairs, np.concatenate(self._counts)).astype(np.int32)
        self._keys, self._counts = [keys], [counts]
        return keys, counts

    def table(self, uses: Ints) -> Sparse:
        """A row for each of the uses, which are in order."""
        keys, counts = self.totals()
        owners, columns = np.divmod(keys, self._columns)
        kept = np.isin(owners, uses)
        cells = uses.searchsorted(owners[kept]).astype(np.int32), columns[kept].astype(np.int32)
        return sparse.csr_array((counts[kept], cells), shape=(len(uses), self._columns))
