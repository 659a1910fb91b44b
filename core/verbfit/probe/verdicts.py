"""Every word that a dictionary can judge, with the likely causes of each error."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Arrays, Bools, Ints, blocks
from verbfit.errors import InputError
from verbfit.evaluation import Dictionary
from verbfit.evaluation.shares import accuracy
from verbfit.evaluation.translation import NOT_JUDGED, RIGHT, WRONG, first_translations, word_ids
from verbfit.memo import once
from verbfit.model import Model
from verbfit.probe.diagnosis import ABSENT, CAUSES, STORED_CAUSES, Suspects
from verbfit.probe.meanings import rank_behind, translations_in_scores
from verbfit.reading.reading import Reading
from verbfit.scoring.typed_senses import use_of
from verbfit.spaces.base import STORED_NEIGHBOURS
from verbfit.spaces.senses import PLAIN_USE
from verbfit.storage import part_names
from verbfit.vocabulary import PARTS_OF_SPEECH

UNEXPLAINED = "no clear signal"
_BANDS = (0, 30, 100, 300, 1_000, 3_000, 10_000, np.inf)
_BLOCK = 1_024


def stored_verdicts(model: Model) -> pd.DataFrame:
    """A row for each word: `pos`, `frequency`, `translation`, `verdict`, the best-ranked accepted
    translation (`expected`) with its `rank`, the leading `diagnosis`, and a flag for each cause.

    If none of a word's listed translations is common enough to be a candidate, the verdict is "not
    judged": the dictionary has only eulogize for elogiar, which does not make praise wrong.
    Empty for a model that was built without a dictionary.
    """
    return _stored(model).copy()


def pack_verdicts(model: Model, dictionary: Dictionary) -> Arrays:
    """The verdicts that a build stores. Only words whose contexts it keeps can be diagnosed."""
    words = dictionary.words(model, model.bundle.contexts(model.language).words)
    if words.empty:
        examples = ", ".join(model.vocabulary.lemmas[i] for i in model.vocabulary.common_nouns(3))
        raise InputError(
            f"The dictionary lists none of the model's words, such as {examples}. Check the "
            "language, and that the source words are lemmas and come first."
        )
    pairs = list(zip(words["word"], words["pos"], strict=True))
    ids = word_ids(model, pairs)
    rows = np.flatnonzero((first_translations(model, ids) != MISSING) & ~pd.Index(ids).duplicated())
    accepted = [dictionary.accepted(*pairs[row]) for row in rows]
    return TranslationTest(model, ids[rows], accepted).diagnosed()


@dataclass(frozen=True, eq=False)
class TranslationTest:
    """Sets the translations that scores use for some words against those of a dictionary."""

    model: Model
    words: Ints
    # For each word, its listed translations in lower case.
    accepted: Sequence[Collection[str]]
    # How each was typed, if that may show a sense ("das Tau") or a use ("sich verlassen auf").
    readings: Sequence[Reading] = ()

    def right(self) -> Bools:
        """Whether each word's first translation is accepted."""
        return np.array(
            [self._hit(row, own[:1])[1] == 1 for row, own in enumerate(self._used)], bool
        )

    def best_accepted(self) -> tuple[Ints, Ints]:
        """Each word's best-ranked accepted translation and its rank; or MISSING and 0."""
        hits = [self._hit(row, own) for row, own in enumerate(self._used)]
        expected, ranks = np.array(hits, np.int32).reshape(-1, 2).T.copy()
        missed = np.flatnonzero(ranks == 0)
        for row in missed.tolist():
            expected[row], ranks[row] = self._hit(row, self._nearest[row])
        far = np.flatnonzero((ranks == 0) & (self.words < self.model.space.comparable()))
        for row, word, rank in self._search(far):
            expected[row], ranks[row] = word, rank
        for row in missed[ranks[missed] > 0].tolist():
            ranks[row] = rank_behind(len(self._used[row]), ranks[row])
        return expected, ranks

    def diagnosed(self) -> Arrays:
        """The arrays for `verdict_table`."""
        expected, ranks = self.best_accepted()
        first = np.array([own[0] for own in self._used], np.int32)
        flags = Suspects(self.model, self.words, first, expected, expected == MISSING).flags()
        return {
            "words": self.words.astype(np.int32),
            "translations": first,
            "expected": expected,
            "ranks": ranks,
            "causes": np.packbits([flags[cause] for cause in STORED_CAUSES], axis=0),
        }

    @cached_property
    def _nearest(self) -> list[list[int]]:
        found = self.model.space.neighbours(self.words, STORED_NEIGHBOURS).ids.tolist()
        return [[word for word in row if word != MISSING] for row in found]

    @cached_property
    def _used(self) -> list[list[int]]:
        """Each word's translations in scores: those of its sense or use, or else its nearest."""
        meant = [(r.senses, use_of(r)) for r in self.readings] or [((), PLAIN_USE)] * len(
            self.words
        )
        words = zip(self.words.tolist(), meant, strict=True)
        special = (translations_in_scores(self.model.space, word, *how) for word, how in words)
        return [
            own.ids[own.ids != MISSING].tolist() if own else nearest
            for own, nearest in zip(special, self._nearest, strict=True)
        ]

    def _hit(self, row: int, translations: list[int]) -> tuple[int, int]:
        """The first of the translations that is accepted, and its rank; or MISSING and 0."""
        lemmas, accepted = self.model.space.target.lemmas, self.accepted[row]
        ranked = enumerate(translations, 1)
        return next(
            ((i, rank) for rank, i in ranked if lemmas[i].lower() in accepted), (MISSING, 0)
        )

    def _search(self, rows: Ints) -> Iterator[tuple[int, int, int]]:
        """Each row with its best accepted candidate, if it has any, and the rank among all."""
        space = self.model.space
        categories = space.source.categories[self.words[rows]]
        for category in np.unique(categories).tolist():
            others = space.candidates_of(category, reverse=False)
            columns = defaultdict(list)
            for column, word in enumerate(others.tolist()):
                columns[space.target.lemmas[word].lower()].append(column)
            listed = {
                row: own
                for row in rows[categories == category].tolist()
                if (own := [at for text in self.accepted[row] for at in columns.get(text, ())])
            }
            asked = list(listed)
            for block in blocks(len(asked), _BLOCK):
                table = space.similarities(self.words[asked[block]], others)
                for row, values in zip(asked[block], table, strict=True):
                    best = listed[row][values[listed[row]].argmax()]
                    yield row, others[best], int(np.count_nonzero(values >= values[best]))


