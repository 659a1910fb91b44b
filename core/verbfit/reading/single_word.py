"""Reading one word: as typed, inflected or without its accents, else through a stand-in."""

import dataclasses
import re
from dataclasses import dataclass

from verbfit.arrays import MISSING
from verbfit.errors import UnknownWordError
from verbfit.languages.base import fold, rewrites
from verbfit.languages.spelling import apostrophe_host
from verbfit.reading import near
from verbfit.reading.form_index import FormIndex, Match
from verbfit.reading.reading import ATTACHED, CASE_CHANGED, INFLECTED, Reading
from verbfit.reading.refusals import RefusedWordError, function_word, kind_of
from verbfit.reading.stand_ins import stand_ins

# A word seen less often than this may be a misspelling or a lemmatiser's slip. It gives way to
# a look-alike that is NOISE_RATIO times as frequent.
DOUBTFUL_BELOW = 50
NOISE_RATIO = 20
# A word seen less often than this is no match for a near spelling SLIP_RATIO times as frequent.
_VERY_RARE = 10
_SLIP_RATIO = 200
# Taggers leave traces of every function word among nouns and verbs, all rarer than this share
# of the corpus; more of the auxiliaries, which are so frequent.
_TRACES, _AUXILIARY_TRACES = 3e-6, 3e-5
# As in re-elect and Lehrer*in.
_INNER_MARKS = re.compile(r"(?<=\w)[-*:/_](?=\w)")
PERSON = "the pronoun is taken to mean a person"


