"""First-translation accuracy (Table 4): does the dictionary list a word's nearest neighbour?"""

from dataclasses import asdict

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Ints, blocks
from verbfit.evaluation.shares import accuracy
from verbfit.evaluation.words import word_ids
from verbfit.model import Model
from verbfit.spaces.base import STORED_NEIGHBOURS, Space
from verbfit.vocabulary import PARTS_OF_SPEECH, Vocabulary

RIGHT, WRONG, UNKNOWN, NOT_JUDGED = "right", "wrong", "unknown word", "not judged"
_ANY_POS = ""
_BLOCK = 1_024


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


def judge_translations(
    model: Model, dictionary: Dictionary, words: pd.DataFrame | None = None
) -> pd.DataFrame:
    """A row for each `word` and `pos`; by default, for every word of the model that is listed.

    Adds `id` (unless `words` has it), `frequency`, `translation`, `translation_id`, `similarity`
    and `verdict`.
    """
    words = dictionary.words(model) if words is None else words
    pairs = list(zip(words["word"].tolist(), words["pos"].tolist(), strict=True))
    ids = words["id"].to_numpy() if "id" in words else word_ids(model, pairs)
    known = ids != MISSING
    nearest = model.space.neighbours(ids[known], 1)
    english, similarities = np.full(len(ids), MISSING), np.full(len(ids), np.nan)
    english[known], similarities[known] = nearest.ids[:, 0], nearest.similarities[:, 0]
    translations = _lemmas(model.space.target, english)
    verdicts = [
        _verdict(translation, dictionary.accepted(*pair))
        for pair, translation in zip(pairs, translations, strict=True)
    ]
    return words[["word", "pos"]].assign(
        id=ids,
        frequency=np.where(known, model.space.source.frequencies[ids], 0),
        translation=translations,
        translation_id=english,
        similarity=similarities,
        verdict=verdicts,
    )


def translation_accuracy(verdicts: pd.DataFrame) -> pd.DataFrame:
    """By `pos` ("all" first). A word that the model lacks is wrong; one not listed is left out."""
    judged = verdicts[verdicts["verdict"] != NOT_JUDGED]
    groups = {"all": judged} | {pos: judged[judged["pos"] == pos] for pos in PARTS_OF_SPEECH}
    return pd.DataFrame(
        {"pos": pos, **asdict(accuracy(group["verdict"] == RIGHT, group["verdict"] != UNKNOWN))}
        for pos, group in groups.items()
    )


def rank_accepted(model: Model, dictionary: Dictionary, verdicts: pd.DataFrame) -> pd.DataFrame:
    """Adds each word's best-ranked accepted translation: `expected`, `expected_id` and `rank`.

    They are "", MISSING and NaN if no accepted translation is among the word's candidates.
    """
    space, ids = model.space, verdicts["id"].to_numpy()
    spellings: dict[str, list[int]] = {}
    for i, lemma in enumerate(space.target.lemmas[: space.candidate_limit()]):
        spellings.setdefault(lemma.lower(), []).append(i)
    accepted = [
        [i for target in dictionary.accepted(word, pos) for i in spellings.get(target, ())]
        for word, pos in zip(verdicts["word"].tolist(), verdicts["pos"].tolist(), strict=True)
    ]
    expected, ranks = np.full(len(ids), MISSING), np.full(len(ids), np.nan)
    known = np.flatnonzero(ids != MISSING)
    nearest = space.neighbours(ids[known], STORED_NEIGHBOURS).ids.tolist()
    for row, ranked in zip(known.tolist(), nearest, strict=True):
        if hits := [(word, rank) for rank, word in enumerate(ranked, 1) if word in accepted[row]]:
            expected[row], ranks[row] = hits[0]
    far = known[(expected[known] == MISSING) & (ids[known] < space.comparable())]
    expected[far], ranks[far] = _search(space, ids[far], [accepted[row] for row in far])
    return verdicts.assign(
        expected=_lemmas(space.target, expected), expected_id=expected, rank=ranks
    )


def _search(space: Space, words: Ints, accepted: list[list[int]]) -> tuple[Ints, np.ndarray]:
    """The best accepted word and its rank, for words that have none among their first ten."""
    expected, ranks = np.full(len(words), MISSING), np.full(len(words), np.nan)
    categories = space.source.categories[words]
    for category in np.unique(categories):
        rows = np.flatnonzero(categories == category)
        others = space.candidates(words[rows[0]])
        columns = {word: column for column, word in enumerate(others.tolist())}
        for block in blocks(len(rows) if len(others) else 0, _BLOCK):
            table = space.similarities(words[rows[block]], others)
            for row, values in zip(rows[block], table, strict=True):
                if listed := [columns[word] for word in accepted[row] if word in columns]:
                    best = listed[values[listed].argmax()]
                    expected[row] = others[best]
                    ranks[row] = max(np.count_nonzero(values >= values[best]), 2)
    return expected, ranks


def _verdict(translation: str, accepted: list[str]) -> str:
    if not accepted:
        return NOT_JUDGED
    if not translation:
        return UNKNOWN
    return RIGHT if translation.lower() in accepted else WRONG


def _lemmas(vocabulary: Vocabulary, ids: Ints) -> list[str]:
    return ["" if i == MISSING else vocabulary.lemmas[i] for i in ids.tolist()]
