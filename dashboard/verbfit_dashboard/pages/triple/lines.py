"""The user's own lines that hold the verb and the noun."""

from verbfit import Result
from verbfit_dashboard.pages.triple.question import Question
from verbfit_dashboard.sections.corpus_lines import show_pair_lines


def show(question: Question, result: Result) -> None:
    show_pair_lines(question.model, result.verb, result.noun)
