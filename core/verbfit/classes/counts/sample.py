"""The triples of one corpus, with each word's count split among its senses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Bools, Floats, Ints, Sparse, row_ids, with_values
from verbfit.classes.wordnet.inventory import SenseInventory, lookup_form
from verbfit.classes.wordnet.taxonomy import Taxonomy
from verbfit.memo import once
from verbfit.relations import ANY_PREPOSITION, is_prepositional
from verbfit.slots import Slots
from verbfit.vocabulary import Vocabulary

ANY_POSITION = "*"


@dataclass(frozen=True)
class Wordnet:
    """The English hierarchies, and the words that one language links to them."""

    nouns: Taxonomy
    verbs: Taxonomy
    noun_inventory: SenseInventory
    verb_inventory: SenseInventory


@dataclass(frozen=True, eq=False)
class Sample:
    """One corpus with the wordnet of its language, so that its words can be counted by sense.

    In a sense-tagged corpus a lemma has one word id for each of its tags.
    """

    wordnet: Wordnet
    vocabulary: Vocabulary
    slots: Slots
    # Each word's synset, or MISSING for an untagged word. None if the corpus has no tags.
    tags: Ints | None = None

    @cached_property
    def noun_senses(self) -> Sparse:
        """Words by noun synsets. A row sums to 1, or is empty if WordNet lacks the noun."""
        nouns = self.vocabulary.common_nouns(len(self.vocabulary))
        return self._senses(nouns, self.wordnet.noun_inventory, self.wordnet.nouns)

    @cached_property
    def verb_senses(self) -> Sparse:
        return self._senses(self._verbs, self.wordnet.verb_inventory, self.wordnet.verbs)

    @cached_property
    def in_wordnet(self) -> Bools:
        return np.diff(self.noun_senses.indptr) > 0

    @cached_property
    def noun_tokens(self) -> Floats:
        """For each slot, the tokens whose head word is in WordNet."""
        return np.asarray(self.slots.heads @ self.in_wordnet.astype(np.float64))

    def senses_in_slot(self, heads: Ints, seen: Floats) -> Sparse:
        """The rows of `noun_senses` for a slot's head words, which occur `seen` times there."""
        return self.noun_senses[heads]

    def verb_ids(self, lemma: str) -> Ints:
        return np.array(self._verb_ids.get(lookup_form(lemma), []), np.int32)

    def in_relation(self, relation: str) -> Bools:
        """Which slots are of this position. Plain pobj takes in every preposition."""
        if relation == ANY_POSITION:
            return np.ones(len(self.slots), bool)
        if relation == ANY_PREPOSITION:
            return self.slots.prepositional
        return np.asarray(self.slots.relation_ids == self.slots.relation_codes([relation])[0])

    def heads(self, weights: Floats) -> Sparse:
        """One row of head-word counts: the sum of all slots, weighted."""
        used = np.flatnonzero(weights)
        return sparse.csr_array(weights[used][None]) @ self.slots.heads[used]

    @once
    def position_counts(self, position: str) -> Floats:
        """How often each synset fills this position of any verb."""
        heads = self.heads(self.in_relation(position).astype(np.float64))
        return np.asarray((heads @ self.noun_senses).toarray()[0])

    @cached_property
    def _verbs(self) -> Ints:
        return np.unique(self.slots.verbs)

    @cached_property
    def _verb_ids(self) -> dict[str, list[int]]:
        ids: dict[str, list[int]] = {}
        for verb in self._verbs.tolist():
            ids.setdefault(lookup_form(self.vocabulary.lemmas[verb]), []).append(verb)
        return ids

    def _senses(self, words: Ints, inventory: SenseInventory, taxonomy: Taxonomy) -> Sparse:
        tags = np.full(len(words), MISSING) if self.tags is None else self.tags[words]
        untagged = words[tags == MISSING]
        synsets, owners = inventory.all_senses(
            [self.vocabulary.lemmas[i] for i in untagged.tolist()]
        )
        # The common noun "land" is never the inventor of that name.
        common = ~taxonomy.is_instance[synsets]
        kept = common | (np.bincount(owners, common)[owners] == 0)
        rows = np.append(untagged[owners[kept]], words[tags != MISSING]).astype(np.int32)
        columns = np.append(synsets[kept], tags[tags != MISSING]).astype(np.int32)
        shape = (len(self.vocabulary), len(taxonomy))
        return shares(sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=shape))


def shares(counts: Sparse) -> Sparse:
    """Each row divided by its sum."""
    return with_values(counts, counts.data / counts.sum(axis=1)[row_ids(counts)])


def pooled(relation: str) -> str:
    """The position that a slot is compared with. "pobj:an" gives "pobj", since most prepositions
    are too rare alone.
    """
    return ANY_PREPOSITION if is_prepositional(relation) else relation


def by_position(relations: Sequence[str]) -> list[tuple[str, Ints]]:
    positions = np.array([pooled(relation) for relation in relations], np.str_)
    return [(str(name), np.flatnonzero(positions == name)) for name in np.unique(positions)]
