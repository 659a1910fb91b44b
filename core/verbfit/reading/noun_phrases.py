"""The head noun of a phrase such as "el gran libro", or a message where that is a guess."""

import dataclasses
from contextlib import suppress
from itertools import combinations

from verbfit.errors import UnknownWordError
from verbfit.languages import get_language
from verbfit.reading.reading import ARTICLE, Reading, words_of
from verbfit.reading.refusals import several_words
from verbfit.reading.single_word import WordReader
from verbfit.reading.stand_ins import MIN_PART, PHRASE

# In a language whose function words are not listed, an unknown word this short is taken for one.
_SHORT_WORD = 3


def read_noun_phrase(reader: WordReader, text: str) -> Reading:
    language = reader.index.language
    small, words, steps = language.function_words, words_of(text), []
    if any(language.lower(word) in small.conjunctions for word in words[1:-1]):
        raise several_words(text, "noun")
    article, preposition = "", None
    while len(words) > 1 and (kind := _kind_before_noun(reader, words[0])):
        first = language.lower(words[0])
        # "im" and "al" are both an article and a preposition.
        if kind == ARTICLE or first in language.article_genders:
            article = first
        if language.is_preposition(first):
            preposition = language.restored_preposition(first)
        steps.append(f'{kind} "{words.pop(0)}" left out')
    for i, word in enumerate(map(language.lower, words)):
        if i and (language.is_preposition(word) or word in small.after_noun):
            steps.append(f'"{" ".join(words[i:])}" left out')
            words = words[:i]
            break
    adjectives = [word for word in words if _is_adjective(reader, word, words)]
    nouns = [word for word in words if word not in adjectives]
    if not nouns and language.head_first:
        nouns = [word for word in words if language.lower(word) not in small.before_noun][:1]
    nouns = nouns or words[-1:]
    if len(nouns) != 1:
        reading = _read_compound(reader, text, nouns)
    elif article and (nouns[0].istitle() or _is_common_noun(reader, nouns[0])):
        reading = reader.content_word(nouns[0], "noun")
    else:
        reading = reader.read(nouns[0], "noun")
    if len(words) > 1 and reader.index.vocabulary.is_name[reading.word.id]:
        raise several_words(text, "noun")
    steps += [f'adjective "{word}" left out' for word in adjectives if word not in nouns]
    return dataclasses.replace(
        reading, steps=(*steps, *reading.steps), article=article, preposition=preposition
    )


def longer_names(noun: Reading) -> list[str]:
    """The parts of the typed phrase that may be an idiom: "hot dog" in "my hot dogs"."""
    language = get_language(noun.word.language)
    words = words_of(language.lower(noun.typed).replace("-", " "))
    ends = [i for i, word in enumerate(words) if not language.is_function_word(word)]
    runs = [words[start : end + 1] for start, end in combinations(ends, 2)]
    if language.lower(noun.word.lemma) not in words:
        lemma = noun.word.lemma
        runs += [[lemma, *run[1:]] if language.head_first else [*run[:-1], lemma] for run in runs]
    return [" ".join(run) for run in runs]


def _is_common_noun(reader: WordReader, typed: str) -> bool:
    noun = reader.find(typed, "noun")
    return bool(noun and reader.is_sound(noun.word.id))


def _kind_before_noun(reader: WordReader, typed: str) -> str | None:
    language = reader.index.language
    word = language.lower(typed)
    if word in language.articles:
        return ARTICLE
    if word in language.function_words.determiners or word.isdigit():
        return "determiner"
    if language.is_preposition(word):
        return "preposition"
    if not language.articles and len(word) <= _SHORT_WORD:
        return None if _is_common_noun(reader, typed) else "short word"
    return None


def _is_adjective(reader: WordReader, word: str, phrase: list[str]) -> bool:
    """For a word that may be noun or adjective, as both are in "un viejo amigo".

    Its place in the phrase decides where it can, and otherwise its frequency as each.
    """
    language, place = reader.index.language, phrase.index(word)
    if len(phrase) == 1:
        return False
    if language.lower(word) in language.function_words.before_noun and place < len(phrase) - 1:
        return True
    if language.articles and not language.head_first and place == len(phrase) - 1:
        return False
    adjective, noun = reader.frequency(word, "adj"), reader.frequency(word, "noun")
    if language.capital_nouns and word.islower() and phrase[-1].istitle():
        return True
    # Where the noun comes first, a word after it needs little to be an adjective.
    follows_noun = language.head_first and place > 0
    return adjective > (noun / 10 if follows_noun else noun)


def _read_compound(reader: WordReader, text: str, nouns: list[str]) -> Reading:
    """Nouns side by side: one word written apart ("Haus Tür"), or a kind of its head noun
    ("living room").
    """
    language = reader.index.language
    if not nouns:
        raise several_words(text, "noun")
    for joiner in ("", "-"):
        joined = reader.find(joiner.join(nouns), "noun")
        if joined and joined.word.id < reader.limit and min(map(len, nouns)) >= MIN_PART:
            return dataclasses.replace(joined, steps=("words joined", *joined.steps))
    suggestions = []
    if language.open_compounds:
        head = reader.read(nouns[0 if language.head_first else -1], "noun")
        if reader.fallbacks:
            return dataclasses.replace(head, fallback=head.fallback or PHRASE)
    for noun in nouns:
        with suppress(UnknownWordError):
            suggestions.append(reader.read(noun, "noun").word.lemma)
    raise several_words(text, "noun", suggestions)
