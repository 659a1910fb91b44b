"""The sense that a word shows by how it is typed: das Tau is a rope, Bänke are benches, and sich
verlassen auf is to rely.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints
from verbfit.languages import Language, get_language
from verbfit.reading.reading import INFLECTED, SENSE, Reading, tidy
from verbfit.relations import OBJECT, SUBJECT, prepositional
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours, Space
from verbfit.spaces.senses import PLAIN_USE, Use
from verbfit.transfer.base import Corrector, Nouns, Plan, Transfer
from verbfit.transfer.corrections import given_first


def with_typed_sense(space: Space, noun: Reading) -> Reading:
    """The reading, narrowed to the senses that fit its article or plural: rope for "das Tau".

    If no sense of the model fits, the reading gets a doubt.
    """
    language = get_language(noun.word.language)
    listed = language.homonyms.get(noun.word.lemma, {})
    shown = set(_marks(language, noun, listed)) if not noun.fallback else set()
    cues = {words for mark, words in listed.items() if mark in shown}
    if not cues or cues == set(listed.values()):
        return noun
    senses, word = space.noun_senses(), np.array([noun.word.id])
    rows = senses.of(word)[0] if senses else word[:0]
    found = space.neighbours(word, 1)
    if senses and len(rows):
        found = senses.translations.select(rows, 1)
    if found.ids[0, 0] == MISSING or noun.word.id >= space.comparable():
        return noun
    groups = list(dict.fromkeys(listed.values()))
    nearness = np.column_stack([_nearness(space, group, found.ids[:, 0]) for group in groups])
    # The language lists cue words for each gender or plural of the noun. A sense fits if its
    # translation is at least as near to the cues of the typed form as to any others.
    typed = np.array([group in cues for group in groups])
    gaps = nearness[:, ~typed].max(axis=1) - nearness[:, typed].max(axis=1)
    fitting: Bools = gaps <= 0
    names = [space.target.lemmas[i] for i in found.ids[:, 0].tolist()]
    if not fitting.any():
        like = min(cues).split(",")[0]
        doubt = (
            f'The model seems to lack the sense of "{tidy(noun.typed)}" that is like {like}: it '
            f"has only {', '.join(names)}. Try a synonym, or correct the translation."
        )
        return replace(noun, doubt=doubt)
    if fitting.all():
        return noun
    step = f"{SENSE} {' or '.join(name for name, fits in zip(names, fitting, strict=True) if fits)}"
    return replace(noun, senses=tuple(rows[fitting].tolist()), steps=(*noun.steps, step))


def in_position(noun: Reading, relation: str) -> Reading:
    """Without the sense that its article showed, if the position makes that article ambiguous.

    As a subject, "der Leiter" is masculine. With auf, it may be the dative of "die Leiter".
    """
    language = get_language(noun.word.language)
    ambiguous = noun.article in language.oblique_genders
    if (
        not (ambiguous and noun.word.lemma in language.homonyms)
        or noun.preposition
        or relation in (SUBJECT, OBJECT)
    ):
        return noun
    steps = tuple(step for step in noun.steps if not step.startswith(SENSE))
    return replace(noun, senses=(), steps=steps, doubt="")


def in_typed_senses(
    transfer: Transfer, plan: Plan, query: Ints, nouns: Nouns, allowed: Mapping[int, Sequence[int]]
) -> Nouns:
    """The nouns, with noun i set to the likeliest of the senses `allowed[i]`.

    Senses are compared in the slot of query `query[i]`. A noun with no entry stays as it is.
    """
    items = [item for item, rows in allowed.items() if rows]
    if not items or (senses := transfer.space.noun_senses()) is None:
        return nouns
    chances = transfer.choose_senses(plan, query[items], nouns.select(np.array(items)))[1]
    if not len(chances):
        return nouns
    rows, owners = senses.of(nouns.source[items])
    chosen = nouns.sense.copy()
    # In ascending order of chance, so that each noun is left with its likeliest allowed sense.
    for at in np.argsort(chances, kind="stable").tolist():
        item = items[owners[at]]
        if rows[at] in allowed[item]:
            chosen[item] = rows[at]
    return nouns._replace(sense=chosen)


def use_of(verb: Reading, *relations: str) -> Use:
    """The verb's use as typed: "sich verlassen auf" is reflexive and has pobj:auf.

    `relations` are those of its other arguments, and are added.
    """
    typed = [prepositional(verb.preposition)] if verb.preposition and not verb.passive else []
    return Use(verb.reflexive, (*typed, *relations))


def translate_readings(
    space: Space, readings: Sequence[Reading], k: int, lexicon: Corrector | None = None
) -> Neighbours:
    """The k English translations of each word, in the use or sense in which it was typed.

    "sich verlassen auf" gets rely and not leave, and "das Tau" gets rope and not dew. The user's
    lexicon comes first.
    """
    words = np.array([reading.word.id for reading in readings], np.intp)
    known = words < space.size()
    found = space.neighbours_as(readings[0].word.pos if readings else "noun", words * known, k)
    found.ids[~known], found.similarities[~known] = MISSING, 0
    marked = [i for i, reading in enumerate(readings) if use_of(reading) != PLAIN_USE]
    if marked and space.verb_uses():
        uses, ranks = [use_of(readings[i]) for i in marked], min(k, STORED_NEIGHBOURS)
        own, rows = space.translate_uses(words[marked], uses, ranks)
        for i in np.flatnonzero(rows != MISSING).tolist():
            found.put(marked[i], own.row(i))
    for row, reading in enumerate(readings):
        if reading.senses and (senses := space.noun_senses()):
            found.put(row, senses.translations.select(np.array(reading.senses[:1]), k))
        if lexicon:
            given = lexicon.translations(reading.word.id, use_of(reading), reading.senses)
            found.put(row, given_first(given, found.row(row), k))
    return found


def _marks(language: Language, noun: Reading, listed: Mapping[str, str]) -> Iterator[str]:
    """The keys of `listed` that the typed noun matches: a plural, or its article's genders."""
    inflected, form = INFLECTED in noun.steps, language.lower(noun.form)
    if inflected:
        yield from (plural for plural in listed if form in (plural, f"{plural}n"))
    if language.plural_shows_gender or not inflected:
        oblique = language.oblique_genders if noun.preposition else {}
        genders = oblique.get(noun.article) or language.article_genders.get(noun.article, "")
        yield from genders.split("|")


def _nearness(space: Space, cues: str, english: Ints) -> Floats:
    """For each English word, its highest similarity to any of the `cues`.

    These are source nouns, separated by commas.
    """
    ids = np.array([space.source.find(cue, "noun") for cue in cues.split(",")])
    ids = ids[(ids != MISSING) & (ids < space.comparable())]
    return space.similarities(ids, english).max(axis=0) if len(ids) else np.zeros(len(english))
