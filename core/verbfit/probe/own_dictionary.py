"""The model's translations judged by a user's dictionary, entry by entry."""

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING
from verbfit.evaluation.translation import NOT_JUDGED, RIGHT, WRONG, first_translations
from verbfit.model import Model
from verbfit.probe.diagnosis import CAUSES
from verbfit.probe.entries import listed_words
from verbfit.probe.verdicts import TranslationTest, verdict_table


def judge_dictionary(model: Model, entries: pd.DataFrame, *, diagnose: bool = True) -> pd.DataFrame:
    """Like `stored_verdicts`, with a row for every word of `tables.read_dictionary`.

    Adds its `line`, the `entry` as typed and the translations `listed`. "der See" and "die See" are
    each judged by their own. A word that cannot be judged has the verdict "not judged" and a
    `reason`. Without `diagnose`, which is far quicker, there are no translations, ranks or causes.
    """
    listed = listed_words(model, entries)
    ids = np.array([w.reading.word.id if w.reading else MISSING for w in listed], np.intp)
    known = first_translations(model, ids) != MISSING
    rows = pd.DataFrame(
        [
            (w.line, w.typed, ", ".join(w.translations), w.typed, w.pos, 0, NOT_JUDGED)
            for w in listed
        ],
        columns=["line", "entry", "listed", "word", "pos", "frequency", "verdict"],
    )
    own = [entry for entry, is_known in zip(listed, known, strict=True) if is_known]
    readings = [entry.reading for entry in own if entry.reading]
    test = TranslationTest(model, ids[known], [entry.spellings for entry in own], readings)
    rows.loc[known, "word"] = [reading.word.lemma for reading in readings]
    rows.loc[known, "frequency"] = model.space.source.frequencies[test.words]
    rows.loc[known, "verdict"] = np.where(test.right(), RIGHT, WRONG)
    if diagnose:
        details = verdict_table(model, test.diagnosed()).loc[:, "translation":]
        details = details.set_axis(rows.index[known]).reindex(rows.index)
        blanks = {"translation": "", "expected": "", "diagnosis": "", "verdict": NOT_JUDGED}
        details = details.fillna(blanks).assign(**details[list(CAUSES)].eq(True))
        details["expected"] = details["expected"].where(details["expected"] != "", rows["listed"])
        rows = rows.drop(columns="verdict").join(details)
    reasons = [entry.reason or "The word has no English neighbour." for entry in listed]
    return rows.assign(reason=np.where(known, "", np.array(reasons, object)))
