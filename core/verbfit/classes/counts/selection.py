"""Whose arguments a method counts: those of a verb, of a tagged sense, or of a class of verbs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from verbfit.arrays import Floats, Sparse, with_values
from verbfit.classes.counts.sample import Sample

# Every sense is credited with this many objects like those of the whole verb, and with this many
# uses divided by its number, since SemCor has few tags or none for most senses.
_PRIOR_NOUNS, _PRIOR_USES = 3, 2


@dataclass(frozen=True, eq=False)
class Selection:
    """The nouns that a method counts: those in one position of one verb, or of several.

    `verbs` has a weight for each word id: 1 for play alone, or fractions for all its synonyms.
    """

    sample: Sample
    verbs: Floats
    relation: str
    # By semantic file, the share of its nouns that count. Without it they all do.
    file_shares: Floats | None = None

    @cached_property
    def slots(self) -> Floats:
        """A weight for each slot of the corpus: its verb's, or 0 in another position."""
        return self.verbs[self.sample.slots.verbs] * self.sample.in_relation(self.relation)

    @cached_property
    def heads(self) -> Sparse:
        """How often each word id was seen in the position, as one row."""
        if self.file_shares is None:
            return self.all_heads
        counted = self.senses @ (self.sample.wordnet.nouns.files @ self.file_shares)
        return with_values(self.all_heads, self.all_heads.data * counted)

    @cached_property
    def all_heads(self) -> Sparse:
        """`heads`, without the `file_shares`."""
        return self.sample.heads(self.slots).sorted_indices()

    @cached_property
    def senses(self) -> Sparse:
        """The words of `heads`, in its order, by noun synsets."""
        return self.sample.senses_in_slot(self.all_heads.indices, self.all_heads.data)

    @cached_property
    def counts(self) -> Sparse:
        """How often each noun synset was seen in the position, as one row."""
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


def in_one_sense(
    found: Selection, tagged: Sample, lemma: str, synsets: Sequence[int], number: int
) -> Selection:
    """A verb's nouns in an untagged corpus, as far as they belong to sense `number` of `synsets`.

    Each noun is split among the senses by its semantic file. In the `tagged` corpus the artifacts
    that one plays go with "sound" and the acts with "compete", so guitar counts mostly for the one
    and football for the other.
    """
    files, own = tagged.wordnet.nouns.files, of_word(tagged, lemma)

    def by_file(selection: Selection) -> Floats:
        return np.asarray((selection.counts @ files).toarray()[0])

    overall = by_file(found) / max(float(found.counts.sum()), 1)
    chances = []
    for rank, synset in enumerate(synsets, 1):
        synonyms = of_sense(tagged, synset)
        nouns = by_file(Selection(tagged, synonyms, found.relation))
        uses = Selection(tagged, synonyms * own, found.relation).counts.sum() + _PRIOR_USES / rank
        chances.append(uses * (nouns + _PRIOR_NOUNS * overall) / (nouns.sum() + _PRIOR_NOUNS))
    return replace(found, file_shares=chances[number - 1] / np.sum(chances, axis=0).clip(1e-12))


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
