"""Reading words as people type them, and saying how they were read."""

import functools
from collections.abc import Callable

from verbfit.arrays import MISSING
from verbfit.errors import QueryError, UnknownWordError
from verbfit.languages.base import fold
from verbfit.reading import stand_ins as fallbacks
from verbfit.reading.form_index import FormIndex, Match
from verbfit.reading.forms import Forms
from verbfit.reading.phrases import bare_words
from verbfit.reading.reading import Reading, tidy
from verbfit.reading.refusals import too_rare
from verbfit.vocabulary import Vocabulary, Word

__all__ = ["MAX_LENGTH", "Reader", "Reading", "tidy"]

MAX_LENGTH = 200
SUGGESTIONS = 5
# A word seen less often than this may be a misspelling or a lemmatiser's slip. It gives way to
# a look-alike that is NOISE_RATIO times as frequent.
DOUBTFUL_BELOW = 50
NOISE_RATIO = 20
_KINDS = {"adj": "adjective"}


class Reader:
    """The forms load only when a word is not typed as its lemma."""

    def __init__(self, vocabulary: Vocabulary, load_forms: Callable[[], Forms]) -> None:
        self.vocabulary = vocabulary
        self._index = FormIndex(vocabulary, load_forms)
        self._resolve = functools.lru_cache(maxsize=1 << 16)(self._find)

    def read(
        self,
        typed: str,
        pos: str,
        *,
        limit: int | None = None,
        fallbacks: bool = False,
        suggest: bool = True,
    ) -> Reading:
        """Only word ids under `limit` count as known. `suggest=False` spares the near spellings."""
        kind = _KINDS.get(pos, pos)
        if len(typed) > MAX_LENGTH:
            raise QueryError(
                f"The {kind} has {len(typed):,} characters, and the limit is {MAX_LENGTH}. "
                "Give one word."
            )
        limit = len(self.vocabulary) if limit is None else limit
        reading = self._resolve(typed, pos, limit, fallbacks)
        if reading is None:
            if not (text := tidy(typed)):
                raise QueryError(f"The {kind} is empty. Give one word.")
            raise UnknownWordError(text, kind, self._near(text, pos, limit) if suggest else ())
        if reading.word.id >= limit:
            raise too_rare(reading.word.lemma, kind, reading.word.frequency)
        return reading

    def stand_ins(self, lemma: str, pos: str, limit: int) -> list[tuple[int, str]]:
        """The ids of related words under the limit, each with its fallback's name, best first."""
        found: dict[int, str] = {}
        for word_id, name in fallbacks.stand_ins(self._index, lemma.lower(), pos, limit):
            if self.vocabulary.lemmas[word_id] != lemma:
                found.setdefault(word_id, name)
        return list(found.items())

    def forms_of(self, word: Word) -> set[str]:
        """The lemma and its inflected forms, in lower case and with a capital."""
        lower = self._index.language.lower
        forms = {word.lemma, *self._index.forms.all_of(word.id, lower(word.lemma))}
        return forms | {form[0].upper() + form[1:] for form in forms if form}

    def _find(self, typed: str, pos: str, limit: int, fall_back: bool) -> Reading | None:
        """The best reading under the limit, else the best one beyond it."""
        text = tidy(typed)
        exact = self.vocabulary.find(text, pos)
        if exact != MISSING and self._is_sound(exact, limit):
            return Reading(typed, self.vocabulary[exact])
        known = rare = None
        candidates = (
            list(bare_words(self._index.language.lower(text), pos, self._index.language))
            if text
            else []
        )
        for word, steps in candidates:
            if match := self._choose(self._index.matches(word, pos), text, limit):
                steps = (*steps, *self._steps(match, text))
                reading = Reading(typed, self.vocabulary[match.id], steps)
                if match.id >= limit:
                    rare = rare or reading
                elif known is None or reading.word.frequency >= NOISE_RATIO * known.word.frequency:
                    known = reading
                    if known.word.frequency >= DOUBTFUL_BELOW:
                        break
        if known:
            return known
        if fall_back:
            lemma = [(rare.word.lemma.lower(), rare.steps)] if rare else []
            for word, steps in [*lemma, *sorted(candidates, key=lambda c: c[0].count(" "))]:
                if "attached pronoun left out" in steps and not word.endswith("r"):
                    continue
                for word_id, name in fallbacks.stand_ins(self._index, word, pos, limit):
                    return Reading(typed, self.vocabulary[word_id], steps, name)
        return rare

    def _choose(self, matches: list[Match], text: str, limit: int) -> Match | None:
        """The most literal match, unless it is a name or too rare and a likelier word is near."""
        if not matches:
            return None
        lemmas, is_name = self.vocabulary.lemmas, self.vocabulary.is_name
        best = min(matches, key=lambda m: (m[:2], lemmas[m.id] not in text.split(), m.id))
        if self._is_sound(best.id, limit):
            return best
        usable = best.id < limit and not is_name[best.id]
        for rival in matches:
            ratio = self.vocabulary.frequencies[rival.id] / self.vocabulary.frequencies[best.id]
            if rival.id >= limit or (is_name[rival.id] and best.id < limit):
                continue
            if usable:
                needed: float = NOISE_RATIO
            elif rival[:2] == best[:2]:
                needed = 1 / NOISE_RATIO
            else:
                needed = NOISE_RATIO if rival.respelled and not is_name[best.id] else 1
            if ratio >= needed:
                return rival
        return best

    def _is_sound(self, word: int, limit: int) -> bool:
        frequent = self.vocabulary.frequencies[word] >= DOUBTFUL_BELOW
        return bool(word < limit and frequent and not self.vocabulary.is_name[word])

    def _steps(self, match: Match, text: str) -> tuple[str, ...]:
        lemma = self.vocabulary.lemmas[match.id]
        # The corpus's own spellings without accents are stored among the inflected forms.
        unaccented = match.inflected and text.isascii() and fold(lemma) in fold(text).split()
        steps = {
            "case changed": lemma.lower() in text.lower().split() and lemma not in text.split(),
            self._index.language.letters_restored: match.respelled or unaccented,
            "inflected form": match.inflected and not unaccented,
        }
        return tuple(step for step, taken in steps.items() if taken)

    def _near(self, text: str, pos: str, limit: int) -> list[str]:
        """The closest spellings; among equals, the most frequent."""
        from rapidfuzz import distance, process

        index = self._index.index(pos)
        word = fold(text.split()[-1] if pos == "noun" else max(text.split(), key=len))
        near = process.extract(
            word,
            index.keys(),
            scorer=distance.OSA.distance,
            score_cutoff=min(3, 1 + len(word) // 4),
            limit=None,
        )
        ranked = sorted((edits, i) for key, edits, _ in near for i in index[key] if i < limit)
        return [self.vocabulary.lemmas[i] for _, i in ranked[:SUGGESTIONS]]
