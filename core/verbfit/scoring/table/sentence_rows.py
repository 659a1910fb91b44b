"""A column of sentences as events, and the choice of the one event that rates each row."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from verbfit.arrays import Floats, Ints
from verbfit.errors import QueryError
from verbfit.relations import INDIRECT_OBJECT, OBJECT, SUBJECT
from verbfit.scoring.batch import Column, Remarks, distinct_texts
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.sentences import Scorable, SentenceEvents, in_spans, quoted, read_events
from verbfit.scoring.table.role_columns import FIELDS, TableEvents
from verbfit.scoring.table.word_columns import Columns
from verbfit.sentences.marks import GAP, with_target_marked

_ROLE_OF = {SUBJECT: "agent", OBJECT: "patient", INDIRECT_OBJECT: "recipient"}
_OTHER_ROLE = "oblique"


@dataclass(frozen=True)
class _Candidate:
    """An event that may rate a text, or the reason why the text has none."""

    text: int
    problem: str = ""
    notes: str = ""
    negated: bool | None = None
    # The verb and the scored nouns as (relation, lemma, as typed, whether it can be the critical
    # word). The verb comes first.
    words: tuple[tuple[str, str, str, bool], ...] = ()


class SentenceRows:
    """`arguments` has a row for each candidate event of each distinct sentence and target."""

    def __init__(
        self, reader: InputReader, sentences: Column, targets: "Column | None", paired: bool = False
    ) -> None:
        """With `paired`, it is no error if a sentence lacks the target: its partner may have it."""
        columns = (sentences, pd.Series("", sentences.index) if targets is None else targets)
        cells = [[texts[code] for code in codes] for codes, texts in map(distinct_texts, columns)]
        numbers: dict[tuple[str, str], int] = {}
        pairs = zip(cells[0], map(str.strip, cells[1]), strict=True)
        self._codes = np.array([numbers.setdefault(pair, len(numbers)) for pair in pairs], np.intp)
        texts = [
            with_target_marked(text, target) if GAP.search(text) else text
            for text, target in numbers
        ]
        self._candidates: list[_Candidate] = []
        for i, ((_, target), read) in enumerate(
            zip(numbers, read_events(reader, texts, suggest=False), strict=True)
        ):
            try:
                if isinstance(read, QueryError):
                    raise read
                self._candidates += _candidates(i, read, target, paired)
            except QueryError as error:
                self._candidates.append(_Candidate(i, problem=str(error)))

    @property
    def arguments(self) -> TableEvents:
        typed = [
            (row, _ROLE_OF.get(relation, _OTHER_ROLE), one.words[0][1], relation, lemma)
            for row, one in enumerate(self._candidates)
            for relation, lemma, _, _ in one.words[1:]
        ]
        problems = np.array([one.problem for one in self._candidates], object)
        notes = np.array([one.notes for one in self._candidates], object)
        roles = [*_ROLE_OF.values(), _OTHER_ROLE]
        return TableEvents(
            pd.DataFrame(typed, columns=FIELDS), roles, Remarks(problems, notes, notes)
        )

    def choose(self, plausibility: Floats) -> Ints:
        """For each row of the table, its least plausible candidate."""
        texts = np.array([one.text for one in self._candidates], np.intp)
        # NaN sorts last, and of equals the main clause stays first.
        order = np.lexsort((plausibility, texts))
        return np.asarray(order[np.unique(texts[order], return_index=True)[1]][self._codes])

    def columns(
        self, event_ratings: Floats, ratings: Floats, fits: Floats, weakest: Ints
    ) -> Columns:
        """For each candidate, the columns on its critical word and on negation.

        The critical word is the target or, without one, the weakest noun. `ratings` and `fits` have
        a value for each row of `arguments`, and `weakest` lists the row that decides each event.
        """
        # The deciding argument must rank lowest. A place or a time may have a lower fit, but events
        # are lenient with those.
        fits = fits.copy()
        fits[weakest] = -np.inf
        count = len(self._candidates)
        words, relations = np.full((2, count), "", object)
        own, start = np.full(count, np.nan), 0
        for i, one in enumerate(self._candidates):
            nouns = [(fits[start + j], j) for j, word in enumerate(one.words[1:]) if word[3]]
            if one.words and not np.isnan(fits[start]):
                at = min(nouns)[1] if nouns else -1
                relations[i], _, words[i], _ = one.words[at + 1]
                own[i] = ratings[start + at] if nouns else event_ratings[i]
            start += len(one.words[1:])
        return {
            "critical_word": words,
            "critical_relation": relations,
            "critical_rating": own,
            "negated": np.array([one.negated for one in self._candidates], object),
        }


def _candidates(text: int, read: SentenceEvents, target: str, paired: bool) -> list[_Candidate]:
    spans = read.spans_of(target) if target else []
    if target and not spans and not paired:
        raise QueryError(f'The target "{target}" is not a word of the sentence.')
    spans = spans or [*read.sentence.marked]
    found = []
    for event in read.with_target(spans):
        words = [("verb", event.clause.infinitive, read.typed(event.clause), False)]
        words += [
            (relation, noun.lemma, read.typed(noun), not spans or in_spans(noun, spans))
            for relation, noun in event.scored.items()
        ]
        notes = [*_on_other_events(read, event, bool(spans)), *event.notes, *read.notes]
        found.append(_Candidate(text, "", " ".join(notes), event.clause.negated, tuple(words)))
    return found


def _on_other_events(read: SentenceEvents, rated: Scorable, has_target: bool) -> list[str]:
    own = {word.start for word in rated.clause.words}
    words = [word for event in read.events for word in event.clause.words]
    others = [read.typed(word) for word in words if word.start not in own]
    if not others:
        return []
    which = "event with the target" if has_target else "least plausible event"
    nouns = quoted([read.typed(noun) for noun in rated.scored.values()])
    return [
        f'The rating is that of the {which}, "{read.typed(rated.clause)}" with {nouns}. '
        f"It does not cover {quoted(others)}."
    ]
