"""All that the witnesses in formula.py need to know of the triples to be scored.

For (trinken, obj, Saft) that is the German slot with Saft, and several English triples with a
weight each: (drink, obj, juice), (sip, obj, juice), (drink, obj, syrup).
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from verbfit.arrays import Bools, Floats, Ints, expand_ranges, group_shares, group_sums
from verbfit.preferences.prototype import PrototypePreferences


@dataclass(frozen=True)
class Triples:
    """Row j is `noun[j]` in `slot[j]`, and answers for `item[j]` with `weight[j]`.

    An item's weights add up to 1, if it has any rows.
    """

    model: PrototypePreferences
    items: int
    item: Ints
    slot: Ints
    noun: Ints
    weight: Floats
    # A group number, the same for all rows with the same item and slot.
    use: Ints

    @classmethod
    def crossing(
        cls,
        model: PrototypePreferences,
        slots: tuple[Ints, Ints, Floats],
        query: Ints,
        nouns: Ints,
        noun_weights: Floats,
    ) -> Self:
        """Pair every slot of an item with every one of its nouns: drink and sip × juice and syrup.

        Item i has the nouns `nouns[i]` and the slots of `query[i]`. `slots` is three arrays: each
        slot's query (in ascending order), its number and its weight.
        """
        owners, numbers, slot_weights = slots
        bounds = owners.searchsorted(np.arange(query.max(initial=0) + 2))
        rows, items = expand_ranges(bounds[query], bounds[query + 1])
        answers = (noun_weights != 0).ravel().nonzero()[0]
        firsts = answers.searchsorted(np.arange(len(nouns) + 1) * nouns.shape[1])
        cells, use = expand_ranges(firsts[items], firsts[items + 1])
        item, rows, cells = items[use], rows[use], answers[cells]
        weight = group_shares(item, slot_weights[rows] * noun_weights.take(cells))
        return cls(model, len(query), item, numbers[rows], nouns.take(cells), weight, use)

    def mean(self, values: Floats | Bools | int) -> Floats:
        """Each item's weighted mean of a figure that is given for every row; 0 without rows."""
        return group_sums(self.item, self.weight * values, self.items)


@dataclass(frozen=True)
class Case:
    """Each field with a figure has one for each item, unless it says otherwise."""

    english: Triples
    # The triples in the source language. Empty if that is English, or if its text was not parsed.
    source: Triples
    # For each English row, how well its noun fits by the corpus and by the language model; for
    # each source row, by the source corpus. 0 where they have nothing to say.
    corpus_fits: Floats
    teacher_fits: Floats
    source_fits: Floats
    # For each English row, the language model's fit for an object as the verb's subject, and for a
    # subject as its object. Any other row repeats its `teacher_fits`.
    opposite_fits: Floats
    # How far the source slot can be trusted, from 0 to 1.
    trust: Floats
    # How often the triple occurs in its own language, after discounting likely parser errors.
    sightings: Floats
    # The log of how many times too rare the position is for its verb; 0 if the verb surely has it.
    valency_doubt: Floats
    # The log of how many times likelier the noun's likeliest sense is than the one in use.
    sense_rarity: Floats

    def both(self, english: Floats, source: Floats) -> Floats:
        """Each item's weighted mean over both languages, given a value for each row of each."""
        share = self.source_share
        return np.asarray(
            (1 - share) * self.english.mean(english) + share * self.source.mean(source)
        )

    @cached_property
    def source_share(self) -> Floats:
        """The source language weighs up to half, by its `trust`, or all without an English row."""
        return np.where(self.english.mean(1) > 0, self.trust / 2, 1)
