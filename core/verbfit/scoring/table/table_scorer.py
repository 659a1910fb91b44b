"""The columns that scoring adds to each form of table."""

import re
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from verbfit.arrays import Bools, Floats, Ints
from verbfit.scoring import batch
from verbfit.scoring.batch import Column, Items, Remarks, Sentences, joined
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.scale import rating_words
from verbfit.scoring.scorer import Scorer
from verbfit.scoring.table.role_columns import TableEvents, of_roles
from verbfit.scoring.table.sentence_rows import SentenceRows
from verbfit.scoring.table.word_columns import (
    Columns,
    noun_columns,
    prefixed,
    seen_columns,
    verb_columns,
)
from verbfit.tables.shapes import BAD, GOOD, SENTENCE, TARGET, Form, Shape

GOOD_PREFERRED = "good_preferred"
_SIDES = (GOOD, BAD)
_ALIKE = "Both members have the same verb and nouns in the same positions, so neither can win."
# One item's score differs by up to this much from one batch to another.
_ROUNDING = 1e-5
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) ")


@dataclass(frozen=True)
class _Scored:
    plausibility: Floats
    remarks: Remarks
    # Output columns: those on the verb (lemma, frequency, ...), and those on its arguments.
    verb: Columns
    details: Columns
    # Why each answer is "unsure", or "". `typicality` is a raw score, and only events have it.
    doubts: Sentences
    typicality: Floats | None = None
    # Only for events: each argument's plausibility given the others, and for each scored event the
    # index of its weakest argument.
    arguments: Floats = field(default_factory=lambda: np.empty(0))
    weakest: Ints = field(default_factory=lambda: np.empty(0, np.intp))

    def take(self, rows: Ints) -> "_Scored":
        verb, details = ({n: v[rows] for n, v in c.items()} for c in (self.verb, self.details))
        remarks = Remarks(*(texts[rows] for texts in vars(self.remarks).values()))
        typicality = None if self.typicality is None else self.typicality[rows]
        return _Scored(
            self.plausibility[rows], remarks, verb, details, self.doubts[rows], typicality
        )


