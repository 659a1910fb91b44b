"""Grouping the forms of one word without a lemmatiser, by endings that many words exchange."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints, row_dots
from verbfit_precompute.stages.tagging.raw_text import ADJECTIVE, NAME, VERB

SHORTEST_STEM, LONGEST_ENDING = 3, 5
# Two endings make a rule if this many stems take both, and the two forms mostly mean the same.
FEWEST_STEMS = 4
RULE_SIMILARITY = 0.16
# For nouns and adjectives, a rule needs this share of the stems of the commonest rule. Rarer pairs
# of endings tend to link different words, such as Spiel and Spieler.
REGULAR_SHARE = 0.15
# Two frequent forms must also be this alike themselves: Spanish casas is no form of caso.
PAIR_SIMILARITY = 0.08
# Only this many of the most frequent forms are grouped. The rest hardly affect a word's vector.
GROUPED_FORMS = 120_000
# A shorter form names its word if it has this share of the commonest form's occurrences.
NAMING_SHARE = 0.1

# A part of speech and two endings that its words exchange: (VERB, "te", "en") for sagte, sagen.
Rule = tuple[int, str, str]


def find_verbs(
    forms: Sequence[str], scores: Floats, vectors: Floats, free: Bools
) -> tuple[Bools, list[str]]:
    """For each form: whether it belongs to a verb, and the commonest form of that verb, which
    serves as its lemma (sagte for sagen, sagt and gesagt). Only `free` forms are grouped.

    Participles score as adjectives, so an adjective with the stem and an ending of a verb joins it.
    """
    kinds = scores.argmax(axis=1)
    verblike = free & np.isin(kinds, (VERB, ADJECTIVE))
    heads = group_forms(forms, np.where(verblike, VERB, MISSING), vectors)
    verbs = np.flatnonzero(kinds == VERB)[::-1]
    names = np.full(len(forms), MISSING)
    names[heads[verbs]] = verbs
    of_verb = free & (names[heads] != MISSING)
    lemmas = np.where(of_verb, names[heads], np.arange(len(forms)))
    return of_verb, [forms[i] for i in lemmas.tolist()]


def find_others(
    forms: Sequence[str], counts: Ints, scores: Floats, vectors: Floats, free: Bools
) -> list[str]:
    """The lemma of each `free` form as a noun or adjective: Auge for Augen."""
    kinds = np.where(np.arange(scores.shape[1]) == VERB, -np.inf, scores).argmax(axis=1)
    heads = group_forms(forms, np.where(free & (kinds < NAME), kinds, MISSING), vectors)
    return [forms[i] for i in name_groups(forms, counts, heads).tolist()]


def group_forms(forms: Sequence[str], kinds: Ints, vectors: Floats) -> Ints:
    """For each form, the most frequent form of the same word. Forms go from the most frequent down.

    The first forms have unit `vectors`, from which the rules are learnt: sagte and sagen occur
    among the same words, as do fragte and fragen, so the rare wagte joins wagen too. Only forms
    of one kind are grouped, and none whose kind is MISSING.
    """
    rules, kind_of = _learn_rules(forms[: len(vectors)], kinds, vectors), kinds.tolist()
    heads = np.arange(len(forms))
    endings = {(kind, ending) for kind, ending, _ in rules}
    seen: dict[tuple[int, str], list[tuple[int, str]]] = defaultdict(list)
    for word in np.flatnonzero(kinds[:GROUPED_FORMS] != MISSING).tolist():
        kind, best = kind_of[word], (0.0, word)
        for stem, ending in _splits(forms[word]):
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
        heads[word] = heads[best[1]]
    return heads


def name_groups(forms: Sequence[str], frequencies: Ints, heads: Ints) -> Ints:
    """For each form, the one that names its group: Auge, though Augen is more frequent."""
    common = np.flatnonzero(frequencies >= NAMING_SHARE * frequencies[heads])
    names = np.arange(len(forms))
    for word in common[heads[common] != common].tolist():
        if len(forms[word]) < len(forms[names[heads[word]]]):
            names[heads[word]] = word
    return names[heads]


def _learn_rules(forms: Sequence[str], kinds: Ints, vectors: Floats) -> dict[Rule, float]:
    """Pairs of endings that make forms of one word, such as -te and -en in sagte and sagen.

    Each rule is listed in both directions, with the mean cosine of the forms that follow it.
    """
    by_stem: dict[tuple[int, str], list[tuple[int, str]]] = defaultdict(list)
    for word in np.flatnonzero(vectors.any(axis=1) & (kinds[: len(vectors)] != MISSING)).tolist():
        for stem, ending in _splits(forms[word]):
            by_stem[int(kinds[word]), stem].append((word, ending))
    pairs = [
        ((kind, min(ending, its_ending), max(ending, its_ending)), word, other)
        for (kind, _), words in by_stem.items()
        for (word, ending), (other, its_ending) in combinations(words, 2)
        # Count a pair of forms only at their longest common stem: sag|te, not sa|gte.
        if ending[:1] != its_ending[:1]
    ]
    stems = Counter(rule for rule, _, _ in pairs)
    most = {rule[0]: count for rule, count in reversed(stems.most_common())}
    fewest = {
        kind: max(FEWEST_STEMS, REGULAR_SHARE * n * (kind != VERB)) for kind, n in most.items()
    }
    pairs = [pair for pair in pairs if stems[pair[0]] >= fewest[pair[0][0]]]
    words, others = np.array([pair[1:] for pair in pairs], np.intp).reshape(-1, 2).T
    means: dict[Rule, float] = defaultdict(float)
    for (rule, _, _), cosine in zip(pairs, row_dots(vectors, words, vectors, others), strict=True):
        means[rule] += float(cosine) / stems[rule]
    rules = {rule: mean for rule, mean in means.items() if mean >= RULE_SIMILARITY}
    return rules | {(kind, second, first): mean for (kind, first, second), mean in rules.items()}


def _splits(form: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a form into stem and ending: sag|te, sagt|e and sagte|."""
    for cut in range(max(SHORTEST_STEM, len(form) - LONGEST_ENDING), len(form) + 1):
        yield form[:cut], form[cut:]
