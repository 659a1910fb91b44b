"""The vectors of the tuned space, and every word's stored translations."""

from collections.abc import Mapping

import numpy as np

from verbfit.arrays import MISSING, Arrays, Bools, Floats, Ints, nonzero_rows, unit_vectors
from verbfit.loading.language import LanguageParts
from verbfit.spaces.base import Neighbours, Space
from verbfit.spaces.dense import Points
from verbfit.storage.encoding import pack_vectors, unpack_vectors
from verbfit.vocabulary import Vocabulary, pos_code
from verbfit_precompute.stages.counting.words import MINIMUM_COUNT
from verbfit_precompute.stages.effort import Effort
from verbfit_precompute.stages.translations import translate_all
from verbfit_precompute.stages.tuned import alignment
from verbfit_precompute.stages.tuned.genre import english_order
from verbfit_precompute.stages.tuned.relatives import relatives_mean
from verbfit_precompute.stages.tuned.views import PRETRAINED, SYNTAX, WINDOW, principal_axes

# English words that can be a translation, and source words that keep their vector.
ENGLISH_WORDS = 45_000
SOURCE_WORDS = 15_000
ENGLISH_DIMENSIONS = 320
# The axes of the English space are those of this many frequent words.
_FITTED_WORDS = 30_000
# A whole parse finds about .16 arguments a word. With fewer than this, syntax harms translations.
WELL_PARSED = 0.08
SYNTAX_WEIGHT = 0.4
# A word seen this often has its counted views at half weight.
HALF_TRUSTED = 10
# Below this frequency, a word without a pretrained vector leaves the field to its stand-in.
RARE_BELOW = 20
# Past this many words, nouns and adjectives keep only their first few translations.
FULLY_LISTED = 40_000
RARE_NEIGHBOURS = 5


def features(views: Mapping[str, Floats], vocabulary: Vocabulary) -> Floats:
    frequencies = vocabulary.frequencies[:, None].astype(np.float32)
    trust = frequencies / (frequencies + HALF_TRUSTED)
    return np.hstack(
        [view * (1 if name == PRETRAINED else trust) for name, view in views.items()],
        dtype=np.float32,
    )


def source_features(views: Mapping[str, Floats], source: LanguageParts) -> Floats:
    """A verb's syntax is left out: it leads to verbs with like arguments and another meaning."""
    vocabulary, chosen = source.vocabulary(), dict(views)
    syntax = chosen.pop(SYNTAX, None)
    if syntax is not None and source.slots().tokens.sum() >= WELL_PARSED * vocabulary.tokens:
        weights = SYNTAX_WEIGHT * (vocabulary.pos_codes != pos_code("verb"))
        chosen[SYNTAX] = syntax * weights.astype(np.float32)[:, None]
    return features(chosen, vocabulary)


def english_space(views: Mapping[str, Floats], english: LanguageParts) -> Arrays:
    """The vectors that every language is aligned with, and each word's English neighbours."""
    vocabulary = english.vocabulary()
    rows = unit_vectors(features(views, vocabulary))
    packed = pack_vectors(rows @ principal_axes(rows[:_FITTED_WORDS], ENGLISH_DIMENSIONS)[1])
    vectors = unpack_vectors(packed)
    every, known = (
        Points(v, np.zeros(len(v), np.float32)) for v in (vectors, vectors[:ENGLISH_WORDS])
    )
    space = alignment.space_of(vocabulary, vocabulary, every, known)
    wanted = ~left_to_stand_ins(views, english) | (np.arange(len(vocabulary)) < ENGLISH_WORDS)
    kept = packed[:ENGLISH_WORDS]
    return {
        "vectors": kept,
        "sizes": np.array([len(kept)] * 2),
        **_translations(space, wanted).to_arrays(),
    }


def source_space(
    views: Mapping[str, Floats],
    source: LanguageParts,
    english_side: LanguageParts,
    english: Floats,
    seeds: Ints,
    effort: Effort,
) -> Arrays:
    vocabulary, target = source.vocabulary(), english_side.vocabulary()
    rows = source_features(views, source)
    if PRETRAINED in views:
        wanted = ~left_to_stand_ins(views, source)
    else:
        # Counts alone say little of a rarer word, so a stand-in or a refusal answers for it. But
        # whatever has a row of contexts has a translation, which senses and the probe rely on.
        counted = int((vocabulary.frequencies >= MINIMUM_COUNT).sum())
        wanted = np.ones(max(counted, source.contexts().words), bool)
        rows = rows[: len(wanted)]
    if effort.relatives:
        window = rows[:, : views[WINDOW].shape[1]]
        window += effort.relatives * relatives_mean(vocabulary.lemmas[: len(rows)], window)
    seeds = seeds[(seeds < [len(rows), len(english)]).all(axis=1)]
    order: Ints = np.arange(len(english))
    if effort.by_genre:
        order = english_order(english_side, len(english), seeds, vocabulary.frequencies)
    found, _ = alignment.align(vocabulary, target, rows, english, seeds, effort.fit, order)
    # The stored translations are those that the stored, rounded values give.
    packed = pack_vectors(rows @ found.source, effort.fineness)
    projection = found.english.astype(np.float16)
    own, other = unpack_vectors(packed), unit_vectors(english @ projection.astype(np.float32))
    own_hubs = alignment.hubness(own[:SOURCE_WORDS], other[order[: effort.fit.hub_words]])
    own_hubs = own_hubs.astype(np.float16)
    english_hubs = english_hubness(other, own, order, effort).astype(np.float16)
    space = alignment.space_of(
        vocabulary, target, Points(own, own_hubs), Points(other, english_hubs)
    )
    return {
        "vectors": packed[:SOURCE_WORDS],
        "sizes": np.array([len(own_hubs), len(other)]),
        "hubness": own_hubs,
        "english.projection": projection,
        "english.hubness": english_hubs,
        **_translations(space, wanted).to_arrays(),
    }


def english_hubness(english: Floats, own: Floats, order: Ints, effort: Effort) -> Floats:
    """Of two English words that lie equally near, the commoner is likelier: pine, not conifer."""
    rarity = np.log(np.argsort(order).astype(np.float32) + 1_000)
    rarity -= rarity[order[:SOURCE_WORDS]].mean()
    hubs = alignment.hubness(english, own[: effort.fit.hub_words])
    return np.asarray(hubs + effort.rarity * rarity)


def left_to_stand_ins(views: Mapping[str, Floats], side: LanguageParts) -> Bools:
    """The words of which too little is known, and for which a better known word can stand in."""
    vocabulary, reader = side.vocabulary(), side.reader()
    thin = vocabulary.frequencies < RARE_BELOW
    if PRETRAINED in views:
        thin &= ~nonzero_rows(views[PRETRAINED])
    replaced = np.zeros(len(vocabulary), bool)
    for word in map(vocabulary.__getitem__, np.flatnonzero(thin)):
        relatives = reader.stand_ins(word.lemma, word.pos, len(vocabulary))
        replaced[word.id] = any(not thin[other] for other, _ in relatives)
    return replaced


def _translations(space: Space, wanted: Bools) -> Neighbours:
    every = translate_all(space, np.flatnonzero(wanted), len(wanted))
    brief = np.setdiff1d(np.arange(FULLY_LISTED, len(wanted)), space.source.ids("verb"))
    every.ids[brief, RARE_NEIGHBOURS:], every.similarities[brief, RARE_NEIGHBOURS:] = MISSING, 0
    return every.rounded()
