"""Whether a word's nearest neighbour is the right translation, and who says so."""

from dataclasses import dataclass

from verbfit.model import Model
from verbfit.probe.verdicts import stored_verdicts
from verbfit.vocabulary import Word


@dataclass(frozen=True)
class Judgement:
    # None if no translation was expected and the dictionary does not list the word.
    right: bool | None
    # The user's word or else the dictionary's best-ranked one; None if the model has neither.
    expected: str | None
    sentence: str


def by_expectation(nearest: str, expected: str, rank: int | None) -> Judgement:
    """`rank` is that of the expected word; None if it is no candidate."""
    if rank == 1:
        return Judgement(True, expected, f"{nearest} comes first, as you expected.")
    place = f"ranks {rank:,}" if rank else "is not among the candidates"
    return Judgement(
        False, expected, f"{nearest} comes first. You expected {expected}, which {place}."
    )


def by_dictionary(model: Model, word: Word, nearest: str) -> Judgement:
    """By the dictionary that the model was evaluated with, which lists source words only."""
    verdicts, lemma = stored_verdicts(model), word.lemma
    if word.language == model.language and not verdicts.empty:
        own = verdicts[(verdicts["word"] == lemma) & (verdicts["pos"] == word.pos)]
        for judged, listed in zip(own["translation"], own["expected"], strict=True):
            if nearest == listed:
                return Judgement(True, nearest, f"The dictionary lists {nearest} for {lemma}.")
            if not listed:
                sentence = (
                    f"The dictionary's translations of {lemma} are all too rare for the model, so "
                    f"it cannot tell whether {nearest} is right."
                )
                return Judgement(None, None, sentence)
            if nearest == judged:
                sentence = f"The dictionary does not list {nearest} for {lemma}, but {listed}."
                return Judgement(False, listed, sentence)
            return Judgement(None, None, f"The dictionary has no verdict on this sense of {lemma}.")
    return Judgement(None, None, f"The dictionary has no verdict on {lemma}.")
