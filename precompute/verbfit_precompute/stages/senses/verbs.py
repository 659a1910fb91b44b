"""Ten English verbs for each use of a source verb.

Verlassen is leave, but sich verlassen auf is rely. Within one use, the arguments vote, so that the
ten cover all its meanings: schießen gets shoot for Hirsch and score for Tor.
"""

import numpy as np
from scipy import sparse
from scipy.special import softmax

from verbfit.arrays import Bools, Floats, Ints, Sparse, blocks, row_entries, top_columns
from verbfit.slots import Slots
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.senses import WHOLE, VerbUses
from verbfit.transfer.weighted import Weighting
from verbfit_precompute.stages.senses.comparison import Comparison
from verbfit_precompute.stages.senses.uses import ROLES, Uses
from verbfit_precompute.stages.senses.verb_signs import VerbSigns

# A use seen this often gets half of its evidence from its own counts, and half from the more
# general use: sich verlassen auf from sich verlassen.
HALF_TRUSTED = 15
# The vector of verlassen is mostly "leave", which misleads for the rarer sich verlassen. So for a
# minor use, an English verb loses for sharing the main use's contexts and for being like leave,
# and gains for being near what is left of the vector without leave.
AWAY_FROM_CONTEXTS, AWAY_FROM_MAIN, TOWARDS_REST = 0.25, 0.2, 0.8
# A preposition or object gives a meaning of its own if its best verb beats the usual one by this.
OWN_MEANING = 0.02
# An English verb's weight falls by a factor of e when its score is this much lower.
SCALE = 0.11
# The strongest arguments of a use each vote among its nearest English verbs.
VOTERS, NOMINEES = 60, 150
# By role: subject, object and any other. An object tells a verb's meanings apart best.
ROLE_WEIGHTS = np.array([0.5, 2, 0.5])
PARTIAL_WEIGHT = 0.4
VOTE_SCALE, VOTE_STRENGTH = 0.1, 2.0
# The share of the weight that the votes hand out.
VOTED_SHARE = 0.7
_LEAST_TOKENS = 12
_VERBS_AT_ONCE = 256


def translate_uses(
    verbs: Comparison, table: ContextTable, own: Slots, english: Slots, uses: Uses
) -> VerbUses:
    """The translations of each use that is frequent enough. A use with a preposition or an object
    is kept only if it means something else than the verb as a whole: bestehen, for "pass".
    """
    usable = np.isin(uses.words, verbs.words) & (uses.tokens >= _LEAST_TOKENS)
    kept = np.zeros(len(usable), bool)
    found = Neighbours.empty(len(usable), STORED_NEIGHBOURS)
    if verbs.possible and usable.any():
        signs = VerbSigns(verbs, table, own, english, uses)
        for block in blocks(len(verbs.words), _VERBS_AT_ONCE):
            if len(rows := np.flatnonzero(usable & np.isin(uses.words, verbs.words[block]))):
                kept[rows], english_verbs = _translate(verbs, signs, uses, rows)
                rows = rows[kept[rows]]
                found.ids[rows] = english_verbs.ids
                found.similarities[rows] = english_verbs.similarities
    rows = np.flatnonzero(kept)
    marks, found = [uses.marks[i] for i in rows], found.select(rows, STORED_NEIGHBOURS)
    return VerbUses(uses.words[rows], uses.reflexive[rows] > 0, marks, found.rounded())


