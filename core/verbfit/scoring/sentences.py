"""A typed sentence as events to score, with a note on every noun and verb that they leave out."""

import dataclasses
import functools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from verbfit.errors import QueryError
from verbfit.reading.reader import Reader, Reading
from verbfit.reading.refusals import RefusedWordError, all_of
from verbfit.scoring.events import MAX_ARGUMENTS, explain_event
from verbfit.scoring.explain import Explainer
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.results import Event
from verbfit.sentences.clause import Argument, Clause, ReadSentence, UnreadWord
from verbfit.sentences.marks import without_marks
from verbfit.slots import Slots

if TYPE_CHECKING:
    from verbfit.sentences.known_words import KnownWords

NEGATED = "The clause is negated. The score is that of the event that it denies."
_NO_COMMON_NOUN = {
    "name": '"{}" is a name, and only common nouns are scored.',
    "pronoun": '"{}" is no noun, and may stand for a thing or a person.',
}


@dataclass(frozen=True, kw_only=True, repr=False)
class SentenceEvent(Event):
    # The clause as read: its voice, its words' places, and all its arguments, scored or not.
    clause: Clause
    # The nouns and verbs of the whole text that have no part in any clause.
    unread: tuple[UnreadWord, ...]
    # Whether this is the event that rates the sentence in a table: the one with the marked word,
    # or else the least plausible.
    rates_sentence: bool = False


class Scorable(NamedTuple):
    """A clause with one noun in each position."""

    clause: Clause
    # The arguments that the model can read, by relation.
    scored: dict[str, Argument]
    # Why each of the others is left out.
    left_out: dict[Argument, QueryError]

    @property
    def nouns(self) -> dict[str, str]:
        return {relation: argument.lemma for relation, argument in self.scored.items()}

    @property
    def words(self) -> tuple[Clause | Argument, ...]:
        """The verb and the scored nouns, each with its `start` and `end`."""
        return self.clause, *self.scored.values()

    @property
    def notes(self) -> list[str]:
        notes = [f"The score leaves out {a.relation}. {why}" for a, why in self.left_out.items()]
        return [*notes, *filter(None, (NEGATED * self.clause.negated, self.clause.doubt))]


@dataclass(frozen=True)
class SentenceEvents:
    """What can be scored of one text."""

    sentence: ReadSentence
    events: list[Scorable]
    # The clauses that cannot be scored, each with the reason.
    refused: list[tuple[Clause, QueryError]]

    def typed(self, word: Clause | Argument | UnreadWord) -> str:
        return self.sentence.text[word.start : word.end]

    @property
    def unread(self) -> tuple[UnreadWord, ...]:
        return tuple(word for word in self.sentence.unread if word.kind != "copula")

    @property
    def notes(self) -> list[str]:
        notes = []
        for clause, why in self.refused:
            nouns = quoted([self.typed(argument) for argument in clause.arguments])
            notes.append(f'The clause of "{self.typed(clause)}" with {nouns} has no score. {why}')
        if unread := [self.typed(word) for word in self.unread]:
            notes.append(f"Left unread: {quoted(unread)}.")
        return notes

    def with_target(self, spans: Sequence[tuple[int, int]]) -> list[Scorable]:
        """The events that score a word in one of the spans, or all if there is no span."""
        found = [event for event in self.events if any(in_spans(w, spans) for w in event.words)]
        if found or (self.events and not spans):
            return found or self.events
        reasons = [w for e in self.events for a, w in e.left_out.items() if in_spans(a, spans)]
        reasons += [
            why
            for clause, why in self.refused
            if not spans or any(in_spans(word, spans) for word in clause.words)
        ]
        if not spans:
            raise all_of(list({str(why): why for why in reasons}.values()))
        target = " ".join(without_marks(self.sentence.text)[slice(*spans[0])].split())
        why = reasons[0] if reasons else "It was not read as a verb or as a verb's argument."
        raise QueryError(f'The target "{target}" has no score. {why}')

    def spans_of(self, target: str) -> list[tuple[int, int]]:
        """Where a table's target stands in the text: as it is written, or else as a lemma."""
        sentence, words = self.sentence, re.findall(r"[^\W_]+", without_marks(target))
        if not words:
            return []
        plain, start = without_marks(sentence.text), r"(?<!\w)" + r"\W+".join(words)
        spans, inflected = (
            [match.span() for match in re.finditer(start + end, plain, re.IGNORECASE)]
            for end in (r"\b", r"\w{1,2}\b")
        )
        # Of two occurrences, the one with the same capitals or with a mark is meant.
        spans = [span for span in spans if plain[slice(*span)] == target] or spans
        marked = [span for span in spans if any(a <= span[0] < b for a, b in sentence.marked)]
        lemmas: list[tuple[str, Clause | Argument | UnreadWord]] = [
            *((lemma, c) for c in sentence.clauses for lemma in (c.verb, c.infinitive)),
            *((a.lemma, a) for clause in sentence.clauses for a in clause.arguments),
            *((word.lemma, word) for word in sentence.unread),
        ]
        named = [
            (w.start, w.end)
            for lemma, w in lemmas
            if lemma.lower().split() == [*map(str.lower, words)]
        ]
        return marked or spans or named or inflected


