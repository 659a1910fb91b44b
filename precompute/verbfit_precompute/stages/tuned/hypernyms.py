"""A view of English nouns from WordNet: juice and wine share the hypernym beverage."""

import numpy as np
from scipy import sparse

from verbfit.arrays import Floats, group_shares, unit_rows
from verbfit.classes.wordnet.inventory import SenseInventory
from verbfit.classes.wordnet.taxonomy import Taxonomy
from verbfit.preferences.prototype import REFERENCE_NOUNS
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.stages.tuned.views import DIMENSIONS, centred, principal_axes

HYPERNYMS = "hypernyms"
# WordNet lists a word's senses by frequency, and a sense weighs its rank to this power.
RANK_POWER = -1.5
CLASSES = 2_000


def hypernym_view(vocabulary: Vocabulary, taxonomy: Taxonomy, inventory: SenseInventory) -> Floats:
    """A unit row for each word id, or zero for one that is no noun of WordNet."""
    nouns = vocabulary.ids("noun")
    senses, owners = inventory.all_senses([vocabulary.lemmas[noun] for noun in nouns.tolist()])
    ranks = 1.0 + np.arange(len(owners)) - owners.searchsorted(owners)
    shares = group_shares(owners, ranks**RANK_POWER).astype(np.float32)
    shape = len(vocabulary), len(taxonomy)
    classes = taxonomy.propagate(sparse.csr_array((shares, (nouns[owners], senses)), shape))
    common = vocabulary.common_nouns(REFERENCE_NOUNS)
    sizes = classes[common].sum(axis=0)
    largest = np.argsort(-sizes, kind="stable")[:CLASSES]
    # A class says the more of its members, the fewer they are.
    information = np.sqrt(np.log((len(common) + 1) / (sizes[largest] + 1)))
    rows = unit_rows(sparse.csr_array(classes[:, largest] * information))
    return centred(rows @ principal_axes(rows[common].toarray(), DIMENSIONS)[1])
