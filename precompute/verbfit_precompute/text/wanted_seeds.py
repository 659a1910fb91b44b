"""The table of words that a user is asked to translate when a build does not take hold."""

import csv
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from verbfit.arrays import Sparse, with_values
from verbfit.errors import InputError
from verbfit.spaces.association import ppmi
from verbfit.vocabulary import Vocabulary

FILE = "words-to-translate.csv"
WORDS = 300
# They are chosen among this many of the most frequent words.
_CANDIDATES = 900
# A rarer word shows strong associations by chance, so a count is trusted only above this.
_CHANCE_COUNT = 6


class TooFewSeedsError(InputError):
    def __init__(self, seeds: int, wanted: Sequence[str]) -> None:
        super().__init__(
            f"The bootstrap cannot start: only {seeds} frequent words are spelled or "
            "transliterated as in English, or listed as seeds. Give a few hundred frequent words "
            "and their English translations with --seeds."
        )
        self.wanted = wanted


def worth_translating(vocabulary: Vocabulary, contexts: Sparse) -> list[str]:
    """The frequent words with the most telling `contexts`: horse and drink, not already or such.

    A seed teaches by its contexts, and a word that goes with anything has none of its own.
    """
    words = np.flatnonzero(~vocabulary.is_name[: contexts.shape[0]])[:_CANDIDATES]
    counts = contexts[words]
    sure = with_values(counts, (counts.data - _CHANCE_COUNT).clip(0))
    telling = (sure * ppmi(counts, 1, None, contexts.sum(axis=0))).sum(axis=1)
    telling = telling / counts.sum(axis=1).clip(1)
    best = np.sort(words[np.argsort(-telling, kind="stable")[:WORDS]])
    return list(dict.fromkeys(vocabulary.lemmas[word] for word in best.tolist()))


def ask_for_seeds(words: Sequence[str], out: Path) -> str:
    """Write the table into the model's folder, and say what to do with it.

    A table that is there already may hold the user's work, and stays as it is.
    """
    path = out / FILE
    advice = f'Fill in English words under "target", and build again with --seeds "{path}"'
    if path.exists():
        return f"{path} is there from an earlier build, and was left as it is. {advice}"
    out.mkdir(parents=True, exist_ok=True)
    # Excel needs the byte-order mark to read UTF-8.
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([("source", "target"), *((word, "") for word in words)])
    return f"{path} lists the {len(words)} words most worth translating. {advice}"
