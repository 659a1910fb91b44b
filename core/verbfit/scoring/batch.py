"""Whole tables: each distinct word is read once, and each distinct slot is planned once."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import MISSING, Floats, Ints, Sparse
from verbfit.errors import InputError, QueryError
from verbfit.scoring import notes
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.scorer import Scorer
from verbfit.transfer.base import Plan

if TYPE_CHECKING:
    import pandas as pd

SCORED = "ok"
_TRIPLE = ("verb", "relation", "noun")


@dataclass(frozen=True)
class Items:
    """A table's rows as ids. Slot j is position `relations[j]` of `verbs[j]`."""

    verbs: Ints
    relations: list[str]
    # For each row: its slot and its noun, both MISSING if the row could not be read; its status.
    slots: Ints
    nouns: Ints
    statuses: NDArray[np.object_]


def read_table(reader: InputReader, frame: "pd.DataFrame") -> Items:
    import pandas as pd

    from verbfit.tables import name_columns

    named = name_columns(frame)
    if missing := [column for column in _TRIPLE if column not in named]:
        raise InputError(f'The table has no column "{missing[0]}". It needs verb, relation, noun.')
    verbs, verb_notes = _read_column(reader, named["verb"], "verb")
    nouns, noun_notes = _read_column(reader, named["noun"], "noun")
    relation_codes, typed = pd.factorize(named["relation"], use_na_sentinel=False)
    pair_codes, pairs = pd.factorize(verbs * len(typed) + relation_codes)
    numbers: dict[tuple[int, str], int] = {}
    pair_slots, problems = np.full(len(pairs), MISSING), np.full(len(pairs), "", object)
    relations = ["" if pd.isna(relation) else str(relation) for relation in typed]
    for i, (verb, code) in enumerate(divmod(pair, len(typed)) for pair in pairs.tolist()):
        try:
            if verb != MISSING:
                slot = verb, reader.relation(verb, relations[code])
                pair_slots[i] = numbers.setdefault(slot, len(numbers))
        except QueryError as error:
            problems[i] = str(error)
    slots = pair_slots[pair_codes]
    statuses = np.full(len(frame), SCORED, object)
    for remarks in (verb_notes, noun_notes):
        statuses[remarks != ""] += "; " + remarks[remarks != ""]
    for failed, reasons in (
        (nouns == MISSING, noun_notes),
        (slots == MISSING, problems[pair_codes]),
        (verbs == MISSING, verb_notes),
    ):
        statuses[failed] = reasons[failed]
    readable = (slots != MISSING) & (nouns != MISSING)
    return Items(
        verbs=np.array([verb for verb, _ in numbers], np.int64),
        relations=[relation for _, relation in numbers],
        slots=np.where(readable, slots, MISSING),
        nouns=np.where(readable, nouns, MISSING),
        statuses=statuses,
    )


def score_items(
    scorer: Scorer, items: Items, k: int, mapping: bool = True, heads: "Sparse | None" = None
) -> Floats:
    """Each row's plausibility, or NaN. `heads` replaces the seen head words of the items' slots."""
    return _score(scorer, items, k, mapping, heads)[0]


def score_table(
    scorer: Scorer, reader: InputReader, frame: "pd.DataFrame", k: int, mapping: bool
) -> "pd.DataFrame":
    items = read_table(reader, frame)
    scores, plan = _score(scorer, items, k, mapping, None)
    statuses = items.statuses.copy()
    failed = np.flatnonzero(np.isnan(scores) & (items.slots != MISSING))
    nouns = scorer.transfer.translate_nouns(items.nouns[failed])
    for i, row in enumerate(failed.tolist()):
        noun = nouns.select(slice(i, i + 1))
        statuses[row] = notes.why_unscored(scorer, plan, items.slots[row], noun)
    return frame.assign(plausibility=scores.astype(float), status=statuses)


def translate_table(reader: InputReader, words: Iterable[str], pos: str, k: int) -> "pd.DataFrame":
    import pandas as pd

    typed = pd.Series(list(words), dtype=object)
    ids, remarks = _read_column(reader, typed, pos)
    known = np.flatnonzero(ids != MISSING)
    english, similarities = np.full((len(ids), k), MISSING), np.full((len(ids), k), np.nan)
    found = reader.space.neighbours(ids[known], k)
    width = found.ids.shape[1]
    english[known, :width], similarities[known, :width] = found.ids, found.similarities
    statuses = np.where(remarks == "", SCORED, f"{SCORED}; " + remarks)
    statuses[english[:, 0] == MISSING] = "The word has no English neighbour."
    statuses[ids == MISSING] = remarks[ids == MISSING]
    rows, ranks = np.nonzero((english != MISSING) | (np.arange(k) == 0))
    chosen, lemmas = english[rows, ranks], np.array([*reader.space.target.lemmas, None], object)
    texts = {
        "word": typed.to_numpy()[rows],
        "translation": lemmas[chosen],
        "status": statuses[rows],
    }
    table = pd.DataFrame(texts, dtype=object)
    table.insert(1, "rank", ranks + 1)
    table.insert(3, "similarity", np.where(chosen == MISSING, np.nan, similarities[rows, ranks]))
    return table


def _score(
    scorer: Scorer, items: Items, k: int, mapping: bool, heads: "Sparse | None"
) -> tuple[Floats, Plan]:
    plan = scorer.transfer.plan(scorer.queries(items.verbs, items.relations, k, heads), mapping)
    rows = np.flatnonzero(items.slots != MISSING)
    scores = np.full(len(items.slots), np.nan, np.float32)
    nouns = scorer.transfer.translate_nouns(items.nouns[rows])
    scores[rows] = scorer.transfer.scores(plan, items.slots[rows], nouns)
    return scores, plan


def _read_column(
    reader: InputReader, column: "pd.Series[Any]", pos: str
) -> tuple[Ints, NDArray[Any]]:
    """Each row's word id; and why there is none, or which fallback gave it."""
    import pandas as pd

    codes, distinct = pd.factorize(column, use_na_sentinel=False)
    ids, remarks = np.full(len(distinct), MISSING), np.full(len(distinct), "", object)
    for i, (typed, empty) in enumerate(zip(distinct.tolist(), pd.isna(distinct), strict=True)):
        try:
            reading = reader.word("" if empty else str(typed), pos, suggest=False)
        except QueryError as error:
            remarks[i] = str(error)
        else:
            ids[i], remarks[i] = reading.word.id, reading.description if reading.fallback else ""
    return ids[codes], remarks[codes]
