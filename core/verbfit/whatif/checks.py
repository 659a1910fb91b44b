"""Which step of a score rests on the least evidence."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.model import Model
from verbfit.probe.diagnosis import SPARSE_BELOW
from verbfit.reading.reader import Reading
from verbfit.scoring.results import Result, Translation
from verbfit.vocabulary import ENGLISH

TRANSLATION, MAPPING, ENGLISH_MODEL = STEPS = ("translation", "mapping", "English model")
# The paper finds five head words a position nearly enough.
ENOUGH_SOURCE_HEADS = 5
ENOUGH_ENGLISH_TOKENS = 20
BACK_WITHIN = 3
CLEAR_LEAD = 0.1


@dataclass(frozen=True)
class Check:
    step: str
    passed: bool
    # What was measured, in a sentence.
    evidence: str


def check_steps(model: Model, result: Result) -> list[Check]:
    checks: list[Check] = []
    if not model.transfer.monolingual:
        checks += _translation(model, result.verb, result.verb_translations)
        checks += _translation(model, result.noun, result.noun_translations)
        checks += _mapping(result)
    return [*checks, *_english_model(model, result)]


def weak_step(checks: Sequence[Check]) -> str | None:
    """The step that fails the largest share of its checks; the earlier of equals; None if none."""
    totals = Counter(check.step for check in checks)
    failures = Counter(check.step for check in checks if not check.passed)
    return max(failures, key=lambda step: failures[step] / totals[step], default=None)


def _translation(model: Model, reading: Reading, found: Sequence[Translation]) -> Iterator[Check]:
    word, best = reading.word, max(found, key=lambda translation: translation.weight)
    if reading.fallback:
        yield Check(TRANSLATION, False, reading.description)
    else:
        yield _frequent(TRANSLATION, word.lemma, word.frequency)
    back = model.space.neighbours(np.array([best.id]), BACK_WITHIN, reverse=True).ids[0].tolist()
    names = ", ".join(model.vocabulary.lemmas[i] for i in back if i >= 0) or "nothing"
    yield Check(TRANSLATION, word.id in back, f"{best.word} translates back to {names}.")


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
