"""How likely an English position is to stand for a source position, before any noun is seen."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, Arrays, Floats, Ints
from verbfit.relations import CORE_RELATIONS
from verbfit.slots import Slots
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit.transfer.base import Queries

# The share that a source position is granted beyond the one that was counted.
_UNSEEN = 0.01


@dataclass(frozen=True, eq=False)
class PositionPrior:
    """`lifts[i, j]` says how much more often than by chance source relation i becomes English
    relation j, over all verbs. The last row serves the relations that are not listed.
    """

    relations: list[str]
    lifts: Floats

    def rows(self, relations: Sequence[str]) -> Ints:
        codes = {relation: code for code, relation in enumerate(self.relations)}
        return np.array([codes.get(relation, MISSING) for relation in relations], np.intp)

    def to_arrays(self) -> Arrays:
        return {"relations": pack_strings(self.relations), "lifts": self.lifts.astype(np.float16)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "PositionPrior":
        return cls(unpack_strings(arrays["relations"]), arrays["lifts"].astype(np.float32))


def free_shares(english: Slots, queries: Queries, query: Ints, slot: Ints, least: float) -> Floats:
    """Each English slot's share of its verb, less what the source verb's other positions claim.

    teilnehmen has no object, so the object of attend is free to stand for its "an". A source
    position takes no more room than its own share, so an instrument is not drawn to the subject.
    """
    source = queries.syntax
    own, owners = source.of_verbs(queries.verbs)
    asked, shares = np.array(queries.relations, np.str_), english.shares[slot]
    free = shares.copy()
    for relation in CORE_RELATIONS:
        claims = np.zeros(len(queries.verbs))
        same = source.relation_ids[own] == source.relation_codes([relation])[0]
        claims[owners[same]] = source.shares[own[same]]
        claims[asked == relation] = 0
        free -= claims[query] * (english.relation_ids[slot] == english.relation_codes([relation]))
    own_shares = source.matching(queries.verbs, queries.relations) @ source.shares
    return np.asarray(np.maximum(free, least * shares).clip(max=own_shares[query] + _UNSEEN))
