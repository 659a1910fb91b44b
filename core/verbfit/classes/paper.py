"""The materials of Agirre, Aldezabal and Pociello 2003, matched by meaning to WordNet 3.0."""

from dataclasses import dataclass

import numpy as np

from verbfit.classes.basque import BASQUE
from verbfit.classes.counts.selection import Selection
from verbfit.classes.lists.gold import read_gold
from verbfit.classes.lists.members import frequent_nouns, noun_classes
from verbfit.classes.lists.results import LOW_COUNT, Member, NounClass, VerbSense
from verbfit.classes.lists.top import Classes
from verbfit.classes.porting.correspondence import POSITIONS
from verbfit.classes.sources import Sources


@dataclass(frozen=True)
class SportsSense:
    meaning: str
    key: str
    english: str
    basque: str

    def sense(self, classes: Classes) -> VerbSense:
        verb = self.basque if classes.language == BASQUE else self.english
        return next(sense for sense in classes.senses(verb) if sense.key == self.key)


SPORTS_SENSES = (
    SportsSense("play a game", "01072949-v", "play", "jokatu"),
    SportsSense("play an opponent", "01079480-v", "play", "jokatu"),
    SportsSense("tie a match", "01115190-v", "tie", "berdindu"),
    SportsSense("equalize", "01115411-v", "equalize", "berdindu"),
    SportsSense("coach a team", "00833702-v", "coach", "entrenatu"),
    SportsSense("train for a race", "00100044-v", "train", "entrenatu"),
    SportsSense("lose a contest", "01099592-v", "lose", "galdu"),
    SportsSense("win a contest", "01100145-v", "win", "irabazi"),
)

_DIVERSION, _CONTEST, _PERIOD = "diversion, recreation", "contest, competition", "time period"
# The objects of the first sense of play: Figure 3, and the pairs marked correct in Figure 2.
PLAY_SYNSETS = (_DIVERSION, _CONTEST, _PERIOD)
PLAY_PAIRS = ("play-act", "sport-act", "sport-event", "time_period-time")
# Figure 4: the cases in which jokatu takes those classes.
JOKATU_CASES = {
    "absolutive": (_CONTEST, _PERIOD),
    "inessive": (_DIVERSION,),
    "allative": (_DIVERSION,),
}


@dataclass(frozen=True)
class CaseRow:
    case: str
    nouns: float
    frequent: tuple[Member, ...]
    # What the treebank has in each class of Figure 4, and whether the figure puts the class here.
    classes: tuple[NounClass, ...]
    expected: tuple[bool, ...]

    @property
    def too_few(self) -> bool:
        return self.nouns < LOW_COUNT


def jokatu_profile(sources: Sources) -> list[CaseRow]:
    """The treebank's cases of jokatu beside Figure 4."""
    verb = Classes(sources.bundle, BASQUE).select("jokatu")
    synsets = np.array([gold.id for gold in read_gold(sources, PLAY_SYNSETS)])
    positions = verb.positions()
    rows = []
    for case in dict.fromkeys([*JOKATU_CASES, *list(positions)[:POSITIONS]]):
        found = Selection(verb.sample, verb.verbs, case)
        classes = noun_classes(found, synsets, np.zeros(len(synsets)))
        expected = tuple(name in JOKATU_CASES.get(case, ()) for name in PLAY_SYNSETS)
        rows.append(CaseRow(case, positions.get(case, 0), frequent_nouns(found), classes, expected))
    return rows
