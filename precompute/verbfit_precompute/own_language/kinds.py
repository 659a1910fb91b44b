"""The kind of every lemma, without a tagger: noun, name, verb, adjective or function word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from verbfit.arrays import MISSING, Floats, Ints, Sparse, top_columns
from verbfit.loading.bundle import Bundle
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH
from verbfit_precompute.own_language.classifier import features, generalise
from verbfit_precompute.own_language.lexicon import Lexicon
from verbfit_precompute.own_language.projection import project_classes
from verbfit_precompute.own_language.seeds import Pair
from verbfit_precompute.own_language.shards import FormNumbers

# In the order of Vocabulary.categories.
KINDS = (*PARTS_OF_SPEECH, "name", "other")
NOUN, NAME, FUNCTION_WORD = map(KINDS.index, ("noun", "name", "other"))
ROUNDS = 10
_BALANCING_STEPS = 50
SAMPLE_SHARDS = 7
# No content word makes up more of a corpus than this.
FUNCTION_SHARE = 1 / 400
# A second kind counts if it scores at least this share of the first.
AMBIGUITY = 0.8


def find_kinds(
    lexicon: Lexicon,
    shards: Sequence[Path],
    language: str,
    bundle: Bundle,
    seeds: Sequence[Pair],
    annotated: Mapping[str, Counter[str]],
) -> Ints:
    """Two kinds for each lemma, mostly the same."""
    form_ids = np.append(np.arange(len(lexicon.forms)), MISSING).astype(np.int32)[:, None]
    read = FormNumbers(pa.array(lexicon.forms, pa.string()), form_ids)
    chosen = np.unique(np.linspace(0, len(shards) - 1, SAMPLE_SHARDS).round().astype(int))
    sample = [read(shards[i]) for i in chosen]
    known, known_shares = _annotated_shares(lexicon, annotated)
    content = lexicon.frequencies < FUNCTION_SHARE * lexicon.tokens.sum()
    content[known] = known_shares.argmax(axis=1) != FUNCTION_WORD
    lemma_of = np.append(lexicon.lemma_ids, np.int32(MISSING))
    lemma_sample = [(lemma_of[forms], bounds) for forms, bounds in sample]
    projection = project_classes(lexicon, content, lemma_sample, language, bundle, seeds)
    english = bundle.language(ENGLISH).vocabulary().pos_codes[: len(projection.lemma_ids)]
    shares = np.bincount(english, minlength=len(PARTS_OF_SPEECH)) / len(english)
    rows = features(lexicon, sample)
    labels = _settle(rows[projection.lemma_ids], projection.votes, shares)
    scores = np.zeros((len(lexicon.lemmas), len(KINDS)))
    scores[:, :FUNCTION_WORD] = generalise(rows, projection.lemma_ids, labels)
    scores[~content] = np.eye(len(KINDS))[FUNCTION_WORD]
    scores[known] = known_shares
    kinds, values = top_columns(scores, 2)
    return np.where(values >= AMBIGUITY * values[:, :1], kinds, kinds[:, :1]).astype(np.uint8)


def _settle(rows: Sparse, votes: Floats, shares: Floats) -> Floats:
    """One class for each frequent word, such that words that behave alike share it.

    Cognates are nearly all nouns, so the votes favour nouns. Each round therefore gives the parts
    of speech the `shares` that they have in English, and learns again from its own answers.
    """
    every, parts = np.arange(len(votes)), np.eye(len(PARTS_OF_SPEECH))
    labels = votes[:, :NAME] + votes[:, NAME:] * parts[NOUN]
    for _ in range(ROUNDS):
        scores = generalise(rows, every, labels)
        scores = (scores - scores.mean(axis=0)) / scores.std(axis=0).clip(1e-9)
        for _ in range(_BALANCING_STEPS):
            scores += shares - parts[scores.argmax(axis=1)].mean(axis=0)
        labels = parts[scores.argmax(axis=1)]
    smoothed = generalise(rows, every, votes)
    is_name = (labels[:, NOUN] > 0) & (smoothed[:, NAME] > smoothed[:, NOUN])
    return np.column_stack([labels * ~is_name[:, None], is_name])


def _annotated_shares(
    lexicon: Lexicon, annotated: Mapping[str, Counter[str]]
) -> tuple[Ints, Floats]:
    known = [i for i, lemma in enumerate(lexicon.lemmas) if lemma in annotated]
    counts = np.zeros((len(known), len(KINDS)))
    for row, lemma in zip(counts, known, strict=True):
        for kind, count in annotated[lexicon.lemmas[lemma]].items():
            row[KINDS.index(kind) if kind in KINDS else FUNCTION_WORD] += count
    return np.array(known, int), counts / counts.sum(axis=1, keepdims=True)
