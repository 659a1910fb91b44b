"""Choosing the inflected forms that a model can read: the corpus's, then the word list's."""

from collections import Counter

from verbfit.arrays import MISSING
from verbfit.languages import get_language
from verbfit.languages.spelling import is_word
from verbfit.languages.word_list import lemma_table
from verbfit.reading.forms import Forms
from verbfit.vocabulary import PARTS_OF_SPEECH, Vocabulary

# A reading far rarer than the form's usual one is likelier a tagger's error than an ambiguity.
MINIMUM_SHARE = 0.25


def build_forms(counts: Counter[tuple[str, int]], vocabulary: Vocabulary) -> Forms:
    pos_of = [PARTS_OF_SPEECH[code] for code in vocabulary.pos_codes.tolist()]
    is_name = vocabulary.is_name.tolist()
    lower = get_language(vocabulary.language).lower
    merged: Counter[tuple[str, int]] = Counter()
    for (form, word), count in counts.items():
        if is_word(form):
            merged[lower(form), word] += count
    usual: Counter[tuple[str, str]] = Counter()
    for (form, word), count in merged.items():
        if not is_name[word] and form != lower(vocabulary.lemmas[word]):
            usual[form, pos_of[word]] = max(usual[form, pos_of[word]], count)
    pairs = [
        (form, word)
        for (form, word), count in merged.items()
        if count >= MINIMUM_SHARE * usual[form, pos_of[word]]
    ]
    for form, lemma in lemma_table(vocabulary.language).items():
        for pos in PARTS_OF_SPEECH:
            word = vocabulary.find(lemma, pos)
            if word != MISSING and (lower(form), pos) not in usual and is_word(form):
                pairs.append((form, word))
    return Forms.from_pairs(pairs, vocabulary)
