"""Finding a language's prepositions or postpositions among its function words.

A preposition such as mit mostly has a noun phrase after it and seldom another preposition before
it. An article has a noun after it too, but often follows a preposition. Postpositions are found by
the same tests on the text read backwards.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Prefix

from verbfit.arrays import MISSING, Bools, Floats, Ints
from verbfit.languages import Language
from verbfit_precompute.stages.tagging.raw_text import ADJECTIVE, FUNCTION_WORD, NAME, NOUN, VERB

# The kind of a punctuation mark.
PAUSE = FUNCTION_WORD + 1
FEWEST_OCCURRENCES = 30
# The shares below are of one word's occurrences. A preposition comes right after punctuation at
# least PREPOSITION_OPENING of the time, and a postposition less than POSTPOSITION_OPENING. The
# latter is not 0, since a postposition may follow a closing quote.
PREPOSITION_OPENING, POSTPOSITION_OPENING = 0.01, 0.05
# If they make up less of the text than this, the words found are chance: the language uses cases.
LEAST_SHARE = 0.025
# A word is a conjunction like "and" if an adjective before it raises the chance of an adjective
# after it by this much: "old and grey".
COORDINATING = 0.2
# A determiner stands right before its noun this often.
DETERMINING = 0.5
# An adposition has a noun phrase after it this often, not counting its uses as a particle, before
# an infinitive or pronoun, or in a set phrase. A conjunction may pass that test, so each use before
# another adposition ("but in") counts against a word, with this weight.
GOVERNING, BEFORE_ADPOSITION_WEIGHT = 0.66, 2.5
# A function word that stands before a noun phrase less often than this is taken for a pronoun.
PRONOUN = 0.3
# A word that mostly follows one other makes a set phrase with it: vor allem, sin embargo.
SET_PHRASE = 0.5
# A word is an article and no adposition if it follows a likely adposition INSIDE_PHRASE of the
# time, or a sure one AFTER_ADPOSITION of the time. The last bound rises for a word that takes
# articles itself, so that Spanish contra survives "en contra".
INSIDE_PHRASE, AFTER_ADPOSITION, PER_ARTICLE = 0.25, 0.05, 0.3
# In a language whose adpositions take a determiner this often, one that hardly does has it built
# in: im, del. If no adposition precedes it either, it marks a phrase, as the genitive des does.
WITH_ARTICLES, FUSED, MARKING = 0.25, 0.12, 0.03
# An adposition that follows a noun this often mostly belongs to the noun, as "of" does.
NOUN_BOUND = 0.62


@dataclass(frozen=True)
class Adpositions:
    """What was found. All numbers are lemma ids."""

    follow_noun: bool
    # The adposition that a word is or contains: "in" for in and for im. It is "" for a word such
    # as the genitive des, which only shows that its phrase is no subject or object.
    markers: dict[int, str]
    determiners: list[int]
    # Adpositions that mostly attach to a noun and not to the verb, as "of" does.
    noun_bound: list[int]


def find_adpositions(
    text: Ints, kinds: Ints, lemmas: Sequence[str], language: Language
) -> Adpositions:
    """`text` is lemma ids and `kinds` each token's kind, with PAUSE for punctuation.

    A language's own list of prepositions, if it has one, takes the place of those found.
    """
    before, after = _Neighbours(text, kinds), _Neighbours(text[::-1], kinds[::-1])
    opens = before.share(before.kind(-1) == PAUSE)
    prepositions = before.adpositions(opens >= PREPOSITION_OPENING)
    postpositions = after.adpositions(opens < POSTPOSITION_OPENING)
    # Prepositions or postpositions? Each word found votes by how much more often a noun phrase is
    # on one side of it. So a word like "of", with nouns on both sides, hardly counts.
    forwards = before.counts * (before.nominal - after.nominal)
    follow_noun = (-forwards[postpositions]).clip(0).sum() > forwards[prepositions].clip(0).sum()
    if language.prepositions:
        listed = enumerate(map(language.preposition, lemmas[: len(opens)]))
        markers = {word: name for word, name in listed if name in language.prepositions}
        side = before
    elif follow_noun:
        markers = {word: lemmas[word] for word in np.flatnonzero(postpositions).tolist()}
        side = after
    else:
        markers, side = _name_prepositions(before, prepositions, lemmas), before
    bound = side.share(np.isin(side.kind(-1), (NOUN, NAME, ADJECTIVE))) >= NOUN_BOUND
    return Adpositions(
        follow_noun=side is after,
        markers={word: language.lower(name) for word, name in markers.items()},
        determiners=[w for w in np.flatnonzero(side.determiners).tolist() if w not in markers],
        noun_bound=[word for word in markers if bound[word]],
    )


class _Neighbours:
    """What stands beside each function word. For postpositions the text is read backwards."""

    def __init__(self, text: Ints, kinds: Ints) -> None:
        self._text, self._kinds = text, kinds
        self._places = np.flatnonzero(kinds[2:-2] == FUNCTION_WORD) + 2
        self._words = text[self._places]
        self.counts = np.bincount(self._words, minlength=1)
        # A token without a lemma is mostly a rare noun, or else a number, and counts as a noun.
        nominal = (kinds == NOUN) | (kinds == NAME) | (text == MISSING) & (kinds != PAUSE)
        nouns = [nominal[self._places + step] for step in (1, 2)]
        self._before_noun = self.share(nouns[0] | (self.kind(1) == ADJECTIVE) & nouns[1])
        self.determiners = self._before_noun >= DETERMINING
        self.before_determiner = self.beside(self.determiners, 1)
        self.nominal = self._before_noun + self.before_determiner

    def kind(self, step: int) -> Ints:
        return self._kinds[self._places + step]

    def share(self, flags: Bools) -> Floats:
        """For each function word, the share of its occurrences in which `flags` is true."""
        return np.asarray(np.bincount(self._words, flags, len(self.counts)) / self.counts.clip(1))

    def beside(self, words: Bools, step: int) -> Floats:
        """For each function word, how often one of the `words` stands `step` places after it."""
        others = words.take(self._text[self._places + step], mode="clip")
        return self.share(others & (self.kind(step) == FUNCTION_WORD))

    def adpositions(self, possible: Bools) -> Bools:
        """Which of the `possible` function words behave like mit, and not like der or und."""
        otherwise = self.share(np.isin(self.kind(1), (VERB, PAUSE)) | self._set_phrases())
        pronouns = self.beside(self.nominal < PRONOUN, 1)
        governing = self.nominal / (1 - otherwise - pronouns).clip(0.5)
        governs = governing >= GOVERNING
        found = governs & possible & (self.counts >= FEWEST_OCCURRENCES) & ~self._coordinators()
        found &= self.beside(governs, -1) < INSIDE_PHRASE
        joining = self.beside(found & self._outermost(found) & (self.before_determiner >= FUSED), 1)
        found &= governing - BEFORE_ADPOSITION_WEIGHT * joining >= GOVERNING
        found &= self._outermost(found)
        return np.asarray(found & (self.counts[found].sum() >= LEAST_SHARE * len(self._text)))

    def _outermost(self, adpositions: Bools) -> Bools:
        """Whether each word seldom follows one of the `adpositions`: true of mit, false of dem."""
        most = AFTER_ADPOSITION + PER_ARTICLE * self.before_determiner
        return self.beside(adpositions, -1) < most

    def _coordinators(self) -> Bools:
        """Words like "and", which tend to join an adjective to another: old and grey."""
        first, second = (self.kind(step) == ADJECTIVE for step in (-1, 1))
        # Five occurrences are added, so that a few prove nothing.
        alike = self.share(first & second) / (self.share(first) + 5 / self.counts.clip(1))
        return np.asarray(alike - self.share(second) >= COORDINATING)

    def _set_phrases(self) -> Bools:
        """For each function word in the text, whether it opens a set phrase: vor allem."""
        following = self._text[self._places + 1].astype(np.int64)
        free = np.isin(self.kind(1), (FUNCTION_WORD, ADJECTIVE)) & (following != MISSING)
        keys = following[free] * len(self.counts) + self._words[free]
        _, pair, together = np.unique(keys, return_inverse=True, return_counts=True)
        alone = np.bincount(self._text[self._text != MISSING])[following[free]]
        fixed = (together[pair] > SET_PHRASE * alone) & (alone >= FEWEST_OCCURRENCES)
        free[free] = fixed & (self.kind(2)[free] != NOUN)
        return np.asarray(free)


def _name_prepositions(side: _Neighbours, found: Bools, lemmas: Sequence[str]) -> dict[int, str]:
    """The relation that each preposition marks. A contraction with an article gets that of the
    preposition that it is spelled like: zum gets zu.
    """
    articles = side.counts[found] @ side.before_determiner[found]
    fused = found & (side.before_determiner < FUSED)
    fused &= articles >= WITH_ARTICLES * side.counts[found].sum()
    plain = {word: lemmas[word] for word in np.flatnonzero(found & ~fused).tolist()}
    markers, marking = dict(plain), side.beside(found, -1) < MARKING
    for word in np.flatnonzero(fused).tolist():
        shared = {name: Prefix.similarity(name, lemmas[word]) for name in plain.values()}
        alike = [name for name, letters in shared.items() if letters >= max(len(name) - 1, 1)]
        if alike and len(lemmas[word]) <= len(name := max(alike, key=shared.__getitem__)) + 2:
            markers[word] = name
        elif side.before_determiner[word] >= FUSED / 2:
            markers[word] = lemmas[word]
        elif marking[word]:
            markers[word] = ""
    return markers
