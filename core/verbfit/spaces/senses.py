"""What a word's one vector blurs: the senses of nouns, and the uses of verbs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from verbfit.arrays import MISSING, Arrays, Bools, Floats, Ints, expand_ranges
from verbfit.relations import OBJECT
from verbfit.spaces.neighbours import Neighbours
from verbfit.storage.encoding import pack_strings, unpack_strings

# In place of a prepositional relation: the verb with any preposition or none.
WHOLE = ""
SENSE_NEIGHBOURS = 5
COLLOCATES = 8
_NOUN_COLUMNS = ("nouns", "shares", "priors", "genders", "collocates")
_NOUN_LISTS = ("translations", "relatives")


@dataclass(frozen=True, eq=False)
class NounSenses:
    """A row for each sense of the nouns that have several, by noun and from the commonest down."""

    nouns: Ints
    # The sense's estimated share of the noun's occurrences.
    shares: Floats
    # The sense's chance before any slot is known. It is lower if the sense may not be real.
    priors: Floats
    # An index into GENDERS; 0 unless gender sets the sense apart.
    genders: Ints
    # Senses by the source words that most surely occur around them, padded with MISSING.
    collocates: Ints
    translations: Neighbours
    # The source nouns nearest to the sense, which stand in for it in the source language's slots.
    relatives: Neighbours

    def of(self, nouns: Ints) -> tuple[Ints, Ints]:
        """The rows of all senses of the `nouns`, and each row's index in `nouns`."""
        nouns = nouns.astype(self.nouns.dtype)
        return expand_ranges(
            self.nouns.searchsorted(nouns), self.nouns.searchsorted(nouns, "right")
        )

    @cached_property
    def rarities(self) -> Floats:
        """The log of how many times likelier the noun's likeliest sense is than each sense."""
        highest = np.zeros(self.nouns.max(initial=0) + 1)
        np.maximum.at(highest, self.nouns, self.priors)
        return np.asarray(np.log(highest[self.nouns] / self.priors.astype(float)))

    def to_arrays(self) -> Arrays:
        arrays = {name: getattr(self, name) for name in _NOUN_COLUMNS}
        for name in _NOUN_LISTS:
            arrays |= {f"{name}.{k}": v for k, v in getattr(self, name).to_arrays().items()}
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "NounSenses":
        fields: dict[str, Any] = {
            name: Neighbours.from_arrays(
                {k: arrays[f"{name}.{k}"] for k in ("neighbours", "drops")}
            )
            for name in _NOUN_LISTS
        }
        fields.update({name: arrays[name] for name in _NOUN_COLUMNS})
        return cls(**fields)


class Use(NamedTuple):
    """How a verb is used: sich verlassen auf is `Use(True, ("pobj:auf",))`."""

    reflexive: bool = False
    relations: tuple[str, ...] = ()


PLAIN_USE = Use()


@dataclass(frozen=True, eq=False)
class VerbUses:
    """The translations of verbs in particular uses, such as rely for sich verlassen auf.

    Row i is for `verbs[i]`, reflexive or not, with the relation `relations[i]` or WHOLE.
    """

    verbs: Ints
    reflexive: Bools
    relations: list[str]
    translations: Neighbours

    def find(self, verb: int, use: Use) -> int:
        """The row of the most particular use that has translations of its own, or MISSING.

        For sich verlassen with "pobj:auf", that is sich verlassen auf, else sich verlassen, else
        verlassen auf, else verlassen. A preposition says more than an object, and so comes first.
        """
        relations = sorted(use.relations, key=lambda relation: relation == OBJECT)
        keys = (
            (verb, marked, relation)
            for marked in dict.fromkeys((use.reflexive, False))
            for relation in (*relations, WHOLE)
        )
        return next((self._rows[key] for key in keys if key in self._rows), MISSING)

    def is_plain(self, row: int) -> bool:
        """Whether the row is that of a verb without a reflexive or a preposition."""
        return row != MISSING and not self.reflexive[row] and self.relations[row] in (WHOLE, OBJECT)

    def replace(self, plain: Neighbours, rows: Ints) -> Neighbours:
        """The `plain` translations, with row i taken from use `rows[i]` if there is one."""
        if not len(self.verbs):
            return plain
        own, found = self.translations.select(rows, plain.ids.shape[1]), rows[:, None] != MISSING
        return Neighbours(
            np.where(found, own.ids, plain.ids),
            np.where(found, own.similarities, plain.similarities),
        )

    @cached_property
    def _rows(self) -> dict[tuple[int, bool, str], int]:
        uses = zip(self.verbs.tolist(), self.reflexive.tolist(), self.relations, strict=True)
        return {use: row for row, use in enumerate(uses)}

    def to_arrays(self) -> Arrays:
        return {
            "verbs": self.verbs.astype(np.int32),
            "reflexive": self.reflexive,
            "relations": pack_strings(self.relations),
            **self.translations.to_arrays(),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "VerbUses":
        relations = unpack_strings(arrays["relations"])
        return cls(arrays["verbs"], arrays["reflexive"], relations, Neighbours.from_arrays(arrays))
