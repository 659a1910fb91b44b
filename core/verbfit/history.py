"""How the paper's space came about: its bootstrap round by round, and its need for text.

Round 0 holds the cognate seeds. Dictionary verdicts and accuracies exist only where the build had
a dictionary; they judge the rounds and never steer them.
"""

from typing import Any

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Floats, Ints
from verbfit.errors import QueryError
from verbfit.evaluation import stored_table
from verbfit.evaluation.translation import NOT_JUDGED, RIGHT, WRONG
from verbfit.languages.base import fold
from verbfit.loading.bundle import Bundle
from verbfit.memo import once
from verbfit.model import Model
from verbfit.reading.reader import tidy
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH

# What a round did with a source word's pair. A replaced word has another English partner.
KEPT, GAINED, REPLACED, DROPPED = "kept", "gained", "replaced", "dropped"
# The tables that the build stores for each language.
ACCURACY, VERDICTS, CORPUS_SIZES = "rounds", "pairs", "corpus-sizes"
_WORD_COLUMNS = ["word", "english", "before", "after", "seed", "translation", "expected"]


class History:
    """The bootstrap of one language. Safe to share between threads; tables are the caller's own."""

    def __init__(self, bundle: Bundle, language: str) -> None:
        self.bundle = bundle
        self.language = language
        self.space = bundle.count_space(language)
        self.pairs = bundle.rounds(language)

    def __len__(self) -> int:
        return len(self.pairs)

    def rounds(self) -> pd.DataFrame:
        """For each round: its `dimensions`, how many are `seeds`, and each kind of change."""
        rows = []
        for number, pairs in enumerate(self.pairs):
            changes = compare(self.pairs[max(number - 1, 0)], pairs)["change"]
            rows.append(
                {
                    "round": number,
                    "dimensions": len(pairs),
                    "seeds": int(np.isin(_keys(pairs), _keys(self.pairs[0])).sum()),
                    **{kind: (changes == kind).sum() for kind in (GAINED, REPLACED, DROPPED)},
                }
            )
        return pd.DataFrame(rows)

    def accuracy(self) -> pd.DataFrame:
        """First-translation accuracy by `round` and `pos`; empty without a dictionary."""
        return stored_table(self.bundle, ACCURACY, self.language)

    def dimensions(self, round: int | None = None) -> pd.DataFrame:
        """A round's pairs, and `since` which round each has stood without a break."""
        number = check_round(round, len(self))
        pairs = self.pairs[number]
        earlier = [np.isin(_keys(pairs), _keys(other)) for other in self.pairs[number::-1]]
        return self._words(pairs[:, 0]).assign(
            english=self._english(pairs[:, 1]),
            english_frequency=self.space.target.frequencies[pairs[:, 1]],
            since=number + 1 - np.cumprod(earlier, axis=0).sum(axis=0),
            verdict=self._verdicts(pairs[:, 0], pairs[:, 1]),
        )

    def changes(self, start: int = 0, end: int | None = None) -> pd.DataFrame:
        """Each source word's partner `before` and `after`, in two rounds, and the `change`.

        `corrected` marks a replaced pair that the dictionary rejects before and accepts after.
        """
        found = compare(*(self.pairs[check_round(n, len(self))] for n in (start, end)))
        words, before, after = (found[name].to_numpy() for name in ("word", "before", "after"))
        verdicts = self._verdicts(words, before), self._verdicts(words, after)
        return self._words(words).assign(
            change=found["change"],
            before=self._english(before),
            after=self._english(after),
            verdict_before=verdicts[0],
            verdict_after=verdicts[1],
            corrected=(verdicts[0] == WRONG) & (verdicts[1] == RIGHT),
        )

    def false_friends(self) -> pd.DataFrame:
        """The seeds that the final space overrules, by how far it prefers its own translation.

        Names are left out. `corrected` says that the dictionary sides with the space.
        """
        return self._false_friends().copy()

    @once
    def _false_friends(self) -> pd.DataFrame:
        seeds = self.pairs[0][~self.space.source.is_name[self.pairs[0][:, 0]]]
        nearest = self.space.neighbours(seeds[:, 0], 1)
        words, partners, translations = seeds[:, 0], seeds[:, 1], nearest.ids[:, 0]
        verdicts = self._verdicts(words, partners), self._verdicts(words, translations)
        table = self._words(words).assign(
            seed=self._english(partners),
            seed_similarity=self._cosines(seeds),
            translation=self._english(translations),
            similarity=nearest.similarities[:, 0],
            verdict_before=verdicts[0],
            verdict_after=verdicts[1],
            corrected=(verdicts[0] == WRONG) & (verdicts[1] == RIGHT),
        )
        # The same spelling under another part of speech is no other translation.
        table = table[table["translation"].str.lower() != table["seed"].str.lower()]
        table = table[table["translation"] != ""]
        gaps = table["similarity"] - table["seed_similarity"]
        return table.loc[gaps.sort_values(ascending=False, kind="stable").index].reset_index(
            drop=True
        )

    def _cosines(self, pairs: Ints) -> Floats:
        source, english = (self.space.vectors(pairs[:, i], reverse=bool(i)) for i in range(2))
        return np.asarray(source.multiply(english).sum(axis=1))

    def _words(self, ids: Ints) -> pd.DataFrame:
        source = self.space.source
        return pd.DataFrame(
            {
                "word": pd.array([source.lemmas[i] for i in ids.tolist()], "str"),
                "pos": np.array(PARTS_OF_SPEECH)[source.pos_codes[ids]],
                "frequency": source.frequencies[ids],
            }
        )

    def _english(self, ids: Ints) -> Any:
        lemmas = self.space.target.lemmas
        return pd.array(["" if i == MISSING else lemmas[i] for i in ids.tolist()], "str")

    def _verdicts(self, words: Ints, partners: Ints) -> Any:
        judged = self._judged()
        pairs = zip(words.tolist(), partners.tolist(), strict=True)
        return np.array(["" if MISSING in p else judged.get(p, NOT_JUDGED) for p in pairs], str)

    @once
    def _judged(self) -> dict[tuple[int, int], str]:
        table = stored_table(self.bundle, VERDICTS, self.language)
        return {(word, partner): verdict for word, partner, verdict in table.to_numpy().tolist()}


