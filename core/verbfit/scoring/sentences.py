"""Scoring the clauses of a typed sentence as events."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from verbfit.errors import QueryError
from verbfit.reading.refusals import all_of
from verbfit.scoring.events import MAX_ARGUMENTS, explain_event
from verbfit.scoring.explain import Explainer
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.results import Event
from verbfit.sentences.clause import Argument, Clause


@dataclass(frozen=True, kw_only=True)
class SentenceEvent(Event):
    # Its voice and where its words stand. It also has the arguments that could not be scored.
    clause: Clause


class Scorable(NamedTuple):
    """A clause as `score_event` takes it, and what a reader should know of the difference."""

    verb: str
    nouns: dict[str, str]
    notes: tuple[str, ...]


def explain_sentence(
    explainer: Explainer, sentence: str, k: int | None, mapping: bool
) -> list[SentenceEvent]:
    # Grammars, word lists and spaCy are slow to load, and only sentences need them.
    from verbfit.sentences.reader import find_clauses

    events: list[SentenceEvent] = []
    errors: dict[str, QueryError] = {}
    for clause in find_clauses(sentence, explainer.reader.space.source.language):
        for alternative in _alternatives(clause):
            try:
                events.append(_explain_clause(explainer, alternative, k, mapping))
            except QueryError as error:
                errors[sentence[clause.start : clause.end]] = error
    if not events:
        raise all_of(list(errors.values()))
    left_out = [f'A clause of "{verb}" has no score. {error}' for verb, error in errors.items()]
    return [dataclasses.replace(events[0], notes=(*left_out, *events[0].notes)), *events[1:]]


def scorable(reader: InputReader, clause: Clause) -> Scorable:
    """The first noun of each position, if the model can read it. Raises if it can read none."""
    verb = reader.word(clause.infinitive, "verb")
    firsts = _firsts(clause)
    nouns: dict[str, str] = {}
    errors: dict[str, QueryError] = {}
    for relation, argument in [*firsts.items()][:MAX_ARGUMENTS]:
        try:
            if argument.kind == "name":
                raise QueryError(f'"{argument.lemma}" is a name, and only common nouns are scored.')
            reader.word(argument.lemma, "noun")
            if reader.relation(verb, relation) in nouns:
                raise QueryError(f'"{argument.lemma}" would fill a position a second time.')
            nouns[relation] = argument.lemma
        except QueryError as error:
            errors[relation] = error
    if not nouns:
        raise all_of(list(errors.values()))
    notes = [f"The score leaves out {relation}. {error}" for relation, error in errors.items()]
    if further := [a.lemma for a in clause.arguments if a is not firsts[a.relation]]:
        notes.append(f"Only the first noun of a position is scored, not {', '.join(further)}.")
    if clause.negated:
        notes.append("The clause is negated. The score is that of the event that it denies.")
    return Scorable(clause.infinitive, nouns, tuple(notes))


def _explain_clause(
    explainer: Explainer, clause: Clause, k: int | None, mapping: bool
) -> SentenceEvent:
    verb, nouns, notes = scorable(explainer.reader, clause)
    event = explain_event(explainer, verb, nouns, k, mapping)
    thin = event.thin_evidence or len(nouns) < len(clause.arguments)
    event = dataclasses.replace(event, notes=(*notes, *event.notes), thin_evidence=thin)
    return SentenceEvent(**vars(event), clause=clause)


def _firsts(clause: Clause) -> dict[str, Argument]:
    firsts: dict[str, Argument] = {}
    for argument in clause.arguments:
        firsts.setdefault(argument.relation, argument)
    return firsts


def _alternatives(clause: Clause) -> Iterator[Clause]:
    """The clause with the first noun of each position, and again for each further noun."""
    firsts = _firsts(clause)
    others = [{a.relation: a} for a in clause.arguments if a is not firsts[a.relation]]
    for other in ({}, *others):
        yield dataclasses.replace(clause, arguments=tuple((firsts | other).values()))
