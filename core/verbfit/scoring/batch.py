"""Whole tables: each distinct word is read once, and each distinct slot is planned once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import MISSING, Bools, Floats, Ints, Sparse
from verbfit.errors import QueryError
from verbfit.reading.reading import Reading
from verbfit.scoring import notes
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.scorer import Scorer
from verbfit.scoring.typed_senses import in_typed_senses, translate_readings, use_of
from verbfit.spaces.senses import Use
from verbfit.transfer.base import Plan, Remark, Scores, Transfer

if TYPE_CHECKING:
    import pandas as pd

# A scored row's status is "ok" or, if a word was not read as typed or plainly inflected, begins
# with "check: ".
SCORED = "ok"
READ_DIFFERENTLY = "check: "

# A sentence, or several, for each row; "" where there is nothing to say.
Sentences = NDArray[np.object_]
Column: TypeAlias = "pd.Series[Any]"


@dataclass(frozen=True)
class Remarks:
    """Sentences for each row. `problems` say why it has no score, `departures` how a word was read
    if not as typed or plainly inflected, and `notes` all that was done in reading and scoring it.
    """

    problems: Sentences
    departures: Sentences
    notes: Sentences

    def statuses(self) -> Sentences:
        statuses = np.where(self.departures == "", SCORED, READ_DIFFERENTLY + self.departures)
        return np.where(self.problems == "", statuses, self.problems)


@dataclass(frozen=True)
class Words:
    """A column of typed words. Each distinct text is read once: row i is `readings[codes[i]]`."""

    codes: Ints
    readings: list[Reading | None]
    remarks: Remarks

    @property
    def ids(self) -> Ints:
        ids = [reading.word.id if reading else MISSING for reading in self.readings]
        return np.array(ids, np.int64)[self.codes]

    def having(self, test: Callable[[Reading], bool]) -> Bools:
        """The rows whose word was read and passes the test."""
        return np.array([bool(r and test(r)) for r in self.readings], bool)[self.codes]

    def revised(self, rows: Ints, readings: list[Reading], numbers: Ints) -> "Words":
        """A copy in which row `rows[i]` is read as `readings[numbers[i]]`, with notes to match."""
        codes, said = self.codes.copy(), self.remarks.notes.copy()
        departures = self.remarks.departures.copy()
        texts = np.array([reading.description for reading in readings], object)
        plain = np.array([reading.is_plain for reading in readings], bool)
        codes[rows] = len(self.readings) + numbers
        departures[rows], said[rows] = np.where(plain, "", texts)[numbers], texts[numbers]
        remarks = Remarks(self.remarks.problems, departures, said)
        return Words(codes, [*self.readings, *readings], remarks)


@dataclass(frozen=True)
class Items:
    """A table's rows as ids. Slot j is position `relations[j]` of `verbs[j]`."""

    verbs: Ints
    relations: list[str]
    uses: list[Use]
    # For each row, the number of its slot and its noun's word id; both MISSING if it is unreadable.
    slots: Ints
    nouns: Ints
    remarks: Remarks
    typed_verbs: Words
    typed_nouns: Words


@dataclass(frozen=True)
class ScoredRows:
    items: Items
    # The rows that could be read, to which `scores` belong.
    read: Ints
    scores: Scores
    # For every row.
    plausibility: Floats
    remarks: Remarks
    # For each row, why its answer is "unsure", or "".
    doubts: Sentences


def read_table(reader: InputReader, frame: "pd.DataFrame") -> Items:
    """The columns verb, relation and noun, under any of their names."""
    from verbfit.tables import name_columns

    named = name_columns(frame)
    return read_triples(reader, named["verb"], named["relation"], named["noun"])


