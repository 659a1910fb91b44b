"""Whether a source language was learnt well enough to rely on, as its stored parts show."""

import numpy as np

from verbfit.loading.language import LanguageParts
from verbfit.spaces.bootstrap import unpack_rounds
from verbfit.spaces.neighbours import StoredNeighbours
from verbfit.storage import part_names
from verbfit.storage.store import Store
from verbfit.vocabulary import ENGLISH

ENOUGH_WORDS = 3_000_000
ENOUGH_RECOVERED = 0.25
# The mean similarity of the first translations of this many frequent words, under `tuned`. In
# trials, about half of all were right at the first bound, and two thirds at the second.
COMPARED_WORDS, ENOUGH_SIMILARITY, GOOD_SIMILARITY = 2_000, 0.58, 0.7


def seeds_recovered(store: Store, language: str) -> float:
    """The share of seed pairs whose English word is among the ten nearest under `paper`."""
    seeds = unpack_rounds(store.read(part_names.paper_rounds(language)))[0]
    # Names find each other even in a space that has learnt nothing else.
    seeds = seeds[~LanguageParts(store, ENGLISH).vocabulary().is_name[seeds[:, 1]]]
    stored = StoredNeighbours(store.read(part_names.paper_translations(language)))
    found = (stored.select(seeds[:, 0], 10).ids == seeds[:, 1:]).any(axis=1)
    return float(found.sum() / max(len(found), 1))


def mean_similarity(store: Store, language: str) -> float | None:
    """Of the frequent words' first translations under `tuned`; None without that preset."""
    if (name := part_names.tuned_translations(language)) not in store:
        return None
    stored = StoredNeighbours(store.read(name))
    return float(stored.select(np.arange(min(COMPARED_WORDS, stored.words)), 1).similarities.mean())


def preset_warnings(tokens: int, recovered: float, similarity: float | None) -> dict[str, str]:
    """By preset, why it is not to be relied on. Every result of that preset repeats it."""
    causes = {}
    if recovered < ENOUGH_RECOVERED:
        causes["paper"] = (
            f"its bootstrap did not take hold, and finds only {recovered:.0%} of its own "
            "seeds again"
        )
    if similarity is not None and similarity < ENOUGH_SIMILARITY:
        causes["tuned"] = "its alignment with English did not take hold"
    if tokens < ENOUGH_WORDS:
        small = f"the corpus is too small, with {tokens:,} words"
        for preset in ["paper"] + ["tuned"] * (similarity is not None):
            causes[preset] = f"{small}; {causes[preset]}" if preset in causes else small
    return {
        preset: f"Do not rely on the preset {preset} of this model: {cause}. "
        "Expect most translations to be wrong."
        for preset, cause in causes.items()
    }
