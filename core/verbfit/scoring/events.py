"""Scoring a verb with several arguments, each given the others, while keeping every step."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from verbfit.errors import QueryError
from verbfit.reading.refusals import all_of
from verbfit.scoring.explain import Explainer
from verbfit.scoring.results import CoArgument, Edits, Event, Result, Testimony
from verbfit.scoring.scale import rating_word
from verbfit.scoring.scorer import Scorer
from verbfit.scoring.typed_senses import in_typed_senses, use_of
from verbfit.transfer.base import ScoreTerms
from verbfit.transfer.events import EventScores
from verbfit.transfer.relatedness import Links

MAX_ARGUMENTS = 12
LINKS = 4
WHO_DOES_WHAT = "who does what to whom"


def explain_event(
    explainer: Explainer, verb: str, arguments: Mapping[str, str], k: int | None, mapping: bool
) -> Event:
    alone = _score_alone(explainer, verb, arguments, k, mapping)
    scorer, read = explainer.scorer, alone[0].verb
    relations, rows = [result.relation for result in alone], np.arange(len(alone))
    uses = [use_of(read, *relations)] * len(alone)
    queries = scorer.queries(0 * rows + read.word.id, relations, alone[0].k, uses=uses)
    nouns = scorer.transfer.translate_nouns(np.array([result.noun.word.id for result in alone]))
    plan, senses = scorer.transfer.plan(queries, mapping), [r.noun.senses for r in alone]
    nouns = in_typed_senses(scorer.transfer, plan, rows, nouns, dict(enumerate(senses)))
    fits = scorer.transfer.score(plan, rows, nouns)
    scores = scorer.transfer.score_events(fits, 0 * rows, 1)
    given, links = {}, _links(scorer, fits.terms[0], len(alone))
    for i, (name, result) in enumerate(zip(arguments, alone, strict=True)):
        plausibility, lost = (
            float(scores.arguments[i]),
            float(scores.adds[scores.argument == i].sum()),
        )
        given[name] = replace(
            result,
            **_rated(scorer, plausibility, result.unsure_because),
            other_evidence=result.other_evidence + lost,
            witnesses=result.witnesses + (Testimony(WHO_DOES_WHAT, lost),) * bool(lost),
            co_arguments=tuple(_co_arguments(alone, links, scores, i)),
        )
    [doubt] = scorer.event_doubts(scores, np.array([r.unsure_because for r in alone], object))
    return Event(
        verb=read,
        arguments=given,
        **_rated(scorer, float(scores.plausibility[0]), doubt),
        typicality=scorer.rating(scores.typicality[0]),
        thin_evidence=any(result.thin_evidence for result in alone),
        notes=tuple(dict.fromkeys(note for result in alone for note in result.notes)),
    )


def _score_alone(
    explainer: Explainer, verb: str, arguments: Mapping[str, str], k: int | None, mapping: bool
) -> list[Result]:
    if not isinstance(arguments, Mapping) or not 1 <= len(arguments) <= MAX_ARGUMENTS:
        raise QueryError(
            f"An event needs from 1 to {MAX_ARGUMENTS} arguments, each under its relation: "
            '{"subj": "Mechaniker", "obj": "Bremse"}.'
        )
    relations = []
    # Whatever cannot be read is reported below, together with the nouns.
    with suppress(QueryError):
        reading = explainer.reader.word(verb, "verb", suggest=False)
        for relation, noun in arguments.items():
            read = explainer.reader.word(noun, "noun", suggest=False)
            relations.append(explainer.reader.relation(reading, relation, read))
    results: dict[str, Result] = {}
    errors: dict[str, QueryError] = {}
    for relation, noun in arguments.items():
        try:
            result = explainer.explain(verb, relation, noun, k, mapping, Edits(), relations)
        except QueryError as error:
            errors[str(error)] = error
            continue
        if (other := results.setdefault(result.relation, result)) is not result:
            raise QueryError(
                f'"{other.noun.typed}" and "{noun}" are both {result.relation} of '
                f"{result.verb.word.lemma}. Give each position one noun."
            )
    if errors:
        raise all_of(list(errors.values()))
    return list(results.values())


def _rated(scorer: Scorer, plausibility: float, doubt: str) -> dict[str, Any]:
    rating = scorer.rating(plausibility)
    word = None if rating is None else rating_word(rating, doubt)
    return {
        "plausibility": plausibility,
        "expected_rating": rating,
        "rating_word": word,
        "unsure_because": doubt,
    }


def _links(scorer: Scorer, english: ScoreTerms, arguments: int) -> Links:
    if (related := scorer.transfer.relatedness) is None or arguments < 2:
        return {}
    return related.links(english.translations(arguments, len(scorer.space.target)), LINKS)


def _co_arguments(
    results: Sequence[Result], links: Links, scores: EventScores, own: int
) -> Iterator[CoArgument]:
    for row in np.flatnonzero(scores.argument == own).tolist():
        other = results[scores.other[row]]
        yield CoArgument(
            relation=other.relation,
            noun=other.noun.word.lemma,
            relatedness=float(scores.relatedness[row]),
            wrong_way_round=bool(scores.in_order[row] < 0.5),
            adds=float(scores.adds[row]),
            links=links[own, int(scores.other[row])],
        )