@dataclass(frozen=True)
class WordReader:
    """Only word ids under `limit` count as known."""

    index: FormIndex
    limit: int
    # Whether a related word may stand in for one that is unknown or beyond the limit.
    fallbacks: bool = False
    # Whether suggestions are worth a search of the whole vocabulary; None if nobody reads them.
    suggest: bool | None = False

    def read(self, text: str, pos: str) -> Reading:
        """The best reading under the limit, else the best one beyond it, else an error."""
        if reading := self._function_word(text, pos):
            return reading
        return self.content_word(text, pos)

    def content_word(self, text: str, pos: str) -> Reading:
        """`read`, where a function word cannot be meant: "das Ich"."""
        word = self.index.language.lower(text)
        reading = self.find(text, pos)
        if reading and reading.word.frequency < _VERY_RARE:
            reading = self._unless_misspelt(reading, word)
        if self.fallbacks and not (reading and reading.word.id < self.limit):
            reading = self._stand_in(text, pos, reading) or reading
        if reading is None:
            if self.suggest is None:
                raise UnknownWordError(text, kind_of(pos))
            spellings = near.suggestions(self.index, word, pos, self.limit, self.suggest)
            raise UnknownWordError(text, kind_of(pos), spellings)
        return reading

    def find(self, text: str, pos: str) -> Reading | None:
        """The word that the text is a form of, if any."""
        known = rare = None
        for word, steps in self._spellings(self.index.language.lower(text), pos):
            if match := self._choose(self.index.matches(word, pos), text):
                steps = (*steps, *self._steps(match, word, text))
                reading = Reading(text, self.index.vocabulary[match.id], steps)
                if match.id >= self.limit:
                    rare = rare or reading
                elif known is None or reading.word.frequency >= NOISE_RATIO * known.word.frequency:
                    known = reading
                    if known.word.frequency >= DOUBTFUL_BELOW and not match.respelled:
                        break
                elif reading.word == known.word and reading.is_plain:
                    return reading
        return known or rare

    def frequency(self, text: str, pos: str) -> int:
        reading = self.find(text, pos)
        return reading.word.frequency if reading else 0

    def is_sound(self, word: int) -> bool:
        vocabulary = self.index.vocabulary
        frequent = vocabulary.frequencies[word] >= DOUBTFUL_BELOW
        return bool(word < self.limit and frequent and not vocabulary.is_name[word])

    def _spellings(self, word: str, pos: str) -> list[tuple[str, tuple[str, ...]]]:
        language = self.index.language
        spellings: list[tuple[str, tuple[str, ...]]] = [(word, ())]
        if (closed := _INNER_MARKS.sub("", word)) != word:
            spellings.append((closed, ("written as one word",)))
        if "'" in word:
            hosts = dict.fromkeys((apostrophe_host(word), word.rpartition("'")[2]))
            step = "part at the apostrophe left out"
            spellings += [(host, (step,)) for host in hosts if len(host) > 1]
        if pos == "verb":
            spellings += [(host, (ATTACHED,)) for host in language.without_clitics(word)]
            spellings += [(lemma, (INFLECTED,)) for lemma in rewrites(word, language.verb_endings)]
        return spellings

    def _function_word(self, text: str, pos: str) -> Reading | None:
        """None for any other word. An error where a function word has no fair reading."""
        language = self.index.language
        small, word = language.function_words, language.lower(text)
        if not language.is_function_word(word) or (
            len(text) > 1 and self._has_own_capitals(text, pos)
        ):
            return None
        if pos == "noun" and word in small.people | small.pronouns | language.reflexives:
            return self._pronoun(text, word in small.people)
        auxiliary = small.auxiliaries.get(word) if pos == "verb" else None
        if reading := self._more_than_a_trace(text, pos):
            if auxiliary in (None, reading.word.lemma):
                return reading
            doubt = f'It is also a form of "{auxiliary}", which the model cannot judge.'
            return dataclasses.replace(reading, doubt=doubt)
        if auxiliary and (reading := self._more_than_a_trace(auxiliary, pos)):
            return Reading(text, reading.word, (INFLECTED,))
        raise function_word(text, kind_of(pos), auxiliary)

    def _more_than_a_trace(self, text: str, pos: str) -> Reading | None:
        vocabulary, reading = self.index.vocabulary, self.find(text, pos)
        if reading is None or vocabulary.is_name[reading.word.id]:
            return None
        auxiliary = (
            pos == "verb" and reading.word.lemma in self.index.language.function_words.auxiliaries
        )
        traces = (_AUXILIARY_TRACES if auxiliary else _TRACES) * vocabulary.tokens
        return reading if reading.word.frequency > max(2, traces) else None

    def _has_own_capitals(self, text: str, pos: str) -> bool:
        """Whether its capitals make it another word: US, das Nichts."""
        word = self.index.vocabulary.find(text, pos)
        if word == MISSING:
            return False
        if text.isupper():
            return bool(self.index.vocabulary.is_name[word])
        language = self.index.language
        return (
            text.istitle()
            and self.is_sound(word)
            and text.lower() not in language.function_words.people
        )

    def _pronoun(self, text: str, is_person: bool) -> Reading:
        person = self.find(self.index.language.function_words.person, "noun") if is_person else None
        if person and self.fallbacks:
            return Reading(text, person.word, fallback=PERSON)
        raise RefusedWordError(
            text,
            "noun",
            f'"{text}" is a pronoun. The model judges a noun by its meaning, and a pronoun has '
            "that only in context. Type the noun that it stands for.",
            [person.word.lemma] if person else [],
        )

    def _unless_misspelt(self, reading: Reading, word: str) -> Reading | None:
        """A very rare word beside a common one is kept only if it was typed exactly."""
        slips = near.one_slip_away(self.index, word, reading.word.pos, self.limit)
        for other, weight in slips.items():
            if weight >= _SLIP_RATIO * reading.word.frequency:
                if set(reading.steps) - {CASE_CHANGED}:
                    return None
                doubt = (
                    f'"{reading.word.lemma}" is very rare in the corpus. '
                    f"Did you mean {self.index.vocabulary.lemmas[other]}?"
                )
                return Reading(reading.typed, reading.word, reading.steps, doubt=doubt)
        return reading

    def _stand_in(self, text: str, pos: str, rare: Reading | None) -> Reading | None:
        """A word of the corpus is taken as it is. Any other must not look like a slip."""
        language, vocabulary = self.index.language, self.index.vocabulary
        word = language.lower(text)
        spellings: list[tuple[str, tuple[str, ...]]] = [(word, ())]
        spellings += [
            (host, (ATTACHED,))
            for host in (language.without_clitics(word) if pos == "verb" else ())
            if host.endswith("r")
        ]
        if rare:
            spellings.insert(0, (language.lower(rare.word.lemma), rare.steps))
        for spelling, steps in spellings:
            for other, name in stand_ins(self.index, spelling, pos, self.limit):
                if not rare and self._is_likelier_a_slip(spelling, pos, other):
                    return None
                return Reading(text, vocabulary[other], steps, name)
        return None

    def _is_likelier_a_slip(self, word: str, pos: str, stand_in: int) -> bool:
        vocabulary = self.index.vocabulary
        slips = near.one_slip_away(self.index, word, pos, len(vocabulary))
        slips.pop(stand_in, None)
        return any(
            weight >= (NOISE_RATIO if vocabulary.is_name[meant] else 1)
            for meant, weight in slips.items()
        )

    def _choose(self, matches: list[Match], text: str) -> Match | None:
        """The most literal match, unless it is a name or too rare and a likelier word is near."""
        if not matches:
            return None
        vocabulary, limit = self.index.vocabulary, self.limit
        lemmas, is_name = vocabulary.lemmas, vocabulary.is_name
        best = min(matches, key=lambda m: (m[:2], lemmas[m.id] != text, m.id))
        if self.is_sound(best.id):
            return best
        usable = best.id < limit and not is_name[best.id]
        for rival in matches:
            ratio = vocabulary.frequencies[rival.id] / vocabulary.frequencies[best.id]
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

    def _steps(self, match: Match, word: str, text: str) -> tuple[str, ...]:
        language, lemma = self.index.language, self.index.vocabulary.lemmas[match.id]
        # The corpus's own spellings without accents are stored among the inflected forms.
        unaccented = match.inflected and word.isascii() and fold(lemma) == word
        steps = {
            CASE_CHANGED: language.lower(lemma) == language.lower(text) and lemma != text,
            language.letters_restored: match.respelled or unaccented,
            INFLECTED: match.inflected and not unaccented,
        }
        return tuple(step for step, taken in steps.items() if taken)
