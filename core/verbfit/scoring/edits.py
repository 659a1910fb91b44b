"""Scoring a triple again with the user's own choice of translation, sense or position.

Choosing what the model already weighs most, such as "photo" for Spanish foto, changes nothing.
"""

from dataclasses import dataclass, replace

import numpy as np

from verbfit.arrays import MISSING
from verbfit.errors import QueryError
from verbfit.reading.relations import parse_relation
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.results import Edits
from verbfit.scoring.sense_lists import find_sense
from verbfit.spaces.base import Neighbours
from verbfit.transfer.base import Nouns, Plan, Queries, Scores, Transfer
from verbfit.transfer.corrections import heaviest_translations, translated_as


@dataclass(frozen=True)
class ScoredTriple:
    """One noun in one slot: the plan and the noun that were scored, and the resulting scores."""

    plan: Plan
    nouns: Nouns
    scores: Scores

    @classmethod
    def score(cls, transfer: Transfer, plan: Plan, nouns: Nouns) -> "ScoredTriple":
        return cls(plan, nouns, transfer.score(plan, np.zeros(1, np.intp), nouns))


def edited(
    transfer: Transfer, reader: InputReader, item: ScoredTriple, edits: Edits
) -> ScoredTriple:
    def english(typed: str, pos: str) -> int:
        return reader.translation(typed, pos).word.id

    def in_slot(queries: Queries) -> ScoredTriple:
        # Clearing `typed` keeps the user's lexicon from correcting the verbs a second time.
        plan = transfer.plan(replace(queries, typed=()), item.plan.mapping, exhaustive=True)
        new = ScoredTriple.score(transfer, plan, item.nouns)
        lines = [*item.scores.corrected.get(0, ()), *new.scores.corrected.get(0, ())]
        corrected = {0: list(dict.fromkeys(lines))} if lines else {}
        return replace(new, scores=replace(new.scores, corrected=corrected))

    slots, space = transfer.preferences.slots, transfer.space
    if edits.sense and edits.noun:
        raise QueryError("Both a sense and an English noun were given. Give one of them.")
    if edits.sense:
        sense = find_sense(space, int(item.nouns.source[0]), edits.sense)
        item = ScoredTriple.score(transfer, item.plan, item.nouns._replace(sense=np.array([sense])))
    if (
        edits.noun
        and (noun := english(edits.noun, "noun")) != heaviest_translations(item.scores.nouns)[0]
    ):
        item = ScoredTriple.score(
            transfer, item.plan, translated_as(space, item.nouns, np.array([noun]))
        )
    dropped = {english(word, "verb") for word in edits.drop_verbs}
    added = [english(word, "verb") for word in edits.add_verbs]
    slot = item.scores.english[0][0]
    if not dropped and slot != MISSING and set(added) == {slots.verbs[slot]}:
        added = []
    if dropped or added:
        item = in_slot(_with_verbs(transfer, item.scores.plan.queries, dropped, added))
    if edits.position:
        position = parse_relation(edits.position, space.target.language, slots.relations)
        slot = item.scores.english[0][0]
        # Force the position unless the heaviest English slot has it already. With added verbs,
        # always force it, since they may have been mapped to another position.
        if added or slot == MISSING or slots.relation(slot) != position:
            item = in_slot(replace(item.scores.plan.queries, forced=[position]))
    return item


def with_similarities(
    transfer: Transfer, word: int, english: list[int], own: Neighbours
) -> Neighbours:
    """The `english` words as one row of translations of the source `word`.

    A word that is among its `own` translations keeps the similarity that it has there.
    """
    known = dict(zip(own.ids[0].tolist(), own.similarities[0].tolist(), strict=True))
    # A phrasal verb, or a rare word of a lexicon, has no vector to compare.
    limit = transfer.space.candidate_limit()
    new = [other for other in english if other not in known and other < limit]
    if new and word < transfer.space.size():
        similarities = transfer.space.similarities(np.array([word]), np.array(new))[0]
        known.update(zip(new, similarities.tolist(), strict=True))
    values = [known.get(other, 0.0) for other in english]
    return Neighbours(np.array([english]), np.array([values], np.float32))


def _with_verbs(
    transfer: Transfer, queries: Queries, dropped: set[int], added: list[int]
) -> Queries:
    kept = [
        word for word in queries.translations.ids[0].tolist() if word not in {MISSING, *dropped}
    ]
    if not kept + added:
        raise QueryError("Every English verb was dropped. Keep one, or add another.")
    verbs = list(dict.fromkeys(kept + added))
    english = with_similarities(transfer, int(queries.verbs[0]), verbs, queries.translations)
    return replace(queries, translations=english, added=tuple(added))
