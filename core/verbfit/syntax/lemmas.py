"""From the tagger's analysis of a token to its dictionary lemma and its kind."""

import functools

import numpy as np

from verbfit.arrays import Bools, Ints
from verbfit.languages.es.grammar import PARTICIPLE_ARGUMENTS
from verbfit.syntax.lemmatisers import Lemma, get_lemmatiser
from verbfit.trees.parses import Analysis, Parses

# "adj" includes adverbs; "other" is function words, auxiliaries, modals, numbers and junk.
KINDS = ("noun", "name", "verb", "adj", "pronoun", "other", "punct")
# The direct object in ClearNLP, TIGER and UD, and TIGER's label for the verb under an auxiliary.
_OBJECT_LABELS = ("dobj", "oa", "obj")
_GOVERNED_VERB_LABELS = ("oc",)


@functools.lru_cache(maxsize=1 << 21)
def correct(analysis: Analysis, language: str) -> Lemma:
    """The lemma that a dictionary would list, and its kind."""
    return get_lemmatiser(language).correct(analysis)


def lemmatise(parses: Parses, language: str, particles: Ints) -> tuple[list[Lemma], Ints]:
    """The distinct (lemma, kind) pairs, and each token's index into them.

    Each row of `particles` is a verb token and its separated particle, which joins its lemma.
    """
    lemmatiser = get_lemmatiser(language)
    indexes: dict[Lemma, int] = {}

    def index(lemma: str, kind: str) -> int:
        return indexes.setdefault((lemma, kind), len(indexes))

    lemmas = [correct(analysis, language) for analysis in parses.analyses]
    tokens = np.array([index(*lemma) for lemma in lemmas], np.int32)[parses.analysis_ids]

    # Only the parse tells "has a dog" from "has left".
    transitive = _governs(parses, _OBJECT_LABELS) & ~_governs(parses, _GOVERNED_VERB_LABELS)
    for verb in lemmatiser.auxiliaries_with_objects:
        if (verb, "other") in indexes:
            tokens[transitive & (tokens == indexes[verb, "other"])] = index(verb, "verb")

    # Such a participle is a verb where it has arguments: "dirigida por Almodóvar".
    is_adjective = np.array([analysis.upos == "ADJ" for analysis in parses.analyses], bool)
    with_arguments = is_adjective[parses.analysis_ids] & _governs(parses, PARTICIPLE_ARGUMENTS)
    for token in np.flatnonzero(with_arguments).tolist():
        if verb := lemmatiser.participle_verb(parses.analyses[parses.analysis_ids[token]]):
            tokens[token] = index(verb, "verb")

    for verb_token, particle_token in particles.tolist():
        verb, kind = lemmas[parses.analysis_ids[verb_token]]
        form = parses.analyses[parses.analysis_ids[particle_token]].form
        tokens[verb_token] = index(*lemmatiser.with_particle(verb, kind, form))
        tokens[particle_token] = index(lemmas[parses.analysis_ids[particle_token]][0], "other")

    used, numbers = np.unique(tokens, return_inverse=True)
    distinct = list(indexes)
    return [distinct[i] for i in used.tolist()], numbers.astype(np.int32)


def _governs(parses: Parses, labels: tuple[str, ...]) -> Bools:
    """Which tokens have a dependent with one of the labels."""
    wanted = np.array([label in labels for label in parses.labels], bool)
    governs = np.zeros(len(parses), bool)
    governs[parses.heads[wanted[parses.label_ids]]] = True
    return governs
