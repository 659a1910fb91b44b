"""The word forms of a text, each under a lemma. At first that is only its usual spelling."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbfit.arrays import MISSING, Arrays, Ints
from verbfit.languages import get_language
from verbfit.languages.lemmas import MAX_WORD_LENGTH
from verbfit.languages.spelling import apostrophe_host
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit_precompute.text.form_shards import FormCounts, FormNumbers, positions_in

MAX_FORMS = 300_000
MINIMUM_FORM_COUNT = 2
# A capital counts as spelling if the form keeps it inside sentences this often, against the
# same form in lower case. That keeps the German noun Leben apart from the verb leben.
_OWN_CAPITAL_SHARE = 0.1
# What an apostrophe joins to this many words is an article or an ending.
_CLITIC_HOSTS = 20
_WORD = r"^\p{L}[^\p{N}]*$"


@dataclass(frozen=True, eq=False)
class LemmaTable:
    """Lemmas are numbered from the most frequent down."""

    forms: list[str]
    lemma_ids: Ints
    lemmas: list[str]
    # Genres by forms, and each genre's running words, with numbers and the rarest forms.
    form_counts: Ints
    tokens: Ints

    @cached_property
    def frequencies(self) -> Ints:
        return self.by_lemma(self.form_counts.sum(axis=0))

    def by_lemma(self, form_counts: Ints) -> Ints:
        return np.bincount(self.lemma_ids, form_counts, len(self.lemmas)).astype(np.int64)

    def reader(self, numbers: Ints, pauses: bool = False) -> FormNumbers:
        """Reads shards with each token replaced by a number from its lemma's row."""
        rows = np.vstack([numbers[self.lemma_ids], np.full(numbers.shape[1], MISSING)])
        return replace(self._reader, numbers=rows.astype(np.int32), pauses=pauses)

    @cached_property
    def _reader(self) -> FormNumbers:
        return FormNumbers(pa.array(self.forms, pa.string()), self.lemma_ids)

    def renamed(self, names: Sequence[str]) -> tuple["LemmaTable", Ints]:
        """With lemma i put under `names[i]`; and the new id of each lemma."""
        lemmas, ids = ranked(names, self.frequencies)
        return replace(self, lemma_ids=ids[self.lemma_ids], lemmas=lemmas), ids

    def to_arrays(self) -> Arrays:
        return {
            "forms": pack_strings(self.forms),
            "lemmas": pack_strings(self.lemmas),
            **{name: getattr(self, name) for name in ("lemma_ids", "form_counts", "tokens")},
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "LemmaTable":
        forms, lemmas = unpack_strings(arrays["forms"]), unpack_strings(arrays["lemmas"])
        return cls(forms, arrays["lemma_ids"], lemmas, arrays["form_counts"], arrays["tokens"])


def build_lemma_table(genres: Sequence[FormCounts], language: str) -> LemmaTable:
    total = _frequent_words(FormCounts.merge(genres) if len(genres) > 1 else genres[0])
    spellings = _usual_spellings(total, get_language(language).lower)
    counts = dict(zip(total.forms.to_pylist(), total.counts[:, 0].tolist(), strict=True))
    lemmas, ids = ranked(_without_clitics(spellings, counts), total.counts[:, 0])
    form_counts = np.zeros((len(genres), len(ids) + 1), np.int64)
    for row, genre in zip(form_counts, genres, strict=True):
        row[positions_in(total.forms, genre.forms)] = genre.counts[:, 0]
    return LemmaTable(
        forms=list(counts),
        lemma_ids=ids,
        lemmas=lemmas,
        form_counts=form_counts[:, :-1],
        tokens=np.array([genre.counts[:, 0].sum() for genre in genres]),
    )


def ranked(names: Sequence[str], counts: Ints) -> tuple[list[str], Ints]:
    """The different names from the most frequent down, and the place of each among those."""
    encoded = pa.array(names, pa.string()).dictionary_encode()
    ids = encoded.indices.to_numpy()
    order = np.argsort(-np.bincount(ids, counts), kind="stable")
    return encoded.dictionary.take(order).to_pylist(), np.argsort(order).astype(np.int32)[ids]


def _frequent_words(table: FormCounts) -> FormCounts:
    frequent = np.flatnonzero(table.counts[:, 0] >= MINIMUM_FORM_COUNT)
    forms = table.forms.take(frequent)
    short = pc.less_equal(pc.utf8_length(forms), MAX_WORD_LENGTH)
    words = frequent[np.asarray(pc.and_(short, pc.match_substring_regex(forms, _WORD)))]
    kept = words[np.argsort(-table.counts[words, 0], kind="stable")[:MAX_FORMS]]
    return FormCounts(table.forms.take(kept), table.counts[kept])


def _usual_spellings(table: FormCounts, lower: Callable[[str], str]) -> list[str]:
    """Each form without the capitals that it owes to a sentence's start or to a heading."""
    inner = table.counts[:, 0] - table.counts[:, 1]
    lowered = pa.array(map(lower, table.forms.to_pylist()), pa.string())
    groups = lowered.dictionary_encode().indices.to_numpy()
    by_use = np.argsort(-inner, kind="stable")
    usual = by_use[np.unique(groups[by_use], return_index=True)[1]][groups]
    often_inner = (inner >= _OWN_CAPITAL_SHARE * inner[usual]) & (inner > table.counts[:, 1])
    own = np.asarray(pc.utf8_is_lower(table.forms))
    own = own | (often_inner & ~np.asarray(pc.utf8_is_upper(table.forms)))
    spellings: list[str] = table.forms.take(np.where(own, np.arange(len(own)), usual)).to_pylist()
    return spellings


def _without_clitics(forms: Sequence[str], counts: Mapping[str, int]) -> list[str]:
    """l'eau and Ankara'da hold a word that also stands alone; Ukrainian м'ясо does not."""
    split = {form: form.partition("'") for form in forms if "'" in form}
    before = Counter(left.lower() for left, _, right in split.values() if right in counts)
    after = Counter(right for left, _, right in split.values() if left in counts)

    def host(form: str) -> str:
        left, _, right = split[form]
        if max(before[left.lower()], after[right]) >= _CLITIC_HOSTS:
            return right if before[left.lower()] > after[right] else left
        return word if counts.get(word := apostrophe_host(form), 0) > counts[form] else form

    return [host(form) if form in split else form for form in forms]
