"""A slot on the map: how well each noun of both languages fits, say, the object of trinken."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from verbfit.arrays import Ints
from verbfit.errors import QueryError
from verbfit.maps.words import Place, WordMap
from verbfit.model import load_from
from verbfit.reading.reading import Reading
from verbfit.scoring.results import Result
from verbfit.scoring.scale import HIGHEST, LOWEST
from verbfit.vocabulary import ENGLISH, Word
from verbfit.whatif.sketch.entries import Entry
from verbfit.whatif.sketch.verb_sketch import VerbSlot

# The map holds frequent words only, which would leave trinken without Kakao and Schnaps. So this
# many of a slot's most typical nouns are added in each language.
TYPICAL_NOUNS = 40
MARKED_TRANSLATIONS = 2
# Added nouns with the same neighbours would share one point, so each moves up to this far.
_SPREAD = 0.015


class RatedNoun(NamedTuple):
    place: Place
    entry: Entry
    # From 0 to 1: the expected rating or, in a model without the scale, the rank of the score.
    fit: float


@dataclass(frozen=True)
class SlotMap:
    # By language, the verb and relation in which its nouns were scored.
    slots: dict[str, tuple[Word, str]]
    # The best first. A noun without a score is left out.
    nouns: list[RatedNoun]
    # The triple's own noun, and the translations that its score rests on most.
    noun: Place
    translations: list[Place]

    def table(self) -> pd.DataFrame:
        rows = []
        for place, entry, _ in self.nouns:
            verb, relation = self.slots[place.word.language]
            triple = verb.language, verb.lemma, relation, place.word.lemma
            figures = entry.expected_rating, entry.plausibility, entry.count
            rows.append((*triple, *figures, place.x, place.y))
        words = ["language", "verb", "relation", "noun"]
        return pd.DataFrame(
            rows, columns=[*words, "expected_rating", "plausibility", "seen", "x", "y"]
        )


def slot_map(shown: WordMap, result: Result) -> SlotMap:
    """The map's nouns in the slot of a scored triple.

    English nouns are scored in the English slot that weighs most in the result: for "teilnehmen an
    Konferenz", the object of attend. Earlier bootstrap rounds move the nouns and keep the scores.
    """
    model, noun = shown.model, result.noun.word
    own = VerbSlot(model, result.verb, result.relation, result.k)
    slots, rated = [own], _rated_nouns(shown, own, shown.layouts.source, [noun])
    translations = _translations(shown, result)
    if parts := [part for part in result.parts if part.language == ENGLISH]:
        main = max(parts, key=lambda part: part.weight)
        english = load_from(model.bundle, ENGLISH, model.preset)
        verb = english.vocabulary[english.vocabulary.find(main.verb, "verb")]
        slots.append(VerbSlot(english, Reading(verb.lemma, verb), main.relation))
        marked = [place.word for place in translations]
        rated += _rated_nouns(shown, slots[1], shown.layouts.english, marked)
    return SlotMap(
        {slot.model.language: (slot.verb.word, slot.relation) for slot in slots},
        sorted(rated, key=lambda each: -each.fit),
        shown.place(noun),
        translations,
    )


def _translations(shown: WordMap, result: Result) -> list[Place]:
    if not shown.is_final:
        return shown.translations(result.noun.word, 1)
    used = sorted((t for t in result.noun_translations if t.weight), key=lambda t: -t.weight)
    return _places(shown, [shown.model.space.target[t.id] for t in used[:MARKED_TRANSLATIONS]])


def _rated_nouns(
    shown: WordMap, slot: VerbSlot, on_map: Ints, marked: list[Word]
) -> list[RatedNoun]:
    vocabulary = slot.model.vocabulary
    frequent = np.intersect1d(on_map, vocabulary.common_nouns(len(vocabulary)))
    ids = np.union1d(frequent, [*slot.seen[:TYPICAL_NOUNS], *(word.id for word in marked)])
    entries = {e.word: e for e in slot.entries(ids.astype(np.intp)) if e.plausibility is not None}
    places = _places(shown, list(entries))
    if slot.model.scorer.scale is None:
        fits = pd.Series([entries[p.word].plausibility for p in places]).rank(pct=True)
    else:
        ratings = pd.Series([entries[p.word].expected_rating for p in places], dtype=float)
        fits = (ratings - LOWEST) / (HIGHEST - LOWEST)
    return [
        RatedNoun(place if place.word in marked else _spread(place), entries[place.word], fit)
        for place, fit in zip(places, fits.tolist(), strict=True)
    ]


def _places(shown: WordMap, words: list[Word]) -> list[Place]:
    """Without the words that share no context with any word on the map."""
    places = []
    for word in words:
        with suppress(QueryError):
            places.append(shown.place(word))
    return places


def _spread(place: Place) -> Place:
    """The word's id gives the angle and the distance, so that it moves alike every time."""
    if not place.approximate:
        return place
    turn, reach = place.word.id, _SPREAD * np.sqrt(place.word.id % 10 / 9)
    return replace(place, x=place.x + reach * np.cos(turn), y=place.y + reach * np.sin(turn))
