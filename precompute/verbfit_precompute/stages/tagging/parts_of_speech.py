"""Each word form's lemma and kind, without a tagger: noun, name, verb, adjective, function word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from verbfit.arrays import (
    Arrays,
    Bools,
    Floats,
    Ints,
    Sparse,
    divide_rows,
    top_columns,
    with_values,
)
from verbfit.languages import get_language
from verbfit.languages.spelling import normalise
from verbfit.loading.bundle import Bundle
from verbfit.storage.encoding import pack_counts, pack_strings, unpack_counts, unpack_strings
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.workers import in_threads
from verbfit_precompute.stages.counting.windows import Sentences
from verbfit_precompute.stages.tagging import classifier, paradigms, projection
from verbfit_precompute.stages.tagging.function_words import (
    FUNCTION_SHARE,
    PROFILED_WORDS,
    find_function_words,
)
from verbfit_precompute.stages.tagging.homographs import free_homographs
from verbfit_precompute.stages.tagging.raw_text import (
    FUNCTION_WORD,
    KINDS,
    NAME,
    VERB,
    members_of,
    spread,
)
from verbfit_precompute.text.lemmas import LemmaTable
from verbfit_precompute.text.seeds import Pair

SAMPLE_SHARDS = 7
# The classifier learns from this many forms of the words that have a part of speech.
TEACHING_FORMS = 5_000
# A second kind counts if it scores at least this share of the first.
AMBIGUITY = 0.6
# A form is common with this share of its word's occurrences. A rarer one may be a chance likeness.
COMMON_FORM = 0.01


@dataclass(frozen=True)
class Given:
    """What is known of a language's words before its text is read."""

    annotated_lemmas: Mapping[str, str]
    annotated_kinds: Mapping[str, Counter[str]]
    listed_lemmas: Mapping[str, str]
    seeds: Sequence[Pair]
    # Whether the forms of one word are still to be found.
    ungrouped: bool

    def lemma(self, form: str) -> str:
        return normalise(self.annotated_lemmas.get(form) or self.listed_lemmas.get(form) or form)


@dataclass(frozen=True)
class Tagging:
    """A row for each form."""

    lemmas: list[str]
    # The two kinds of its lemma, mostly the same.
    kinds: Ints
    # How often each cue word stands before it, and then after it, in a sample of the text.
    neighbours: Sparse

    def to_arrays(self) -> Arrays:
        counts = pack_counts("neighbours", self.neighbours)
        return {"lemmas": pack_strings(self.lemmas), "kinds": self.kinds, **counts}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Tagging":
        lemmas, counts = unpack_strings(arrays["lemmas"]), unpack_counts("neighbours", arrays)
        return cls(lemmas, arrays["kinds"], counts)


def tag_forms(
    forms: LemmaTable, shards: Sequence[Path], language: str, bundle: Bundle, given: Given
) -> Tagging:
    """The lemmas of `forms` are still plain forms."""
    read = forms.reader(np.arange(len(forms.lemmas))[:, None], pauses=True)
    sample = in_threads(read, spread(shards, SAMPLE_SHARDS))
    neighbours = classifier.count_neighbours(forms, sample)
    names = list(map(given.lemma, forms.lemmas))
    scores, of_verb, vectors = _score_forms(
        forms, names, sample, neighbours, language, bundle, given
    )
    of_verb &= np.array([form not in given.annotated_lemmas for form in forms.lemmas])
    names = free_homographs(forms.lemmas, names, of_verb, scores, forms.frequencies)

    table, ids = forms.renamed(names)
    members = members_of(ids, len(table.lemmas))
    weights = with_values(members, np.sqrt(forms.frequencies)[members.indices])
    scores = np.pad(divide_rows(weights, weights.sum(axis=1)) @ scores, ((0, 0), (0, 1)))
    known, known_shares = _annotated_shares(table, given.annotated_kinds)
    scores[known] = known_shares
    unknown = ~np.isin(np.arange(len(scores)), known)
    heads: Ints = np.arange(len(scores))
    kinds = scores.argmax(axis=1)
    if vectors is not None:
        heads = paradigms.group_forms(table.lemmas, kinds, vectors, unknown & (kinds < NAME))

    frequent = slice(PROFILED_WORDS)
    function = np.zeros(len(scores), bool)
    function[frequent] = _listed_prepositions(table.lemmas[frequent], language)
    function[frequent] |= find_function_words(
        table.lemmas[frequent],
        classifier.profiles([members[frequent] @ counts for counts in neighbours]).toarray(),
        table.frequencies[frequent] / table.tokens.sum(),
        scores[frequent],
        _count_forms(table, heads)[frequent],
    )
    function &= unknown
    scores[function] = np.eye(len(KINDS))[FUNCTION_WORD]
    heads = np.where(function, np.arange(len(heads)), heads)
    best, values = top_columns(scores, 2)
    best = np.where(values >= AMBIGUITY * values[:, :1], best, best[:, :1]).astype(np.uint8)
    # The annotation's triples name their words by its own lemmas, so those keep their names.
    shortened = unknown & (kinds != VERB)
    named = paradigms.name_groups(table.lemmas, table.frequencies, heads, shortened)
    lemmas = [table.lemmas[word] for word in named[ids].tolist()]
    return Tagging(lemmas, best[heads[ids]], sparse.hstack(neighbours, "csr"))


def _score_forms(
    forms: LemmaTable,
    names: Sequence[str],
    sample: Sequence[Sentences],
    neighbours: Sequence[Sparse],
    language: str,
    bundle: Bundle,
    given: Given,
) -> tuple[Floats, Bools, Floats | None]:
    """For each form: a score for each open kind, and whether its lemma in `names` is a verb's.

    Also the vectors of the frequent lemmas, if forms are to be grouped by them.
    """
    table, ids = forms.renamed(names)
    # A lemma that the text lacks as a form gets a row too, and is judged by its spelling.
    row_of = {form: row for row, form in enumerate(forms.lemmas)}
    lemma_rows = np.array([row_of.setdefault(lemma, len(row_of)) for lemma in table.lemmas])
    rows = classifier.features(list(row_of), neighbours)
    known, shares = _annotated_shares(table, given.annotated_kinds)
    content = table.frequencies < FUNCTION_SHARE * table.tokens.sum()
    content[known] = shares.argmax(axis=1) != FUNCTION_WORD
    votes, vectors = np.zeros((len(content), FUNCTION_WORD)), None
    if language == ENGLISH:
        # The English side is still to be built, so only its parsed sample can teach.
        votes[known] = shares[:, :FUNCTION_WORD] * content[known, None]
    else:
        text = [(np.append(ids, -1)[words], bounds) for words, bounds in sample]
        seeds = [(given.lemma(word), english) for word, english in given.seeds]
        words = projection.VECTOR_WORDS if given.ungrouped else projection.WORDS
        found = projection.project_parts_of_speech(
            table, content, text, language, bundle, seeds, words
        )
        votes[found.lemma_ids] = found.votes
        vectors = found.vectors if given.ungrouped else None
    teaching = np.flatnonzero(votes.any(axis=1)[ids])[:TEACHING_FORMS]
    ridge, labels = classifier.Ridge(rows, teaching), votes[ids[teaching]]
    if language != ENGLISH:
        capital = np.array([forms.lemmas[form][0].isupper() for form in teaching.tolist()])
        labels = classifier.settle(ridge, labels, capital)
    scores = ridge.generalise(labels)
    of_verb = scores.argmax(axis=1)[lemma_rows[ids]] == VERB
    return scores[: len(ids)], of_verb, vectors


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