def _translate(
    verbs: Comparison, signs: VerbSigns, uses: Uses, rows: Ints
) -> tuple[Bools, Neighbours]:
    """Which of the uses deserve translations of their own, and those translations."""
    words, reflexive = uses.words[rows], uses.reflexive[rows]
    whole = np.array([uses.marks[row] == WHOLE for row in rows.tolist()])
    pooled, parents = _pooling(uses, rows, whole), _parents(words, reflexive, whole)
    tokens = (pooled @ uses.tokens).astype(np.float32)[:, None]
    trust, arguments = tokens / (tokens + HALF_TRUSTED), signs.arguments(pooled)
    support = signs.support(pooled, arguments)
    support = trust * support + (1 - trust) * support[parents]

    distinct, firsts, verb = np.unique(words, return_index=True, return_inverse=True)
    plain = verbs.space.similarities(distinct, verbs.candidates)
    rest = verbs.partial_cosines(distinct, verbs.main_sense(plain))
    like_main = verbs.vectors[plain.argmax(axis=1)] @ verbs.vectors.T
    turn = TOWARDS_REST * rest - AWAY_FROM_MAIN * like_main - AWAY_FROM_CONTEXTS * support[firsts]
    shares = tokens / np.bincount(verb, uses.tokens[rows] * whole)[verb, None].clip(1)
    minor = trust * (1 - shares.clip(max=1)) * ((reflexive > 0) | ~whole)[:, None]
    scores = plain[verb] + support + minor * turn[verb]
    scores += signs.grammar(rows)

    usual = scores[np.arange(len(rows)), scores.argmax(axis=1)[parents]]
    kept = whole | (scores.max(axis=1) > usual + OWN_MEANING)
    # Before the arguments vote, tone down the support of a verb's main use. It mostly reflects the
    # commonest meaning (shoot for schießen), and would drown the others (score).
    nearness = scores + (1 - minor) * (PARTIAL_WEIGHT * rest[verb] - support * 2 / 3)
    weights = softmax(scores[kept] / SCALE, axis=1) * (1 - VOTED_SHARE)
    for row, use in enumerate(np.flatnonzero(kept).tolist()):
        nominees, votes = _votes(nearness[use], *row_entries(arguments, use), signs.takers)
        weights[row, nominees] += VOTED_SHARE * votes
    best, weights = top_columns(weights, STORED_NEIGHBOURS)
    # The model stores similarities, so choose those that scoring turns back into these weights.
    behind = Weighting.verb_scale * np.log(weights / weights[:, :1])
    similarities = plain.max(axis=1)[verb[kept], None] + behind
    return kept, Neighbours(verbs.candidates[best], similarities)


def _votes(
    nearness: Floats, arguments: Ints, strengths: Floats, takers: Sparse
) -> tuple[Ints, Floats]:
    """Candidates and their votes. An argument votes for the near verbs that take it in English.

    Among the objects of schießen, Hirsch votes for shoot and Tor for score.
    """
    (nominees,), (values,) = top_columns(nearness[None], NOMINEES)
    strengths = strengths * ROLE_WEIGHTS[arguments % ROLES]
    voters = np.argsort(-strengths, kind="stable")[:VOTERS]
    takes = takers[arguments[voters]].toarray()[:, nominees]
    votes = softmax(values / VOTE_SCALE + VOTE_STRENGTH * takes, axis=1)
    return nominees, strengths[voters] @ votes / (strengths[voters].sum() + 1)


def _pooling(uses: Uses, rows: Ints, whole: Bools) -> Sparse:
    """For each of the `rows`, the uses whose counts it takes, as a row of ones and zeros.

    People type "verlassen auf" for sich verlassen auf, so a use with a preposition also takes the
    counts of its reflexive twin.
    """
    after = np.minimum(rows + 1, len(uses.words) - 1)
    twins = np.array([uses.marks[a] == uses.marks[b] for a, b in zip(rows, after, strict=True)])
    twins &= (uses.words[after] == uses.words[rows]) & (after > rows) & ~whole
    cells = np.append(np.arange(len(rows)), np.flatnonzero(twins)), np.append(rows, after[twins])
    ones = np.ones(len(cells[0]), np.int32)
    return sparse.csr_array((ones, cells), shape=(len(rows), len(uses.words)))


def _parents(words: Ints, reflexive: Ints, whole: Bools) -> Ints:
    """For each use, the row of the more general use that it falls back on when it is rare: sich
    verlassen for sich verlassen auf. Failing that, the first use of its verb.
    """
    keys = (2 * words + reflexive).tolist()
    wholes = {keys[row]: row for row in np.flatnonzero(whole).tolist()}
    firsts = words.searchsorted(words).tolist()
    return np.array([wholes.get(key, first) for key, first in zip(keys, firsts, strict=True)])
