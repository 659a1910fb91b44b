"""The kind of every lemma, without a tagger: noun, name, verb, adjective or function word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from verbfit.arrays import MISSING, Floats, Ints, Sparse, top_columns
from verbfit.loading.bundle import Bundle
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH
from verbfit_precompute.stages.tagging.classifier import features, generalise
from verbfit_precompute.stages.tagging.projection import project_parts_of_speech
from verbfit_precompute.stages.tagging.raw_text import FUNCTION_WORD, KINDS, NAME, NOUN
from verbfit_precompute.text.forms import FormNumbers
from verbfit_precompute.text.lemmas import LemmaTable
from verbfit_precompute.text.seeds import Pair

ROUNDS = 10
_BALANCING_STEPS = 50
SAMPLE_SHARDS = 7
# No content word makes up more of a corpus than this.
FUNCTION_SHARE = 1 / 400
# A second kind counts if it scores at least this share of the first.
AMBIGUITY = 0.8


def find_kinds(
    table: LemmaTable,
    shards: Sequence[Path],
    language: str,
    bundle: Bundle,
    seeds: Sequence[Pair],
    annotated: Mapping[str, Counter[str]],
) -> Ints:
    """Two kinds for each lemma, mostly the same."""
    form_ids = np.append(np.arange(len(table.forms)), MISSING).astype(np.int32)[:, None]
    read = FormNumbers(pa.array(table.forms, pa.string()), form_ids)
    chosen = np.unique(np.linspace(0, len(shards) - 1, SAMPLE_SHARDS).round().astype(int))
    sample = [read(shards[i]) for i in chosen]
    known, known_shares = _annotated_shares(table, annotated)
    content = table.frequencies < FUNCTION_SHARE * table.tokens.sum()
    content[known] = known_shares.argmax(axis=1) != FUNCTION_WORD
    rows = features(table, sample)
    if language == ENGLISH:
        # The English side is still to be built, so only its parsed sample can teach.
        taught, labels = known[content[known]], known_shares[content[known], :FUNCTION_WORD]
    else:
        lemma_of = np.append(table.lemma_ids, np.int32(MISSING))
        lemma_sample = [(lemma_of[forms], bounds) for forms, bounds in sample]
        projection = project_parts_of_speech(table, content, lemma_sample, language, bundle, seeds)
        taught = projection.lemma_ids
        english = bundle.language(ENGLISH).vocabulary().pos_codes[: len(taught)]
        shares = np.bincount(english, minlength=len(PARTS_OF_SPEECH)) / len(english)
        labels = _settle(rows[taught], projection.votes, shares)
    scores = np.zeros((len(table.lemmas), len(KINDS)))
    scores[:, :FUNCTION_WORD] = generalise(rows, taught, labels)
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
    table: LemmaTable, annotated: Mapping[str, Counter[str]]
) -> tuple[Ints, Floats]:
    known = [i for i, lemma in enumerate(table.lemmas) if lemma in annotated]
    counts = np.zeros((len(known), len(KINDS)))
    for row, lemma in zip(counts, known, strict=True):
        for kind, count in annotated[table.lemmas[lemma]].items():
            row[KINDS.index(kind) if kind in KINDS else FUNCTION_WORD] += count
    return np.array(known, int), counts / counts.sum(axis=1, keepdims=True)
