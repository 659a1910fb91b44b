"""Lemmas for text that is not parsed: each form is what it most often was in the parsed sample."""

import functools
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from verbfit.arrays import Ints
from verbfit.languages import get_language
from verbfit.languages.lemmas import Lemma
from verbfit.languages.word_list import lemma_table
from verbfit_precompute.engine.cache import cached, fingerprint
from verbfit_precompute.engine.code import code_key
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.text.corpus import TextShard

_TOKEN = re.compile(r"\w+(?:-\w+)*|[^\w ]")
_SENTENCE_ENDS = frozenset(".!?\n")
_ENDING = 3


class Lookup:
    def __init__(self, language: str, forms: dict[str, Lemma]) -> None:
        self._language = language
        self._forms = forms
        # Forms come most frequent first, so a lemma keeps its commonest kind.
        self._kinds = dict(reversed(forms.values()))
        self._verbs = {lemma for lemma, kind in forms.values() if kind == "verb"}
        shapes = Counter((_shape(form), kind) for form, (_, kind) in forms.items())
        self._shapes = dict(shape for shape, _ in reversed(shapes.most_common()))

    def analyse(self, form: str) -> Lemma:
        if not form[0].isalnum():
            return form.strip() or "_", "punct"
        if known := self._forms.get(form):
            return known
        if not form.replace("-", "").isalpha():
            return form, "other"
        table = lemma_table(self._language)
        lemma = table.get(form) or table.get(form.lower())
        if lemma is None:
            guess = form, self._shapes.get(_shape(form), "other")
            return self._forms.get(form.lower(), guess)
        return lemma, self._kinds.get(lemma) or self._kind_of_listed(form, lemma)

    def tokens(self, text: str) -> Tokens:
        form_ids, distinct = pd.factorize(np.array(_TOKEN.findall(text), object))
        forms: list[str] = distinct.tolist()
        numbers: dict[Lemma, int] = {}
        form_words = np.array([numbers.setdefault(self.analyse(f), len(numbers)) for f in forms])
        word_ids = form_words[form_ids]
        self._join_particles(forms, form_ids, word_ids, numbers)
        ends = np.flatnonzero(np.array([form in _SENTENCE_ENDS for form in forms])[form_ids]) + 1
        return Tokens(
            words=list(numbers),
            word_ids=word_ids,
            bounds=np.unique(np.concatenate([[0], ends, [len(word_ids)]])),
            forms=forms,
            form_counts=np.column_stack([form_words, np.bincount(form_ids)]),
            relations=[],
            triples=np.empty((0, 4), np.int32),
            link_labels=[],
            links=np.empty((0, 3), np.int32),
        )

    def _kind_of_listed(self, form: str, lemma: str) -> str:
        kind = self._shapes.get(_shape(form if lemma[0].isupper() else form.lower()), "other")
        return "noun" if kind == "name" and lemma != form else kind

    def _join_particles(
        self, forms: list[str], form_ids: Ints, word_ids: Ints, numbers: dict[Lemma, int]
    ) -> None:
        """A particle that ends a clause joins the last verb, if together they are a known verb."""
        words, particles = list(numbers), get_language(self._language).particles
        kinds = np.array([kind for _, kind in words])
        is_particle = np.array([form in particles for form in forms])[form_ids]
        is_stop = (kinds == "punct")[word_ids]
        plain = word_ids.copy()
        marks = np.flatnonzero(is_stop | (kinds == "verb")[word_ids])
        for particle in np.flatnonzero(is_particle[:-1] & is_stop[1:]).tolist():
            verb = marks[marks.searchsorted(particle) - 1]
            form = forms[form_ids[particle]]
            joined = form + words[plain[verb]][0]
            if verb < particle and joined in self._verbs:
                word_ids[verb] = numbers.setdefault((joined, "verb"), len(numbers))
                word_ids[particle] = numbers.setdefault((form, "other"), len(numbers))


def commonest_analyses(shards: Iterable[Tokens]) -> dict[str, Lemma]:
    counts: Counter[tuple[str, Lemma]] = Counter()
    for tokens in shards:
        for form, (word, count) in zip(tokens.forms, tokens.form_counts.tolist(), strict=True):
            counts[form, tokens.words[word]] += count
    forms: dict[str, Lemma] = {}
    for (form, word), _ in counts.most_common():
        forms.setdefault(form, word)
    return forms


def make_table(parsed: Sequence[Path], cache: Path) -> Path:
    def write(path: Path) -> None:
        path.write_text(json.dumps(commonest_analyses(map(Tokens.load, parsed))), encoding="utf-8")

    key = fingerprint([path.stem for path in parsed], code_key(Lookup))
    return cached(cache / "lookup" / f"{key}.json", write)


def look_up_shard(shard: TextShard, language: str, table: Path, cache: Path) -> Path:
    def write(path: Path) -> None:
        _open(language, table).tokens("\n".join(shard.paragraphs(cache))).save(path)

    return cached(cache / "tokens" / f"{fingerprint(shard.digest, table.stem)}.npz", write)


@functools.lru_cache(maxsize=1)
def _open(language: str, table: Path) -> Lookup:
    forms = json.loads(table.read_bytes())
    return Lookup(language, {form: (lemma, kind) for form, (lemma, kind) in forms.items()})


def _shape(form: str) -> tuple[bool, str]:
    return form[0].isupper(), form[-_ENDING:]
