"""What the parsed corpus says of slots and their nouns: counts, shares and logDice."""

import numpy as np

from verbfit.arrays import Floats, Ints
from verbfit.memo import once
from verbfit.slots import Slots
from verbfit.vocabulary import Word

_HIGHEST_LOG_DICE = 14


def log_dice(together: Ints, slot_sizes: Ints, noun_sizes: Ints) -> Floats:
    """How typical a noun that was seen `together[i]` times in a slot is of it; NaN if unseen.

    It is 14 + log2(2 * together / (nouns in the slot + this noun in any slot)). If trinken has 60
    objects, Wein is an argument 20 times and 10 are here, that is 14 + log2(20 / 80) = 12.
    """
    figures, seen = np.full(len(together), np.nan), together > 0
    dice = 2 * together[seen] / (slot_sizes[seen] + noun_sizes[seen])
    figures[seen] = _HIGHEST_LOG_DICE + np.log2(dice)
    return figures


def association(slots: Slots, verbs: Ints, relation: str, nouns: Ints) -> tuple[Ints, Floats]:
    """The count and the logDice of `nouns[i]` in this position of `verbs[i]`.

    Plain pobj adds up all of a verb's prepositions.
    """
    slot, item = slots.matches(verbs, [relation] * len(verbs))
    slot_totals, noun_totals = _totals(slots)
    together, slot_sizes, noun_sizes = np.zeros((3, len(verbs)), np.int64)
    np.add.at(together, item, slots.counts(slot, nouns[item]))
    np.add.at(slot_sizes, item, slot_totals[slot])
    noun_sizes[together > 0] = noun_totals[nouns[together > 0]]
    return together, log_dice(together, slot_sizes, noun_sizes)


def partners(slots: Slots, word: Word, relation: str) -> Ints:
    """The nouns seen in this position of a verb, or the verbs seen with a noun in this position.

    The highest logDice comes first.
    """
    slot, noun, together = _triples(slots, word)
    here = slots.in_position(slot, np.zeros(len(slot), np.intp), [relation])
    slot, noun, together = slot[here], noun[here], together[here]
    slot_totals, noun_totals = _totals(slots)
    order = np.argsort(-log_dice(together, slot_totals[slot], noun_totals[noun]), kind="stable")
    found = (noun if word.pos == "verb" else slots.verbs[slot])[order]
    return np.array(list(dict.fromkeys(found.tolist())), np.int64)


def position_counts(slots: Slots, word: Word, reflexive: bool = False) -> dict[str, int]:
    """By relation, the commonest first: a verb's arguments, or a noun's uses as an argument.

    A verb's arguments include pronouns and names, which are not among its nouns. With
    `reflexive`, only those of its reflexive uses count.
    """
    if word.pos == "verb":
        slot = slots.of_verbs(np.array([word.id]))[0]
        tokens = (slots.reflexive if reflexive else slots.tokens)[slot]
    else:
        slot, _, tokens = _triples(slots, word)
    totals = np.bincount(slots.relation_ids[slot], tokens)
    ranked = np.argsort(-totals, kind="stable")[: np.count_nonzero(totals)]
    return {slots.relations[code]: int(totals[code]) for code in ranked.tolist()}


def _triples(slots: Slots, word: Word) -> tuple[Ints, Ints, Ints]:
    """The slot, the noun and the count of each distinct triple that has the word."""
    heads = slots.heads
    if word.pos == "verb":
        first, stop = slots.verbs.searchsorted([word.id, word.id + 1])
        cells = np.arange(heads.indptr[first], heads.indptr[stop])
    else:
        cells = np.flatnonzero(heads.indices == word.id)
    return heads.indptr.searchsorted(cells, "right") - 1, heads.indices[cells], heads.data[cells]


@once
def _totals(slots: Slots) -> tuple[Ints, Ints]:
    return slots.heads.sum(axis=1), slots.heads.sum(axis=0)
