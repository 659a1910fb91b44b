"""What a reader should know about a score, or about its absence, in plain sentences."""

from collections.abc import Iterator, Sequence

import numpy as np

from verbfit.reading.reader import Reading
from verbfit.relations import OBJECT
from verbfit.scoring.scorer import Scorer
from verbfit.transfer.base import Nouns, Plan, Term

_MOSTLY_REFLEXIVE = 0.3


def about(
    scorer: Scorer,
    verb: Reading,
    noun: Reading,
    asked: str,
    plan: Plan,
    mapping: bool,
    terms: Sequence[Term],
) -> Iterator[str]:
    yield from (reading.description for reading in (verb, noun) if reading.description)
    relation, lemma = plan.queries.relations[0], verb.word.lemma
    if relation == OBJECT and asked != OBJECT:
        yield f"With {lemma}, this preposition mostly marks a direct object, so it is read as obj."
    slots, _ = scorer.slots.of_verbs(np.array([verb.word.id]))
    reflexive = scorer.slots.reflexive[slots].sum() / max(scorer.slots.tokens[slots].sum(), 1)
    if reflexive >= _MOSTLY_REFLEXIVE:
        yield (
            f"{reflexive:.0%} of the arguments of {lemma} belong to reflexive uses. The model "
            "counts the reflexive and the plain verb as one."
        )
    if scorer.transfer.monolingual and all(term.noun != noun.word.id for term in terms):
        yield f'"{noun.word.lemma}" is too rare to be judged itself, so similar nouns stand in.'
    yield from scorer.transfer.remarks(plan, mapping, terms)


def why_unscored(scorer: Scorer, plan: Plan, query: int, noun: Nouns) -> str:
    """`noun` has one row."""
    source, target = scorer.space.source.lemmas, scorer.space.target.lemmas
    verb, relation = source[plan.queries.verbs[query]], plan.queries.relations[query]
    english_verbs = [target[i] for i in plan.queries.translations.ids[query] if i >= 0]
    start, stop = plan.query.searchsorted([query, query + 1])
    if not english_verbs:
        return f'The verb "{verb}" has no English neighbour.'
    if not plan.weight[start:stop].any():
        position = plan.queries.forced or relation
        return f"No noun was seen in position {position} of {', '.join(english_verbs)}."
    if not noun.weights.any():
        return f'The noun "{source[noun.source[0]]}" has no English neighbour.'
    return (
        f'The corpus has too little evidence on "{target[noun.english[0, 0]]}" or on the head '
        f"words of {', '.join(english_verbs)} to compare them."
    )
