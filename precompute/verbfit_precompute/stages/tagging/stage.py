"""The tagging stage: it cuts the text into words and gives each a lemma and a part of speech."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from verbfit.arrays import Arrays
from verbfit.errors import InputError
from verbfit.languages.word_list import lemma_table
from verbfit.storage import part_names
from verbfit.storage.encoding import pack_json, unpack_json
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.workers import side_by_side
from verbfit_precompute.plan import LanguagePlan
from verbfit_precompute.stages.tagging import annotation
from verbfit_precompute.stages.tagging.parts_of_speech import Given, score_forms
from verbfit_precompute.stages.tagging.raw_text import RawText, Readings
from verbfit_precompute.stages.tagging.readings import read_forms
from verbfit_precompute.text.corpus import TextShard
from verbfit_precompute.text.corpus_lemmas import LemmaTable, build_lemma_table
from verbfit_precompute.text.form_shards import count_forms, tokenise_shards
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
) -> tuple[RawText, list[Pair], list[Pair]]:
    """The text; the user's seeds with their words as lemmas; and the translations that were found
    on the way, such as (читать, read).
    """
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
        scored = score_forms(forms, paths, language, build.bundle, given)
        return read_forms(forms, scored, language).to_arrays() | {"pairs": pack_json(scored.pairs)}

    english = [part_names.tuned_vectors(ENGLISH), part_names.genres(ENGLISH)]
    needs = [lemmas] if language == ENGLISH else [lemmas, *english]
    build.make(kinds, make_kinds, needs, (stems, seeds, plan.lemmatise))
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
    found = build.read(kinds)
    text = RawText(shards, forms, Readings.from_arrays(found), key)
    return text, _as_lemmas(seeds, text), _as_lemmas(unpack_json(found["pairs"]), text)


def _as_lemmas(seeds: Sequence[Pair], text: RawText) -> list[Pair]:
    """The pairs with each source word under the lemma that the build gave it: ging as gehen."""
    lemmas, words = text.readings.lemmas, text.readings.of_forms[text.table.lemma_ids, 0]
    word_of = dict(zip(text.table.forms, words.tolist(), strict=True)) if seeds else {}
    return [(lemmas[word_of[w]] if w in word_of else w, other) for w, other in seeds]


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
