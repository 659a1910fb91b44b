"""Turns the language model's answers into a table of slots by nouns, kept as two factors."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import logsumexp
from sklearn.linear_model import Ridge
from sklearn.preprocessing import scale
from sklearn.utils.extmath import randomized_svd

from verbfit.arrays import Floats, Ints
from verbfit_precompute.stages.teacher.language_model import LanguageModel
from verbfit_precompute.stages.teacher.prompts import NOUN_PROMPTS, Questions, inflected

# The words of a prompt, by their names there: {"verb": "eat", "verbed": "ate", ...}.
Filler = dict[str, str]

# A fit is measured against how likely the noun is after any verb. A noun that is likely everywhere,
# such as "thing", still keeps this share of its lead.
COMMONNESS = 0.3
# To save time, probabilities are normalised over at most this many words, and a word's usual
# probability is a mean over about this many prompts.
_SAMPLE = 3_000
# A regression's guesses lie too near the mean, and are stretched by this much.
_STRETCH = 1.3


@dataclass(frozen=True, eq=False)
class NounTable:
    """Asks the model about these nouns in any slots.

    The nouns come from the commonest down, each with its vector from our own corpus.
    """

    model: LanguageModel
    nouns: Sequence[str]
    vectors: Floats

    def factors(self, questions: Questions, *batches: Sequence[Filler]) -> tuple[Floats, Floats]:
        """Slots and nouns as rows, such that the product of two is the noun's fit in the slot.

        A logit is a state times an embedding, so a weighted sum of log probabilities is one such
        product, less a term for the slot and a term for the noun. Answers are cached by batch.
        """
        fillers = [filler for batch in batches for filler in batch]
        left = np.zeros((len(fillers), 1 + len(NOUN_PROMPTS), self._embeddings.shape[1]), "f4")
        by_slot, by_noun = np.zeros(len(fillers)), np.zeros(len(self.nouns))
        for group in questions.for_nouns:
            states = np.concatenate([self._states(group, batch) for batch in batches])
            for own, weight in zip(states.swapaxes(0, 1), group.values(), strict=True):
                totals, usual = _normalisers(own, self._embeddings, self._in_one_token)
                left[:, 0] += weight * own
                by_slot -= weight * totals
                by_noun -= weight * (usual - COMMONNESS * (usual - usual[:_SAMPLE].mean()))
        for (prompt, form), weight in questions.for_verbs.items():
            tokens = self.model.tokens([filler[form] for filler in fillers])
            verbs, place = self.model.embeddings[[t[0] for t in tokens]], NOUN_PROMPTS.index(prompt)
            whole = np.flatnonzero([len(t) == 1 for t in tokens])
            totals, usual = _normalisers(self._noun_states[:, place], verbs, whole)
            left[:, 1 + place] += weight * verbs
            by_noun -= weight * totals
            by_slot -= weight * usual
        rows = [left.reshape(len(left), -1), by_slot, np.ones(len(left))]
        states = self._noun_states.reshape(len(self.nouns), -1)
        columns = [self._embeddings, states, np.ones(len(states)), by_noun]
        return np.column_stack(rows).astype("f4"), np.column_stack(columns).astype("f4")

    def _states(self, prompts: Collection[str], fillers: Sequence[Filler]) -> Floats:
        """The model's state after each prompt with each filler, as [filler, prompt, dimension]."""
        texts = [prompt.format(**filler) for filler in fillers for prompt in prompts]
        return self.model.states(texts).reshape(len(fillers), len(prompts), -1)

    @cached_property
    def _noun_states(self) -> Floats:
        return self._states(NOUN_PROMPTS, [{"noun": noun} for noun in self.nouns])

    @cached_property
    def _whole_tokens(self) -> list[list[int]]:
        """For each noun, its singular and its plural, as far as they are single tokens."""
        forms = self.nouns, [inflected(noun, "NNS") for noun in self.nouns]
        both = zip(*map(self.model.tokens, forms), strict=True)
        return [[tokens[0] for tokens in pair if len(tokens) == 1] for pair in both]

    @cached_property
    def _in_one_token(self) -> Ints:
        return np.flatnonzero([bool(tokens) for tokens in self._whole_tokens])

    @cached_property
    def _embeddings(self) -> Floats:
        """Half of all nouns are several tokens, as dish|washer is, and have no embedding. A
        regression guesses one from our vector and from the model's state after the noun.
        """
        known = self._in_one_token
        own = np.array([self.model.embeddings[self._whole_tokens[i]].mean(axis=0) for i in known])
        states = self._noun_states
        features = scale(states.reshape(len(states), -1).astype(float)) / states.shape[2] ** 0.5
        features = np.hstack([features, self.vectors])
        guessed = Ridge(alpha=3).fit(features[known], own).predict(features)
        guessed = own.mean(axis=0) + _STRETCH * (guessed - own.mean(axis=0))
        guessed[known] = (guessed[known] + own) / 2
        return np.asarray(guessed, np.float32)


def low_rank(tables: Sequence[tuple[Floats, Floats]], rank: int) -> tuple[Floats, Floats]:
    """Two thin factors for several tables of the same nouns, stacked one above the other."""
    step = max(1, len(tables[0][1]) // (2 * _SAMPLE))
    sample = np.vstack([left @ right[::step].T for left, right in tables])
    basis = randomized_svd(sample, rank, n_iter=3, random_state=0)[0]
    parts = np.split(basis, np.cumsum([len(left) for left, _ in tables])[:-1])
    pairs = zip(tables, parts, strict=True)
    return basis, np.sum([right @ (left.T @ part) for (left, right), part in pairs], axis=0)


def _normalisers(states: Floats, embeddings: Floats, whole: Ints) -> tuple[Floats, Floats]:
    """Each state's log normaliser, and the log of each word's mean probability over the states.

    A logit less the normaliser is a log probability among the first _SAMPLE of the `whole` words,
    which are those of a single token.
    """
    totals = logsumexp(states @ embeddings[whole[:_SAMPLE]].T, axis=1)
    some = slice(None, None, max(1, len(states) // _SAMPLE))
    chances = np.exp(states[some] @ embeddings.T - totals[some, None])
    return totals, np.log(chances.mean(axis=0))
