"""The columns that scoring adds to each form of table."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from verbfit.arrays import Floats
from verbfit.scoring import batch
from verbfit.scoring.batch import Column, Remarks, joined
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.scorer import Scorer
from verbfit.scoring.table.words import (
    Columns,
    noun_columns,
    prefixed,
    seen_columns,
    verb_columns,
)
from verbfit.tables import name_columns
from verbfit.tables.shapes import BAD, GOOD, Form, Shape

GOOD_PREFERRED = "good_preferred"


@dataclass(frozen=True)
class _Scored:
    plausibility: Floats
    remarks: Remarks
    # On the verb, and on its arguments.
    verb: Columns
    details: Columns


@dataclass(frozen=True)
class TableScorer:
    scorer: Scorer
    reader: InputReader
    k: int
    mapping: bool

    def columns(self, frame: pd.DataFrame, shape: Shape) -> Columns:
        typed = {name: frame[label] for name, label in shape.columns.items()}
        if shape.form is Form.NOUN_PAIRS:
            good, bad = (self._triples(typed, typed[side], "") for side in (GOOD, BAD))
            return self._pairs(good, bad, prefixed("verb", good.verb))
        named = name_columns(frame)
        return self._items(self._triples(typed, named["noun"], "noun"))

    def _items(self, scored: _Scored) -> Columns:
        return {
            **self._scores(scored),
            "status": scored.remarks.statuses(),
            **prefixed("verb", scored.verb),
            **scored.details,
            "notes": scored.remarks.notes,
        }

    def _pairs(self, good: _Scored, bad: _Scored, shared: Columns) -> Columns:
        remarks = Remarks(*map(joined, vars(good.remarks).values(), vars(bad.remarks).values()))
        preferred = (good.plausibility > bad.plausibility).astype(object)
        preferred[np.isnan(good.plausibility + bad.plausibility)] = None
        return {
            **prefixed(GOOD, self._scores(good)),
            **prefixed(BAD, self._scores(bad)),
            GOOD_PREFERRED: preferred,
            "status": remarks.statuses(),
            **shared,
            **prefixed(GOOD, good.details),
            **prefixed(BAD, bad.details),
            "notes": remarks.notes,
        }

    def _scores(self, scored: _Scored) -> Columns:
        rating = self.scorer.rate(scored.plausibility)
        return {"expected_rating": rating, "plausibility": scored.plausibility}

    def _triples(self, typed: dict[str, Column], nouns: Column, prefix: str) -> _Scored:
        items = batch.read_triples(self.reader, typed["verb"], typed["relation"], nouns)
        rows = batch.score_rows(self.scorer, items, self.k, self.mapping)
        noun = noun_columns(self.scorer, rows)
        details = (prefixed(prefix, noun) if prefix else noun) | seen_columns(self.scorer, rows)
        return _Scored(rows.plausibility, rows.remarks, verb_columns(self.scorer, rows), details)