def in_spans(word: Clause | Argument, spans: Sequence[tuple[int, int]]) -> bool:
    return any(start < word.end and word.start < end for start, end in spans)


def quoted(words: Sequence[str]) -> str:
    return ", ".join(f'"{word}"' for word in dict.fromkeys(words))


def read_events(
    reader: InputReader, texts: Sequence[str], suggest: bool
) -> list[SentenceEvents | QueryError]:
    """`suggest` looks for spellings of unknown words, which is too slow for a table."""
    # Grammars, word lists and spaCy are slow to load, and only sentences need them.
    from verbfit.sentences.best_reading import read_sentences
    from verbfit.sentences.installed import best_parser

    language = reader.space.source.language
    parser, known = best_parser(language), _known_words(reader.reader_of(language), reader.slots)

    @functools.cache
    def read_word(typed: str, pos: str) -> Reading | QueryError:
        try:
            return reader.word(typed, pos, suggest=suggest)
        except QueryError as error:
            return error

    position = functools.cache(reader.relation)
    return [
        read if isinstance(read, QueryError) else _events_of(read, read_word, position)
        for read in read_sentences(texts, known, parser)
    ]


def explain_sentence(
    explainer: Explainer, sentence: str, k: int | None, mapping: bool
) -> list[SentenceEvent]:
    (read,) = read_events(explainer.reader, [sentence], suggest=True)
    if isinstance(read, QueryError):
        raise read
    scored: list[tuple[Scorable, Event]] = []
    refused = [*read.refused]
    for one in read.events:
        try:
            scored.append(
                (one, explain_event(explainer, one.clause.infinitive, one.nouns, k, mapping))
            )
        except QueryError as error:
            refused.append((one.clause, error))
    read = SentenceEvents(read.sentence, [one for one, _ in scored], refused)
    targeted = read.with_target(read.sentence.marked)
    scored.sort(key=lambda pair: pair[0] not in targeted)
    rated = min((event for _, event in scored[: len(targeted)]), key=lambda e: e.plausibility)
    return [_in_sentence(event, one, read, event is rated) for one, event in scored]


def _in_sentence(event: Event, own: Scorable, read: SentenceEvents, rates: bool) -> SentenceEvent:
    notes = (*own.notes, *read.notes, *event.notes)
    thin = event.thin_evidence or bool(own.left_out)
    fields = vars(dataclasses.replace(event, notes=notes, thin_evidence=thin))
    return SentenceEvent(**fields, clause=own.clause, unread=read.unread, rates_sentence=rates)


@functools.lru_cache(maxsize=8)
def _known_words(reader: Reader, slots: Slots) -> "KnownWords":
    from verbfit.sentences.known_words import KnownWords

    return KnownWords(reader, slots)


def _events_of(
    sentence: ReadSentence,
    read_word: Callable[[str, str], Reading | QueryError],
    position: Callable[[Reading, str], str],
) -> SentenceEvents:
    found = SentenceEvents(sentence, [], [])
    for clause in sentence.clauses:
        for alternative in _alternatives(clause):
            try:
                found.events.append(_scorable(alternative, read_word, position))
            except QueryError as error:
                found.refused.append((alternative, error))
    return found


def _scorable(
    clause: Clause,
    read_word: Callable[[str, str], Reading | QueryError],
    position: Callable[[Reading, str], str],
) -> Scorable:
    """Raises if the model cannot read the verb, or any of its nouns."""
    verb = read_word(clause.infinitive, "verb")
    # Typed alone, "turn on" would be read as turn with a preposition.
    if " " in clause.verb and not (
        isinstance(verb, Reading) and verb.word.lemma.replace("_", " ") == clause.verb
    ):
        message = (
            f'The particle verb "{clause.verb}" is not known, and "{clause.verb.split()[0]}" '
            "alone means something else. Try a verb of one word."
        )
        raise RefusedWordError(clause.verb, "verb", message)
    if isinstance(verb, QueryError):
        raise verb.with_traceback(None)
    scored: dict[str, Argument] = {}
    left_out: dict[Argument, QueryError] = {}
    filled: set[str] = set()
    for argument in clause.arguments:
        try:
            if argument.kind in _NO_COMMON_NOUN:
                raise QueryError(_NO_COMMON_NOUN[argument.kind].format(argument.lemma))
            if isinstance(noun := read_word(argument.lemma, "noun"), QueryError):
                raise noun.with_traceback(None)
            if (stored := position(verb, argument.relation)) in filled or len(
                filled
            ) == MAX_ARGUMENTS:
                raise QueryError(f'The verb has no position left for "{argument.lemma}".')
        except QueryError as error:
            left_out[argument] = error
        else:
            filled.add(stored)
            scored[argument.relation] = argument
    if not scored:
        raise all_of(list(left_out.values()))
    return Scorable(clause, scored, left_out)


def _alternatives(clause: Clause) -> Iterator[Clause]:
    """The clause with the first noun of each position, and again for each further noun."""
    firsts: dict[str, Argument] = {}
    others = [a for a in clause.arguments if firsts.setdefault(a.relation, a) is not a]
    yield dataclasses.replace(clause, arguments=tuple(firsts.values())) if others else clause
    for other in others:
        arguments = firsts | {other.relation: other}
        yield dataclasses.replace(clause, arguments=tuple(arguments.values()))
