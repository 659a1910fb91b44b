"""The kind of every lemma, without a tagger: noun, name, verb, adjective or function word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from verbfit.arrays import MISSING, Floats, Ints, top_columns
from verbfit.side import Side
from verbfit.vocabulary import PARTS_OF_SPEECH
from verbfit_precompute.own_language.classifier import features, generalise
from verbfit_precompute.own_language.lexicon import Lexicon
from verbfit_precompute.own_language.projection import project_classes
from verbfit_precompute.own_language.seeds import Pair
from verbfit_precompute.own_language.shards import FormNumbers

# In the order of Vocabulary.classes.
KINDS = (*PARTS_OF_SPEECH, "name", "other")
FUNCTION_WORD = KINDS.index("other")
SAMPLE_SHARDS = 7
# No content word makes up more of a corpus than this.
FUNCTION_SHARE = 1 / 400
# A second kind counts if it scores at least this share of the first.
AMBIGUITY = 0.8


def find_kinds(
    lexicon: Lexicon,
    shards: Sequence[Path],
    language: str,
    english: Side,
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
    projection = project_classes(lexicon, content, lemma_sample, language, english, seeds)
    scores = np.zeros((len(lexicon.lemmas), len(KINDS)))
    scores[:, :FUNCTION_WORD] = generalise(
        features(lexicon, sample), projection.lemma_ids, projection.votes
    )
    scores[~content] = np.eye(len(KINDS))[FUNCTION_WORD]
    scores[known] = known_shares
    kinds, values = top_columns(scores, 2)
    return np.where(values >= AMBIGUITY * values[:, :1], kinds, kinds[:, :1]).astype(np.uint8)


def _annotated_shares(
    lexicon: Lexicon, annotated: Mapping[str, Counter[str]]
) -> tuple[Ints, Floats]:
    known = [i for i, lemma in enumerate(lexicon.lemmas) if lemma in annotated]
    counts = np.zeros((len(known), len(KINDS)))
    for row, lemma in zip(counts, known, strict=True):
        for kind, count in annotated[lexicon.lemmas[lemma]].items():
            row[KINDS.index(kind) if kind in KINDS else FUNCTION_WORD] += count
    return np.array(known, int), counts / counts.sum(axis=1, keepdims=True)
