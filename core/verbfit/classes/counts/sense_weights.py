"""Which sense a noun is in, by SemCor's frequencies, its translations and the slot's other nouns.

The papers split a noun evenly among its senses, which makes German Buch half a cow's stomach.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Floats, Ints, Sparse, row_ids, with_values
from verbfit.classes.counts.sample import Sample, shares
from verbfit.languages import get_language
from verbfit.spaces.base import Neighbours

# The tags that an English noun's first sense is credited with; the n-th gets this over n squared.
_FIRST_SENSE_TAGS = 4.0
# A translation loses a factor of e for each such step that it lies below the best one.
_SIMILARITY_STEP = 0.04
# A linked sense that a translation has counts 1. These are the weights of one that none has, of
# one that only shares a translation's semantic file, and of a translation's sense without a link.
_UNCONFIRMED = 0.08
_SAME_FILE = 0.12
_UNLINKED = 0.25
# The similarities between which a translation goes from adding no sense to counting in full.
_TRUSTED = (0.58, 0.7)
# The fewest letters of a compound's first part, and of its head.
_MODIFIER, _HEAD = 3, 4
# A class with no more than about this share of a slot may have it by chance.
_CHANCE = 0.005
_NEGLIGIBLE = 0.001
# A sense is a guess unless it has this share of the noun's uses, or this much company in the slot.
_USUAL_SENSE, _GOOD_COMPANY = 0.9, 5


@dataclass(frozen=True, eq=False, kw_only=True)
class WeightedSample(Sample):
    """A corpus whose nouns are spread over their senses by `weights`, words by synsets."""

    # Each row sums to 1 or is empty.
    weights: Sparse
    # For a corpus on one topic, the general one. A slot's nouns are compared with that: beside the
    # rest of a sports corpus, the objects of play would not seem to be about sport.
    general: "WeightedSample | None" = None

    @cached_property
    def noun_senses(self) -> Sparse:
        return self.weights

    def senses_in_slot(self, heads: Ints, seen: Floats) -> Sparse:
        """Each head word in its one likeliest sense: among tea and milk, port is the wine.

        A sense counts by the root of its weight, since in a given slot its frequency elsewhere says
        less than the company that it has here.
        """
        senses = self.noun_senses[heads]
        rows = row_ids(senses)
        order = np.lexsort((-np.sqrt(senses.data) * self._company(heads, seen).data, rows))
        best = order[np.unique(rows[order], return_index=True)[1]]
        cells = rows[best], senses.indices[best]
        return sparse.csr_array((np.ones(len(best)), cells), shape=senses.shape)

    def guesses(self, heads: Ints, seen: Floats, chosen: Sparse) -> Ints:
        """The head words for whose `chosen` sense little speaks, such as the leg that one plays."""
        usual = (self.noun_senses[heads] * chosen).sum(axis=1) >= _USUAL_SENSE
        supported = (self._company(heads, seen) * chosen).sum(axis=1) >= _GOOD_COMPANY
        return np.asarray(heads[~usual & ~supported])

    def _company(self, heads: Ints, seen: Floats) -> Sparse:
        """For each sense of each head word, how much commoner its kind is among the slot's other
        nouns than among nouns at large: in the best of its classes, times the best of its domains.
        """
        taxonomy, senses = self.wordnet.nouns, self.noun_senses[heads]
        at_large = self.general or self
        # By the root of its count, so that no single noun decides for all the others.
        votes = np.sqrt(seen) / np.sqrt(seen).sum()
        in_classes = _ratios(senses, votes, taxonomy.ancestors, at_large.background)
        in_domains = _ratios(senses, votes, taxonomy.domains, at_large._domain_background)
        return with_values(senses, in_classes * np.maximum(in_domains, 1))

    @cached_property
    def background(self) -> Floats:
        """The share of the corpus's nouns, in any position, that lies in each class."""
        return self.wordnet.nouns.totals(self._synset_shares)

    @cached_property
    def _domain_background(self) -> Floats:
        return np.asarray(self._synset_shares @ self.wordnet.nouns.domains)

    @cached_property
    def _synset_shares(self) -> Floats:
        counts = self.slots.heads.sum(axis=0) @ self.noun_senses
        return np.asarray(counts / counts.sum())


def _ratios(senses: Sparse, votes: Floats, groups: Sparse, background: Floats) -> Floats:
    """For each cell of `senses`, the highest ratio in any of the sense's `groups` between the share
    of the other words' `votes` and the `background`.
    """
    inside = senses @ groups
    others = (votes @ inside)[inside.indices] - votes[row_ids(inside)] * inside.data
    ratios = with_values(inside, (others + _CHANCE) / (background[inside.indices] + _CHANCE))
    by_sense = ratios[row_ids(senses)] * groups[senses.indices]
    return np.asarray(by_sense.max(axis=1).toarray().ravel())


