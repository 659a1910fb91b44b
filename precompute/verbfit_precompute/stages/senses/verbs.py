"""Ten English verbs for each use of a source verb, which span the senses that it has there."""

import numpy as np
from scipy import sparse
from scipy.special import softmax

from verbfit.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    blocks,
    row_entries,
    row_ids,
    top_columns,
    unit_rows,
)
from verbfit.slots import Slots
from verbfit.spaces.association import ppmi
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours
from verbfit.spaces.contexts import CONTEXT_SMOOTHING, ContextTable
from verbfit.spaces.senses import WHOLE, VerbUses
from verbfit.transfer.weighted import Weighting
from verbfit.vocabulary import pos_code
from verbfit_precompute.stages.senses.comparison import Comparison, shared
from verbfit_precompute.stages.senses.uses import ROLES, Uses, roles_of

# What the use's own window and arguments add to the verb's similarity.
WINDOW_WEIGHT, ARGUMENT_WEIGHT = 2.2, 1.1
# A reflexive is seldom translated by a verb that needs an object.
OBJECT_PENALTY = 0.25
# A use with this many tokens leans halfway on the use that it is a part of.
HALF_TRUSTED = 15
# A preposition gives a meaning of its own if its best verb beats the usual one by this much.
OWN_MEANING = 0.02
# Differences of this size in the sum above are worth a factor of e.
SCALE = 0.11
# The strongest arguments of a use each vote among the verb's nearest English verbs.
VOTERS, NOMINEES = 60, 150
PARTIAL_WEIGHT = 0.4
VOTE_SCALE, VOTE_STRENGTH = 0.1, 2.0
# The share of the weight that the votes hand out.
VOTED_SHARE = 0.7
_LEAST_TOKENS = 12
_VERBS_AT_ONCE = 256


def translate_uses(verbs: Comparison, table: ContextTable, english: Slots, uses: Uses) -> VerbUses:
    translator = _Translator(verbs, table, english, uses)
    usable = np.isin(uses.words, verbs.words) & (uses.tokens >= _LEAST_TOKENS)
    usable &= verbs.possible
    kept = np.zeros(len(usable), bool)
    found = Neighbours.empty(len(usable), STORED_NEIGHBOURS)
    for block in blocks(len(verbs.words), _VERBS_AT_ONCE):
        if len(rows := np.flatnonzero(usable & np.isin(uses.words, verbs.words[block]))):
            kept[rows], own = translator.translate(rows)
            rows = rows[kept[rows]]
            found.ids[rows], found.similarities[rows] = own.ids, own.similarities
    rows = np.flatnonzero(kept)
    marks, found = [uses.marks[i] for i in rows], found.select(rows, STORED_NEIGHBOURS)
    return VerbUses(uses.words[rows], uses.reflexive[rows] > 0, marks, found.rounded())


