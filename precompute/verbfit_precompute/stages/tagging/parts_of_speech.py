"""The kind of every lemma, without a tagger: noun, name, verb, adjective or function word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa

from verbfit.arrays import MISSING, Bools, Floats, Ints, top_columns
from verbfit.languages import get_language
from verbfit.loading.bundle import Bundle
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.stages.tagging import paradigms, projection
from verbfit_precompute.stages.tagging.classifier import Ridge, features, neighbour_profiles, settle
from verbfit_precompute.stages.tagging.function_words import (
    FUNCTION_SHARE,
    PROFILED_WORDS,
    find_function_words,
)
from verbfit_precompute.stages.tagging.raw_text import FUNCTION_WORD, KINDS, NAME, VERB, spread
from verbfit_precompute.text.forms import FormNumbers
from verbfit_precompute.text.lemmas import LemmaTable
from verbfit_precompute.text.seeds import Pair

SAMPLE_SHARDS = 7
# A second kind counts if it scores at least this share of the first.
AMBIGUITY = 0.6
# A form is common with this share of its word's occurrences. A rarer one may be a chance likeness.
COMMON_FORM = 0.01


@dataclass(frozen=True)
class Tagging:
    # Two kinds for each lemma, mostly the same.
    kinds: Ints
    # For each lemma, the one that it is a form of; mostly itself.
    names: Ints


def find_kinds(
    table: LemmaTable,
    shards: Sequence[Path],
    language: str,
    bundle: Bundle,
    seeds: Sequence[Pair],
    annotated: Mapping[str, Counter[str]],
    group: bool,
) -> Tagging:
    """With `group`, the table's lemmas are plain forms, and those of one word are found too."""
    forms = pa.array(table.forms, pa.string())
    form_ids = np.append(np.arange(len(forms)), MISSING).astype(np.int32)[:, None]
    chosen = spread(shards, SAMPLE_SHARDS)
    rows = features(table, list(map(FormNumbers(forms, form_ids, pauses=True), chosen)))
    known, known_shares = _annotated_shares(table, annotated)
    shares = table.frequencies / table.tokens.sum()
    content = shares < FUNCTION_SHARE
    content[known] = known_shares.argmax(axis=1) != FUNCTION_WORD
    vectors = None
    if language == ENGLISH:
        # The English side is still to be built, so only its parsed sample can teach.
        ridge = Ridge(rows, known[content[known]])
        labels = known_shares[content[known], :FUNCTION_WORD]
    else:
        sample = list(map(table.reader(np.arange(len(shares))[:, None]), chosen))
        words = projection.VECTOR_WORDS if group else projection.WORDS
        found = projection.project_parts_of_speech(
            table, content, sample, language, bundle, seeds, words
        )
        ridge = Ridge(rows, found.lemma_ids)
        capital = np.array([table.lemmas[word][0].isupper() for word in found.lemma_ids.tolist()])
        labels, vectors = settle(ridge, found.votes, capital), found.vectors if group else None
    scores = np.pad(ridge.generalise(labels), ((0, 0), (0, 1)))
    scores[known] = known_shares
    unknown = ~np.isin(np.arange(len(scores)), known)
    heads: Ints = np.arange(len(scores))
    kinds = scores.argmax(axis=1)
    if vectors is not None:
        heads = paradigms.group_forms(table.lemmas, kinds, vectors, unknown & (kinds < NAME))

    profiles = neighbour_profiles(rows, PROFILED_WORDS)
    frequent = slice(len(profiles))
    lemmas, paradigm_sizes = table.lemmas[frequent], _count_forms(table, heads)[frequent]
    function = np.zeros(len(scores), bool)
    function[frequent] = _listed_prepositions(lemmas, language) | find_function_words(
        lemmas, profiles, shares[frequent], scores[frequent], paradigm_sizes
    )
    function &= unknown
    scores[function] = np.eye(len(KINDS))[FUNCTION_WORD]
    heads = np.where(function, np.arange(len(heads)), heads)
    best, values = top_columns(scores, 2)
    best = np.where(values >= AMBIGUITY * values[:, :1], best, best[:, :1]).astype(np.uint8)
    # The annotation's triples name their words by its own lemmas, so those keep their names.
    shortened = unknown & (kinds != VERB)
    names = paradigms.name_groups(table.lemmas, table.frequencies, heads, shortened)
    return Tagging(best[heads], names)


def _count_forms(table: LemmaTable, heads: Ints) -> Ints:
    """For each lemma, the number of common forms that its word has, capitals aside."""
    words = heads[table.lemma_ids]
    common = table.form_counts.sum(axis=0) >= COMMON_FORM * table.frequencies[words]
    frequent = np.flatnonzero(common & (words < PROFILED_WORDS))
    distinct = {(words[form], table.forms[form].lower()) for form in frequent.tolist()}
    return np.bincount([word for word, _ in distinct], minlength=len(heads))[heads]


def _listed_prepositions(lemmas: Sequence[str], language: str) -> Bools:
    rules = get_language(language)
    return np.array([rules.preposition_forms.get(w, w) in rules.prepositions for w in lemmas])


def _annotated_shares(
    table: LemmaTable, annotated: Mapping[str, Counter[str]]
) -> tuple[Ints, Floats]:
    known = [i for i, lemma in enumerate(table.lemmas) if lemma in annotated]
    counts = np.zeros((len(known), len(KINDS)))
    for row, lemma in zip(counts, known, strict=True):
        for kind, count in annotated[table.lemmas[lemma]].items():
            row[KINDS.index(kind) if kind in KINDS else FUNCTION_WORD] += count
    return np.array(known, int), counts / counts.sum(axis=1, keepdims=True)
