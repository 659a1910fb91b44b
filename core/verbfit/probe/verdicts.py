"""Every word that a dictionary can judge, with the likely causes of each error."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Arrays
from verbfit.errors import InputError
from verbfit.evaluation import Dictionary, judge_translations, rank_accepted
from verbfit.evaluation.shares import accuracy
from verbfit.evaluation.translation import NOT_JUDGED, RIGHT, UNKNOWN, WRONG
from verbfit.evaluation.words import word_ids
from verbfit.memo import once
from verbfit.model import Model
from verbfit.probe.diagnosis import ABSENT, CAUSES, STORED_CAUSES, Suspects
from verbfit.probe.senses import rank_behind, translations_in_scores
from verbfit.storage import part_names
from verbfit.vocabulary import PARTS_OF_SPEECH

UNEXPLAINED = "no clear signal"
_BANDS = (0, 30, 100, 300, 1_000, 3_000, 10_000, np.inf)


def stored_verdicts(model: Model) -> pd.DataFrame:
    """A row for each word: `pos`, `frequency`, `translation`, `verdict`, the best-ranked accepted
    translation (`expected`) with its `rank`, the leading `diagnosis`, and a flag for each cause.

    If none of a word's listed translations is common enough to be a candidate, the verdict is "not
    judged": the dictionary has only eulogize for elogiar, which does not make praise wrong.
    Empty for a model that was built without a dictionary.
    """
    return _stored(model).copy()


def pack_verdicts(model: Model, dictionary: Dictionary) -> Arrays:
    """For the words whose contexts the model keeps, as only they can be diagnosed."""
    words = dictionary.words(model, model.bundle.contexts(model.language).words)
    if words.empty:
        examples = ", ".join(model.vocabulary.lemmas[i] for i in model.vocabulary.common_nouns(3))
        raise InputError(
            f"The dictionary lists none of the model's words, such as {examples}. Check the "
            "language, and that the source words are lemmas and come first."
        )
    ids = word_ids(model, zip(words["word"], words["pos"], strict=True))
    return judge_words(model, dictionary, words.assign(id=ids).drop_duplicates("id"))


def judge_words(
    model: Model,
    dictionary: Dictionary,
    words: pd.DataFrame,
    senses: Mapping[str, Sequence[int]] | None = None,
) -> Arrays:
    """Verdicts for `verdict_table`, on the translations that scores use.

    `words` has the columns word, pos and id. `senses` has, by word, those that it is limited to.
    """
    judged = judge_translations(model, dictionary, words)
    judged = rank_accepted(model, dictionary, judged[judged["verdict"] != UNKNOWN])
    ids, nearest, expected, ranks = (
        judged[column].to_numpy(copy=True)
        for column in ("id", "translation_id", "expected_id", "rank")
    )
    lemmas = model.space.target.lemmas
    for row, (word, pos) in enumerate(zip(judged["word"], judged["pos"], strict=True)):
        if found := translations_in_scores(model.space, ids[row], (senses or {}).get(word, ())):
            accepted, own = dictionary.accepted(word, pos), found.ids[found.ids != MISSING]
            hits = [place for place, i in enumerate(own) if lemmas[i].lower() in accepted]
            nearest[row] = own[0]
            if hits:
                expected[row], ranks[row] = own[hits[0]], hits[0] + 1
            elif expected[row] != MISSING:
                ranks[row] = rank_behind(found, ranks[row])
    flags = Suspects(model, ids, nearest, expected, expected == MISSING).flags()
    return {
        "words": ids.astype(np.int32),
        "translations": nearest.astype(np.int32),
        "expected": expected.astype(np.int32),
        "ranks": np.nan_to_num(ranks).astype(np.int32),
        "causes": np.packbits([flags[cause] for cause in STORED_CAUSES], axis=0),
    }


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
    """The arrays of `judge_words`, as the columns of `stored_verdicts`."""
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
