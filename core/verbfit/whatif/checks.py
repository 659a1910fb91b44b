"""Which step of a score rests on the least evidence."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, unit_vectors
from verbfit.errors import QueryError
from verbfit.model import Model, load_from
from verbfit.presets import TUNED
from verbfit.probe.diagnosis import SPARSE_BELOW
from verbfit.probe.senses import Meanings
from verbfit.reading.reader import Reading
from verbfit.scoring.results import Result, Translation
from verbfit.scoring.senses import use_of
from verbfit.spaces.senses import PLAIN_USE
from verbfit.vocabulary import ENGLISH

TRANSLATION, MAPPING, ENGLISH_MODEL = STEPS = ("translation", "mapping", "English model")
# The paper finds five head words a position nearly enough.
ENOUGH_SOURCE_HEADS = 5
ENOUGH_ENGLISH_TOKENS = 20
BACK_WITHIN = 3
# Words of one language with a cosine above this are near-synonyms.
ALIKE = 0.5
# The chance from which a slot has clearly chosen a sense.
CLEAR_SENSE = 0.6
CLEAR_LEAD = 0.1


@dataclass(frozen=True)
class Check:
    step: str
    passed: bool
    # What was measured, in a sentence.
    evidence: str
    # Whether a failure was shown to change the score, and is not merely a risk.
    decisive: bool = False


def check_steps(model: Model, result: Result) -> list[Check]:
    checks: list[Check] = []
    if not model.transfer.monolingual:
        checks += _translation(model, result.verb, result.verb_translations)
        checks += _translation(model, result.noun, result.noun_translations)
        checks += _noun_sense(model, result)
        checks += _verb_use(model, result)
        checks += _mapping(result)
    return [*checks, *_english_model(model, result)]


def weak_step(checks: Sequence[Check]) -> str | None:
    """The first step with a decisive failure, or else the one that fails the largest share of its
    checks; the earlier of equals; None if none fails.
    """
    if proven := [check.step for check in checks if check.decisive and not check.passed]:
        return proven[0]
    totals = Counter(check.step for check in checks)
    failures = Counter(check.step for check in checks if not check.passed)
    return max(failures, key=lambda step: failures[step] / totals[step], default=None)


def _translation(model: Model, reading: Reading, found: Sequence[Translation]) -> Iterator[Check]:
    word, best = reading.word, max(found, key=lambda translation: translation.weight)
    if reading.fallback:
        yield Check(TRANSLATION, False, reading.description)
    else:
        yield _frequent(TRANSLATION, word.lemma, word.frequency)
    back = model.space.neighbours(np.array([best.id]), BACK_WITHIN, reverse=True).ids[0]
    back = back[back != MISSING]
    names = ", ".join(model.vocabulary.lemmas[i] for i in back) or "nothing"
    said = f"{best.word} translates back to {names}."
    if word.id in back or not (meanings := Meanings.of(model)):
        yield Check(TRANSLATION, word.id in back, said)
    elif best.id != model.space.neighbours(np.array([word.id]), 1).ids[0, 0] and (
        word.pos == "verb" or meanings.sense_of(word.id, best.id)
    ):
        # The way back is that of a word's main meaning, so it cannot vouch for another.
        return
    else:
        vectors = unit_vectors(meanings.space.vectors(np.append(word.id, back), reverse=False))
        alike = bool((vectors[1:] @ vectors[0] > ALIKE).any())
        yield Check(TRANSLATION, alike, f"{said} That is close to {word.lemma}." if alike else said)


def _noun_sense(model: Model, result: Result) -> Iterator[Check]:
    """Is the noun read in the sense that the slot calls for? Under any preset, `tuned` is asked."""
    meanings, noun = Meanings.of(model), result.noun.word
    if not meanings or not meanings.senses(noun.id):
        return
    # The relation is that of the active verb, so a passive must not be read again.
    verb = result.verb.word.lemma if result.verb.passive else result.verb.typed
    tuned = load_from(model.bundle, model.language, TUNED.name)
    try:
        senses = result.senses or tuned.score(verb, result.relation, result.noun.typed).senses
    except QueryError:
        return
    if not senses:
        return
    best, second, *_ = sorted(senses, key=lambda sense: -sense.weight)
    used = max(result.noun_translations, key=lambda translation: translation.weight)
    ids = np.array([translation.id for translation in best.translations])
    said = f"{noun.lemma} was read as {used.word}"
    # Outside its commonest sense, a noun is only translated by what the sense lists.
    minor = best.share < senses[0].share
    if used.id not in ids and (minor or meanings.unrelated(ids[:1], np.array([used.id]))[0]):
        said += f", but this slot calls for its sense {best.name} ({best.weight:.0%})."
        yield Check(TRANSLATION, False, said, decisive=best.weight >= CLEAR_SENSE)
    else:
        said += f": its sense {best.name} has {best.weight:.0%} here, {second.name} "
        yield Check(TRANSLATION, best.weight >= CLEAR_SENSE, f"{said}{second.weight:.0%}.")


def _verb_use(model: Model, result: Result) -> Iterator[Check]:
    """Does the verb have a meaning of its own in this use, which its translations lack?"""
    meanings, verb = Meanings.of(model), np.array([result.verb.word.id])
    if meanings is None:
        return
    uses = [use_of(result.verb, result.relation), PLAIN_USE]
    found, rows = meanings.space.translate_uses(verb.repeat(2), uses, 1)
    own = found.ids[0, 0]
    if rows[0] != rows[1] and meanings.unrelated(*found.ids)[0]:
        said = f"In this use, {result.verb.word.lemma} means {model.space.target.lemmas[own]}"
        known = any(translation.id == own for translation in result.verb_translations)
        said += "." if known else ", which is not among its translations."
        yield Check(TRANSLATION, known, said, decisive=True)


def _mapping(result: Result) -> Iterator[Check]:
    seen = result.seen_heads
    yield Check(
        MAPPING, seen >= ENOUGH_SOURCE_HEADS, f"Different head words in the source slot: {seen:,}."
    )
    verb = max(result.verb_translations, key=lambda translation: translation.weight).word
    own = [p for p in result.positions if p.verb == verb and p.eligible and not math.isnan(p.score)]
    chosen = [p for p in own if p.chosen][:1]
    if chosen and (rivals := [p for p in own if not p.chosen]):
        best, rival = chosen[0], max(rivals, key=lambda position: position.score)
        yield Check(
            MAPPING,
            best.score - rival.score >= CLEAR_LEAD * abs(best.score),
            f"For {verb}, {best.relation} has the mapping score {best.score:.2f} and "
            f"{rival.relation} has {rival.score:.2f}.",
        )


def _english_model(model: Model, result: Result) -> Iterator[Check]:
    parts = [part for part in result.parts if part.language == ENGLISH]
    if not parts:
        yield Check(ENGLISH_MODEL, False, "No English verb has this position.")
        return
    main = max(parts, key=lambda part: part.weight)
    english = model.bundle.language(ENGLISH)
    vocabulary = english.vocabulary()
    verb = np.array([vocabulary.find(main.verb, "verb")])
    tokens = int(english.slots().seen(verb, [main.relation]).sum())
    yield Check(
        ENGLISH_MODEL,
        tokens >= ENOUGH_ENGLISH_TOKENS,
        f"Nouns seen as {main.relation} of {main.verb}: {tokens:,}.",
    )
    frequency = vocabulary[vocabulary.find(main.noun, "noun")].frequency
    yield _frequent(ENGLISH_MODEL, main.noun, frequency)


def _frequent(step: str, word: str, frequency: int) -> Check:
    return Check(step, frequency >= SPARSE_BELOW, f"Occurrences of {word}: {frequency:,}.")
