"""Which step of a score is to blame if the score is wrong, and whether it may well be.

Every step gets a check or two. A failed check alone means little, since most scores survive a
loose translation. It makes its step the weak one only if the score itself is in doubt.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from verbfit.arrays import MISSING, Floats
from verbfit.errors import QueryError
from verbfit.model import Model, load_from
from verbfit.presets import TUNED
from verbfit.reading.reading import Reading, quoted
from verbfit.scoring.results import Result, Translation
from verbfit.scoring.scale import MIDDLE
from verbfit.transfer.formula import ENGLISH_CORPUS, LANGUAGE_MODEL
from verbfit.vocabulary import ENGLISH

TRANSLATION, VERB_SENSE, MAPPING, ENGLISH_MODEL, SOURCE_SLOT = STEPS = (
    "translation", "verb's sense", "mapping", "English model", "source slot",
)  # fmt: skip
# What a user can do about each step.
REMEDIES = {
    TRANSLATION: "Translate the noun yourself, or choose another of its senses.",
    VERB_SENSE: "Add the English verb that fits this noun, or drop those that do not.",
    MAPPING: "Force the English position.",
    ENGLISH_MODEL: "No correction reaches it, but an English synonym may be better known.",
    SOURCE_SLOT: "No correction reaches it. Try a synonym of the verb.",
}

# The thresholds were chosen on the tune halves of assets/test-sets/LANG-errors.tsv.
# A tuned score nearer than this to even odds is in doubt.
IN_DOUBT = 1.6
# A noun's translation is loose below this similarity, unless it translates back to the noun.
LOOSE_NOUN, BACK_WITHIN = 0.62, 3
# English verbs are loose if other source verbs are this much nearer to them, on average.
LOOSE_VERB = 0.11
# A sense or position is a clear choice from this share of the weight on.
CLEAR_SENSE, CLEAR_POSITION = 0.6, 0.8
# Peirsman and Padó find five seen nouns nearly enough to map a position.
ENOUGH_SOURCE_HEADS = 5
# A position of one of this many nearest verbs was passed over if English has the noun in it this
# many times as often as in the position that was used.
NEAR_VERBS, ATTESTED = 3, 3


@dataclass(frozen=True)
class Check:
    step: str
    passed: bool
    # What was measured, in a sentence.
    evidence: str
    # Whether a failure is likely to have changed the verdict, and is not merely a risk.
    decisive: bool = False


def check_steps(model: Model, result: Result) -> list[Check]:
    """The checks of a score, in the order in which their steps are suspected."""
    checker = _Checker(model, result)
    checks = [] if model.transfer.monolingual else [*checker.words(), *checker.mapping()]
    checks.append(checker.evidence())
    return [replace(c, decisive=not c.passed and (c.decisive or checker.in_doubt)) for c in checks]


def weak_step(checks: Sequence[Check]) -> str | None:
    """The first step with a decisive failure; None if the score looks safe."""
    return next((check.step for check in checks if check.decisive), None)


def suspect_step(checks: Sequence[Check]) -> str:
    """The step to look at first if the score is wrong, however safe it looks."""
    return weak_step(checks) or next((c for c in checks if not c.passed), checks[-1]).step


@dataclass(frozen=True)
class _Checker:
    """Under any preset, `tuned` gives the second opinion, if the language has it."""

    model: Model
    result: Result

    @cached_property
    def tuned(self) -> Model | None:
        model = self.model
        has_tuned = TUNED.name in model.presets
        return load_from(model.bundle, model.language, TUNED.name) if has_tuned else None

    @cached_property
    def reference(self) -> Result | None:
        """The same triple under `tuned`, with the same corrections."""
        result = self.result
        if result.preset == TUNED.name:
            return result
        verb = result.verb.typed if result.verb.reflexive else quoted(result.verb.word.lemma)
        tuned = self.tuned
        if tuned and (lexicon := self.model.lexicon) and result.corrections:
            # Only the lines about these words, since a long lexicon takes seconds to apply.
            used = " ".join(result.corrections)
            lines = tuple(line for line in lexicon.lines if line.source in used)
            tuned = tuned.with_lexicon(replace(lexicon, lines=lines))
        with suppress(QueryError):
            return tuned.score(verb, result.relation, result.noun.typed) if tuned else None
        return None

    @cached_property
    def in_doubt(self) -> bool:
        """Whether `tuned` is near even odds, or on the other side of 4 than this score."""
        if self.reference is None:
            return self.result.thin_evidence
        own, tuned = self.result.expected_rating, self.reference.expected_rating
        disagree = own is not None and tuned is not None and (own < MIDDLE) != (tuned < MIDDLE)
        unsure = bool(self.reference.unsure_because)
        return disagree or unsure or abs(self.reference.slot_fit) < IN_DOUBT

    def words(self) -> Iterator[Check]:
        result = self.result
        for step, reading, found, checks in (
            (TRANSLATION, result.noun, result.noun_translations, self._noun),
            (VERB_SENSE, result.verb, result.verb_translations, self._verb),
        ):
            if self._is_corrected(reading):
                said = f"Your lexicon has {reading.word.lemma} as {_heaviest(found).word}."
                yield Check(step, True, said)
                continue
            if reading.fallback:
                yield Check(step, False, reading.description, decisive=True)
            yield from checks()

    def _noun(self) -> Iterator[Check]:
        noun, used = self.result.noun.word, _heaviest(self.result.noun_translations)
        space = (self.tuned or self.model).space
        back = np.empty(0, int)
        if used.id < space.size(reverse=True):
            back = space.neighbours(np.array([used.id]), BACK_WITHIN, reverse=True).ids[0]
        names = ", ".join(space.source.lemmas[i] for i in back[back != MISSING]) or "nothing"
        said, close = f"{used.word} translates back to {names}.", False
        if self.reference:
            # A sense's own similarities are high even if the sense is spurious.
            known = () if self.reference.senses else self.reference.noun_translations
            similarity = self._similarities(noun.id, [used], known)[0]
            close = bool(similarity >= LOOSE_NOUN)
            said += f" It is {'near' if close else 'far from'} {noun.lemma} ({similarity:.2f})."
        yield Check(TRANSLATION, close or noun.id in back, said)
        if self.reference and self.reference.senses and not self.result.noun.senses:
            best = max(self.reference.senses, key=lambda sense: sense.weight)
            clear = best.weight >= CLEAR_SENSE
            if any(used.id == translation.id for translation in best.translations):
                said = f"Of the senses of {noun.lemma}, {best.name} has {best.weight:.0%} here."
                yield Check(TRANSLATION, clear, said)
            elif any(used.id == t.id for s in self.reference.senses for t in s.translations):
                said = (
                    f"{noun.lemma} was read as {used.word}, but this slot calls for its sense "
                    f"{best.name} ({best.weight:.0%})."
                )
                yield Check(TRANSLATION, False, said, decisive=clear)

    def _verb(self) -> Iterator[Check]:
        """masticar comes out as drink, although drink is much nearer to beber."""
        verb, used = self.result.verb.word, [t for t in self.result.verb_translations if t.weight]
        if not (self.tuned and self.reference):
            return
        space = self.tuned.space
        used = [t for t in used if t.id < space.size(reverse=True)]
        if not used:
            return
        rivals = space.neighbours(np.array([t.id for t in used]), 1, reverse=True)
        listed = self.reference.verb_translations if self.reference is self.result else ()
        own = self._similarities(verb.id, used, listed)
        gaps = np.array([t.weight for t in used]) * (rivals.similarities[:, 0] - own)
        passed, worst = bool(gaps.sum() < LOOSE_VERB), int(gaps.argmax())
        said = f"The English verbs are about as near to {verb.lemma} as to any other verb."
        if not passed:
            rival = space.source.lemmas[rivals.ids[worst, 0]]
            said = f"{used[worst].word} is a loose translation here: it is nearest to {rival}."
            if rival == verb.lemma:
                said = f"{used[worst].word} translates {verb.lemma}, but hardly in this use."
        yield Check(VERB_SENSE, passed, said)

    def mapping(self) -> Iterator[Check]:
        yield from self._position_passed_over()
        result = self.result
        verb = _heaviest(result.verb_translations).word
        weights: dict[str, float] = defaultdict(float)
        for part in result.parts:
            if (part.language, part.verb) == (ENGLISH, verb) and part.weight:
                weights[part.relation] += part.weight
        if not weights:
            yield Check(MAPPING, False, "No English verb has this position.")
            return
        position = max(weights, key=weights.__getitem__)
        share, seen = weights[position] / sum(weights.values()), result.seen_heads
        said = f"{result.relation} became {position} of {verb}"
        if share < CLEAR_POSITION:
            yield Check(MAPPING, False, f"{said}, but only with {share:.0%} of its weight.")
        else:
            # Keeping a subject or object in its place takes no evidence.
            enough = seen >= ENOUGH_SOURCE_HEADS or position == result.relation
            yield Check(MAPPING, enough, f"{said}. Different nouns seen in the slot: {seen:,}.")

    def _position_passed_over(self) -> Iterator[Check]:
        """Did a near English verb lose the very position in which English has this noun?

        Most objects of robar are loot, so its object maps to "rob of". But banco is robbed.
        """
        result, english = self.result, self.model.bundle.language(ENGLISH)
        noun, slots = _heaviest(result.noun_translations), english.slots()
        if noun.id >= len(english.vocabulary()):
            return
        least = ATTESTED * (1 + result.seen.get(ENGLISH, 0))
        for verb in result.verb_translations[:NEAR_VERBS]:
            own = slots.matches(np.array([verb.id]), [result.relation])[0]
            seen = int(slots.counts(own, np.full(len(own), noun.id)).sum())
            scored = [
                p for p in result.positions if p.verb == verb.word and p.eligible and p.score > 0
            ]
            mapped = max(scored, key=lambda position: position.score, default=None)
            if seen >= least and mapped and mapped.relation != result.relation:
                said = (
                    f"English has {noun.word} {seen:,} times as {result.relation} of {verb.word}, "
                    f"but that position was mapped to {mapped.relation}. Add {verb.word}, and "
                    f"force {result.relation}."
                )
                yield Check(MAPPING, False, said, decisive=True)

    def evidence(self) -> Check:
        """With sound translations, a wrong score is the fault of whoever spoke for its side."""
        result = self.result
        said = {witness.name: witness.contribution for witness in result.witnesses}
        english = said.get(ENGLISH_CORPUS.name, 0) + said.get(LANGUAGE_MODEL.name, 0)
        if result.preset != TUNED.name:
            text = "The score rests on the nouns seen in that one slot alone."
            return Check(ENGLISH_MODEL, not self.in_doubt, text)
        text = (
            f"The English corpus and language model add {english:+.1f} to the score, and the other "
            f"witnesses {result.slot_fit - english:+.1f}."
        )
        outvoted = english * result.slot_fit < 0 and not self.model.transfer.monolingual
        return Check(SOURCE_SLOT if outvoted else ENGLISH_MODEL, not self.in_doubt, text)

    def _is_corrected(self, reading: Reading) -> bool:
        """Whether the word's translation is from the user's lexicon, as is any new word's."""
        if not self.model.matched:
            return False
        own = self.model.matched.corrections
        tables = [own.verbs] if reading is self.result.verb else [own.words, own.senses]
        lines = {line for table in tables for each in table.values() for line in each.values()}
        return not reading.word.frequency or not lines.isdisjoint(self.result.corrections)

    def _similarities(
        self, word: int, english: Sequence[Translation], known: Sequence[Translation]
    ) -> Floats:
        """The word's similarity to each English word in the tuned space, or as `known` has it."""
        space, ids = (self.tuned or self.model).space, np.array([t.id for t in english])
        values = np.zeros(len(ids))
        if word < space.comparable() and (ids < space.candidate_limit()).all():
            values = space.similarities(np.array([word]), ids)[0]
        listed = {translation.id: translation.similarity for translation in known}
        return np.array(
            [listed.get(i, value) for i, value in zip(ids.tolist(), values, strict=True)]
        )


def _heaviest(translations: Sequence[Translation]) -> Translation:
    return max(translations, key=lambda translation: translation.weight)
