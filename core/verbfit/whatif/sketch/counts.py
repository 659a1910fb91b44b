"""What the parsed corpus says of slots and their nouns: counts, shares and logDice."""

import numpy as np

from verbfit.arrays import Floats, Ints
from verbfit.memo import once
from verbfit.slots import Slots
from verbfit.vocabulary import Word

_HIGHEST_LOG_DICE = 14


def log_dice(slots: Slots, slot: Ints, noun: Ints, together: Ints) -> Floats:
    """How typical `noun[i]`, seen `together[i]` times in `slot[i]`, is of it; NaN if unseen.

    It is 14 + log2(2 * together / (nouns in the slot + this noun in any slot)). If trinken has 60
    objects, Wein is an argument 20 times and 10 are here, that is 14 + log2(20 / 80) = 12.
    """
    slot_totals, noun_totals = _totals(slots)
    figures, seen = np.full(len(together), np.nan), together > 0
    dice = 2 * together[seen] / (slot_totals[slot[seen]] + noun_totals[noun[seen]])
    figures[seen] = _HIGHEST_LOG_DICE + np.log2(dice)
    return figures


def association(slots: Slots, verbs: Ints, relation: str, nouns: Ints) -> tuple[Ints, Floats]:
    """The count and the logDice of `nouns[i]` in this position of `verbs[i]`."""
    matches = slots.matching(verbs, [relation] * len(verbs))
    has_slot = np.diff(matches.indptr) > 0
    slot, together = np.zeros((2, len(verbs)), np.int64)
    slot[has_slot] = matches.indices
    together[has_slot] = slots.counts(slot[has_slot], nouns[has_slot])
    return together, log_dice(slots, slot, nouns, together)


def partners(slots: Slots, word: Word, relation: str) -> Ints:
    """The nouns seen in this position of a verb, or the verbs seen with a noun in this position.

    The highest logDice comes first.
    """
    slot, noun, together = _triples(slots, word)
    here = slots.relation_ids[slot] == slots.relation_codes([relation])[0]
    slot, noun, together = slot[here], noun[here], together[here]
    order = np.argsort(-log_dice(slots, slot, noun, together), kind="stable")
    return np.asarray((noun if word.pos == "verb" else slots.verbs[slot])[order], np.int64)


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
