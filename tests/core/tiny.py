"""A model small enough to check by hand."""

from pathlib import Path

import numpy as np
from scipy import sparse

from verbfit.loading.bundle import Bundle
from verbfit.reading.forms import Forms
from verbfit.slots import Slots
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.counts import CountSpace
from verbfit.storage import part_names
from verbfit.storage.encoding import pack_counts
from verbfit.storage.store import PartFile
from verbfit.vocabulary import Vocabulary, pos_code
from verbfit_precompute.stages.bootstrap import pack_rounds

# Every count is 0 or 2 against uniform totals, so each PMI is 0 or log 2, and the cosine of two
# words is their shared contexts over the root of the product of their numbers of contexts.
ENGLISH = {
    ("wild", "adj"): "",
    ("brutal", "adj"): "",
    ("formal", "adj"): "",
    ("social", "adj"): "",
    ("shoot", "verb"): "wild brutal",
    ("attend", "verb"): "formal social",
    ("kill", "verb"): "brutal",
    ("hunter", "noun"): "brutal social",
    ("deer", "noun"): "wild",
    ("rabbit", "noun"): "wild social",
    ("meeting", "noun"): "formal",
}
GERMAN = {
    ("wild", "adj"): "",
    ("brutal", "adj"): "",
    ("formal", "adj"): "",
    ("sozial", "adj"): "",
    ("schießen", "verb"): "wild brutal",
    ("teilnehmen", "verb"): "formal sozial",
    ("Jäger", "noun"): "brutal sozial",
    ("Hirsch", "noun"): "wild",
    ("Hase", "noun"): "wild sozial",
    ("Sitzung", "noun"): "formal",
}
# Cosines of 1/2 for hunter-rabbit and deer-rabbit, and of 0 for every other pair of nouns.
SYNTAX = {"hunter": [0, 1], "rabbit": [1, 2], "deer": [2, 3], "meeting": [4, 5]}
ENGLISH_SLOTS = {
    ("shoot", "subj"): {"hunter": 4},
    ("shoot", "obj"): {"deer": 3, "rabbit": 1},
    ("shoot", "pobj:at"): {"rabbit": 2},
    ("shoot", "pobj:during"): {"meeting": 1},
    ("attend", "subj"): {"hunter": 5},
    ("attend", "obj"): {"meeting": 20},
    ("attend", "pobj:with"): {"rabbit": 1},
    ("kill", "obj"): {"rabbit": 1},
}
GERMAN_SLOTS = {
    ("schießen", "obj"): {"Hase": 7, "Hirsch": 1},
    ("schießen", "pobj:bei"): {"Sitzung": 1},
    ("teilnehmen", "pobj:an"): {"Sitzung": 2},
}


def vocabulary(language, words):
    return Vocabulary(
        language,
        [lemma for lemma, _ in words],
        np.array([pos_code(pos) for _, pos in words]),
        np.arange(len(words), 0, -1) * 10,
        np.zeros(len(words), bool),
        tokens=1000,
    )


def contexts(words):
    lemmas = [lemma for lemma, _ in words]
    counts = [[2 * (lemma in row.split()) for lemma in lemmas] for row in words.values()]
    size = len(words)
    return ContextTable(sparse.csr_array(np.array(counts)), np.full(size, size), np.ones(size))


def slots(words, table):
    lemmas = [lemma for lemma, _ in words]
    relations = sorted({relation for _, relation in table})
    heads = np.array([[row.get(lemma, 0) for lemma in lemmas] for row in table.values()])
    nothing = np.zeros(len(table), int)
    return Slots(
        relations,
        np.array([lemmas.index(verb) for verb, _ in table]),
        np.array([relations.index(relation) for _, relation in table]),
        heads.sum(axis=1),
        *[nothing] * 4,
        sparse.csr_array(heads),
    )


class Parts:
    def __init__(self, parts):
        self.arrays, self.manifest = parts, {}

    @property
    def parts(self):
        return {name: PartFile(Path(name), name) for name in self.arrays}

    def __contains__(self, name):
        return name in self.parts

    def read(self, name):
        return self.arrays[name]


def tiny_bundle():
    parts = {}
    for language, words, table in (("en", ENGLISH, ENGLISH_SLOTS), ("de", GERMAN, GERMAN_SLOTS)):
        parts[part_names.vocabulary(language)] = vocabulary(language, words).to_arrays()
        parts[part_names.forms(language)] = Forms.from_pairs(
            [], vocabulary(language, words)
        ).to_arrays()
        parts[part_names.contexts(language)] = contexts(words).to_arrays()
        parts[part_names.slots(language)] = slots(words, table).to_arrays()
    syntax = np.array([[c in SYNTAX.get(lemma, []) for c in range(6)] for lemma, _ in ENGLISH], int)
    # A word that is no noun evens out the context totals, so that all PMI values are equal.
    syntax[0] = 2 - syntax.sum(axis=0)
    parts["en/syntax"] = pack_counts("counts", sparse.csr_array(syntax))
    dimensions = np.array([[0, 0], [1, 1], [2, 2], [3, 3]])
    parts["de/paper/rounds"] = pack_rounds([dimensions])
    bundle = Bundle(Parts(parts))
    sides = bundle.language("de").vocabulary(), bundle.language("en").vocabulary()
    space = CountSpace(*sides, bundle.contexts, dimensions)
    parts["de/paper/translations"] = space.neighbours(np.arange(len(GERMAN)), 10).to_arrays()
    return bundle
