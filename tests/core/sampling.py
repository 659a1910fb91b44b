"""Seeded questions for a finished model."""

import numpy as np
import pandas as pd


def random_triples(model, count, seed=1, largest=np.inf):
    """Slots as often as the corpus has them, up to `largest` tokens, each with a frequent noun."""
    random, slots, lemmas = np.random.default_rng(seed), model.slots, model.vocabulary.lemmas
    weights = slots.tokens * (slots.verbs < 20_000) * (slots.tokens <= largest)
    chosen = random.choice(len(slots), count, p=weights / weights.sum())
    nouns = random.choice(model.vocabulary.common_nouns(10_000), count)
    return pd.DataFrame(
        {
            "verb": [lemmas[verb] for verb in slots.verbs[chosen]],
            "relation": [slots.relation(slot) for slot in chosen],
            "noun": [lemmas[noun] for noun in nouns],
        }
    )
