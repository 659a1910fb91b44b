"""A noun's senses as results list them (Tau: dew, rope), and finding one by its name."""

from collections.abc import Callable

import numpy as np

from verbfit.arrays import MISSING, Ints, row_entries
from verbfit.errors import ModelError, QueryError
from verbfit.languages.base import fold
from verbfit.scoring.results import Sense, translations
from verbfit.spaces.base import Space
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.senses import COLLOCATES, SENSE_NEIGHBOURS
from verbfit.vocabulary import GENDERS

NO_SENSES = (
    "This model lacks the senses of nouns and the translations of reflexive and prepositional "
    "verbs, as it is of format 1. Build it again to get them."
)


def several_senses(space: Space, noun: int) -> dict[int, Sense]:
    """A noun's senses, by their rows in `space.noun_senses()`; empty if it has only one."""
    if (senses := space.noun_senses()) is None:
        return {}
    english, own, rows = senses.translations, senses.relatives, senses.of(np.array([noun]))[0]
    total = float(senses.shares[rows].sum(dtype=float))
    return {
        row: Sense(
            tuple(translations(space.target, english.ids[row], english.similarities[row])),
            _lemmas(space, senses.collocates[row]),
            float(senses.shares[row]) / total,
            _lemmas(space, own.ids[row]),
            GENDERS[senses.genders[row]],
        )
        for row in rows.tolist()
    }


def senses_of(space: Space, word: int, load_table: Callable[[], ContextTable]) -> list[Sense]:
    """A noun's senses, the commonest first. If it has only one, that stands for the whole word."""
    if several := several_senses(space, word):
        return list(several.values())
    if space.lacks_senses():
        raise ModelError(NO_SENSES)
    found, table = space.neighbours(np.array([word]), SENSE_NEIGHBOURS), load_table()
    collocates: Ints = np.empty(0, np.intp)
    if word < table.words:
        strengths = table.strengths(table.counts[[word]], table.word_totals[[word]])
        contexts, values = row_entries(strengths, 0)
        collocates = contexts[np.argsort(-values, kind="stable")]
    english = tuple(translations(space.target, found.ids[0], found.similarities[0]))
    return [Sense(english, _lemmas(space, collocates[collocates != word][:COLLOCATES]), 1.0)]


def find_sense(space: Space, noun: int, name: str) -> int:
    """The row of the noun's sense that has this English translation."""
    senses, lemma = several_senses(space, noun), space.source.lemmas[noun]
    if not senses:
        if space.lacks_senses():
            raise ModelError(NO_SENSES)
        raise QueryError(f'"{lemma}" has one sense here. To try another meaning, replace the noun.')
    for rank in range(SENSE_NEIGHBOURS):
        for row, sense in senses.items():
            if any(fold(t.word) == fold(str(name).strip()) for t in sense.translations[rank:][:1]):
                return row
    names = ", ".join(sense.name for sense in senses.values())
    raise QueryError(f'"{lemma}" has no sense "{name}". Use one of {names}, or replace the noun.')


def _lemmas(space: Space, words: Ints) -> tuple[str, ...]:
    return tuple(dict.fromkeys(space.source.lemmas[i] for i in words.tolist() if i != MISSING))
