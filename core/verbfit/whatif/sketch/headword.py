"""The word that a sketch is about: how it is read, which positions show, and what to note."""

import numpy as np

from verbfit.arrays import MISSING
from verbfit.errors import QueryError, UnknownWordError
from verbfit.languages import get_language
from verbfit.model import Model
from verbfit.probe.profiles import likely_readings
from verbfit.reading.reading import Reading, words_of
from verbfit.relations import ANY_PREPOSITION, OBJECT, SUBJECT, is_prepositional, prepositional
from verbfit.scoring.scale import NO_SCALE
from verbfit.vocabulary import Word
from verbfit.whatif.sketch.cooccurrence import position_counts

SKETCHED_PARTS_OF_SPEECH = ("verb", "noun")
POSITIONS = 5
SMALLEST_SHARE = 0.03
MOST_ENTRIES = 1_000
_OFTEN_REFLEXIVE = 0.3


def read_headword(model: Model, typed: str, pos: str | None = None) -> Reading:
    """As `pos`, or else as the likelier of a verb and a noun: "essen" the verb, "Essen" a noun."""
    if pos is not None:
        return model.read(typed, pos)
    small, words = get_language(model.language).function_words, words_of(typed)
    if words and (
        words[-1] in small.auxiliaries or small.loose_particles.intersection(words[1:][-1:])
    ):
        # The refusal of "sein" or "give up" is a better answer than the noun Sein or give.
        return model.read(typed, "verb")
    likely = [word.pos for word in likely_readings(model, typed) if word.language == model.language]
    by_capital = ("noun", "verb") if typed.strip()[:1].isupper() else ("verb", "noun")
    errors = []
    for kind in dict.fromkeys(p for p in (*likely, *by_capital) if p in by_capital):
        try:
            return model.read(typed, kind)
        except UnknownWordError as error:
            errors.append(error)
    if refusals := [error for error in errors if type(error) is not UnknownWordError]:
        raise refusals[0]
    spellings = dict.fromkeys(spelling for error in errors for spelling in error.suggestions)
    raise UnknownWordError(errors[0].word, "word", list(spellings))


def position_shares(model: Model, word: Word) -> dict[str, float]:
    """Every position's share of a verb's arguments, or of a noun's uses as one; largest first."""
    return _shares(position_counts(model.slots, word))


def _shares(counts: dict[str, int]) -> dict[str, float]:
    total = sum(counts.values())
    return {relation: tokens / total for relation, tokens in counts.items()}


def shown_relations(model: Model, word: Reading, typed_relation: str | None = None) -> list[str]:
    """The position asked for, or else the main ones; first, that of a typed "warten auf".

    Plain pobj asks for the commonest prepositions, each by itself. "sich verlassen" gets the main
    positions of the verb's reflexive uses.
    """
    shares = position_shares(model, word.word)
    if typed_relation is not None:
        relation = model.reader.relation(
            word if word.word.pos == "verb" else MISSING, typed_relation
        )
        if relation != ANY_PREPOSITION:
            return [relation]
        if phrases := list(filter(is_prepositional, shares)):
            return phrases[:POSITIONS]
        raise QueryError(f'"{word.word.lemma}" was seen with no preposition. Name one.')
    if word.reflexive:
        shares = _shares(position_counts(model.slots, word.word, reflexive=True)) or shares
    main = [relation for relation, share in shares.items() if share >= SMALLEST_SHARE][:POSITIONS]
    typed = (
        [model.reader.relation(word, prepositional(word.preposition))] if word.preposition else []
    )
    return list(dict.fromkeys(typed + (main or [SUBJECT, OBJECT])))


def check_count(count: int) -> None:
    if not isinstance(count, int | np.integer) or not 1 <= count <= MOST_ENTRIES:
        raise QueryError(f"The count is {count!r}. Ask for 1 to {MOST_ENTRIES:,} words in a list.")


def sketch_notes(model: Model, *words: Reading) -> list[str]:
    """What a reader of these words' sketch should know, in plain sentences."""
    notes = [note for word in words for note in (word.description, *_on_counts(model, word))]
    notes.append(model.scorer.warning)
    if model.lexicon:
        notes.append(f"The ratings follow your lexicon ({model.lexicon.label}).")
    if model.scorer.scale is None:
        notes.append(f"Raw scores stand in for expected ratings. {NO_SCALE}")
    return list(dict.fromkeys(filter(None, notes)))


def _on_counts(model: Model, reading: Reading) -> list[str]:
    word, slots = reading.word, model.slots
    if not len(slots):
        return ["The model has no parsed text of this language, so its words are only predicted."]
    if not position_counts(slots, word):
        role = "with no argument" if word.pos == "verb" else "as no verb's argument"
        uncounted = " Names are not counted." if model.vocabulary.is_name[word.id] else ""
        return [f"{word.lemma} was seen {role}, so its words are only predicted.{uncounted}"]
    if word.pos != "verb":
        return []
    own = slots.of_verbs(np.array([word.id]))[0]
    reflexive, notes = slots.reflexive[own].sum() / slots.tokens[own].sum(), []
    if reading.reflexive or reflexive >= _OFTEN_REFLEXIVE:
        notes.append(
            f"The counts join the reflexive and the plain uses of {word.lemma}; "
            f"{reflexive:.0%} are reflexive."
        )
    if reading.passive:
        notes.append("The positions are those of the active verb.")
    return notes
