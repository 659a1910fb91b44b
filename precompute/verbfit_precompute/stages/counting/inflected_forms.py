"""Choosing the inflected forms that a model can read: the corpus's, then the word list's."""

from collections import Counter, defaultdict

from verbfit.languages import get_language
from verbfit.languages.spelling import is_word
from verbfit.languages.word_list import lemma_table
from verbfit.reading.forms import Forms
from verbfit.vocabulary import Vocabulary

# A reading far rarer than the form's usual one is likelier a tagger's error than an ambiguity.
MINIMUM_SHARE = 0.25


def build_forms(counts: Counter[tuple[str, int]], vocabulary: Vocabulary) -> Forms:
    lemmas, lower = list(vocabulary.lemmas), get_language(vocabulary.language).lower
    pos_of, is_name = vocabulary.pos_codes.tolist(), vocabulary.is_name.tolist()
    merged: dict[tuple[str, int], int] = defaultdict(int)
    for (form, word), count in counts.items():
        if is_word(form):
            merged[lower(form), word] += count
    usual: dict[tuple[str, int], int] = {}
    for (form, word), count in merged.items():
        if not is_name[word] and form != lower(lemmas[word]):
            usual[form, pos_of[word]] = max(usual.get((form, pos_of[word]), 0), count)
    pairs = [
        (form, word)
        for (form, word), count in merged.items()
        if count >= MINIMUM_SHARE * usual.get((form, pos_of[word]), 0)
    ]
    words_of = defaultdict(list)
    for word, lemma in enumerate(lemmas):
        words_of[lemma].append(word)
    pairs += (
        (form, word)
        for form, lemma in lemma_table(vocabulary.language).items()
        for word in words_of.get(lemma, ())
        if (lower(form), pos_of[word]) not in usual and is_word(form)
    )
    return Forms.from_pairs(pairs, vocabulary)