def main_senses(weights: Sparse) -> Sparse:
    """Each word's shares of its weights, without the negligible ones."""
    weights = shares(weights)
    weights = with_values(weights, weights.data * (weights.data >= _NEGLIGIBLE)).copy()
    weights.eliminate_zeros()
    cells = weights.data.copy(), *sparse.safely_cast_index_arrays(weights)
    return shares(sparse.csr_array(cells, weights.shape))


def by_english_use(english: Sample, semcor: Sample | None) -> Sparse:
    """Words by synsets: how often SemCor tags the word so. WordNet's order, which follows more
    tagged text, speaks for the senses that SemCor's triples lack.
    """
    lemmas, inventory = english.vocabulary.lemmas, english.wordnet.noun_inventory
    synsets, words = inventory.all_senses(lemmas)
    ranks = np.arange(len(words)) - words.searchsorted(words) + 1
    shape = english.noun_senses.shape
    counts = sparse.csr_array((_FIRST_SENSE_TAGS / ranks**2, (words, synsets)), shape=shape)
    if semcor is not None:
        tagged, synsets, frequencies = _tagged_nouns(semcor)
        ids = [english.vocabulary.find(semcor.vocabulary.lemmas[i], "noun") for i in tagged]
        known = np.array(ids) != MISSING
        cells = np.array(ids)[known], synsets[known]
        counts = counts + sparse.csr_array((frequencies[known], cells), shape=shape)
    # A tagged word keeps its tag, and a common noun stays out of the names that it spells.
    return shares(english.noun_senses * counts)


def by_synset_use(sample: Sample, semcor: Sample | None) -> Sparse:
    """Words by synsets, for a language without tags: a synset that English uses much is likely."""
    senses = sample.noun_senses
    uses = np.ones(senses.shape[1])
    if semcor is not None:
        uses += np.bincount(*_tagged_nouns(semcor)[1:], len(uses))
    return shares(with_values(senses, np.sqrt(uses[senses.indices])))


def by_translations(sample: Sample, linked: Sparse, found: Neighbours, english: Sparse) -> Sparse:
    """Words by synsets: the `linked` senses, as far as the words' translations bear them out.

    Buch translates as book, whose commonest sense is the publication. The translations also add
    senses, since the links lack many words, and the main sense of others.
    """
    # SciPy sorts in place when it must, which would scramble the values that share these cells.
    linked = linked[_compound_heads(sample)].sorted_indices()
    words, ranks = np.nonzero(found.ids != MISSING)
    drops = found.similarities[words, 0] - found.similarities[words, ranks]
    cells, shape = (words, found.ids[words, ranks]), (linked.shape[0], english.shape[0])
    translations = sparse.csr_array((np.exp(-drops / _SIMILARITY_STEP), cells), shape=shape)
    translated = (shares(translations) @ english).sorted_indices()
    trust = np.zeros(len(sample.vocabulary))
    nouns = sample.vocabulary.common_nouns(len(trust))
    nouns = nouns[nouns < len(found.ids)]
    trust[nouns] = np.interp(found.similarities[nouns, 0], _TRUSTED, (0, 1))
    files = sample.wordnet.nouns.files
    same_file = (translated @ files).toarray()[row_ids(linked), files.indices[linked.indices]]
    backed = with_values(linked, linked.data * (_UNCONFIRMED + _SAME_FILE * same_file))
    added = with_values(translated, _UNLINKED * translated.data * trust[row_ids(translated)])
    return shares(backed + linked.sign() * translated.sqrt() + added)


def _compound_heads(sample: Sample) -> Ints:
    """Each word's own id; for a compound without links its head's, as Ziel for Klimaziel."""
    words, ids = sample.vocabulary, np.arange(len(sample.vocabulary))
    if get_language(words.language).closed_compounds:
        nouns = words.common_nouns(len(words))
        linked = {words.lemmas[i].lower(): i for i in nouns[sample.in_wordnet[nouns]].tolist()}
        for i in nouns[~sample.in_wordnet[nouns]].tolist():
            word = words.lemmas[i].lower()
            ends = (word[cut:] for cut in range(_MODIFIER, len(word) - _HEAD + 1))
            ids[i] = next((linked[end] for end in ends if end in linked), i)
    return ids


def _tagged_nouns(semcor: Sample) -> tuple[Ints, Ints, Floats]:
    """The word ids that have a noun tag, those tags, and how often each occurs."""
    assert semcor.tags is not None
    nouns = semcor.vocabulary.ids("noun")
    nouns = nouns[semcor.tags[nouns] != MISSING]
    return nouns, semcor.tags[nouns], semcor.vocabulary.frequencies[nouns].astype(np.float64)
