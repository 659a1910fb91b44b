"""The slots of a design, each with every candidate noun's expected rating in it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Bools, Floats, Ints
from verbfit.design.nouns import NounTable, describe_nouns, noun_pool
from verbfit.design.request import BANDS, PLAUSIBLE, DesignRequest
from verbfit.errors import QueryError
from verbfit.model import Model
from verbfit.reading.reading import Reading
from verbfit.scoring.senses import use_of


@dataclass(frozen=True)
class Candidates:
    """Item i has `verbs[i]`. Tables are items by nouns, and a noun is a row of `nouns`."""

    model: Model
    request: DesignRequest
    verbs: list[Reading]
    nouns: NounTable
    # The plausible noun that the user gave for each item, or MISSING.
    given: Ints
    # False for the nouns that the user rejected or gave.
    free: Bools
    # What the seed adds to the cost of each noun, from 0 to 1.
    luck: Floats
    notes: tuple[str, ...]

    def rate(self, relation: str) -> "Ratings":
        scorer, slots = self.model.scorer, self.model.slots
        relations = [self.model.reader.relation(verb, relation) for verb in self.verbs]
        pairs = zip(self.verbs, relations, strict=True)
        keys = [(verb.word.id, relation, use_of(verb)) for verb, relation in pairs]
        rows = {
            key: scorer.rate(scorer.score_nouns(*key[:2], self.nouns.ids, use=key[2]))
            for key in set(keys)
        }
        seen = slots.seen(np.array([verb.word.id for verb in self.verbs]), relations)
        ratings = np.array([rows[key] for key in keys])
        return Ratings(relations, ratings, seen[:, self.nouns.ids].toarray())

    def relatedness(self, rows: Ints) -> Floats:
        """`rows` by all nouns: how much the two have to do with each other, as a cosine."""
        transfer = self.model.transfer
        if transfer.co_arguments is None:
            return np.zeros((len(rows), len(self.nouns)))
        nouns = transfer.translate_nouns(self.nouns.ids)
        cells = np.nonzero(nouns.weights)
        shape = len(self.nouns), len(transfer.space.target)
        weights = sparse.csr_array((nouns.weights[cells], (cells[0], nouns.english[cells])), shape)
        centres = transfer.co_arguments.centres(weights)
        return centres[rows] @ centres.T

    def lemma(self, noun: int) -> str:
        return self.model.vocabulary[self.nouns.ids[noun]].lemma


@dataclass(frozen=True)
class Ratings:
    relations: list[str]
    expected: Floats
    seen: Ints

    def within(self, condition: str) -> Bools:
        """A plausible noun was also seen in the slot, if any noun was; the others never were."""
        low, high = BANDS[condition]
        inside = (self.expected >= low) & (self.expected <= high)
        if condition != PLAUSIBLE:
            return np.asarray(inside & (self.seen == 0))
        attested = inside & (self.seen > 0)
        return np.where(attested.any(axis=1, keepdims=True), attested, inside)


def find_candidates(model: Model, request: DesignRequest) -> Candidates:
    verbs, given = _read_entries(model, request.verbs, request.per_verb)
    rejected = [model.read(word, "noun").word.id for word in request.rejected]
    own = [noun.word.id for noun in given if noun]
    if repeated := [noun for noun in given if noun and own.count(noun.word.id) > 1]:
        raise QueryError(f'"{repeated[0].word.lemma}" is given twice. A design uses a noun once.')
    nouns = noun_pool(model)
    nouns = nouns.followed_by(describe_nouns(model, np.setdiff1d(np.array(own, int), nouns.ids)))
    rows = {word: row for row, word in enumerate(nouns.ids.tolist())}
    # By word id, so that a word's luck does not depend on the rest of the request.
    luck = np.random.default_rng(request.seed).random(len(model.vocabulary))[nouns.ids]
    said = [reading.description for reading in (*verbs, *filter(None, given))]
    return Candidates(
        model,
        request,
        verbs,
        nouns,
        given=np.array([rows[noun.word.id] if noun else MISSING for noun in given]),
        free=~np.isin(nouns.ids, [*rejected, *own]),
        luck=luck,
        notes=tuple(dict.fromkeys(filter(None, said))),
    )


def _read_entries(
    model: Model, entries: Sequence[str], per_verb: int
) -> tuple[list[Reading], list[Reading | None]]:
    """A given noun serves its verb's first item."""
    verbs: list[Reading] = []
    nouns: list[Reading | None] = []
    for entry in entries:
        verb, _, noun = entry.partition("=")
        verbs += [model.read(verb, "verb")] * per_verb
        nouns += [model.read(noun, "noun") if noun.strip() else None, *[None] * (per_verb - 1)]
    for reading in nouns:
        if reading and reading.fallback:
            raise QueryError(
                f"{reading.description} Its frequency cannot be matched: give another."
            )
    return verbs, nouns
