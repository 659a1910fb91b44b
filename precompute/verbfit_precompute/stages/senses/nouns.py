"""Finding the senses of nouns: Bank is bank or lender, and also bench or seat.

The first sense is that of the usual translation. An English word with enough evidence (`signs`)
founds another sense, which its near-synonyms join.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.special import expit, softmax

from verbfit.arrays import MISSING, Bools, Floats, Ints, row_entries, top_columns, unit_vectors
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.senses import COLLOCATES, SENSE_NEIGHBOURS, NounSenses
from verbfit_precompute.stages.effort import Effort
from verbfit_precompute.stages.senses.comparison import Comparison
from verbfit_precompute.stages.senses.signs import Signs
from verbfit_precompute.stages.senses.uses import Uses

MOST_SENSES = 4
LEAST_FREQUENCY = 40
# A third sense needs log odds this much higher than a second, and a fourth higher again.
FURTHER = 0.6
# At these log odds, a sense is as likely to be real as not.
EVEN = 1.0
LEAST_SHARE = 0.02
# A context word is given to the first sense, unless it is this much nearer to another.
_MARGIN = 0.1
# A context word counts as this much nearer to a sense if their translations occur together in
# English: hölzern and the sense bench, by "wooden bench".
_SEEN_IN_ENGLISH = 0.15
# In ranking a sense's translations, their log odds are added to their similarity with this weight.
_ODDS_WEIGHT = 0.1
# A translation that another word has taken counts less: Stuhl takes chair, and leaves Bank bench.
_RIVAL_WEIGHT = 0.3
# An English word can translate a sense if its cosine with the founding word is above this.
_MEMBER = 0.4
_FIRST_SCALE = 0.1


class _Sense(NamedTuple):
    noun: int
    share: float
    prior: float
    gender: int
    collocates: Ints
    translations: Neighbours
    vector: Floats


def induce_senses(nouns: Comparison, table: ContextTable, uses: Uses, effort: Effort) -> NounSenses:
    """The senses of every frequent noun that has more than one."""
    senses = list(_Inducer(nouns, table, uses, effort).senses()) if nouns.possible else []
    translations, relatives = (Neighbours.empty(len(senses), SENSE_NEIGHBOURS) for _ in range(2))
    collocates = np.full((len(senses), COLLOCATES), MISSING, np.int32)
    for row, sense in enumerate(senses):
        cosines = nouns.whitened[0] @ sense.vector * (nouns.words != sense.noun)
        nearest, values = top_columns(cosines[None], SENSE_NEIGHBOURS)
        relatives.put(row, Neighbours(nouns.words[nearest], values))
        translations.put(row, sense.translations)
        collocates[row, : len(sense.collocates)] = sense.collocates
    return NounSenses(
        nouns=np.array([sense.noun for sense in senses], np.int32),
        shares=np.array([sense.share for sense in senses], np.float16),
        priors=np.array([sense.prior for sense in senses], np.float16),
        genders=np.array([sense.gender for sense in senses], np.uint8),
        collocates=collocates,
        translations=translations.rounded(),
        relatives=relatives.rounded(),
    )


class _Inducer:
    def __init__(self, nouns: Comparison, table: ContextTable, uses: Uses, effort: Effort) -> None:
        self._nouns, self._table, self._effort = nouns, table, effort
        frequent = slice(nouns.space.comparable())
        self._strengths = table.strengths(table.counts[frequent], table.word_totals[frequent])
        self._signs = Signs(nouns, table, uses)

    def senses(self) -> Iterator[_Sense]:
        nouns = self._nouns
        frequent = nouns.space.source.frequencies[nouns.words] >= LEAST_FREQUENCY
        frequent &= nouns.words < self._table.words
        words = nouns.words[frequent][: self._effort.nouns_with_senses]
        if not len(words):
            return
        plain = nouns.space.neighbours(words, STORED_NEIGHBOURS)
        shortlists, odds = self._signs.shortlists(words)
        doubtful = (odds.max(axis=1) > self._effort.sense_odds) & (plain.ids[:, -1] != MISSING)
        for i in np.flatnonzero(doubtful).tolist():
            heads = self._heads(shortlists[i], odds[i])
            while heads:
                senses = self._senses_of(int(words[i]), plain.row(i), shortlists[i], odds[i], heads)
                slight = min(range(len(heads)), key=lambda head: senses[head + 1].share)
                if senses[slight + 1].share >= LEAST_SHARE:
                    yield from sorted(senses, key=lambda sense: -sense.share)
                    break
                del heads[slight]

    def _heads(self, shortlist: Ints, odds: Floats) -> list[int]:
        """The English words that found further senses, as indexes into the `shortlist`.

        They are taken by their odds, but none that is like an earlier one: bench, and then not
        seat.
        """
        heads: list[int] = []
        vectors = self._nouns.vectors[shortlist]
        for other in np.argsort(-odds, kind="stable").tolist():
            needed = self._effort.sense_odds + FURTHER * len(heads)
            if len(heads) + 1 == MOST_SENSES or odds[other] < needed:
                break
            if (vectors[heads] @ vectors[other] < _MEMBER).all():
                heads.append(other)
        return heads

    def _senses_of(
        self, word: int, plain: Neighbours, shortlist: Ints, odds: Floats, heads: list[int]
    ) -> list[_Sense]:
        """The word's senses: first that of its usual translations (`plain`), then one for each of
        the founding words in `heads`.
        """
        nouns, (own, english) = self._nouns, self._nouns.whitened
        usual = nouns.candidates.searchsorted(plain.ids[0])
        founders = nouns.vectors[[usual[0], *shortlist[heads]]]
        stays = (founders @ nouns.vectors[usual].T).argmax(axis=0) == 0
        first = softmax(np.where(stays, plain.similarities[0] / _FIRST_SCALE, -np.inf))
        cosines = (founders @ nouns.vectors[shortlist].T)[1:]
        members = (cosines == cosines.max(axis=0)) & (cosines > _MEMBER) & np.isfinite(odds)
        others = softmax(np.where(members, odds, -np.inf), axis=1)
        centres = unit_vectors(np.vstack([first @ english[usual], others @ english[shortlist]]))
        # A sense's vector is mostly the mean of its translations, and partly the noun's own vector.
        # For the further senses, the first sense is taken out of that: Bank without bank.
        vector = own[nouns.words.searchsorted(word)]
        rest = vector - np.outer(np.arange(len(centres)) > 0, vector @ centres[0] * centres[0])
        vectors = unit_vectors(centres + unit_vectors(rest) / 2)
        merits = vectors[1:] @ english[shortlist].T + _ODDS_WEIGHT * (odds - odds[heads, None])
        rivals = self._signs.rivals(np.array([word]))[0, shortlist]
        merits -= _RIVAL_WEIGHT * (rivals - rivals[heads, None])
        kept, similarities = top_columns(plain.similarities * stays, SENSE_NEIGHBOURS)
        best, values = top_columns(np.where(members, merits, 0), SENSE_NEIGHBOURS)
        best, values = np.vstack([usual[kept], shortlist[best]]), np.vstack([similarities, values])
        shares, collocates = self._share_out(word, best, values > 0)
        genders, shares = self._signs.genders_of(word, best[:, 0], shares)
        priors = np.sqrt(shares) * np.append(1, expit(odds[heads] - EVEN))
        found = Neighbours(nouns.candidates[best], values)
        return [
            _Sense(word, shares[i], prior, genders[i], collocates[i], found.row(i), vectors[i])
            for i, prior in enumerate(priors / priors.sum())
        ]

    def _share_out(self, word: int, english: Ints, listed: Bools) -> tuple[Floats, list[Ints]]:
        """Give each context of the word to the sense that it goes with: hölzern to bench.

        `english` has a row of translations for each sense, of which the `listed` ones count.
        Returns the share of the contexts that each sense got, and its strongest contexts.
        """
        nouns = self._nouns
        contexts, strengths = row_entries(self._strengths, word)
        weights = listed / np.arange(1, english.shape[1] + 1) ** 2
        centres = unit_vectors(np.einsum("sk,skd->sd", weights, nouns.vectors[english]))
        nearness = nouns.space.vectors(contexts, reverse=False) @ centres.T
        seen = nouns.context_translations[contexts] @ nouns.contexts[english[:, 0]].toarray().T
        nearness += _SEEN_IN_ENGLISH * (seen > 0)
        nearness[:, 1:] -= _MARGIN
        # A context that is near no sense says nothing of their shares.
        owned = (nearness == nearness.max(axis=1, keepdims=True)) * nearness.clip(0)
        owned *= (strengths * (contexts != word))[:, None]
        totals = owned.sum(axis=0) + 1e-6
        best, values = top_columns(owned.T, COLLOCATES)
        collocates = [contexts[row[value > 0]] for row, value in zip(best, values, strict=True)]
        return totals / totals.sum(), collocates