def read_triples(
    reader: InputReader,
    verb: Column,
    relation: Column,
    noun: Column,
    *,
    events: "Ints | None" = None,
    deep: bool = False,
) -> Items:
    """Rows with the same number in `events` are the arguments of one verb.

    `deep` relations are those of the active verb, even where it is typed in the passive.
    """
    import pandas as pd

    verbs, nouns = _read_column(reader, verb, "verb"), _read_column(reader, noun, "noun")
    relation_codes, typed = distinct_texts(relation)
    # A preposition typed with the noun ("auf den Bus") can change the relation. So the position is
    # looked up again for each such noun, while rows with other nouns share one look-up.
    marked = nouns.having(lambda noun: bool(noun.preposition))
    relation_codes, asked = pd.factorize(
        np.where(marked, nouns.codes + 1, 0) * len(typed) + relation_codes
    )
    pair_codes, pairs = pd.factorize(verbs.codes * len(asked) + relation_codes)
    readings = [verbs.readings[code] for code in (pairs // max(len(asked), 1)).tolist()]
    positions, problems, moves = np.full((3, len(pairs)), "", object)
    for i, (reading, pair) in enumerate(zip(readings, pairs.tolist(), strict=True)):
        active = replace(reading, passive=False) if deep and reading else reading
        noun_code, text = divmod(int(asked[pair % len(asked)]), len(typed))
        phrase = nouns.readings[noun_code - 1] if noun_code else None
        try:
            positions[i], moves[i] = reader.position(active or MISSING, typed[text], phrase)
        except QueryError as error:
            problems[i] = str(error)
    frame_codes, frames = _frames(positions[pair_codes], events)
    verbs, nouns = _together(reader, verbs, positions[pair_codes], nouns, frame_codes, frames)
    case_codes, cases = pd.factorize(
        (verbs.codes * len(pairs) + pair_codes) * len(frames) + frame_codes
    )
    numbers: dict[tuple[int, str, Use], int] = {}
    case_slots = np.full(len(cases), MISSING)
    for i, (both, frame) in enumerate(divmod(case, len(frames)) for case in cases.tolist()):
        verb_code, pair = divmod(both, len(pairs))
        if (reading := verbs.readings[verb_code]) and positions[pair]:
            slot = reading.word.id, positions[pair], use_of(reading, *frames[frame])
            case_slots[i] = numbers.setdefault(slot, len(numbers))
    slots, noun_ids, moves = case_slots[case_codes], nouns.ids, moves[pair_codes]
    readable = (slots != MISSING) & (noun_ids != MISSING)
    return Items(
        verbs=np.array([verb for verb, _, _ in numbers], np.int64),
        relations=[relation for _, relation, _ in numbers],
        uses=[use for _, _, use in numbers],
        slots=np.where(readable, slots, MISSING),
        nouns=np.where(readable, noun_ids, MISSING),
        remarks=Remarks(
            joined(verbs.remarks.problems, problems[pair_codes], nouns.remarks.problems),
            joined(verbs.remarks.departures, nouns.remarks.departures, moves),
            joined(verbs.remarks.notes, nouns.remarks.notes, moves),
        ),
        typed_verbs=verbs,
        typed_nouns=nouns,
    )


def score_items(
    scorer: Scorer, items: Items, k: int, mapping: bool = True, heads: "Sparse | None" = None
) -> Floats:
    """Each row's plausibility, or NaN. `heads` replaces the seen head words of the items' slots."""
    return _by_row(items, *_score(scorer, items, k, mapping, heads))


def scores_by_k(scorer: Scorer, items: Items, ks: Sequence[int], mapping: bool) -> list[Floats]:
    """`score_items` for each k in `ks`. Positions are mapped only once, for the largest k."""
    queries = scorer.queries(items.verbs, items.relations, max(ks), uses=items.uses)
    widest, every = scorer.transfer.plan(queries, mapping), np.arange(len(items.verbs))

    def plan_for(k: int) -> Plan:
        fewer = replace(queries, translations=queries.translations.select(every, k))
        return widest if k == max(ks) else scorer.transfer.plan(fewer, mapping, wider=widest)

    return [_by_row(items, *_score_planned(scorer, items, plan_for(k))) for k in ks]


def score_rows(scorer: Scorer, items: Items, k: int, mapping: bool) -> ScoredRows:
    """Each row's plausibility with its notes, or the reason why it has none."""
    read, scores = _score(scorer, items, k, mapping, None)
    failed = np.isnan(scores.plausibility)
    problems, departures, said = (texts.copy() for texts in vars(items.remarks).values())
    for i in np.flatnonzero(failed).tolist():
        noun = scores.nouns.select(slice(i, i + 1))
        problems[read[i]] = notes.why_unscored(scorer, scores.plan, scores.query[i], noun)
    scored, replaced = read[~failed], notes.on_replaced_nouns(scorer, scores.nouns)
    to_check = replaced, notes.on_all(scores, scorer.warning)
    departures[scored] = joined(departures[scored], *(_sentences(r)[~failed] for r in to_check))
    remarks = (_sentences(remark)[~failed] for remark in notes.on_scores(scorer, scores, mapping))
    said[scored] = joined(said[scored], *remarks)
    plausibility = _by_row(items, read, scores).astype(float)
    doubts = np.full(len(plausibility), "", object)
    doubts[read] = scorer.doubts(scores)
    return ScoredRows(
        items, read, scores, plausibility, Remarks(problems, departures, said), doubts
    )


def translate_table(
    reader: InputReader, transfer: Transfer, words: Iterable[str], pos: str, k: int
) -> "pd.DataFrame":
    import pandas as pd

    typed = pd.Series(list(words), dtype=object)
    column = _read_column(reader, typed, pos)
    ids, remarks = column.ids, column.remarks
    known = np.flatnonzero(ids != MISSING)
    english, similarities = np.full((len(ids), k), MISSING), np.full((len(ids), k), np.nan)
    readings = [column.readings[code] for code in column.codes[known].tolist()]
    found = translate_readings(transfer.space, [r for r in readings if r], k, transfer.corrections)
    width = found.ids.shape[1]
    english[known, :width], similarities[known, :width] = found.ids, found.similarities
    statuses = remarks.statuses()
    statuses[(english[:, 0] == MISSING) & (ids != MISSING)] = "The word has no English neighbour."
    rows, ranks = np.nonzero((english != MISSING) | (np.arange(k) == 0))
    chosen, lemmas = english[rows, ranks], np.array([*reader.space.target.lemmas, None], object)
    texts = {
        "word": typed.to_numpy()[rows],
        "translation": lemmas[chosen],
        "status": statuses[rows],
        "notes": remarks.notes[rows],
    }
    table = pd.DataFrame(texts, dtype=object)
    table.insert(1, "rank", ranks + 1)
    table.insert(3, "similarity", np.where(chosen == MISSING, np.nan, similarities[rows, ranks]))
    return table


def _score(
    scorer: Scorer, items: Items, k: int, mapping: bool, heads: "Sparse | None"
) -> tuple[Ints, Scores]:
    """The rows that could be read, and their scores."""
    queries = scorer.queries(items.verbs, items.relations, k, heads, items.uses)
    return _score_planned(scorer, items, scorer.transfer.plan(queries, mapping))


def _score_planned(scorer: Scorer, items: Items, plan: Plan) -> tuple[Ints, Scores]:
    rows = np.flatnonzero(items.slots != MISSING)
    nouns = scorer.transfer.translate_nouns(items.nouns[rows])
    typed = items.typed_nouns
    settled = np.flatnonzero(typed.having(lambda noun: bool(noun.senses))[rows]).tolist()
    senses = {i: noun.senses for i in settled if (noun := typed.readings[typed.codes[rows[i]]])}
    nouns = in_typed_senses(scorer.transfer, plan, items.slots[rows], nouns, senses)
    return rows, scorer.transfer.score(plan, items.slots[rows], nouns)


def _together(
    reader: InputReader,
    verbs: Words,
    positions: NDArray[np.object_],
    nouns: Words,
    frame_codes: Ints,
    frames: list[tuple[str, ...]],
) -> tuple[Words, Words]:
    """The verb and noun columns, with each ambiguous word read again beside the rest of its row.

    A word is ambiguous if the text may mean another word, or if its article chose a sense.
    """
    doubtful = verbs.having(lambda verb: bool(verb.twins))
    doubtful |= nouns.having(lambda noun: bool(noun.twins or noun.senses or noun.doubt))
    rows = np.flatnonzero(doubtful & (verbs.ids != MISSING) & (nouns.ids != MISSING))
    rows = rows[positions[rows] != ""]
    cases: dict[tuple[int, str, int, int], int] = {}
    columns = (a[rows].tolist() for a in (verbs.codes, positions, nouns.codes, frame_codes))
    numbers = np.array([cases.setdefault(c, len(cases)) for c in zip(*columns, strict=True)], int)
    read = [
        reader.together(verb, relation, noun, frames[frame])
        for verb_code, relation, noun_code, frame in cases
        if (verb := verbs.readings[verb_code]) and (noun := nouns.readings[noun_code])
    ]
    return (
        verbs.revised(rows, [verb for verb, _ in read], numbers),
        nouns.revised(rows, [noun for _, noun in read], numbers),
    )


def _frames(
    positions: NDArray[np.object_], events: "Ints | None"
) -> tuple[Ints, list[tuple[str, ...]]]:
    """The distinct sets of relations that the events have, and each row's number among them.

    They decide the verb's use: beside "aus", the subject of bestehen is that of "consist".
    """
    if events is None:
        return np.zeros(len(positions), np.intp), [()]
    own: dict[int, tuple[str, ...]] = {}
    for event, position in zip(events.tolist(), positions.tolist(), strict=True):
        own[event] = (*own.get(event, ()), position)
    numbers: dict[tuple[str, ...], int] = {}
    codes = [numbers.setdefault(own[event], len(numbers)) for event in events.tolist()]
    return np.array(codes, np.intp), list(numbers)


def _by_row(items: Items, rows: Ints, scores: Scores) -> Floats:
    plausibility = np.full(len(items.slots), np.nan, np.float32)
    plausibility[rows] = scores.plausibility
    return plausibility


def _read_column(reader: InputReader, column: Column, pos: str) -> Words:
    codes, texts = distinct_texts(column)
    readings: list[Reading | None] = [None] * len(texts)
    problems, departures, said = np.full((3, len(texts)), "", object)
    for i, typed in enumerate(texts):
        try:
            readings[i] = reading = reader.word(typed, pos, suggest=False)
        except QueryError as error:
            problems[i] = str(error)
        else:
            said[i] = reading.description
            departures[i] = "" if reading.is_plain else said[i]
    return Words(codes, readings, Remarks(problems[codes], departures[codes], said[codes]))


def distinct_texts(column: Column) -> tuple[Ints, list[str]]:
    import pandas as pd

    codes, cells = pd.factorize(column, use_na_sentinel=False)
    pairs = zip(cells.tolist(), pd.isna(cells), strict=True)
    return codes, ["" if empty else str(cell) for cell, empty in pairs]


def _sentences(remark: Remark) -> Sentences:
    sentences = np.full(len(remark.applies), "", object)
    sentences[remark.applies] = [remark.text(i) for i in np.flatnonzero(remark.applies).tolist()]
    return sentences


def joined(first: Sentences, *others: Sentences) -> Sentences:
    """Row by row, with spaces between them."""
    texts = first.copy()
    for other in others:
        more = other.astype(bool)
        texts[more & texts.astype(bool)] += " "
        texts[more] += other[more]
    return texts
