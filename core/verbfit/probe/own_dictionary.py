"""The model's translations judged by a user's dictionary, entry by entry."""

from contextlib import suppress

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING
from verbfit.errors import QueryError
from verbfit.evaluation import Dictionary
from verbfit.evaluation.translation import NOT_JUDGED
from verbfit.evaluation.words import ListedWord, listed_words
from verbfit.model import Model
from verbfit.probe.diagnosis import CAUSES
from verbfit.probe.verdicts import judge_words, verdict_table

_TEXTS = ("verdict", "translation", "expected", "diagnosis")


def judge_dictionary(model: Model, entries: pd.DataFrame) -> pd.DataFrame:
    """Like `stored_verdicts`, with a row for every word of `tables.read_dictionary`.

    Adds its `line`, the `entry` as typed and the translations `listed`. "der See" and "die See" are
    each judged by their own. A word that cannot be judged has the verdict "not judged" and a
    `reason`.
    """
    listed = listed_words(model, entries)
    own = pd.DataFrame(
        [(w.line, w.typed, w.pos, ", ".join(w.translations), w.reason) for w in listed],
        columns=["line", "entry", "pos", "listed", "reason"],
    )
    ids = np.array([entry.word.id if entry.word else MISSING for entry in listed], np.intp)
    known = np.flatnonzero(ids != MISSING)
    known = known[model.space.neighbours(ids[known], 1).ids[:, 0] != MISSING]
    # Each entry goes by its row number, so that two of one spelling do not share translations.
    pairs = [(str(row), target) for row in known.tolist() for target in listed[row].spellings]
    words = pd.DataFrame({"word": known.astype(str), "pos": "", "id": ids[known]})
    senses = {str(row): _senses(model, listed[row]) for row in known.tolist()}
    dictionary = Dictionary(pd.DataFrame(pairs, columns=["source", "target"]))
    arrays = judge_words(model, dictionary, words, senses)
    judged = verdict_table(model, arrays).drop(columns="pos").set_axis(known.tolist())
    rows = own.join(judged).astype(dict.fromkeys(_TEXTS, object))
    unjudged = rows["verdict"].isna()
    rows.loc[unjudged & (rows["reason"] == ""), "reason"] = "The word has no English neighbour."
    rows["word"] = np.where(unjudged, rows["entry"], rows["word"])
    blanks = dict.fromkeys(_TEXTS, "") | {"verdict": NOT_JUDGED, "frequency": 0}
    rows = rows.fillna(blanks | dict.fromkeys(CAUSES, False))
    rows["expected"] = rows["expected"].where(rows["expected"] != "", rows["listed"])
    rows = rows.astype({"frequency": int} | dict.fromkeys(CAUSES, bool))
    return rows[["line", "entry", "listed", "word", "pos", *judged.columns[1:], "reason"]]


def _senses(model: Model, entry: ListedWord) -> tuple[int, ...]:
    """The senses that the entry's article or plural leaves: "das Tau" is judged as rope."""
    if entry.word and entry.pos == "noun" and entry.typed != entry.word.lemma:
        with suppress(QueryError):
            return model.read(entry.typed, "noun", suggest=False).senses
    return ()
