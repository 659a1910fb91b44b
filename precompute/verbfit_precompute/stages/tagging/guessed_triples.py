"""The verbs' slots in a language without a parser: from the user's triples, and from word order."""

from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from verbfit.arrays import MISSING, Arrays, Ints
from verbfit.languages import get_language
from verbfit.relations import case_of
from verbfit.storage import part_names
from verbfit.storage.encoding import pack_json, unpack_json
from verbfit.vocabulary import Vocabulary, pos_code
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.workers import map_shards
from verbfit_precompute.stages.counting import dependencies
from verbfit_precompute.stages.counting.dependencies import Dependencies, count_slots
from verbfit_precompute.stages.tagging.adpositions import PAUSE, find_adpositions
from verbfit_precompute.stages.tagging.raw_text import ADJECTIVE, NAME, NOUN, VERB, RawText, spread
from verbfit_precompute.stages.tagging.word_order import find_phrases, relations
from verbfit_precompute.text.form_shards import FormNumbers

# Nothing is guessed if a treebank gives at least this many triples per word of the corpus.
PARSED_SHARE = 0.02
# Word order cannot tell cases apart, so nothing is guessed if they mark this share of the triples.
CASE_SHARE = 0.1
# A position with this many given head words takes no guessed ones.
ENOUGH_GIVEN = 5
SAMPLE_SHARDS = 3
# Triples are guessed from at most this many files (about 50 million words), to bound the memory.
GUESSED_SHARDS = 40


@dataclass(frozen=True)
class TripleSources:
    """Where the triples of an unparsed language come from, and what word order showed."""

    given: int
    guessed: int = 0
    order: str = ""
    postpositions: bool = False
    adpositions: list[str] = field(default_factory=list)

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "TripleSources":
        return cls(**unpack_json(arrays["sources"]))


def guess_triples(build: Build, language: str, text: RawText, treebank: bool) -> None:
    """Add triples guessed from word order to those that the user gave, and store the slots.

    Nothing is guessed if the given ones come from a `treebank` that is large beside the corpus.
    """
    vocabulary = build.bundle.language(language).vocabulary()
    needs = [part_names.vocabulary(language)]
    given = Dependencies([], np.empty((0, 4), np.int32))
    if (annotated := part_names.dependencies(language)) in build.parts:
        given = Dependencies.from_arrays(build.read(annotated))
        needs.append(annotated)
    rows = given.rows[vocabulary.pos_codes[given.rows[:, 0]] == pos_code("verb")]
    if len(rows) >= PARSED_SHARE * vocabulary.tokens and treebank:
        return
    given = Dependencies(given.labels, rows)

    def compute() -> Arrays:
        by_case = np.array([bool(case_of(label)) for label in given.labels], bool)[rows[:, 1]]
        found, sources = given, TripleSources(len(rows))
        if by_case.sum() <= CASE_SHARE * len(rows):
            found, sources = _with_guesses(given, text, vocabulary)
        return count_slots(found, vocabulary).to_arrays() | {"sources": pack_json(asdict(sources))}

    whole = part_names.guessed_slots(language)
    build.make(whole, compute, needs, text.key)
    for name, wanted in ((part_names.slots, False), (part_names.triple_sources, True)):
        build.make(name(language), partial(_select, build, whole, wanted), [whole])


def _select(build: Build, part: str, sources: bool) -> Arrays:
    return {key: value for key, value in build.read(part).items() if (key == "sources") == sources}


def _with_guesses(
    given: Dependencies, text: RawText, vocabulary: Vocabulary
) -> tuple[Dependencies, TripleSources]:
    readings, word_kinds = text.readings, text.readings.kinds
    read = text.table.reader(readings.of_forms[:, :1], pauses=True)
    sample = [_tokens(path, read, readings.kinds) for path in spread(text.paths, SAMPLE_SHARDS)]
    words, kinds = map(np.concatenate, zip(*sample, strict=True))
    adpositions = find_adpositions(words, kinds, readings.lemmas, get_language(vocabulary.language))
    order = find_phrases(words, kinds, adpositions).order()

    def guess(path: Path) -> Ints:
        """Rows of the verb's lemma, an index into `relations`, and the head word's lemma."""
        words, kinds = _tokens(path, read, word_kinds)
        verb, relation, head = find_phrases(words, kinds, adpositions).arguments(order).T
        return np.column_stack([words[verb], relation, words[head]]).astype(np.int32)

    shards = spread(text.paths, GUESSED_SHARDS)
    verb, relation, head = np.concatenate(list(map_shards(guess, shards, "Pieces of text read"))).T

    ids, names = text.word_ids(vocabulary), relations(adpositions)
    verbs, heads = (np.where(readings.kinds == kind, ids, MISSING) for kind in (VERB, NOUN))
    heads[readings.kinds == NAME] = dependencies.NAME
    labels = list(dict.fromkeys([*given.labels, *names]))
    codes = np.array([labels.index(name) for name in names])
    rows = np.stack([verbs[verb], codes[relation], heads[head], 0 * head], axis=1, dtype=np.int32)
    given_heads = np.zeros((len(vocabulary), len(labels)), np.int32)
    np.add.at(given_heads, tuple(given.rows.T[:2]), 1)
    unsettled = given_heads[rows[:, 0], rows[:, 1]] < ENOUGH_GIVEN
    rows = rows.compress(unsettled & (rows[:, 0] != MISSING), axis=0)
    used = np.bincount(rows[:, 1], minlength=len(labels))[codes[2:]]
    found = list(dict.fromkeys(filter(None, adpositions.markers.values())))
    sources = TripleSources(
        given=len(given.rows),
        guessed=len(rows),
        order=order,
        postpositions=adpositions.follow_noun,
        adpositions=[found[i] for i in np.argsort(-used, kind="stable") if used[i]],
    )
    return Dependencies(labels, np.concatenate([given.rows, rows])), sources


def _tokens(path: Path, read: FormNumbers, kinds: Ints) -> tuple[Ints, Ints]:
    """Lemma ids and kinds, with a token for each punctuation mark. Numbers count as adjectives."""
    words, bounds = read(path)
    own = np.append(kinds, np.uint8(ADJECTIVE))[words]
    return np.insert(words, bounds, MISSING), np.insert(own, bounds, PAUSE)
