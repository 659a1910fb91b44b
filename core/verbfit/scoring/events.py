"""Scoring a verb with several arguments, each given the others, while keeping every step."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from scipy import sparse

from verbfit.arrays import Sparse
from verbfit.errors import QueryError
from verbfit.reading.refusals import all_of
from verbfit.scoring.explain import Explainer
from verbfit.scoring.results import CoArgument, Edits, Event, Result
from verbfit.scoring.scale import rating_word
from verbfit.scoring.scorer import Scorer
from verbfit.transfer.events import EventScores

MAX_ARGUMENTS = 12
LINKS = 4


def explain_event(
    explainer: Explainer, verb: str, arguments: Mapping[str, str], k: int | None, mapping: bool
) -> Event:
    alone = _score_alone(explainer, verb, arguments, k, mapping)
    return join_arguments(explainer.scorer, dict(zip(arguments, alone, strict=True)))


def join_arguments(scorer: Scorer, alone: Mapping[str, Result]) -> Event:
    """The event of arguments that were each scored in their slot alone."""
    results = list(alone.values())
    translations = _translations(scorer, results)
    fits = np.array([result.plausibility for result in results])
    scores = scorer.transfer.join(np.zeros(len(results), np.intp), fits, translations, 1)
    given = {}
    for i, (name, result) in enumerate(alone.items()):
        plausibility = float(scores.arguments[i])
        given[name] = dataclasses.replace(
            result,
            **_rated(scorer, plausibility),
            other_evidence=result.other_evidence + plausibility - result.plausibility,
            co_arguments=tuple(_co_arguments(scorer, results, translations, scores, i)),
        )
    return Event(
        verb=results[0].verb,
        arguments=given,
        **_rated(scorer, float(scores.plausibility[0])),
        thin_evidence=any(result.thin_evidence for result in results),
        notes=tuple(dict.fromkeys(note for result in results for note in result.notes)),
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
        relations = [explainer.reader.relation(reading, relation) for relation in arguments]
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


def _rated(scorer: Scorer, plausibility: float) -> dict[str, Any]:
    rating = float(scorer.rate(plausibility)) if scorer.scale else None
    word = None if rating is None else rating_word(rating)
    return {"plausibility": plausibility, "expected_rating": rating, "rating_word": word}


def _translations(scorer: Scorer, results: Sequence[Result]) -> Sparse:
    english = scorer.space.target
    parts = [
        (i, p) for i, r in enumerate(results) for p in r.parts if p.language == english.language
    ]
    cells = [i for i, _ in parts], [english.find(part.noun, "noun") for _, part in parts]
    weights = np.array([part.weight for _, part in parts])
    return sparse.csr_array((weights, tuple(np.array(cells, int))), (len(results), len(english)))


def _co_arguments(
    scorer: Scorer, results: Sequence[Result], translations: Sparse, scores: EventScores, own: int
) -> Iterator[CoArgument]:
    related = scorer.transfer.co_arguments
    for row in np.flatnonzero(scores.argument == own).tolist():
        other, pair = results[scores.other[row]], translations[[own, scores.other[row]]]
        yield CoArgument(
            relation=other.relation,
            noun=other.noun.word.lemma,
            relatedness=float(scores.relatedness[row]),
            adds=float(scores.adds[row]),
            links=tuple(related.links(pair, LINKS)) if related else (),
        )
