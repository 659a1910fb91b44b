"""Twins: other words that a typed text may mean, such as Bär for "Bar" or fällen for "fällt".

A twin's odds first come from the two words' frequencies. Once the rest of the triple is known,
they come from how often each word was seen there. A twin that is likelier is asked about. It is
read instead only where the typed text is a name, or is a form of both verbs. A sound word is never
replaced, however absurd its triple: that may be the point of the item.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from verbfit.languages.base import fold
from verbfit.reading import near
from verbfit.reading.form_index import FormIndex, Match
from verbfit.reading.reading import BY_ACCENT, BY_SLIP, INFLECTED, SAME_FORM, Reading, Twin
from verbfit.vocabulary import Word

# A word seen less often than this may be a misspelling or a lemmatiser's error.
DOUBTFUL_BELOW = 50
VERY_RARE = 10
# How many times as frequent a word must be to be a twin by a slip: of a very rare word, and of a
# name. It must beat a name by more to be read instead.
SLIP_RATIO, _NAME_RATIO, _NAME_DISPLACED = 200, 3, 10
# Of two verbs with the same form, one is read if it has a position this many times as often.
_CLEARLY = 5


def twins_of(
    index: FormIndex, form: str, match: Match, matches: Sequence[Match], pos: str, limit: int
) -> tuple[Twin, ...]:
    """The twins of `match`, which was chosen among all `matches` of a lower-case form."""
    vocabulary, word = index.vocabulary, index.vocabulary[match.id]
    found: dict[int, Twin] = {}
    for other, kind, displaced in _look_alikes(index, form, match, matches, pos):
        twin = vocabulary[other]
        least = DOUBTFUL_BELOW if kind == SAME_FORM else VERY_RARE
        worth_it = twin.frequency >= least and (displaced or not vocabulary.is_name[other])
        if worth_it and other < limit and twin.lemma.lower() != word.lemma.lower():
            found.setdefault(
                other, Twin(twin, kind, 0 if displaced else _odds(twin, word), displaced)
            )
    return tuple(found.values())


def _look_alikes(
    index: FormIndex, form: str, match: Match, matches: Sequence[Match], pos: str
) -> Iterator[tuple[int, str, bool]]:
    """Word ids, each with its kind of twin and whether `match` displaced it."""
    lemmas = index.vocabulary.lemmas
    if pos == "verb" and match.inflected and not match.respelled:
        yield from ((other.id, SAME_FORM, False) for other in matches if not other.respelled)
        # Had a commoner verb this form too, the corpus would have shown it.
        rarer = (verb for verb in index.regularly_inflected_as(form, pos) if verb > match.id)
        yield from ((verb, SAME_FORM, False) for verb in rarer)
    for other in matches:
        # A lemma's frequency says little about one rare form: "fuhr" is no slip for "führ".
        alike = not other.inflected or fold(lemmas[other.id]) == fold(lemmas[match.id])
        if alike and other.respelled != match.respelled:
            yield other.id, BY_ACCENT, match.respelled


def slips_of(index: FormIndex, form: str, word: Word, limit: int) -> tuple[Twin, ...]:
    """The common word that a name or a very rare word may be a slip for: Wasser for Waser."""
    vocabulary = index.vocabulary
    is_name = vocabulary.is_name[word.id]
    if is_name or (word.frequency < VERY_RARE and not index.is_fully_inflected(word.id)):
        least = (_NAME_RATIO if is_name else SLIP_RATIO) * word.frequency
        for other, weight in near.one_slip_away(index, form, word.pos, limit).items():
            common = vocabulary.frequencies[other] >= DOUBTFUL_BELOW
            other_name = is_name and vocabulary.is_name[other]
            if weight >= least and common and not other_name:
                return (Twin(vocabulary[other], BY_SLIP, weight / word.frequency),)
    return ()


def read_as(reading: Reading, twin: Twin, step: str) -> Reading:
    """The reading with the twin as its word. The former word is offered in its turn."""
    former = Twin(reading.word, twin.kind, 0, displaced=True)
    others = [replace(t, odds=_odds(t.word, twin.word)) for t in reading.twins if t is not twin]
    return replace(
        reading,
        word=twin.word,
        steps=tuple(dict.fromkeys((*reading.steps, step))),
        twins=(former, *others),
    )


def verb_taking(
    verb: Reading, relations: Sequence[str], count: Callable[[int, str], int]
) -> Reading:
    """Of the verbs with this form, the one that has these positions: "fällt" with an object is
    fällen. `count` says how often a verb, by its id, was seen with a relation.
    """

    def favours(one: Word, other: Word) -> bool:
        # Both in numbers and for its frequency, so that a verb does not win by being common.
        factor = _CLEARLY * max(1, _odds(one, other))
        return any(count(one.id, r) >= factor * (count(other.id, r) + 1) for r in relations)

    for twin in (twin for twin in verb.twins if twin.kind == SAME_FORM):
        if favours(twin.word, verb.word) and not favours(verb.word, twin.word):
            return read_as(verb, twin, INFLECTED)
    return verb


def unless_misspelt(name: Reading, seen: Callable[[Word], int]) -> Reading:
    """A name gives way to a twin that the slot was `seen` with: Waser, when it is
    drunk, to Wasser.
    """
    for twin in name.twins:
        if twin.odds >= _NAME_DISPLACED and not twin.displaced and seen(twin.word):
            return read_as(name, twin, "taken for a misspelling")
    return name


def weighed(reading: Reading, expected: Callable[[Word], float]) -> Reading:
    """With the twins' odds in a triple, given how often each word is `expected` there."""
    if not reading.twins:
        return reading
    own = expected(reading.word)
    twins = (
        t if t.kind == BY_SLIP or t.displaced else replace(t, odds=expected(t.word) / own)
        for t in reading.twins
    )
    return replace(reading, twins=tuple(twins))


def _odds(twin: Word, word: Word) -> float:
    return twin.frequency / word.frequency
