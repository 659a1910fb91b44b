"""Forms that a word list puts under a verb, though the text uses them as other words."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from verbfit.arrays import Bools, Floats, Ints
from verbfit_precompute.stages.tagging.raw_text import ADJECTIVE, NAME, NOUN, VERB

# By kind, how much higher than as a verb a form must score to leave. Every participle is somewhat
# of an adjective, and those should stay.
MARGINS = {NOUN: 0.15, NAME: 0.15, ADJECTIVE: 0.5}
# A form seen this often needs twice the margin.
HALF_TRUSTED = 10
# An ending is regular if this share of the other words' inflected forms have it.
REGULAR_SHARE = 0.03
SHORTEST_STEM = 3


def free_homographs(
    forms: Sequence[str], lemmas: Sequence[str], of_verb: Bools, scores: Floats, counts: Ints
) -> list[str]:
    """The `lemmas`, corrected. Each argument has a row for each form; `scores`, a column a kind.

    A list has one lemma for a form, so Portuguese filha, "daughter", is under the rare verb filhar.
    It becomes a lemma itself, which filhas joins.
    """
    trust = counts / (counts + HALF_TRUSTED)
    leaves = [(scores[:, k] - scores[:, VERB]) * trust > margin for k, margin in MARGINS.items()]
    freed = [forms[form] for form in np.flatnonzero(of_verb & np.any(leaves, axis=0)).tolist()]
    others = [(forms[i], lemmas[i]) for i in np.flatnonzero(~of_verb & (counts >= HALF_TRUSTED))]
    regular, stems = _regular_endings(others), {lemma for _, lemma in others}.union(freed)

    def own_lemma(form: str) -> str:
        cut = (form.removesuffix(ending) for ending in regular if form.endswith(ending))
        return next((stem for stem in cut if stem in stems and len(stem) >= SHORTEST_STEM), form)

    corrected = {form: own_lemma(form) for form in freed}
    return [corrected.get(form, lemma) for form, lemma in zip(forms, lemmas, strict=True)]


def _regular_endings(pairs: Sequence[tuple[str, str]]) -> list[str]:
    """What forms commonly add to their lemma, the longest first."""
    added = Counter(
        form[len(lemma) :] for form, lemma in pairs if form != lemma and form.startswith(lemma)
    )
    regular = (ending for ending, uses in added.items() if uses >= REGULAR_SHARE * added.total())
    return sorted(regular, key=len, reverse=True)
