"""Looking a lexicon's words up in one model, and saying what became of each line."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from verbfit.arrays import MISSING
from verbfit.errors import QueryError, UnknownWordError
from verbfit.lexicon.lines import Correction, Lexicon
from verbfit.reading.reading import CASE_CHANGED, Reading, tidy
from verbfit.reading.relations import parse_relation
from verbfit.relations import ANY_PREPOSITION, prepositional
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.typed_senses import with_typed_sense
from verbfit.slots import Slots
from verbfit.transfer.corrections import Condition, Corrections
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH, Word

IN_USE, NOT_USED = "In use", "Not used"
_NEW = "The corpus lacks this word, so its scores rest on the translation alone."
_MOST_LISTED = 5


@dataclass(frozen=True)
class MatchedLexicon:
    lexicon: Lexicon
    corrections: Corrections
    # Words that the corpus lacks, numbered on from the end of the vocabulary.
    new_words: list[Word]
    # For each line a sentence that begins with IN_USE or NOT_USED.
    statuses: dict[Correction, str]

    @property
    def notes(self) -> list[str]:
        """For the lexicon's owner: how the file was read, and which lines have no effect."""
        unused = [line for line, said in self.statuses.items() if said.startswith(NOT_USED)]
        total, name = len(self.statuses), self.lexicon.name
        notes = [f"Lines of your lexicon ({name}) in use: {total - len(unused):,} of {total:,}."]
        notes += [f"{line}. {self.statuses[line]}" for line in unused[:_MOST_LISTED]]
        if new := [word.lemma for word in self.new_words]:
            listed = ", ".join(new[:_MOST_LISTED]) + ", …" * (len(new) > _MOST_LISTED)
            notes.append(f"Its words that the corpus lacks: {len(new):,} ({listed}).")
        return [*self.lexicon.notes, *notes]


def match(lexicon: Lexicon, reader: InputReader, english: Slots) -> MatchedLexicon:
    # Under either preset, light may stand in for traffic light.
    matcher, statuses = _Matcher(replace(reader, fallbacks=True), english), {}
    for line in lexicon.lines:
        try:
            statuses[line] = matcher.add(line)
        except QueryError as error:
            statuses[line] = f"{NOT_USED}: {error}"
    corrections = Corrections(
        lexicon.name, matcher.words, matcher.senses, matcher.verbs, matcher.positions
    )
    return MatchedLexicon(lexicon, corrections, list(matcher.new_words.values()), statuses)


