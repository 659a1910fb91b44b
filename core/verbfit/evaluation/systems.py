"""What the results compare with the presets, and what each is called."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Floats, unit_rows
from verbfit.classes import METHODS, class_preferences
from verbfit.classes.sources import wordnet_languages
from verbfit.model import Model
from verbfit.scoring import batch
from verbfit.vocabulary import ENGLISH

MONOLINGUAL = "monolingual"
SIMILARITY = "similarity"
HEADLINE = ("tuned", "paper", MONOLINGUAL, SIMILARITY)
# A class-based English model in place of Eq. 1, behind the `paper` space.
THROUGH_ENGLISH = ("resnik", "clark-weir", "w2c")
# The ontology baselines of Table 2, on a language's own triples and wordnet links.
_OWN_ONTOLOGY = {f"{MONOLINGUAL}-{method}": method for method in ("resnik", "clark-weir")}
OWN_ONTOLOGY = tuple(_OWN_ONTOLOGY)
CLASS_BASED = (*THROUGH_ENGLISH, *OWN_ONTOLOGY)

_LABELS = {
    MONOLINGUAL: "Monolingual Eq. 1",
    SIMILARITY: "Verb-noun similarity",
    **{method: f"English {METHODS[method].short_title}" for method in THROUGH_ENGLISH},
    **{name: f"Monolingual {METHODS[m].short_title}" for name, m in _OWN_ONTOLOGY.items()},
}


def label(system: str) -> str:
    return _LABELS.get(system, system)


def with_treebank(preset: str) -> str:
    """The preset, with a small treebank in place of the large parse as its source syntax."""
    return f"{preset}-treebank"


def without_syntax(preset: str) -> str:
    """The preset with no source syntax at all, as Eq. 5 has it."""
    return f"{preset}-no-syntax"


def plain_similarity(model: Model, triples: pd.DataFrame) -> Floats:
    """The cosine of verb and noun in the source language's own context vectors, or NaN."""
    items, table = batch.read_table(model.reader, triples), model.bundle.contexts(model.language)
    rows = np.flatnonzero(items.slots != MISSING)
    verbs, nouns = items.verbs[items.slots[rows]], items.nouns[rows]
    known = (verbs < table.words) & (nouns < table.words)
    products = unit_rows(table.weights(verbs[known])) * unit_rows(table.weights(nouns[known]))
    scores = np.full(len(triples), np.nan)
    scores[rows[known]] = products.sum(axis=1)
    return scores


def baselines(paper: Model) -> Iterator[tuple[str, Model]]:
    """Each baseline that the model has the parts for."""
    bundle, linked = paper.bundle, wordnet_languages(paper.bundle)
    if len(paper.slots):
        yield MONOLINGUAL, paper.monolingual()
    if ENGLISH in linked:
        for method in THROUGH_ENGLISH:
            yield method, paper.with_preferences(class_preferences(bundle, ENGLISH, method))
    if paper.language != ENGLISH and paper.language in linked and len(paper.slots):
        for system, method in _OWN_ONTOLOGY.items():
            yield system, paper.monolingual(class_preferences(bundle, paper.language, method))
