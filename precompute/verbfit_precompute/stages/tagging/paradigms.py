"""Grouping the forms of one word without a lemmatiser, by endings that many words exchange."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from verbfit.arrays import Bools, Floats, Ints, row_dots

SHORTEST_STEM, LONGEST_ENDING = 3, 5
# Two endings make a rule if this many stems take both, and the two forms mostly mean the same.
FEWEST_STEMS = 4
RULE_SIMILARITY = 0.16
# Two frequent forms must also be this alike themselves: Spanish casas is no form of caso.
PAIR_SIMILARITY = 0.08
# The forms after these are too rare to matter to a word's vector.
GROUPED_FORMS = 120_000
# A shorter form names its word if it has this share of the commonest form's occurrences.
NAMING_SHARE = 0.1

# A part of speech and two endings.
Rule = tuple[int, str, str]


def group_forms(forms: Sequence[str], kinds: Ints, vectors: Floats, joining: Bools) -> Ints:
    """For each form, the most frequent form of the same word. Forms go from the most frequent down.

    The first forms have unit `vectors`, from which the rules are learnt: sagte and sagen occur
    among the same words, as do fragte and fragen, so the rare wagte joins wagen too. Only forms
    of one kind are grouped, and only those that are `joining` join another.
    """
    rules, kind_of = _learn_rules(forms[: len(vectors)], kinds, vectors), kinds.tolist()
    heads = np.arange(len(forms))
    endings = {(kind, ending) for kind, ending, _ in rules}
    seen: dict[tuple[int, str], list[tuple[int, str]]] = defaultdict(list)
    for word, form in enumerate(forms[:GROUPED_FORMS]):
        kind, best = kind_of[word], (0.0, word)
        for stem, ending in _splits(form):
            if (kind, ending) not in endings:
                continue
            relatives = seen[kind, stem]
            for other, its_ending in relatives:
                similarity = rules.get((kind, ending, its_ending), 0.0)
                if similarity and word < len(vectors):
                    similarity = float(vectors[word] @ vectors[heads[other]])
                if similarity >= PAIR_SIMILARITY:
                    best = max(best, (similarity, other))
            relatives.append((word, ending))
        if joining[word]:
            heads[word] = heads[best[1]]
    return heads


def name_groups(forms: Sequence[str], frequencies: Ints, heads: Ints, shortened: Bools) -> Ints:
    """For each form, the one that names its group: Auge, though Augen is more frequent.

    Only the groups of `shortened` heads take their shortest common form, as a verb's would be an
    imperative as often as not.
    """
    common = np.flatnonzero(shortened[heads] & (frequencies >= NAMING_SHARE * frequencies[heads]))
    names = np.arange(len(forms))
    for word in common[heads[common] != common].tolist():
        if len(forms[word]) < len(forms[names[heads[word]]]):
            names[heads[word]] = word
    return names[heads]


def _learn_rules(forms: Sequence[str], kinds: Ints, vectors: Floats) -> dict[Rule, float]:
    """Each rule, in both directions, with the mean cosine of the forms that it relates."""
    by_stem: dict[tuple[int, str], list[tuple[int, str]]] = defaultdict(list)
    for word in np.flatnonzero(vectors.any(axis=1)).tolist():
        for stem, ending in _splits(forms[word]):
            by_stem[int(kinds[word]), stem].append((word, ending))
    pairs = [
        ((kind, min(ending, its_ending), max(ending, its_ending)), word, other)
        for (kind, _), words in by_stem.items()
        for (word, ending), (other, its_ending) in combinations(words, 2)
        # Each pair once, under the longest stem.
        if ending[:1] != its_ending[:1]
    ]
    stems = Counter(rule for rule, _, _ in pairs)
    pairs = [pair for pair in pairs if stems[pair[0]] >= FEWEST_STEMS]
    words, others = np.array([pair[1:] for pair in pairs], np.intp).reshape(-1, 2).T
    means: dict[Rule, float] = defaultdict(float)
    for (rule, _, _), cosine in zip(pairs, row_dots(vectors, words, vectors, others), strict=True):
        means[rule] += float(cosine) / stems[rule]
    rules = {rule: mean for rule, mean in means.items() if mean >= RULE_SIMILARITY}
    return rules | {(kind, second, first): mean for (kind, first, second), mean in rules.items()}


def _splits(form: str) -> Iterator[tuple[str, str]]:
    for cut in range(max(SHORTEST_STEM, len(form) - LONGEST_ENDING), len(form) + 1):
        yield form[:cut], form[cut:]
