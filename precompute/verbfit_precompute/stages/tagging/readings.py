"""The one or two words that a form stands for: Spanish muestra is "sample" and "shows"."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from verbfit.arrays import Bools, Floats, Ints
from verbfit.languages import get_language
from verbfit_precompute.stages.tagging import paradigms
from verbfit_precompute.stages.tagging.classifier import profiles
from verbfit_precompute.stages.tagging.function_words import (
    FUNCTION_SHARE,
    PROFILED_WORDS,
    find_function_words,
)
from verbfit_precompute.stages.tagging.parts_of_speech import Scored
from verbfit_precompute.stages.tagging.raw_text import (
    ADJECTIVE,
    FUNCTION_WORD,
    KINDS,
    NAME,
    NOUN,
    VERB,
    Readings,
    mean_scores,
    members_of,
)
from verbfit_precompute.text.corpus_lemmas import LemmaTable, ranked

# A verb's form counts mainly as another kind if it scores this much higher as that than as a verb.
# Adjectives need most, since every participle looks somewhat like one.
MARGINS = {NOUN: 0.15, NAME: 0.15, ADJECTIVE: 0.5}
# A word gets a second kind if it scores at least this share of its best score as that kind (in the
# order of KINDS). Nouns need least, since users type nouns, and many are also adjectives: Spanish
# oficial.
AMBIGUITY = np.array([0.3, 0.6, 0.4, 0.6, 0.6])
# A rare form needs a clearer lead to count as no verb: twice the margin if it was seen this often.
HALF_TRUSTED = 10
# An ending is regular if this share of the inflected forms have it.
REGULAR_SHARE = 0.03
SHORTEST_STEM = 3
_SAMPLED_FORMS = 100_000
# A form counts towards its word's number of forms only with this share of the word's occurrences. A
# rarer one may just look like a form of it.
COMMON_FORM = 0.01
ELIDED_SHARE = 0.3


def read_forms(forms: LemmaTable, scored: Scored, language: str) -> Readings:
    """Decide the lemma and kind of every form, with a second pair for an ambiguous one.

    Verbs come first, then nouns and adjectives. Function words override both.
    """
    counts, scores = forms.frequencies, scored.scores
    mainly, also = other_uses(scores, counts)
    if scored.vectors is None:
        of_verb, verbs = scored.of_verb, scored.lemmas
        others = own_lemmas(forms.lemmas, verbs, of_verb, of_verb & also)
        still_verb = scores[:, VERB] >= AMBIGUITY[VERB] * scores.max(axis=1)
    else:
        # The annotation's triples name their words by its own lemmas, so those keep their names.
        free = ~scored.annotated & (counts < FUNCTION_SHARE * forms.tokens.sum())
        of_verb, verbs = paradigms.find_verbs(scored.lemmas, scores, scored.vectors, free)
        of_verb |= scored.of_verb
        free &= ~of_verb | also
        others = paradigms.find_others(scored.lemmas, counts, scores, scored.vectors, free)
        still_verb = of_verb
    is_verb = np.column_stack([~mainly, np.where(mainly, still_verb, ~also)]) & of_verb[:, None]

    ids = ranked(others, counts)[1]
    apart = np.where(of_verb[:, None] & (np.arange(len(KINDS)) == VERB), -1, scores)
    kinds = two_kinds(mean_scores(ids, apart, counts * ~is_verb.all(axis=1)))[ids]
    kinds[of_verb, 1] = kinds[of_verb, 0]
    kinds[is_verb] = VERB
    names = np.where(is_verb, np.array(verbs, object)[:, None], np.array(others, object)[:, None])

    # Grouping by endings makes Spanish como ("as") a form of comer ("eat"). So without a
    # lemmatiser, each form is judged on its own.
    units = names[:, 0] if scored.vectors is None else np.array(scored.lemmas, object)
    function = _function_forms(forms, scored, units.tolist(), names[:, 0].tolist(), language)
    kinds[function], names[function] = FUNCTION_WORD, units[function, None]
    return Readings.of(names, kinds, counts)


def two_kinds(scores: Floats) -> Ints:
    """The best kind of each row of scores, and the second best if it comes close: Spanish oficial
    is an adjective and a noun. Otherwise the best kind is given twice.
    """
    first, second = np.argsort(-scores, axis=1, kind="stable")[:, :2].T
    rows = np.arange(len(scores))
    near = scores[rows, second] >= AMBIGUITY[second] * scores[rows, first]
    return np.column_stack([first, np.where(near, second, first)]).astype(np.uint8)


def other_uses(scores: Floats, counts: Ints) -> tuple[Bools, Bools]:
    """For each form of a verb: whether it is mainly another kind of word (Portuguese casa, "house"
    and seldom "marries"), and whether it is another kind at all.
    """
    trust, verb = counts / (counts + HALF_TRUSTED), scores[:, VERB]
    mainly = np.any([(scores[:, k] - verb) * trust > m for k, m in MARGINS.items()], axis=0)
    also = np.any([scores[:, k] * trust >= AMBIGUITY[k] * verb for k in MARGINS], axis=0)
    return mainly, mainly | also & (counts >= HALF_TRUSTED)


def own_lemmas(
    forms: Sequence[str], lemmas: Sequence[str], of_verb: Bools, freed: Bools
) -> list[str]:
    """The `lemmas`, corrected for the `freed` forms, which a word list wrongly puts under a verb.

    simplemma has one lemma for a form, and lists Portuguese filha, "daughter", under the rare verb
    filhar. Here filha becomes a lemma, and filhas joins it by its regular ending.
    """
    others = [(forms[i], lemmas[i]) for i in np.flatnonzero(~of_verb[:_SAMPLED_FORMS]).tolist()]
    loose = np.flatnonzero(freed).tolist()
    regular = _regular_endings(others)
    stems = {lemma for _, lemma in others}.union(forms[i] for i in loose)

    def own_lemma(form: str) -> str:
        cut = (form.removesuffix(ending) for ending in regular if form.endswith(ending))
        return next((stem for stem in cut if stem in stems and len(stem) >= SHORTEST_STEM), form)

    corrected = list(lemmas)
    for i in loose:
        corrected[i] = own_lemma(forms[i])
    return corrected


def _regular_endings(pairs: Sequence[tuple[str, str]]) -> list[str]:
    """The endings that forms often add to their lemma, such as -s and -es, the longest first."""
    added = Counter(
        form[len(lemma) :] for form, lemma in pairs if form != lemma and form.startswith(lemma)
    )
    regular = (ending for ending, uses in added.items() if uses >= REGULAR_SHARE * added.total())
    return sorted(regular, key=len, reverse=True)


def _function_forms(
    forms: LemmaTable, scored: Scored, units: Sequence[str], words: Sequence[str], language: str
) -> Bools:
    """Whether each form is a function word.

    Forms that have the same entry in `units` get one verdict. `words` has the lemma of each form,
    and serves to count how many forms a word has, since function words have few.
    """
    counts, frequent, rules = forms.frequencies, slice(PROFILED_WORDS), get_language(language)
    (table, ids), (inflected, word_ids) = forms.renamed(units), forms.renamed(words)
    common = counts >= COMMON_FORM * inflected.frequencies[word_ids]
    # The article in French l'eau is not a word of its own here. So a word that often has an
    # apostrophe counts as one more form, which speaks against its being a function word.
    elided = forms.by_lemma(forms.form_counts.sum(axis=0) * ["'" in form for form in forms.forms])
    common = common.astype(int) + (common & (elided >= ELIDED_SHARE * counts))
    sizes = np.bincount(word_ids, common)[word_ids[np.unique(ids, return_index=True)[1]]]
    lemmas = table.lemmas[frequent]
    found = np.zeros(len(table.lemmas), bool)
    found[frequent] = [rules.preposition_forms.get(w, w) in rules.prepositions for w in lemmas]
    found[frequent] |= find_function_words(
        lemmas,
        profiles(members_of(ids, len(found))[frequent] @ scored.neighbours).toarray(),
        table.frequencies[frequent] / table.tokens.sum(),
        mean_scores(ids, scored.scores, counts)[frequent],
        sizes[frequent].astype(int),
    )
    return np.asarray(found[ids] & ~scored.annotated)