@dataclass(frozen=True)
class TableScorer:
    scorer: Scorer
    reader: InputReader
    k: int
    mapping: bool

    def columns(self, frame: pd.DataFrame, shape: Shape) -> Columns:
        typed = {name: frame[label] for name, label in shape.columns.items()}
        if shape.form is Form.TRIPLES:
            return self._items(self._triples(typed, typed["noun"], "noun"))
        if shape.form is Form.ROLES:
            return self._items(self._events(of_roles(self.reader, typed)))
        if shape.form is Form.SENTENCES:
            return self._items(self._sentences(typed[SENTENCE], typed.get(TARGET)))
        if shape.form is Form.SENTENCE_PAIRS:
            good, bad = (self._sentences(typed[side], typed.get(TARGET), True) for side in _SIDES)
            verbs = prefixed("good_verb", good.verb) | prefixed("bad_verb", bad.verb)
            return self._pairs(good, bad, verbs)
        good, bad = (
            self._events(of_roles(self.reader, typed, typed[side]))
            if typed.keys() - {"verb", "relation", *_SIDES}
            else self._triples(typed, typed[side], "")
            for side in _SIDES
        )
        return self._pairs(good, bad, prefixed("verb", good.verb))

    def _items(self, scored: _Scored) -> Columns:
        return {
            **self._scores(scored),
            "status": scored.remarks.statuses(),
            **prefixed("verb", scored.verb),
            **scored.details,
            "notes": scored.remarks.notes,
        }

    def _pairs(self, good: _Scored, bad: _Scored, shared: Columns) -> Columns:
        count = len(good.plausibility)
        both = zip(vars(good.remarks).values(), vars(bad.remarks).values(), strict=True)
        owners = np.tile(np.arange(count), 2)
        remarks = Remarks(*(_by_row(np.concatenate(texts), owners, count) for texts in both))
        said = np.where(_are_alike(good, bad), _ALIKE, "").astype(object)
        departures, notes = joined(remarks.departures, said), joined(remarks.notes, said)
        remarks = replace(remarks, departures=departures, notes=notes)
        preferred = (good.plausibility > bad.plausibility + _ROUNDING).astype(object)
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
        columns = {"expected_rating": rating, "rating_word": rating_words(rating, scored.doubts)}
        if scored.typicality is not None:
            columns["typicality"] = self.scorer.rate(scored.typicality)
        return columns | {"plausibility": scored.plausibility, "unsure_because": scored.doubts}

    def _triples(self, typed: dict[str, Column], nouns: Column, prefix: str) -> _Scored:
        items = batch.read_triples(self.reader, typed["verb"], typed["relation"], nouns)
        rows = batch.score_rows(self.scorer, items, self.k, self.mapping)
        noun = noun_columns(self.scorer, rows)
        details = (prefixed(prefix, noun) if prefix else noun) | seen_columns(self.scorer, rows)
        verb = verb_columns(self.scorer, rows)
        return _Scored(rows.plausibility, rows.remarks, verb, details, rows.doubts)

    def _sentences(self, texts: Column, targets: "Column | None", paired: bool = False) -> _Scored:
        rows, rate = SentenceRows(self.reader, texts, targets, paired), self.scorer.rate
        events = self._events(rows.arguments)
        critical = rows.columns(
            rate(events.plausibility), rate(events.arguments), events.arguments, events.weakest
        )
        events = replace(events, details=critical | events.details)
        return events.take(rows.choose(events.plausibility))

    def _events(self, events: TableEvents) -> _Scored:
        """Each argument is scored as a triple, and then given the others of its row."""
        typed, count = events.typed, len(events.remarks.problems)
        owners = typed["row"].to_numpy(np.intp)
        triples = typed["verb"], typed["relation"], typed["noun"]
        items = batch.read_triples(self.reader, *triples, events=owners, deep=events.deep)
        rows = batch.score_rows(self.scorer, items, self.k, self.mapping)
        together = self.scorer.transfer.score_events(rows.scores, owners[rows.read], count)
        said = replace(
            rows.remarks, problems=joined(rows.remarks.problems, _clashes(items, owners))
        )
        own = (_by_row(texts, owners, count) for texts in vars(said).values())
        remarks = Remarks(*map(joined, vars(events.remarks).values(), own))
        plausibility = np.where(remarks.problems == "", together.plausibility, np.nan)
        given = np.full(len(owners), np.nan)
        given[rows.read] = together.arguments
        given[np.isnan(plausibility)[owners]] = np.nan
        figures = {"expected_rating": self.scorer.rate(given)}
        figures |= noun_columns(self.scorer, rows) | seen_columns(self.scorer, rows)
        positions = [items.relations[slot] if slot >= 0 else "" for slot in items.slots.tolist()]
        pairs = zip(positions, figures["lemma"], strict=True)
        listed = np.array([relation and f"{relation} {lemma}" for relation, lemma in pairs], object)
        details = {"arguments": _by_row(listed, owners, count, "; ")}
        for role in events.roles:
            chosen = np.flatnonzero(typed["role"] == role)
            details |= prefixed(role, _first_by_row(figures, chosen, owners, count))
        verb = _first_by_row(verb_columns(self.scorer, rows), np.arange(len(owners)), owners, count)
        scored = ~np.isnan(plausibility)
        doubts = np.where(scored, self.scorer.event_doubts(together, rows.doubts[rows.read]), "")
        typicality = np.where(scored, together.typicality, np.nan)
        weakest = rows.read[together.weakest[scored]]
        return _Scored(plausibility, remarks, verb, details, doubts, typicality, given, weakest)


def _are_alike(good: _Scored, bad: _Scored) -> Bools:
    nouns = "arguments" if "arguments" in good.details else "lemma"
    same = (good.verb["lemma"] == bad.verb["lemma"]) & (good.details[nouns] == bad.details[nouns])
    return np.asarray(same & (np.abs(good.plausibility - bad.plausibility) <= _ROUNDING))


def _clashes(items: Items, owners: Ints) -> Sentences:
    """For each argument, an error message if an earlier one in its row has the same position."""
    clashes = np.full(len(owners), "", object)
    repeated = pd.MultiIndex.from_arrays([owners, items.slots]).duplicated() & (items.slots >= 0)
    clashes[repeated] = [
        f"Two nouns fill {items.relations[slot]}. Give each position one noun."
        for slot in items.slots[repeated].tolist()
    ]
    return clashes


def _by_row(texts: Sentences, owners: Ints, count: int, between: str = " ") -> Sentences:
    """The texts of each row's arguments. What several say of their verb is said once."""
    said: dict[int, dict[str, None]] = {}
    for at in np.flatnonzero(texts != "").tolist():
        sentences = _BETWEEN_SENTENCES.split(texts[at])
        said.setdefault(int(owners[at]), {}).update(dict.fromkeys(sentences))
    merged = np.full(count, "", object)
    merged[list(said)] = [between.join(own) for own in said.values()]
    return merged


def _first_by_row(columns: Columns, chosen: Ints, owners: Ints, count: int) -> Columns:
    """For each row, the values of the first of its `chosen` arguments; blank if it has none."""
    rows, firsts = np.unique(owners[chosen], return_index=True)
    spread: Columns = {}
    for label, values in columns.items():
        spread[label] = np.full(count, "" if values.dtype == object else np.nan, values.dtype)
        spread[label][rows] = values[chosen[firsts]]
    return spread