@dataclass
class _Matcher:
    reader: InputReader
    english: Slots
    words: dict[int, dict[int, str]] = field(default_factory=dict)
    senses: dict[int, dict[int, str]] = field(default_factory=dict)
    verbs: dict[Condition, dict[int, str]] = field(default_factory=dict)
    positions: dict[Condition, dict[str, str]] = field(default_factory=dict)
    new_words: dict[tuple[str, str], Word] = field(default_factory=dict)

    def add(self, line: Correction) -> str:
        """Returns the line's status."""
        own, english = self._read_pair(line)
        pos = own.word.pos if own else english.word.pos if english else "verb"
        if own is None and english is None:
            raise UnknownWordError(line.source, pos)
        noun = self._noun(line.noun) if line.noun else MISSING
        relation, position = self._relations(line, own, english)
        word = own.word if own else self._new_word(tidy(line.source), pos)
        said = str(
            line._replace(target=english.word.lemma) if english and english.fallback else line
        )
        if pos == "verb":
            case = Condition(word.id, noun, relation, bool(own and own.reflexive))
            if english:
                self.verbs.setdefault(case, {})[english.word.id] = said
            if position:
                self.positions[case] = {position: said}
        elif english and own and own.senses:
            for sense in own.senses:
                self.senses.setdefault(sense, {})[english.word.id] = said
        elif english:
            self.words.setdefault(word.id, {})[english.word.id] = said
        readings = [r.description for r in (own, english) if r and r.description]
        return " ".join([f"{IN_USE} for the {pos} {word.lemma}.", *readings, *[_NEW] * (not own)])

    def _read_pair(self, line: Correction) -> tuple[Reading | None, Reading | None]:
        """The source word, or None if the corpus lacks it; and the English word, if one is given.

        Without a part of speech, the most literal reading of the source word decides (Essen,
        essen), and then the commoner use of the English one (poder is power, the noun).
        """
        allowed = ["verb"] if line.noun or line.relation else list(PARTS_OF_SPEECH)
        if line.pos not in ("", *allowed):
            raise QueryError(f'pos is "{line.pos}". Use {" or ".join(allowed)}.')
        kinds = [line.pos] if line.pos else allowed
        known = {pos: own for pos in kinds if (own := self._source(line.source, pos))}
        if not line.target:
            return known.get("verb"), None
        steps = {pos: len(own.steps) for pos, own in known.items()}
        # A word that the corpus lacks is likelier a noun if it has a capital.
        steps = steps or {pos: int(line.source[0].isupper() and pos != "noun") for pos in kinds}
        pairs, errors = [], []
        for pos in sorted(steps, key=steps.__getitem__):
            try:
                english = self.reader.translation(line.target, pos, suggest=False)
            except QueryError as error:
                errors.append(error)
                continue
            own, literal = known.get(pos), steps[pos] == min(steps.values())
            # "essen, food" is about Essen, but "Haus, eat" is not about hausen.
            if literal or not own or (own.steps == (CASE_CHANGED,) and english.is_plain):
                rank = (
                    bool(english.fallback),
                    steps[pos],
                    len(english.steps),
                    -english.word.frequency,
                )
                pairs.append((rank, own, english))
        if not pairs:
            raise errors[0]
        return min(pairs, key=lambda pair: pair[0])[1:]

    def _source(self, typed: str, pos: str) -> Reading | None:
        """However rare the word is, and never a stand-in for it."""
        reader = self.reader.reader_of(self.reader.space.source.language)
        with suppress(QueryError):
            reading = reader.read(typed, pos, suggest=None)
            if not reading.fallback:
                return with_typed_sense(self.reader.space, reading) if pos == "noun" else reading
        return None

    def _noun(self, typed: str) -> int:
        new = self.new_words.get((tidy(typed), "noun"))
        if reading := self._source(typed, "noun"):
            return reading.word.id
        return (new or self.reader.word(typed, "noun", suggest=False).word).id

    def _new_word(self, lemma: str, pos: str) -> Word:
        vocabulary = self.reader.space.source
        word = Word(len(vocabulary) + len(self.new_words), lemma, pos, vocabulary.language, 0)
        return self.new_words.setdefault((lemma, pos), word)

    def _relations(
        self, line: Correction, own: Reading | None, english: Reading | None
    ) -> tuple[str, str]:
        """The source position and its English one, each also as a verb's preposition: warten auf,
        wait for. Either may be "".
        """
        relation = position = ""
        if line.relation:
            relation = self.reader.relation(own or MISSING, line.relation)
        elif own and own.preposition:
            relation = self.reader.relation(own, prepositional(own.preposition))
        if line.english_relation:
            position = parse_relation(line.english_relation, ENGLISH, self.english.relations)
        elif relation and english and english.preposition:
            position = prepositional(english.preposition)
        if position == ANY_PREPOSITION:
            raise QueryError("english_relation is pobj. Name the preposition.")
        if english and english.word.pos == "verb":
            slots = self.english.of_verbs(np.array([english.word.id]))[0]
            seen = [self.english.relation(slot) for slot in slots[self.english.has_heads[slots]]]
            if not seen or (position and position not in seen):
                lemma, place = english.word.lemma, position or "an argument"
                raise QueryError(f"The English corpus has no noun as {place} of {lemma}.")
        return relation, position
