"""How much each word form is like a noun, verb, adjective or name, judged without a tagger."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Bools, Floats, Ints, Sparse
from verbfit.languages.spelling import normalise
from verbfit.loading.bundle import Bundle
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.workers import in_threads
from verbfit_precompute.stages.tagging import classifier, projection
from verbfit_precompute.stages.tagging.function_words import FUNCTION_SHARE
from verbfit_precompute.stages.tagging.raw_text import (
    FUNCTION_WORD,
    KINDS,
    VERB,
    members_of,
    spread,
)
from verbfit_precompute.text.corpus_lemmas import LemmaTable
from verbfit_precompute.text.seeds import Pair

SAMPLE_SHARDS = 7
# The classifier learns from this many forms of the words that have a part of speech.
TEACHING_FORMS = 5_000
# A lemma is a verb if this many of its forms score as verbs, each seen at least this often.
TELLING_FORMS, TELLING_COUNT = 2, 10


@dataclass(frozen=True)
class Given:
    """What a treebank, a tagger, simplemma or the user says about words before any is guessed."""

    annotated_lemmas: Mapping[str, str]
    annotated_kinds: Mapping[str, Counter[str]]
    listed_lemmas: Mapping[str, str]
    seeds: Sequence[Pair]
    # Whether the forms of one word are still to be found.
    ungrouped: bool

    def lemma(self, form: str) -> str:
        lemma = self.annotated_lemmas.get(form) or self.listed_lemmas.get(form)
        return normalise(lemma) if lemma else form

    def annotated_shares(self, lemmas: Sequence[str]) -> tuple[Ints, Floats]:
        """The indexes of the `lemmas` that a treebank or tagger has seen, and for each of them how
        often it was of each kind: light may be .6 noun, .1 verb and .3 adjective.
        """
        known = [i for i, lemma in enumerate(lemmas) if lemma in self.annotated_kinds]
        counts = np.zeros((len(known), len(KINDS)))
        for row, lemma in zip(counts, known, strict=True):
            for kind, count in self.annotated_kinds[lemmas[lemma]].items():
                row[KINDS.index(kind) if kind in KINDS else FUNCTION_WORD] += count
        return np.array(known, int), counts / counts.sum(axis=1, keepdims=True)


@dataclass(frozen=True)
class Scored:
    """The evidence on each form, from which `readings` decides. Tables have a row a form."""

    # The lemma that `Given` has for it, or else the form itself.
    lemmas: list[str]
    # A column for each kind. Only annotation gives a score as a function word.
    scores: Floats
    annotated: Bools
    # Whether its lemma is a verb. That holds for geliebt, even if it scores as an adjective.
    of_verb: Bools
    # How often each of the commonest words (der, in, hat) stands before it, and then after it.
    neighbours: Sparse
    # Context vectors of the frequent forms, for finding lemmas. None if there is a lemmatiser.
    vectors: Floats | None
    # Frequent words with their likely English translations.
    pairs: Sequence[Pair] = ()


def score_forms(
    forms: LemmaTable, shards: Sequence[Path], language: str, bundle: Bundle, given: Given
) -> Scored:
    """Score every form as a noun, verb, adjective and name.

    Frequent words get votes from their English translations. A classifier learns from them which
    endings and neighbours go with each kind, and scores all forms. Annotation overrides it.
    """
    read = forms.reader(np.arange(len(forms.lemmas))[:, None], pauses=True)
    sample = in_threads(read, spread(shards, SAMPLE_SHARDS))
    neighbours = classifier.count_neighbours(sample, len(forms.lemmas))
    names = list(map(given.lemma, forms.lemmas))
    table, ids = forms.renamed(names)
    known, shares = given.annotated_shares(table.lemmas)
    content = table.frequencies < FUNCTION_SHARE * table.tokens.sum()
    content[known] = shares.argmax(axis=1) != FUNCTION_WORD
    votes, vectors = np.zeros((len(content), FUNCTION_WORD)), None
    pairs: list[Pair] = []
    if language == ENGLISH:
        # English has no translations to vote, so the classifier learns from its parsed sample.
        votes[known] = shares[:, :FUNCTION_WORD] * content[known, None]
    else:
        text = [(np.append(ids, MISSING)[words], bounds) for words, bounds in sample]
        beside = members_of(ids, len(content)) @ neighbours
        seeds = [(given.lemma(word), english) for word, english in given.seeds]
        found = projection.project_parts_of_speech(
            table, content, text, beside, language, bundle, seeds, given.ungrouped
        )
        votes[: len(found.votes)], heads, pairs = found.votes, found.heads, found.pairs
        if given.ungrouped:
            rows = np.vstack([found.vectors, 0 * found.vectors[0]])
            vectors = rows.take(ids[: len(found.vectors)], axis=0, mode="clip")

    # A lemma that the text lacks as a form gets a row too, and is judged by its spelling.
    row_of = {form: row for row, form in enumerate(forms.lemmas)}
    lemma_rows = np.array([row_of.setdefault(lemma, len(row_of)) for lemma in table.lemmas])
    teaching = np.flatnonzero(votes.sum(axis=1)[ids])[:TEACHING_FORMS]
    spellings = classifier.spelling_features(list(row_of))
    unseen = sparse.csr_array((len(row_of) - len(ids), neighbours.shape[1]), dtype=np.int32)
    company = sparse.vstack([neighbours, unseen], "csr")
    features = classifier.shared_features(classifier.features(spellings, company), teaching)
    examples = features[teaching]
    labels: Floats = votes[ids[teaching]]
    if language != ENGLISH:
        capital = np.array([forms.lemmas[form][0].isupper() for form in teaching.tolist()])
        labels = classifier.settle(examples, labels, heads[ids[teaching]], capital)
    scores = classifier.rescore_rare(
        spellings, company, classifier.classify(examples, labels, features)
    )
    scores = np.pad(scores, ((0, 0), (0, 1)))
    annotated = np.isin(ids, known)
    is_verb = scores.argmax(axis=1) == VERB
    # German lieben is mostly an adjective, but liebt and liebte show the verb.
    telling = np.bincount(ids, is_verb[: len(ids)] & (forms.frequencies >= TELLING_COUNT))
    of_verb = (is_verb[lemma_rows] | (telling >= TELLING_FORMS))[ids] & ~annotated
    scores = scores[: len(ids)]
    scores[annotated] = shares[known.searchsorted(ids[annotated])]
    return Scored(names, scores, annotated, of_verb, neighbours, vectors, pairs)
