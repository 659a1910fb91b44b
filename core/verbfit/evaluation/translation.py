"""First-translation accuracy (Table 4): does the dictionary list a word's nearest neighbour?"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Ints
from verbfit.errors import QueryError
from verbfit.evaluation.shares import accuracy
from verbfit.model import Model
from verbfit.vocabulary import PARTS_OF_SPEECH

RIGHT, WRONG, UNKNOWN, NOT_JUDGED = "right", "wrong", "unknown word", "not judged"
_ANY_POS = ""


class Dictionary:
    """Built from `tables.read_dictionary`. An entry without a part of speech holds for all."""

    def __init__(self, entries: pd.DataFrame) -> None:
        self._targets: dict[tuple[str, str], list[str]] = {}
        tags = entries["pos"].tolist() if "pos" in entries else [_ANY_POS] * len(entries)
        pairs = entries["source"].tolist(), entries["target"].tolist()
        for source, target, pos in zip(*pairs, tags, strict=True):
            self._targets.setdefault((source, pos), []).append(target.lower())

    def accepted(self, word: str, pos: str) -> list[str]:
        """The word's English translations in lower case; empty if it is not listed."""
        return self._targets.get((word, pos), []) + self._targets.get((word, _ANY_POS), [])

    def words(self, model: Model, limit: int | None = None) -> pd.DataFrame:
        """The model's words that this dictionary lists, from the most frequent down."""
        vocabulary, size = model.space.source, limit or model.space.size()
        tags = [PARTS_OF_SPEECH[code] for code in vocabulary.pos_codes[:size].tolist()]
        known = zip(vocabulary.lemmas[:size], tags, strict=True)
        return pd.DataFrame([w for w in known if self.accepted(*w)], columns=["word", "pos"])


def word_ids(model: Model, words: Iterable[tuple[str, str]], *, reverse: bool = False) -> Ints:
    """Each (word, part of speech) read as a query would read it, or MISSING."""

    def find(word: str, pos: str) -> int:
        with suppress(QueryError):
            return model.read(word, pos, reverse=reverse, suggest=False).word.id
        return MISSING

    return np.array([find(word, pos) for word, pos in words], np.int64)


def first_translations(model: Model, words: Ints) -> Ints:
    """Each word's nearest English word. It is MISSING if there is none, or the word is MISSING."""
    return np.where(words == MISSING, MISSING, model.space.neighbours(words.clip(0), 1).ids[:, 0])


def judge_translations(
    model: Model, dictionary: Dictionary, words: pd.DataFrame | None = None
) -> pd.DataFrame:
    """A row for each `word` and `pos`; by default, for every word of the model that is listed.

    Adds the `translation` and the `verdict`.
    """
    words = dictionary.words(model) if words is None else words
    pairs = list(zip(words["word"].tolist(), words["pos"].tolist(), strict=True))
    english = first_translations(model, word_ids(model, pairs))
    translations = ["" if i == MISSING else model.space.target.lemmas[i] for i in english.tolist()]
    verdicts = [
        _verdict(translation, dictionary.accepted(*pair))
        for pair, translation in zip(pairs, translations, strict=True)
    ]
    return words[["word", "pos"]].assign(translation=translations, verdict=verdicts)


def translation_accuracy(verdicts: pd.DataFrame) -> pd.DataFrame:
    """By `pos` ("all" first). A word that the model lacks is wrong; one not listed is left out."""
    judged = verdicts[verdicts["verdict"] != NOT_JUDGED]
    groups = {"all": judged} | {pos: judged[judged["pos"] == pos] for pos in PARTS_OF_SPEECH}
    return pd.DataFrame(
        {"pos": pos, **asdict(accuracy(group["verdict"] == RIGHT, group["verdict"] != UNKNOWN))}
        for pos, group in groups.items()
    )


def _verdict(translation: str, accepted: list[str]) -> str:
    if not accepted:
        return NOT_JUDGED
    if not translation:
        return UNKNOWN
    return RIGHT if translation.lower() in accepted else WRONG