@once
def bootstrap_history(model: Model) -> History:
    """The history of the model's language, which is that of `paper` under any preset."""
    if model.language == ENGLISH:
        raise QueryError("English alone has no bootstrap. Load a source language.")
    return History(model.bundle, model.language)


def corpus_sizes(model: Model) -> pd.DataFrame:
    """`paper` rebuilt from fewer `words`: a `value` for each `measure` (accuracy or rho) and
    `subset` (part of speech or rating set). Empty if the build did not measure it.
    """
    return stored_table(model.bundle, CORPUS_SIZES, model.language)


def compare(before: Ints, after: Ints) -> pd.DataFrame:
    """By source `word` id: its English id `before` and `after`, or MISSING, and the `change`."""
    words = np.union1d(before[:, 0], after[:, 0])
    old, new = np.full((2, len(words)), MISSING)
    old[words.searchsorted(before[:, 0])] = before[:, 1]
    new[words.searchsorted(after[:, 0])] = after[:, 1]
    change = np.select(
        [old == new, old == MISSING, new == MISSING], [KEPT, GAINED, DROPPED], REPLACED
    )
    return pd.DataFrame({"word": words, "before": old, "after": new, "change": change})


def matching(table: pd.DataFrame, typed: str) -> pd.DataFrame:
    """The rows in which a word of either language holds the text, whatever its case and accents.

    Rows with exactly that word come first.
    """
    if not (spelling := fold(tidy(typed))):
        return table
    cells = table[table.columns.intersection(_WORD_COLUMNS)].to_numpy(object)
    # One call on the joined text is many times faster than one for each word.
    folded = fold("".join(word.replace("\n", " ") + "\n" for word in cells.ravel()))
    words = np.array(folded.split("\n")[:-1], str).reshape(cells.shape)
    exact = (words == spelling).any(axis=1)
    partial = (np.strings.find(words, spelling) >= 0).any(axis=1)
    return pd.DataFrame(pd.concat([table[exact], table[partial & ~exact]]))


def check_round(number: int | None, rounds: int) -> int:
    """The number of a round that exists. None is the last."""
    if number is None:
        return rounds - 1
    if not isinstance(number, int | np.integer) or not 0 <= number < rounds:
        raise QueryError(
            f"There is no round {number!r}. Use a whole number from 0 to {rounds - 1}."
        )
    return int(number)


def _keys(pairs: Ints) -> Ints:
    return pairs[:, 0].astype(np.int64) << 32 | pairs[:, 1]
