"""A user's lexicon in word ids, and how it changes scores.

The model scores first. A line changes an item only if the English verb, position or noun that
weighs most in that score is not the user's. So a line that confirms the model changes nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np

from verbfit.arrays import MISSING, Ints
from verbfit.spaces.base import Neighbours, Space
from verbfit.spaces.senses import Use
from verbfit.transfer.base import Nouns, Plan, Queries, Scores, Transfer, best_in_group

# The similarity of a translation that the user has given.
GIVEN = 1.0
Choice = TypeVar("Choice")


class Condition(NamedTuple):
    """What a lexicon line applies to: a verb, perhaps only with one noun or relation, or reflexive.

    MISSING stands for any noun, and "" for any relation.
    """

    verb: int
    noun: int = MISSING
    relation: str = ""
    reflexive: bool = False


class _Verdicts(dict[int, dict[str, bool]]):
    """For each item, the lexicon lines that apply to it, and whether each changed its score."""

    def add(self, item: int, lines: Mapping[Any, str], changed: bool) -> None:
        for line in lines.values():
            own = self.setdefault(item, {})
            own[line] = changed or own.get(line, False)

    def lines(self, changed: bool) -> dict[int, list[str]]:
        found = (
            (item, [line for line in own if own[line] == changed]) for item, own in self.items()
        )
        return {item: lines for item, lines in found if lines}


@dataclass(frozen=True, eq=False)
class Corrections:
    """A user's lexicon in word ids.

    Each inner mapping leads from an English word id or relation to the text of the line that gave
    it, such as "Ampel → signal".
    """

    name: str
    # The translations of nouns and adjectives, by word id.
    words: Mapping[int, Mapping[int, str]]
    # The translations of single senses, as typed by "das Tau", by their row of `NounSenses`.
    senses: Mapping[int, Mapping[int, str]]
    verbs: Mapping[Condition, Mapping[int, str]]
    positions: Mapping[Condition, Mapping[str, str]]

    def score(self, plan: Plan, query: Ints, nouns: Nouns, transfer: Transfer) -> Scores:
        """`transfer.score` with this lexicon applied. `transfer` must not have a lexicon itself."""
        scores, verdicts = transfer.score(plan, query, nouns), _Verdicts()
        scores = self._with_verbs(transfer, scores, nouns, verdicts)
        if (translated := self._nouns(transfer, scores, nouns, verdicts)) is not nouns:
            scores = transfer.score(scores.plan, scores.query, translated)
            # The new noun may favour another English verb, so the verbs are checked again.
            scores = self._with_verbs(transfer, scores, translated, verdicts)
        return replace(scores, corrected=verdicts.lines(True), confirmed=verdicts.lines(False))

    def translations(self, word: int, use: Use, senses: Sequence[int]) -> list[int]:
        """The user's English words for a word on its own, or for the `senses` it was typed in."""
        if senses:
            return [english for sense in senses for english in self.senses.get(sense, ())]
        verbs = _find(self.verbs, word, MISSING, use.relations, use.reflexive)
        return list(self.words.get(word) or verbs)

    @cached_property
    def _listed_verbs(self) -> Ints:
        return np.unique([case.verb for case in (*self.verbs, *self.positions)])

    @cached_property
    def _listed_words(self) -> Ints:
        return np.array(list(self.words), np.intp)

    def _with_verbs(
        self, transfer: Transfer, scores: Scores, nouns: Nouns, verdicts: _Verdicts
    ) -> Scores:
        """The scores, redone where the heaviest English verb or position is not the user's.

        Such items move to new queries, so that other nouns in the same slot are not affected.
        """
        queries, slots = scores.plan.queries, transfer.preferences.slots
        wanted: dict[tuple[int, tuple[int, ...], str], list[int]] = {}
        listed = np.isin(queries.verbs, self._listed_verbs) & bool(queries.typed)
        for item in np.flatnonzero(listed[scores.query]).tolist():
            query, slot = int(scores.query[item]), scores.english[0][item]
            if (use := queries.typed[query]) is None:
                continue
            verb, noun = int(queries.verbs[query]), int(nouns.source[item])
            verbs = _find(self.verbs, verb, noun, use.relations, use.reflexive)
            position = _find(self.positions, verb, noun, [queries.relations[query]], use.reflexive)
            found = slot != MISSING
            right_verb = found and slots.verbs[slot] in verbs
            right_verb = right_verb and set(verbs) <= set(queries.translations.ids[query].tolist())
            right_position = found and slots.relation(slot) in position
            changed = bool((verbs and not right_verb) or (position and not right_position))
            verdicts.add(item, verbs, changed)
            verdicts.add(item, position, changed)
            if changed:
                wanted.setdefault((query, tuple(verbs), next(iter(position), "")), []).append(item)
        if not wanted:
            return scores
        query_of = scores.query.copy()
        for number, items in enumerate(wanted.values(), len(queries.verbs)):
            query_of[items] = number
        in_use, query_of = np.unique(query_of, return_inverse=True)
        rows = [(query, (), "") for query in range(len(queries.verbs))] + list(wanted)
        corrected = _edited(queries, [rows[number] for number in in_use.tolist()])
        return transfer.score(transfer.plan(corrected, scores.plan.mapping), query_of, nouns)

    def _nouns(
        self, transfer: Transfer, scores: Scores, nouns: Nouns, verdicts: _Verdicts
    ) -> Nouns:
        """The nouns with the user's translations. Of a noun's several translations, each
        item takes the one that scores best.
        """
        trials: list[tuple[int, int]] = []
        # A line on the whole noun does not apply if the user has asked for one of its senses.
        listed = np.isin(nouns.source, self._listed_words) & (nouns.sense < 0)
        listed = (listed | np.isin(scores.nouns.sense, list(self.senses))) & ~nouns.given
        own = heaviest_translations(scores.nouns)

        def lines_of(item: int) -> Mapping[int, str]:
            return self.senses.get(scores.nouns.sense[item]) or self.words[nouns.source[item]]

        for item in np.flatnonzero(listed).tolist():
            noun = int(nouns.source[item])
            given = list(lines_of(item))
            if own[item] in given:
                weighed = scores.nouns.english[item, scores.nouns.weights[item] > 0].tolist()
                weighed += _senses_by_name(transfer.space, noun)
                given = [MISSING, *(word for word in given if word not in weighed)]
            trials += [(item, word) for word in given]
        if not trials:
            return nouns
        items, english = np.array(trials).T
        tried = nouns.select(items)
        if len(rows := np.flatnonzero(english != MISSING)):
            tried = tried.replaced(
                rows, translated_as(transfer.space, tried.select(rows), english[rows])
            )
        best = np.arange(len(items))
        if len(set(items.tolist())) < len(items):
            fits = transfer.score(scores.plan, scores.query[items], tried).plausibility
            best = best[best_in_group(items, np.nan_to_num(fits, nan=-np.inf), items >= 0)]
        for item, word in zip(items[best].tolist(), english[best].tolist(), strict=True):
            chosen = int(own[item]) if word == MISSING else word
            verdicts.add(item, {chosen: lines_of(item)[chosen]}, word != MISSING)
        if (english[best] == MISSING).all():
            return nouns
        return nouns.replaced(items[best], tried.select(best))


