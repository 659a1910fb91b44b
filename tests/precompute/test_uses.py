"""Counting the uses of words that grammar tells apart."""

import numpy as np

from verbfit.syntax.extraction import REFLEXIVE
from verbfit.vocabulary import GENDERS, Vocabulary
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.senses.uses import LEAST_TOKENS, ROLES, count_uses

WORDS = [("verlassen", "verb"), ("Freund", "noun"), ("Stadt", "noun"), ("der", "other")]
VERLASSEN, FREUND, STADT, DER = range(4)


def shard():
    """(Sie) verlässt (sich auf) den Freund. (Sie) verlässt die Stadt."""
    masculine, feminine = GENDERS.index("Masc"), GENDERS.index("Fem")
    return Tokens(
        words=WORDS,
        word_ids=np.array([VERLASSEN, DER, FREUND, VERLASSEN, DER, STADT]),
        bounds=np.array([0, 3, 6]),
        forms=[],
        form_counts=np.empty((0, 2), int),
        relations=["obj", "pobj:auf"],
        triples=np.array([[VERLASSEN, 1, FREUND, REFLEXIVE], [VERLASSEN, 0, STADT, 0]]),
        link_labels=[],
        links=np.empty((0, 3), int),
        triple_tokens=np.array([[0, 2], [3, 5]]),
        genders=np.array([0, masculine, masculine, 0, feminine, feminine]),
    )


def count(times):
    lemmas, frequencies = ["verlassen", "Freund", "Stadt"], np.array([2, 1, 1])
    vocabulary = Vocabulary("de", lemmas, np.array([1, 0, 0]), frequencies, np.zeros(3, bool), 6)
    return count_uses([shard()] * times, vocabulary, 3, 3)


def test_each_use_has_the_contexts_and_arguments_of_its_own_tokens():
    uses = count(LEAST_TOKENS)
    assert list(zip(uses.words.tolist(), uses.reflexive.tolist(), uses.marks, strict=True)) == [
        (VERLASSEN, 0, ""),
        (VERLASSEN, 1, ""),
        (VERLASSEN, 0, "obj"),
        (VERLASSEN, 1, "pobj:auf"),
        (FREUND, 0, "Masc"),
        (STADT, 0, "Fem"),
    ]
    windows = [[0, 0, 3], [0, 3, 0], [0, 0, 3], [0, 3, 0], [3, 0, 0], [3, 0, 0]]
    assert (uses.windows.toarray() / LEAST_TOKENS).tolist() == windows
    assert uses.arguments.indices.tolist() == [STADT * ROLES + 1, FREUND * ROLES + 2] * 2


def test_a_use_that_is_too_rare_is_left_out():
    assert not len(count(LEAST_TOKENS - 1).words)