class _Translator:
    def __init__(self, verbs: Comparison, table: ContextTable, english: Slots, uses: Uses) -> None:
        self._verbs, self._table, self._uses = verbs, table, uses
        roles, slot = roles_of(english.relations)[english.relation_ids], row_ids(english.heads)
        words = english.heads.shape[1]
        cells = english.verbs[slot], english.heads.indices * ROLES + roles[slot]
        counts = sparse.csr_array((english.heads.data, cells), shape=(words, words * ROLES))
        strengths = _strengths(counts[verbs.candidates], counts.sum(axis=0))
        self._english = unit_rows(strengths)
        objects, every = (
            np.bincount(english.verbs, english.tokens * w, words) for w in (roles == 1, 1)
        )
        self._object_shares = (objects / (every + 1))[verbs.candidates].astype(np.float32)
        self._whole = np.array([mark == WHOLE for mark in uses.marks], bool)
        is_verb = verbs.space.source.pos_codes[uses.words] == pos_code("verb")
        self._totals = uses.arguments[np.flatnonzero(self._whole & is_verb)].sum(axis=0)
        nouns = verbs.translations[: uses.arguments.shape[1] // ROLES]
        self._nouns = sparse.kron(nouns, sparse.eye_array(ROLES, dtype=np.float32), "csr")
        self._takers = sparse.csr_array(self._nouns @ strengths.T).sqrt()

    def translate(self, rows: Ints) -> tuple[Bools, Neighbours]:
        """Which of the uses deserve translations of their own, and those translations."""
        verbs, uses, whole = self._verbs, self._uses, self._whole[rows]
        words, reflexive = uses.words[rows], uses.reflexive[rows]
        pooled = self._pooling(rows)
        windows = pooled @ uses.windows
        contexts = verbs.translated(self._table.strengths(windows, windows.sum(axis=1)))
        seen = _strengths(pooled @ uses.arguments, self._totals)
        support = WINDOW_WEIGHT * shared(contexts, verbs.contexts)
        support += ARGUMENT_WEIGHT * shared(seen @ self._nouns, self._english)
        parents = _parents(words, reflexive, whole)
        tokens = (pooled @ uses.tokens).astype(np.float32)[:, None]
        support += (support[parents] - support) * HALF_TRUSTED / (tokens + HALF_TRUSTED)
        distinct, verb = np.unique(words, return_inverse=True)
        plain = verbs.space.similarities(distinct, verbs.candidates)
        scores = plain[verb] + support
        scores -= OBJECT_PENALTY * np.outer(reflexive, self._object_shares - 0.3)
        usual = scores[np.arange(len(rows)), scores.argmax(axis=1)[parents]]
        kept = whole | (scores.max(axis=1) > usual + OWN_MEANING)
        near = plain + PARTIAL_WEIGHT * verbs.partial_cosines(distinct, verbs.main_sense(plain))
        weights = softmax(scores[kept] / SCALE, axis=1) * (1 - VOTED_SHARE)
        for row, use in enumerate(np.flatnonzero(kept).tolist()):
            nominees, votes = self._votes(near[verb[use]] + support[use] / 3, seen, use)
            weights[row, nominees] += VOTED_SHARE * votes
        best, weights = top_columns(weights, STORED_NEIGHBOURS)
        # As similarities that give these weights back when a triple is scored.
        behind = Weighting.verb_scale * np.log(weights / weights[:, :1])
        similarities = plain.max(axis=1)[verb[kept], None] + behind
        return kept, Neighbours(verbs.candidates[best], similarities)

    def _pooling(self, rows: Ints) -> Sparse:
        """Rows by all uses. People leave the sich out of verlassen auf, so that takes in both."""
        uses = self._uses
        after = np.minimum(rows + 1, len(uses.words) - 1)
        twins = np.array([uses.marks[a] == uses.marks[b] for a, b in zip(rows, after, strict=True)])
        twins &= (uses.words[after] == uses.words[rows]) & (after > rows) & ~self._whole[rows]
        cells = (
            np.append(np.arange(len(rows)), np.flatnonzero(twins)),
            np.append(rows, after[twins]),
        )
        ones = np.ones(len(cells[0]), np.int32)
        return sparse.csr_array((ones, cells), shape=(len(rows), len(uses.words)))

    def _votes(self, nearness: Floats, arguments: Sparse, use: int) -> tuple[Ints, Floats]:
        """Candidates and their votes. An argument votes for the near verbs that take it in English.

        Among the objects of schießen, Hirsch votes for shoot and Tor for score.
        """
        (nominees,), (values,) = top_columns(nearness[None], NOMINEES)
        columns, strengths = row_entries(arguments, use)
        voters = np.argsort(-strengths, kind="stable")[:VOTERS]
        takes = self._takers[columns[voters]].toarray()[:, nominees]
        votes = softmax(values / VOTE_SCALE + VOTE_STRENGTH * takes, axis=1)
        return nominees, strengths[voters] @ votes / (strengths[voters].sum() + 1)


def _parents(words: Ints, reflexive: Ints, whole: Bools) -> Ints:
    """The row of the use without the preposition, else of the verb's first use."""
    keys = (2 * words + reflexive).tolist()
    wholes = {keys[row]: row for row in np.flatnonzero(whole).tolist()}
    firsts = words.searchsorted(words).tolist()
    return np.array([wholes.get(key, first) for key, first in zip(keys, firsts, strict=True)])


def _strengths(counts: Sparse, totals: Ints) -> Sparse:
    weights = ppmi(counts, CONTEXT_SMOOTHING, None, totals)
    weights.data *= np.log1p(counts.data, dtype=np.float32)
    return weights
