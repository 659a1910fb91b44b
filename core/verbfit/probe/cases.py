"""The cases that Peirsman and Padó report, and what this model gives for the same words."""

from dataclasses import dataclass

from verbfit.errors import QueryError
from verbfit.model import Model
from verbfit.scoring.results import Translation

NEIGHBOURS = 3


@dataclass(frozen=True)
class PaperCase:
    """A translation that the paper reports or, with `relation` and `noun`, a triple."""

    language: str
    word: str
    pos: str
    gloss: str
    # The English word, or for a triple the paper's judgement.
    reported: str
    explanation: str
    relation: str = ""
    noun: str = ""


@dataclass(frozen=True)
class Outcome:
    """A word has `translations`, a triple a `percentile`; `problem` says why there is neither."""

    translations: tuple[Translation, ...] = ()
    # For a triple: the English triple that adds most to its score.
    english: str = ""
    percentile: float | None = None
    expected_rating: float | None = None
    problem: str = ""


_SPARSE = "Sparse data ({} occurrences), and perhaps the difference in genre."
PAPER_CASES = (
    PaperCase("de", "Tau", "noun", "dew", "alley", _SPARSE.format(180)),
    PaperCase(
        "de", "Reifeprüfung", "noun", "school-leaving exam", "affiliation", _SPARSE.format(120)
    ),
    PaperCase(
        "es", "tenista", "noun", "tennis player", "tennis", "A related word of the wrong type."
    ),
    PaperCase(
        "de", "gefährden", "verb", "threaten", "affect",
        "Wrong but informative: it takes the same kinds of arguments.",
    ),
    PaperCase(
        "de", "stagnieren", "verb", "stagnate", "boost",
        "Wrong but informative: its subject maps to the object of boost.",
    ),
    PaperCase(
        "es", "excavar", "verb", "excavate land", "plausible, but scored very low",
        "Polysemy: English land is often political.", "obj", "terreno",
    ),
    PaperCase(
        "de", "schießen", "verb", "shoot a breeze", "implausible, but would score high",
        "An English idiom: to shoot the breeze.", "obj", "Brise",
    ),
)  # fmt: skip


def try_case(model: Model, case: PaperCase) -> Outcome:
    try:
        if case.noun:
            result = model.score(case.word, case.relation, case.noun)
            parts = [part for part in result.parts if part.language != model.language]
            best = max(parts, key=lambda part: part.contribution, default=None)
            english = f"{best.verb} {best.relation} {best.noun}" if best else ""
            return Outcome(
                english=english,
                percentile=result.percentile,
                expected_rating=result.expected_rating,
            )
        reading = model.read(case.word, case.pos, suggest=False)
        found = tuple(model.translate(case.word, case.pos, NEIGHBOURS))
        return Outcome(found, problem=reading.description)
    except QueryError as error:
        return Outcome(problem=str(error))
