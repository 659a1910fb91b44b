"""Classes as a reader sees them: their words, and the nouns of a slot that belong to them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse, row_entries
from verbfit.classes.counts.sample import shares
from verbfit.classes.counts.selection import Selection
from verbfit.classes.formulas.base import ClassRanking
from verbfit.classes.lists.results import Member, NounClass
from verbfit.classes.wordnet.taxonomy import Taxonomy, synset_key

MEMBERS = 8


def first_hypernym(taxonomy: Taxonomy, synset: int) -> str:
    return next((taxonomy.words(up)[0] for up in taxonomy.hypernyms(synset)), "")


def pair_counts(taxonomy: Taxonomy, counts: Sparse) -> Sparse:
    """From synsets to pairs of domain and semantic file. Several domains share a count."""
    used = np.unique(counts.indices)
    return counts[:, used] @ shares(taxonomy.pairs[used])


def rank_pairs(selection: Selection) -> ClassRanking:
    return ClassRanking.of(
        *row_entries(pair_counts(selection.sample.wordnet.nouns, selection.counts), 0)
    )


def noun_classes(
    selection: Selection,
    classes: Ints,
    weights: Floats,
    pairs: bool = False,
    membership: "Sparse | None" = None,
) -> tuple[NounClass, ...]:
    """Class ids as a reader gets them: with their synonyms, and the slot's nouns that they hold.

    A class holds all that lies below it, unless `membership`, synsets by classes, says otherwise.
    """
    sample, taxonomy = selection.sample, selection.sample.wordnet.nouns
    heads, seen = row_entries(selection.heads, 0)
    senses = selection.senses
    membership = taxonomy.ancestors if membership is None else membership
    inside = pair_counts(taxonomy, senses) if pairs else senses @ membership
    described = []
    for i, weight, counts in zip(
        classes.tolist(), weights.tolist(), inside[:, classes].toarray().T * seen, strict=True
    ):
        words: tuple[str, ...]
        if pairs:
            key, words, hypernym = taxonomy.pair_names[i], (taxonomy.pair_names[i],), ""
        else:
            key = synset_key(taxonomy.offsets[i], "noun")
            words, hypernym = taxonomy.words(i), first_hypernym(taxonomy, i)
        members = _members(sample.vocabulary.lemmas, heads, counts)
        described.append(NounClass(key, words, hypernym, weight, float(counts.sum()), members, i))
    return tuple(described)


def frequent_nouns(selection: Selection, in_wordnet: bool = True) -> tuple[Member, ...]:
    heads, seen = row_entries(selection.heads, 0)
    wanted = selection.sample.in_wordnet[heads] == in_wordnet
    return _members(selection.sample.vocabulary.lemmas, heads, seen * wanted)


def _members(lemmas: Sequence[str], heads: Ints, counts: Floats) -> tuple[Member, ...]:
    # A tagged corpus lists a lemma once for each of its senses.
    totals: Counter[str] = Counter()
    for at in np.flatnonzero(counts).tolist():
        totals[lemmas[heads[at]]] += counts[at]
    ranked = sorted(totals, key=lambda noun: (-totals[noun], noun))
    return tuple(Member(noun, float(totals[noun])) for noun in ranked[:MEMBERS])
