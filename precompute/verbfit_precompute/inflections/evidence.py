"""Counts of what a corpus writes, and the verdict of a clear majority."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from xopen import xopen

# A verdict needs this many tokens, and this share of all that bear on it.
LEAST_TOKENS, LEAST_SHARE = 4, 0.9
# A count noun has the indefinite article at least this often for each definite one.
_COUNTABLE = 0.1

# By the groups of a pattern: a word, or a tuple of words.
Counts = Counter[Any]


def count_matches(paths: Iterable[Path], *patterns: str) -> list[Counts]:
    counts: list[Counts] = [Counter() for _ in patterns]
    for path in paths:
        with xopen(path, encoding="utf-8") as file:
            text = file.read()
        for count, pattern in zip(counts, patterns, strict=True):
            count.update(re.findall(pattern, text))
    return counts


def any_of(words: str) -> str:
    """A pattern for one of the words, also at the start of a sentence."""
    return "|".join(f"[{word[0]}{word[0].upper()}]{word[1:]}" for word in words.split())


def after(pairs: Counts, first_words: str, word: str) -> int:
    """How often the word follows any of the first words."""
    return sum(pairs[first, word] + pairs[first.title(), word] for first in first_words.split())


def majority(
    votes: Mapping[str, int], least: int = LEAST_TOKENS, share: float = LEAST_SHARE
) -> str | None:
    best = max(votes, key=votes.__getitem__, default=None)
    clear = best is not None and votes[best] >= max(least, share * sum(votes.values()))
    return best if clear else None


def is_countable(indefinite: int, definite: int) -> bool:
    return indefinite >= max(2, _COUNTABLE * definite)
