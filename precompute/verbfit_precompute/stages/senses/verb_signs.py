"""Evidence that an English verb translates one use of a source verb: rely for sich verlassen auf.

The two occur among the same words, take the same arguments, and have matching prepositions.
"""

import numpy as np
from scipy import sparse

from verbfit.arrays import Floats, Ints, Sparse, row_ids, unit_rows
from verbfit.relations import OBJECT
from verbfit.slots import Slots
from verbfit.spaces.association import ppmi
from verbfit.spaces.contexts import CONTEXT_SMOOTHING, ContextTable
from verbfit.spaces.senses import WHOLE
from verbfit_precompute.stages.senses.comparison import Comparison, shared
from verbfit_precompute.stages.senses.uses import ROLES, Uses, roles_of

# The weights of two cosines between a use and an English verb: that of the words around them, and
# that of their arguments.
WINDOW_WEIGHT, ARGUMENT_WEIGHT = 2.4, 1.3
# Vague verbs such as think and want resemble every use. So each English verb loses this share of
# the support that it gets from frequent verbs on average.
GENERIC = 0.6
# A reflexive is seldom translated by a verb that needs an object, and auf often by one with on.
OBJECT_WEIGHT, PREPOSITION_WEIGHT = -0.22, 0.8
_SAMPLE = 300


class VerbSigns:
    def __init__(
        self, verbs: Comparison, table: ContextTable, own: Slots, english: Slots, uses: Uses
    ) -> None:
        self._verbs, self._table, self._uses, self._own = verbs, table, uses, own
        roles, slot = roles_of(english.relations)[english.relation_ids], row_ids(english.heads)
        words = english.heads.shape[1]
        cells = english.verbs[slot], english.heads.indices * ROLES + roles[slot]
        counts = sparse.csr_array((english.heads.data, cells), shape=(words, words * ROLES))
        strengths = _strengths(counts[verbs.candidates], counts.sum(axis=0))
        self._english = unit_rows(strengths)
        whole = np.flatnonzero(np.isin(uses.words, verbs.words) & (np.array(uses.marks) == WHOLE))
        self._totals = uses.arguments[whole].sum(axis=0)
        nouns = verbs.translations[: uses.arguments.shape[1] // ROLES]
        self._nouns = sparse.kron(nouns, sparse.eye_array(ROLES, dtype=np.float32), "csr")
        # A row for each source noun and role, and a column for each English verb: how strongly the
        # verb takes the noun's translations in that role, as shoot takes deer (Hirsch) as object.
        self.takers = sparse.csr_array(self._nouns @ strengths.T).sqrt()
        self._objects = _shares(english)[verbs.candidates] @ (np.array(english.relations) == OBJECT)
        self._prepositions = _preposition_matches(verbs, own, english)
        commonest = whole[np.argsort(-uses.tokens[whole], kind="stable")[:_SAMPLE]]
        sample = sparse.eye_array(len(uses.words), dtype=np.int32, format="csr")[commonest]
        self._usual = self._cosines(sample, self.arguments(sample)).mean(axis=0)

    def arguments(self, pooled: Sparse) -> Sparse:
        """How strongly each use is tied to each noun as its subject, object or other argument.

        A row of `pooled` marks the uses whose counts are added up.
        """
        return _strengths(pooled @ self._uses.arguments, self._totals)

    def support(self, pooled: Sparse, arguments: Sparse) -> Floats:
        """Uses by English verbs: how much of the use's contexts and arguments the verb has, once
        they are translated, beyond what it shares with any verb.
        """
        return np.asarray(self._cosines(pooled, arguments) - GENERIC * self._usual)

    def grammar(self, rows: Ints) -> Floats:
        """Uses by English verbs: a bonus for a matching preposition (auf and on), and for a
        reflexive use a penalty if the English verb mostly has an object.
        """
        relations = self._own.relation_codes([self._uses.marks[row] for row in rows.tolist()])
        prepositions = self._prepositions[relations] * (relations >= 0)[:, None]
        objects = np.outer(self._uses.reflexive[rows], self._objects)
        return np.asarray(PREPOSITION_WEIGHT * prepositions + OBJECT_WEIGHT * objects, np.float32)

    def _cosines(self, pooled: Sparse, arguments: Sparse) -> Floats:
        windows = pooled @ self._uses.windows
        contexts = self._verbs.translated(self._table.strengths(windows, windows.sum(axis=1)))
        cosines = WINDOW_WEIGHT * shared(contexts, self._verbs.contexts)
        return cosines + ARGUMENT_WEIGHT * shared(arguments @ self._nouns, self._english)


def _preposition_matches(verbs: Comparison, own: Slots, english: Slots) -> Floats:
    """Source relations by English verbs: how much of the verb's use is with a matching preposition.
    For pobj:auf, rely scores high by its on.

    Auf matches on because the verbs that often take auf translate as verbs that often take on.
    """
    source, target = (_shares(slots, slots.prepositional) for slots in (own, english))
    firsts = verbs.space.neighbours(verbs.words, 1).ids[:, 0].clip(0)
    alike = (source[verbs.words].power(2).T @ target[firsts].power(2)).toarray()
    alike /= alike.max(axis=1, keepdims=True).clip(1e-9)
    return np.asarray(alike @ target[verbs.candidates].T)


def _shares(slots: Slots, among: np.ndarray | bool = True) -> Sparse:
    """Verb ids by relations: the share of the verb's occurrences that have the relation, lowered
    for a slot seen only a few times.
    """
    shares = slots.shares * among * slots.tokens / (slots.tokens + 5)
    shape = slots.heads.shape[1], len(slots.relations)
    return sparse.csr_array((shares, (slots.verbs, slots.relation_ids)), shape=shape)


def _strengths(counts: Sparse, totals: Ints) -> Sparse:
    weights = ppmi(counts, CONTEXT_SMOOTHING, None, totals)
    weights.data *= np.log1p(counts.data, dtype=np.float32)
    return weights
