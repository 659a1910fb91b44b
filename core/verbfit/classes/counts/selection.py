"""Whose arguments a method counts: those of a verb, of a tagged sense, or of a class of verbs."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from verbfit.arrays import Floats, Sparse
from verbfit.classes.counts.sample import Sample


@dataclass(frozen=True, eq=False)
class Selection:
    """One position of the verbs that have a weight, by word id."""

    sample: Sample
    verbs: Floats
    relation: str

    @cached_property
    def slots(self) -> Floats:
        return self.verbs[self.sample.slots.verbs] * self.sample.in_relation(self.relation)

    @cached_property
    def heads(self) -> Sparse:
        """One row, by word id."""
        return self.sample.heads(self.slots).sorted_indices()

    @cached_property
    def senses(self) -> Sparse:
        """The words of `heads`, in its order, by noun synsets."""
        return self.sample.senses_in_slot(self.heads.indices, self.heads.data)

    @cached_property
    def counts(self) -> Sparse:
        """One row, by noun synset."""
        return sparse.csr_array(sparse.csr_array(self.heads.data[None]) @ self.senses)

    def has_sense(self, synset: int) -> bool:
        """Whether a verb that can have this very sense contributes nouns."""
        own = of_sense(self.sample, synset)[self.sample.slots.verbs]
        return bool((own * self.slots) @ self.sample.noun_tokens)

    def positions(self) -> dict[str, float]:
        """Every position of these verbs with its number of nouns, the largest first."""
        slots = self.sample.slots
        weighted = self.verbs[slots.verbs] * self.sample.noun_tokens
        totals = np.bincount(slots.relation_ids, weighted, len(slots.relations))
        order = np.argsort(-totals, kind="stable")
        return {slots.relations[i]: float(totals[i]) for i in order if totals[i] > 0}


def of_word(sample: Sample, lemma: str) -> Floats:
    weights = np.zeros(len(sample.vocabulary))
    weights[sample.verb_ids(lemma)] = 1
    return weights


def of_sense(sample: Sample, synset: int) -> Floats:
    """The tokens tagged with a synset, whichever of its synonyms they use."""
    return sample.verb_senses[:, [synset]].toarray()[:, 0]


def of_class(sample: Sample, synset: int, relation: str) -> Floats:
    """The weights that mix the preferences of each class V above a sense s by P(s | V).

    A class holds the tokens of its synonyms and hyponyms. The weights are scaled so that a token
    of the lowest class that has any counts once.
    """
    taxonomy, slots = sample.wordnet.verbs, sample.slots
    members = taxonomy.propagate(sample.verb_senses)
    in_position = sample.noun_tokens * sample.in_relation(relation)
    tokens = np.bincount(slots.verbs, in_position, len(sample.vocabulary)) @ members
    above = taxonomy.above(synset)
    above = above[tokens[above] > 0]
    # P(s | V) is f(s) / f(V), and a token is 1 / f(V) of its class; the scaling cancels f(s).
    per_token = (tokens[above].min(initial=np.inf) / tokens[above]) ** 2
    return np.asarray(members[:, above] @ per_token)
