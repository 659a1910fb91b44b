"""A verb's likely arguments, read off the order of the words between two punctuation marks.

In "the hunter shot a deer with a rifle", the bare phrase before the verb is its subject, the bare
one after it its object, and the third is pobj:with. A phrase is bare if it has no adposition.
"""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, Bools, Ints
from verbfit.relations import OBJECT, SUBJECT, prepositional
from verbfit_precompute.stages.tagging.adpositions import PAUSE, Adpositions
from verbfit_precompute.stages.tagging.raw_text import ADJECTIVE, FUNCTION_WORD, NAME, NOUN, VERB

VERB_FIRST, VERB_BETWEEN, VERB_LAST = "VSO", "SVO", "SOV"
# If up to 20% of the bare phrases next to a verb come before it, the order is VSO. Above 80% it is
# SOV, and between them SVO.
_ORDER_BOUNDS = (0.2, 0.8)
# A phrase further from its verb than this many words is left out.
REACH = 8
# Codes of a phrase's relation. 0 and 1 are indexes into `relations`. _BARE is a phrase without an
# adposition, and _NO_ARGUMENT one such as a genitive with des.
_SUBJECT, _OBJECT, _BARE, _NO_ARGUMENT = 0, 1, -1, -2


def relations(adpositions: Adpositions) -> list[str]:
    names = dict.fromkeys(filter(None, adpositions.markers.values()))
    return [SUBJECT, OBJECT, *map(prepositional, names)]


@dataclass(frozen=True)
class Phrases:
    """The noun phrases that have a verb within reach. Places are indexes into the text."""

    head: Ints
    verb: Ints
    # An index into `relations`, or _BARE.
    relation: Ints
    # How many other phrases lie between it and the verb, and how many of those are bare.
    between: Ints
    bare_between: Ints
    # Whether it comes right after punctuation, and whether its verb ends the clause.
    opens: Bools
    verb_ends: Bools
    # Whether it follows a noun, and whether its adposition mostly attaches to one ("cup of tea").
    after_noun: Bools
    noun_bound: Bools

    def order(self) -> str:
        """VSO, SVO or SOV, by how many of the bare phrases next to a verb come before it."""
        nearest = (self.relation == _BARE) & (self.between == 0)
        preceding = (self.head < self.verb)[nearest].sum() / max(nearest.sum(), 1)
        return (VERB_FIRST, VERB_BETWEEN, VERB_LAST)[np.searchsorted(_ORDER_BOUNDS, preceding)]

    def arguments(self, order: str) -> Ints:
        """Rows of the verb's place, an index into `relations`, and the head word's place.

        Nearly every language puts the subject before the object, so only the verb's place varies.
        """
        bare, precedes = self.relation == _BARE, self.head < self.verb
        nearest = bare & (self.bare_between == 0)
        follows = nearest & ~precedes & (self.between == 0)
        # A verb that ends its clause may follow both subject and object: "weil er Saft trinkt".
        late = precedes & (self.verb_ends | (order == VERB_LAST))
        objects = nearest & late & (~self.opens | (order == VERB_LAST))
        subjects = bare & precedes & ~objects & ~self.after_noun
        subjects &= np.where(late, self.opens | (self.bare_between == 1), nearest)
        if order == VERB_FIRST:
            second = bare & ~precedes & (self.bare_between == 1)
            objects, subjects = second, follows
        else:
            objects |= follows
        obliques = ~bare & ~(self.after_noun & self.noun_bound) & (self.between <= 1)
        obliques &= ~precedes | late | self.opens
        relation = np.select([subjects, objects], [_SUBJECT, _OBJECT], self.relation)
        rows = np.column_stack([self.verb, relation, self.head])
        return np.asarray(rows[subjects | objects | obliques])


def find_phrases(text: Ints, kinds: Ints, adpositions: Adpositions) -> Phrases:
    """Each noun phrase's head word, its adposition, and the verb that it most likely belongs to.

    `text` is lemma ids and `kinds` each token's kind. Both begin and end with a PAUSE.
    """
    markers, bound, determiners = _tables(adpositions)
    function = np.where(kinds == FUNCTION_WORD, text.clip(max=len(markers) - 1), np.intp(MISSING))
    nominal = (kinds == NOUN) | (kinds == NAME)
    # Of several nouns in a row, the head is the one on the adposition's side.
    step = 1 if adpositions.follow_noun else -1
    is_head = nominal & ~np.roll(nominal, -step)
    head = np.flatnonzero(is_head)
    modifiers = (kinds == ADJECTIVE) | determiners.take(function)
    modifiers |= (text == MISSING) & (kinds != PAUSE)
    marker = function[_next(~modifiers, head, step)]
    relation = markers[marker]
    inside = nominal if adpositions.follow_noun else (markers != _BARE).take(function)
    start = _next(~(modifiers | inside), head, -1)

    stops = (kinds == VERB) | (kinds == PAUSE)
    left, right = _next(stops, head, -1), _next(stops, head, 1)
    ends = kinds[_next(kinds != FUNCTION_WORD, right.clip(max=len(kinds) - 2), 1)] == PAUSE
    # A phrase between two verbs goes to the first, unless the second ends the clause: in "er hat
    # den Saft getrunken", Saft goes to getrunken.
    rightwards = (kinds[right] == VERB) & ((kinds[left] != VERB) | ends & (start > left))
    verb = np.where(rightwards, right, left)
    near = (kinds[verb] == VERB) & (np.abs(verb - head) <= REACH)
    kept = np.flatnonzero(near & (relation != _NO_ARGUMENT))
    # The phrases numbered from `low` to before `high` lie between a phrase and its verb.
    edge = is_head.cumsum(dtype=np.int32)[verb[kept]]
    low, high = np.minimum(kept + 1, edge), np.maximum(kept, edge)
    bare_before = np.append(0, (relation == _BARE).cumsum(dtype=np.int32))

    return Phrases(
        head=head[kept],
        verb=verb[kept],
        relation=relation[kept],
        between=high - low,
        bare_between=bare_before[high] - bare_before[low],
        opens=(kinds[start] == PAUSE)[kept],
        verb_ends=(rightwards & ends)[kept],
        after_noun=nominal[start][kept],
        noun_bound=bound[marker][kept],
    )


def _tables(adpositions: Adpositions) -> tuple[Ints, Bools, Bools]:
    """By lemma id, with a last row for all other words: the relation that it marks, whether it is
    bound to nouns, and whether it is a determiner.
    """
    words = np.arange(max([0, *adpositions.markers, *adpositions.determiners]) + 2)
    markers, names = np.full(len(words), _BARE), relations(adpositions)
    for word, name in adpositions.markers.items():
        markers[word] = names.index(prepositional(name)) if name else _NO_ARGUMENT
    return markers, np.isin(words, adpositions.noun_bound), np.isin(words, adpositions.determiners)


def _next(flags: Bools, places: Ints, step: int) -> Ints:
    """For each place, the nearest flagged one after it (`step` 1) or before it (-1)."""
    flagged = np.flatnonzero(flags)
    so_far = flags.cumsum(dtype=np.int32)[places]
    return np.asarray(flagged[so_far if step > 0 else so_far - 1 - flags[places]])
