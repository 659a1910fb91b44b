"""The fallbacks behind a tuned score, in plain sentences."""

import functools
from collections.abc import Iterator

import numpy as np

from verbfit.arrays import MISSING, group_sums
from verbfit.preferences.valency import LACKING
from verbfit.spaces.base import Space
from verbfit.transfer.base import Queries, Remark, Scores
from verbfit.transfer.formula import VALENCY


def on_valency(space: Space, scores: Scores) -> Remark:
    """A note where the verb seems to lack the position, unless the triple itself proves it."""
    doubts = scores.witnesses.get(VALENCY.name, 0 * scores.query) / VALENCY.weight
    queries, query = scores.plan.queries, scores.query
    text = functools.cache(functools.partial(_lacking, space, queries))
    return Remark(doubts >= LACKING, lambda i: text(query[i]))


def on_english_slots(space: Space, scores: Scores) -> Iterator[Remark]:
    plan, query, english = scores.plan, scores.query, scores.english[0] != MISSING
    yield Remark(
        ~english,
        lambda _: "No English slot fits, so the score rests on the source language's own triples.",
    )
    queries = plan.queries
    nearest = queries.translations.ids[query, 0]
    own = group_sums(plan.query, plan.eligible & (plan.rank == 0), len(queries.verbs))
    yield Remark(
        english & ((own == 0) & ~queries.is_forced)[query],
        lambda i: (
            f"The corpus lacks this position of {space.target.lemmas[nearest[i]]}, so similar "
            "verbs stand in."
        ),
    )


def on_unseen_positions(scores: Scores, has_prior: bool) -> Remark:
    unseen = (np.diff(scores.plan.queries.heads.indptr) == 0) & ~scores.plan.queries.is_forced
    instead = "it cannot be mapped and keeps its place (Eq. 5)"
    if has_prior:
        instead = "it is mapped as it is for other verbs"
    return Remark(
        (scores.english[0] != MISSING) & unseen[scores.query],
        lambda _: f"No head word was seen in this position, so {instead}.",
    )


def _lacking(space: Space, queries: Queries, query: int) -> str:
    slots, verb, relation = queries.syntax, queries.verbs[query, None], queries.relations[query]
    own = slots.of_verbs(verb)[0]
    seen = sum(int(slots.tokens[slot]) for slot in own if slots.relation(slot) == relation)
    return (
        f"{space.source.lemmas[verb[0]]} does not seem to take {relation}, which lowers "
        f"the score: the parser found it for {seen:,} of its {slots.tokens[own].sum():,} "
        "arguments" + (", as few as its own mistakes would give." if seen else ".")
    )
