"""Reading one word: as typed, inflected or without its accents, else through a stand-in."""

import dataclasses
import math
import re
from dataclasses import dataclass

from verbfit.arrays import MISSING
from verbfit.errors import UnknownWordError
from verbfit.languages.base import fold, rewrites
from verbfit.languages.spelling import apostrophe_host
from verbfit.reading import near
from verbfit.reading.form_index import FormIndex, Match
from verbfit.reading.reading import ATTACHED, BY_ACCENT, CASE_CHANGED, INFLECTED, Reading, Twin
from verbfit.reading.refusals import RefusedWordError, did_you_mean, function_word, kind_of
from verbfit.reading.stand_ins import stand_ins
from verbfit.reading.twins import DOUBTFUL_BELOW, SLIP_RATIO, VERY_RARE, slips_of, twins_of
from verbfit.vocabulary import PARTS_OF_SPEECH

# A word rarer than DOUBTFUL_BELOW gives way to a look-alike that is this many times as frequent.
NOISE_RATIO = 20
# Taggers now and then take a function word for a noun or verb. An entry rarer than this share of
# the corpus is such a trace. The share is higher for auxiliaries, which are so frequent.
_TRACES, _AUXILIARY_TRACES = 3e-6, 3e-5
# As in re-elect and Lehrer*in.
_INNER_MARKS = re.compile(r"(?<=\w)[-*:/_](?=\w)")
PERSON = "the pronoun is taken to mean a person"
_A_KIND = {"noun": "a noun", "verb": "a verb", "adj": "an adjective"}


@dataclass(frozen=True)
class WordReader:
    """Reads single words. Only ids under `limit`, the preset's vocabulary, count as known."""

    index: FormIndex
    limit: int
    # Whether a related word may stand in for one that is unknown or beyond the limit.
    fallbacks: bool = False
    # Whether suggestions are worth a search of the whole vocabulary; None if nobody reads them.
    suggest: bool | None = False

    def read(self, text: str, pos: str) -> Reading:
        """The likeliest known word, else a word too rare to be known. Raises if there is none."""
        if reading := self._function_word(text, pos):
            return reading
        return self.content_word(text, pos)

    def content_word(self, text: str, pos: str) -> Reading:
        """Like `read`, after an article, where no pronoun can be meant: "das Ich", "el te"."""
        word = self.index.language.lower(text)
        reading = self.find(text, pos)
        if reading and not reading.twins:
            reading = self._with_slips(reading, word)
        if reading is None and self.index.vocabulary.guessed:
            reading = self._under_another_pos(text, pos)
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
            matches = self.index.matches(word, pos)
            if match := self._choose(matches, text):
                steps = (*steps, *self._steps(match, word, text))
                twins = twins_of(self.index, word, match, matches, pos, self.limit)
                found = self.index.vocabulary[match.id]
                reading = Reading(text, found, steps, form=text, twins=twins)
                if match.id >= self.limit:
                    rare = rare or reading
                elif known is None or reading.word.frequency >= NOISE_RATIO * known.word.frequency:
                    known = reading
                    if known.word.frequency >= DOUBTFUL_BELOW and not match.respelled:
                        break
                elif reading.word == known.word and set(steps) <= {INFLECTED, CASE_CHANGED}:
                    return reading
        return known or rare

    def _under_another_pos(self, text: str, pos: str) -> Reading | None:
        """A build without a tagger may file the verb читать under nouns. The user knows better."""
        found = filter(None, (self.find(text, other) for other in PARTS_OF_SPEECH if other != pos))
        if (reading := min(found, key=lambda reading: reading.word.id, default=None)) is None:
            return None
        word = reading.word
        doubt = (
            f'The model has "{word.lemma}" as {_A_KIND[word.pos]}, but only guessed that. It was '
            f"translated as {_A_KIND[pos]}, which makes sense only if it is one."
        )
        return Reading(text, dataclasses.replace(word, pos=pos), reading.steps, doubt=doubt)

    def frequency(self, text: str, pos: str) -> int:
        reading = self.find(text, pos)
        return reading.word.frequency if reading else 0

    def is_sound(self, word: int) -> bool:
        """Whether the word is known, no name, and too frequent to be an error of the corpus."""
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
        """The reading of a pronoun, auxiliary or the like, and None for any other word.

        Raises unless a noun or verb has the same spelling ("kraft") or can stand in ("er").
        """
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
        twins = [twin.word.lemma for twin in self._accented(text, pos) if twin.word.lemma != word]
        raise function_word(text, kind_of(pos), auxiliary, twins)

    def _accented(self, text: str, pos: str) -> tuple[Twin, ...]:
        """The noun or verb that a function word would be with an accent: té for te."""
        matches = self.index.matches(self.index.language.lower(text), pos)
        words = [m.id for m in matches if m.respelled and self.is_sound(m.id)]
        return tuple(Twin(self.index.vocabulary[word], BY_ACCENT, 1) for word in words[:1])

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
        twins = self._accented(text, "noun")
        if person and self.fallbacks:
            return Reading(text, person.word, fallback=PERSON, form=text, twins=twins)
        meant = [twin.word.lemma for twin in twins]
        raise RefusedWordError(
            text,
            "noun",
            f'"{text}" is a pronoun. The model judges a noun by its meaning, and a pronoun has '
            "that only in context. Type the noun that it stands for." + did_you_mean(meant),
            [*meant, *([person.word.lemma] if person else [])],
        )

    def _with_slips(self, reading: Reading, word: str) -> Reading | None:
        """A name or very rare word with the common word that it may be a slip for, as its twin.

        None if the rare word was not even typed exactly, so that the slip is the better guess.
        """
        # Where nouns have no capital, one that is typed shows that a name is meant.
        typed_as_name = reading.form.istitle() and reading.form == reading.word.lemma
        if typed_as_name and not self.index.language.capital_nouns:
            return reading
        if not (twins := slips_of(self.index, word, reading.word, self.limit)):
            return reading
        is_very_rare = reading.word.frequency < VERY_RARE
        if is_very_rare and twins[0].odds >= SLIP_RATIO and set(reading.steps) - {CASE_CHANGED}:
            return None
        return dataclasses.replace(reading, twins=twins)

    def _stand_in(self, text: str, pos: str, rare: Reading | None) -> Reading | None:
        """A related word for one that is `rare` or unknown: Kuchen for Schreibtischkuchen.

        An unknown word gets none if it looks like a slip for another, as Manschaft does.
        """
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
        usable = best.id < limit and not is_name[best.id]
        real = self.is_sound(best.id) or (usable and self.index.is_fully_inflected(best.id))
        for rival in matches:
            ratio = vocabulary.frequencies[rival.id] / vocabulary.frequencies[best.id]
            if rival.id >= limit or (is_name[rival.id] and best.id < limit):
                continue
            if real:
                # Only as "anos" is outnumbered by "años".
                needed: float = SLIP_RATIO if rival.respelled else math.inf
            elif usable:
                needed = NOISE_RATIO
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
