"""Tests the mapping of positions: does "teilnehmen an" become the object of "attend"?"""

from dataclasses import asdict

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Bools, Ints, Sparse
from verbfit.evaluation.shares import accuracy
from verbfit.evaluation.translation import word_ids
from verbfit.model import Model
from verbfit.spaces.base import Neighbours
from verbfit.transfer.base import Queries


class PositionTest:
    """A gold table, read once: verb, relation, english_verb, english_relation and shifted.

    `english_relation` has "|" between accepted answers; `shifted` is "yes" or "no".
    """

    def __init__(self, model: Model, gold: pd.DataFrame) -> None:
        verbs = word_ids(model, ((verb, "verb") for verb in gold["verb"]))
        english = word_ids(model, ((verb, "verb") for verb in gold["english_verb"]), reverse=True)
        rows = np.flatnonzero((verbs != MISSING) & (english != MISSING))
        typed = gold["relation"].tolist()
        self.model = model
        self.verbs: Ints = verbs[rows]
        self.relations = [model.reader.relation(int(verbs[row]), typed[row]) for row in rows]
        self._rows = rows
        self._english = Neighbours(english[rows, None], np.ones((len(rows), 1), np.float32))
        self._accepted = [answers.split("|") for answers in gold["english_relation"]]

    def answers(self, heads: "Sparse | None" = None, mapping: bool = True) -> list[str]:
        """What `map_argument` ranks first for each row, or "". `heads` replaces the seen words."""
        seen = self.model.slots.seen(self.verbs, self.relations) if heads is None else heads
        transfer = self.model.transfer
        queries = Queries(self.verbs, self.relations, self._english, seen, self.model.slots)
        plan = transfer.plan(queries, mapping)
        slots = transfer.preferences.slots
        order = np.lexsort((slots.tokens[plan.slot], np.nan_to_num(plan.fit), plan.weight))
        answers = [""] * len(self._accepted)
        # From the weakest up, so that each query ends on its best position.
        for row in order[plan.weight[order] > 0]:
            answers[self._rows[plan.query[row]]] = slots.relation(plan.slot[row])
        return answers

    def right(self, answers: list[str]) -> Bools:
        pairs = zip(answers, self._accepted, strict=True)
        return np.array([answer in accepted for answer, accepted in pairs], bool)


def judge_positions(model: Model, gold: pd.DataFrame, mapping: bool = True) -> pd.DataFrame:
    """The gold table with the model's `answer` and whether it is `right`. No answer is wrong."""
    test = PositionTest(model, gold)
    answers = test.answers(mapping=mapping)
    return gold.assign(answer=answers, right=test.right(answers))


def position_groups(gold: pd.DataFrame) -> dict[str, Bools]:
    shifted = (gold["shifted"] == "yes").to_numpy()
    return {"all": np.ones(len(gold), bool), "shifted": shifted, "unshifted": ~shifted}


def position_accuracy(judged: pd.DataFrame) -> pd.DataFrame:
    """By `positions`: all, shifted and unshifted."""
    right, answered = judged["right"].to_numpy(), (judged["answer"] != "").to_numpy()
    return pd.DataFrame(
        {"positions": name, **asdict(accuracy(right[rows], answered[rows]))}
        for name, rows in position_groups(judged).items()
    )