def accuracy_by_frequency(verdicts: pd.DataFrame) -> pd.DataFrame:
    """For each band of frequency that has words: its label, and the fields of Accuracy."""
    verdicts = verdicts[verdicts["verdict"] != NOT_JUDGED]
    bands = np.searchsorted(_BANDS, verdicts["frequency"], "right") - 1
    right = (verdicts["verdict"] == RIGHT).to_numpy()
    return pd.DataFrame(
        {"band": _band_label(band), **asdict(accuracy(own, np.ones(len(own))))}
        for band in np.unique(bands).tolist()
        for own in [right[bands == band]]
    )


@once
def _stored(model: Model) -> pd.DataFrame:
    store, part = model.bundle.store, part_names.verdicts(model.language, model.preset)
    if part not in store:
        return pd.DataFrame()
    table = verdict_table(model, store.read(part))
    table.loc[table[ABSENT], ["verdict", "diagnosis"]] = NOT_JUDGED, ""
    return table


def verdict_table(model: Model, arrays: Arrays) -> pd.DataFrame:
    """The arrays of `TranslationTest.diagnosed`, as the columns of `stored_verdicts`."""
    source, words, ranks = model.space.source, arrays["words"], arrays["ranks"]
    english = np.array([*model.space.target.lemmas, ""], object)
    bits = np.unpackbits(arrays["causes"], axis=0, count=len(CAUSES)).astype(bool)
    flags = bits[[STORED_CAUSES.index(cause) for cause in CAUSES]]
    leading = np.where(flags.any(axis=0), np.array(CAUSES)[flags.argmax(axis=0)], UNEXPLAINED)
    # An older model has no translations here: it judged each word's nearest neighbour.
    nearest = arrays.get("translations", model.space.neighbours(words, 1).ids[:, 0])
    return pd.DataFrame(
        {
            "word": [source.lemmas[i] for i in words.tolist()],
            "pos": np.array(PARTS_OF_SPEECH)[source.pos_codes[words]],
            "frequency": source.frequencies[words],
            "translation": english[nearest],
            "verdict": np.where(ranks == 1, RIGHT, WRONG),
            "expected": english[arrays["expected"]],
            "rank": np.where(ranks > 0, ranks, np.nan),
            "diagnosis": np.where(ranks == 1, "", leading),
            **dict(zip(CAUSES, flags, strict=True)),
        }
    )


def _band_label(band: int) -> str:
    low, high = _BANDS[band : band + 2]
    return f"under {high:,}" if not low else f"{low:,}+"