def given_first(given: Sequence[int], own: Neighbours, k: int) -> Neighbours:
    """One word's k translations: those that the user has `given`, and then the model's `own`."""
    ranked = dict.fromkeys(given, GIVEN)
    for word, similarity in zip(own.ids[0].tolist(), own.similarities[0].tolist(), strict=True):
        ranked.setdefault(word, similarity)
    return Neighbours(np.array([[*ranked][:k]]), np.array([[*ranked.values()][:k]]))


def heaviest_translations(nouns: Nouns) -> Ints:
    """Each noun's English word with the greatest weight, or MISSING."""
    best = nouns.english[np.arange(len(nouns.source)), nouns.weights.argmax(axis=1)]
    return np.where(nouns.weights.any(axis=1), best, MISSING)


def translated_as(space: Space, nouns: Nouns, english: Ints) -> Nouns:
    """Noun i with the one translation `english[i]`. In its own language it stays what it was.

    A word that names one of the noun's senses, as rope does for Tau, chooses that sense.
    """
    pairs = zip(nouns.source.tolist(), english.tolist(), strict=True)
    senses = [_senses_by_name(space, noun).get(word, MISSING) for noun, word in pairs]
    weights = np.ones((len(english), 1), np.float32)
    given = np.ones(len(english), bool)
    return nouns._replace(
        english=english[:, None], weights=weights, sense=np.array(senses), given=given
    )


def _senses_by_name(space: Space, noun: int) -> dict[int, int]:
    """The rows of the noun's senses, by their first translations."""
    if (senses := space.noun_senses()) is None:
        return {}
    rows = senses.of(np.array([noun]))[0][::-1]
    return dict(zip(senses.translations.ids[rows, 0].tolist(), rows.tolist(), strict=True))


def _find(
    lines: Mapping[Condition, Mapping[Choice, str]],
    verb: int,
    noun: int,
    relations: Sequence[str],
    reflexive: bool,
) -> Mapping[Choice, str]:
    """The most specific entry of `lines` that applies to this verb, or an empty one.

    Naming the noun counts most, then being reflexive, then naming a relation.
    """
    for own in (noun, MISSING):
        for marked in {reflexive: None, False: None}:
            for relation in (*relations, ""):
                if found := lines.get(Condition(verb, own, relation, marked)):
                    return found
    return {}


def _edited(queries: Queries, rows: Sequence[tuple[int, tuple[int, ...], str]]) -> Queries:
    """New queries, one for each (old query's number, English verbs, English position) in `rows`.

    Empty verbs or an empty position keep those of the old query.
    """
    chosen = queries.select(np.array([query for query, _, _ in rows]))
    ranks = chosen.translations.ids.shape[1]
    english = Neighbours.empty(len(rows), max(ranks, *(len(verbs) for _, verbs, _ in rows)))
    for row, (_, verbs, _) in enumerate(rows):
        given = Neighbours(np.array([verbs]), np.full((1, len(verbs)), GIVEN))
        english.put(row, given if verbs else chosen.translations.row(row))
    uses = chosen.uses
    if uses is not None:
        uses = np.where([bool(verbs) for _, verbs, _ in rows], MISSING, uses)
    before = chosen.forced or [""] * len(rows)
    forced = [position or own for (_, _, position), own in zip(rows, before, strict=True)]
    typed = [None if any(row[1:]) else use for row, use in zip(rows, chosen.typed, strict=True)]
    return replace(chosen, translations=english, uses=uses, forced=forced, typed=typed)
