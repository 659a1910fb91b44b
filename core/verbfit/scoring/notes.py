"""What a reader should know about a score, or about its absence, in plain sentences.

One triple and a table of them get their notes from the same functions.
"""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.scoring.scorer import Scorer
from verbfit.transfer.base import Nouns, Plan, Remark, Scores

_MOSTLY_REFLEXIVE = 0.3


def on_scores(scorer: Scorer, scores: Scores, mapping: bool) -> Iterator[Remark]:
    yield on_all(scores, scorer.warning)
    yield from _on_lexicon(scorer, scores)
    yield _on_reflexives(scorer, scores)
    yield on_replaced_nouns(scorer, scores.nouns)
    yield from scorer.transfer.remarks(scores, mapping)
    yield on_all(scores, scorer.note)


def on_all(scores: Scores, text: str) -> Remark:
    return Remark(np.full(len(scores.query), bool(text)), lambda _: text)


def _on_lexicon(scorer: Scorer, scores: Scores) -> Iterator[Remark]:
    def remark(lead: str, lines: Mapping[int, Sequence[str]]) -> Remark:
        applies = np.isin(np.arange(len(scores.query)), list(lines))
        return Remark(applies, lambda i: f"{lead}: {'; '.join(lines[i])}.")

    if lexicon := scorer.transfer.corrections:
        yield remark(f"Corrected by your lexicon ({lexicon.name})", scores.corrected)
        yield remark(f"Your lexicon ({lexicon.name}) agrees with the model", scores.confirmed)


def _on_reflexives(scorer: Scorer, scores: Scores) -> Remark:
    queries, query, uses = scores.plan.queries, scores.query, scorer.space.verb_uses()
    slots, owners = scorer.slots.of_verbs(queries.verbs)
    reflexive, tokens = (
        np.bincount(owners, counts[slots], len(queries.verbs))
        for counts in (scorer.slots.reflexive, scorer.slots.tokens)
    )
    shares = (reflexive / tokens.clip(1))[query]
    rows = np.full(len(query), MISSING) if queries.uses is None else queries.uses[query]
    as_reflexive = np.append(uses.reflexive if uses else [], 0)[rows] > 0

    def text(i: int) -> str:
        verb = scorer.space.source.lemmas[queries.verbs[query[i]]]
        if as_reflexive[i]:
            return f"The English verbs are those found for the reflexive uses of {verb}."
        said = f"{shares[i]:.0%} of the arguments of {verb} belong to reflexive uses."
        if rows[i] == MISSING:
            return f"{said} The model counts the reflexive and the plain verb as one."
        return f"{said} If you mean those, type the verb as reflexive."

    return Remark((shares >= _MOSTLY_REFLEXIVE) | as_reflexive, text)


def on_replaced_nouns(scorer: Scorer, nouns: Nouns) -> Remark:
    """A note for each noun that was scored through similar nouns, being too rare itself.

    It applies only within one language. Across two, every noun is translated anyway.
    """
    judged: Bools = ((nouns.english == nouns.source[:, None]) & (nouns.weights > 0)).any(axis=1)
    lemmas = scorer.space.source.lemmas
    return Remark(
        ~judged & scorer.transfer.monolingual,
        lambda i: (
            f'"{lemmas[nouns.source[i]]}" is too rare to be judged itself, so similar nouns '
            "stand in."
        ),
    )


def why_unscored(scorer: Scorer, plan: Plan, query: int, noun: Nouns) -> str:
    """A sentence on why the one noun in `noun` has no score in this query's slot."""
    source, target = scorer.space.source.lemmas, scorer.space.target.lemmas
    verb, relation = source[plan.queries.verbs[query]], plan.queries.relations[query]
    english_verbs = [target[i] for i in plan.queries.translations.ids[query] if i >= 0]
    start, stop = plan.query.searchsorted([query, query + 1])
    if not english_verbs:
        return f'The verb "{verb}" has no English neighbour.'
    if not plan.weight[start:stop].any():
        position = plan.queries.forced[query] if plan.queries.is_forced[query] else relation
        return f"No noun was seen in position {position} of {', '.join(english_verbs)}."
    if not noun.weights.any():
        return f'The noun "{source[noun.source[0]]}" has no English neighbour.'
    return (
        f'The corpus has too little evidence on "{target[noun.english[0, 0]]}" or on the head '
        f"words of {', '.join(english_verbs)} to compare them."
    )
