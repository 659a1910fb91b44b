"""A made-up language whose right translations are known: English, mostly spelled backwards."""

import numpy as np

from verbfit.arrays import row_entries
from verbfit.loading.bundle import open_bundle

WORDS = 1_200
_ENDINGS = {"noun": "o", "verb": "ar", "adj": "ik"}


def cipher_words():
    """By English word id. Every third word stays as it is, and so is a cognate."""
    english = open_bundle().language("en").vocabulary()
    words = map(english.__getitem__, range(WORDS))
    return [w.lemma if w.id % 3 == 0 else w.lemma[::-1] + _ENDINGS[w.pos] for w in words]


def write_cipher_text(path, sentences_a_word=150):
    """Each sentence is a word and one of its English contexts, drawn by their counts."""
    words, random = cipher_words(), np.random.default_rng(0)
    table, lines = open_bundle().contexts("en").counts[:WORDS][:, :WORDS], []
    for word_id, word in enumerate(words):
        contexts, counts = row_entries(table, word_id)
        if len(contexts):
            drawn = random.choice(contexts, sentences_a_word, p=counts / counts.sum())
            lines += [f"la {word} de {words[context]}." for context in drawn]
    path.write_text("\n".join(random.permutation(lines)), encoding="utf-8")
    return path
