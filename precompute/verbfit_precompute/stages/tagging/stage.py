"""Text shards and some annotation in; text whose words have a lemma and a part of speech out."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from verbfit.arrays import Arrays
from verbfit.errors import InputError
from verbfit.languages.word_list import lemma_table
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.workers import side_by_side
from verbfit_precompute.plan import LanguagePlan
from verbfit_precompute.stages.tagging import annotation
from verbfit_precompute.stages.tagging.parts_of_speech import Given, Tagging, tag_forms
from verbfit_precompute.stages.tagging.raw_text import RawText, members_of
from verbfit_precompute.text.corpus import TextShard
from verbfit_precompute.text.forms import count_forms, tokenise_shards
from verbfit_precompute.text.lemmas import LemmaTable, build_lemma_table
from verbfit_precompute.text.seeds import Pair

MINIMUM_WORDS = 10_000


def tag_text(
    build: Build,
    plan: LanguagePlan,
    language: str,
    genres: Mapping[str, Sequence[TextShard]],
    annotated: Sequence[Path],
    seeds: Sequence[Pair],
    notes: list[str],
) -> tuple[RawText, list[Pair]]:
    """The text, and the seeds with their words as lemmas."""
    shards: dict[str, list[Path]] = {}
    side_by_side(
        lambda: shards.update({g: tokenise_shards(cut, build.cache) for g, cut in genres.items()}),
        lambda: lemma_table(language),
    )
    paths = [path for group in shards.values() for path in group]
    stems = [[path.stem for path in group] for group in (*shards.values(), annotated)]
    listed = lemma_table(language) if plan.lemmatise else {}
    lemmas, kinds = part_names.lemma_table(language), part_names.kinds(language)

    build.make(
        lemmas, lambda: _count_forms(shards, language).to_arrays(), settings=stems[: len(shards)]
    )
    forms = LemmaTable.from_arrays(build.read(lemmas))
    group = plan.lemmatise and not listed

    def make_kinds() -> Arrays:
        known = annotation.annotated_lemmas(annotated), annotation.annotated_kinds(annotated)
        given = Given(*known, listed, seeds, group)
        return tag_forms(forms, paths, language, build.bundle, given).to_arrays()

    english = [] if language == ENGLISH else [part_names.tuned_vectors(ENGLISH)]
    build.make(kinds, make_kinds, [lemmas, *english], (stems, seeds, plan.lemmatise))
    tagging = Tagging.from_arrays(build.read(kinds))
    table, ids = forms.renamed(tagging.lemmas)
    lemma_kinds = tagging.kinds[np.unique(ids, return_index=True)[1]]
    if listed:
        notes.append("Lemmas come from simplemma.")
    elif group:
        notes.append(
            "There is no lemmatiser, so forms were grouped by their endings. A word goes by one "
            "of its common forms, and an irregular form stays a word of its own."
        )
    elif annotated:
        notes.append("Words are plain forms, unless the annotation gives their lemma.")
    else:
        notes.append("There is no lemmatiser, so words are plain forms.")
    key = list(shards), stems, [build.parts[name].sha256 for name in (lemmas, kinds)]
    neighbours = members_of(ids, len(table.lemmas)) @ tagging.neighbours
    return RawText(shards, table, lemma_kinds, neighbours, key), _as_lemmas(seeds, table)


def _as_lemmas(seeds: Sequence[Pair], table: LemmaTable) -> list[Pair]:
    lemma_of = dict(zip(table.forms, table.lemma_ids.tolist(), strict=True)) if seeds else {}
    return [(table.lemmas[lemma_of[w]] if w in lemma_of else w, other) for w, other in seeds]


def _count_forms(shards: Mapping[str, Sequence[Path]], language: str) -> LemmaTable:
    genres = [count_forms(group) for group in shards.values()]
    sizes = [int(genre.counts[:, 0].sum()) for genre in genres]
    if 0 in sizes:
        empty = list(shards)[sizes.index(0)]
        raise InputError(f'The corpus "{empty}" is empty: it holds no word. Leave it out.')
    table = build_lemma_table(genres, language)
    if (words := int(table.frequencies.sum())) < MINIMUM_WORDS:
        raise InputError(
            f"The corpus is too small: {words:,} of its {sum(sizes):,} tokens are words that "
            f"recur, and a model needs {MINIMUM_WORDS:,} at the very least, better millions. "
            "If its script has no spaces between words, segment it first."
        )
    return table
