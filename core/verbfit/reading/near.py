"""The known words that an unknown one may be a slip for."""

import math

from verbfit.languages.base import fold
from verbfit.reading.form_index import FormIndex

SUGGESTIONS = 5
# One more edit makes a word this many times less likely to be meant.
_EDIT_ODDS = 1000
# A wrong letter is this many times less likely than a given dropped, doubled or swapped one.
_WRONG_LETTER_ODDS = 10
_SHORT, _LONGEST = 4, 48


def one_slip_away(index: FormIndex, word: str, pos: str, limit: int) -> dict[int, float]:
    """The words one typing slip away, by id and the likeliest first, each with a weight: its
    frequency, divided by the odds against that kind of slip.

    "manschaft" and "manschaften" both give Mannschaft.
    """
    if len(word) > _LONGEST:
        return {}
    lemmas, frequencies = index.index(pos), index.vocabulary.frequencies
    folded = fold(word)
    found: dict[int, float] = {}
    for spelling in {folded, *(index.forms.common_lemmas(folded) if len(word) > _SHORT else ())}:
        for odds, edits in zip(
            (1, _WRONG_LETTER_ODDS), _edits(spelling, index.letters), strict=True
        ):
            for edited in map(edits.__getitem__, lemmas.among(edits)):
                # A lemma guessed from a form has an ending that was not typed, and so has no slip.
                if spelling == folded or edited[-2:] == spelling[-2:]:
                    for other in (i for i in lemmas.words(edited) if i < limit):
                        found[other] = max(found.get(other, 0), frequencies[other] / odds)
    return dict(sorted(found.items(), key=lambda item: (-item[1], item[0])))


def suggestions(index: FormIndex, word: str, pos: str, limit: int, thorough: bool) -> list[str]:
    """The likeliest spellings. A `thorough` search allows more than one slip, and takes longer."""
    vocabulary = index.vocabulary
    weights = one_slip_away(index, word, pos, limit)
    lemmas = index.index(pos)
    weights |= {i: vocabulary.frequencies[i] for i in lemmas.words(fold(word)) if i < limit}
    if thorough and len(word) > _SHORT + 1:
        from rapidfuzz import distance, process

        most = min(3, 1 + len(word) // 5)
        near = process.extract(
            fold(word),
            list(lemmas.texts),
            scorer=distance.OSA.distance,
            score_cutoff=most,
            limit=None,
        )
        for lemma, edits, _ in near:
            for i in (i for i in lemmas.words(lemma) if i < limit):
                weights.setdefault(i, vocabulary.frequencies[i] / math.pow(_EDIT_ODDS, edits - 1))
    ranked = sorted(weights, key=lambda i: (-weights[i], i))[:SUGGESTIONS]
    return [vocabulary.lemmas[i] for i in ranked if weights[i] * _EDIT_ODDS >= weights[ranked[0]]]


def _edits(word: str, letters: str) -> tuple[list[str], list[str]]:
    """Two lists of what may have been meant: if a letter was dropped, doubled or swapped, and if
    one is wrong or extra, which is less likely.
    """
    splits = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    around = [(start, end[0], end[1:]) for start, end in splits if end]
    likely = [start + letter + end for start, end in splits for letter in letters]
    likely += [start + end for start, typed, end in around if start.endswith(typed)]
    likely += [
        start + end[0] + typed + end[1:]
        for start, typed, end in around
        if end[:1] not in ("", typed)
    ]
    unlikely = [
        start + x + end for start, typed, end in around for x in ("", *letters) if x != typed
    ]
    return likely, unlikely
