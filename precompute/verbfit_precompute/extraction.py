"""A shard as the counting stages read it: lemmas in order, triples, and links between nouns."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from verbfit.arrays import MISSING, Ints
from verbfit.parse_arrays.parses import Parses
from verbfit.storage.encoding import pack_json, unpack_json
from verbfit.storage.npz import open_npz
from verbfit.syntax.extraction import UNSPOKEN, extract
from verbfit.vocabulary import GENDERS
from verbfit_precompute.engine.cache import cached, fingerprint, save_arrays
from verbfit_precompute.engine.code import code_key

_ARRAYS = (
    "word_ids",
    "bounds",
    "form_counts",
    "triples",
    "links",
    "triple_tokens",
    "genders",
    "particles",
)
# The head word of a subject that only an ending shows: the "we" of "comemos".
_SPEAKER = ("-", "person")
_GENDER_CODES = {gender: code for code, gender in enumerate(GENDERS)}


@dataclass(frozen=True)
class Tokens:
    """Every word id here indexes `words`, the shard's own (lemma, kind) pairs."""

    words: list[tuple[str, str]]
    word_ids: Ints
    # Sentence j runs from bounds[j] to bounds[j + 1].
    bounds: Ints
    # Row i of form_counts is the word id and the count of forms[i].
    forms: list[str]
    form_counts: Ints
    # Rows of verb, index into relations, head word, markers.
    relations: list[str]
    triples: Ints
    # Rows of head, index into link_labels, dependent.
    link_labels: list[str]
    links: Ints
    # For each triple the token index of its verb and of its head; empty if there was no text.
    triple_tokens: Ints = field(default_factory=lambda: np.empty((0, 2), np.int32))
    # For each token an index into GENDERS; empty if the text was not tagged.
    genders: Ints = field(default_factory=lambda: np.empty(0, np.int32))
    # For each triple the word id of its verb's particle, the "out" of "put out", or MISSING. The
    # verb stays "put", as the paper counts it. Empty if the text was not parsed.
    particles: Ints = field(default_factory=lambda: np.empty(0, np.int32))

    @classmethod
    def from_parses(cls, parses: Parses, language: str, universal: bool = False) -> "Tokens":
        found = extract(parses, language, universal=universal)
        words, ids = [*found.words, _SPEAKER], found.word_ids
        heads = np.where(found.markers & UNSPOKEN, len(words) - 1, ids[found.heads])
        # "nimmt" is no form of teilnehmen, even where a particle made it that verb.
        readings = np.delete(parses.analysis_ids * np.int64(len(words)) + ids, found.separated)
        readings, counts = np.unique(readings, return_counts=True)
        analyses, form_words = np.divmod(readings, len(words))
        genders = [_GENDER_CODES.get(analysis.feature("Gender"), 0) for analysis in parses.analyses]
        return cls(
            words=words,
            word_ids=ids,
            bounds=parses.bounds,
            forms=[parses.analyses[i].form for i in analyses.tolist()],
            form_counts=np.column_stack([form_words, counts]),
            relations=found.relations,
            triples=np.column_stack([ids[found.verbs], found.relation_ids, heads, found.markers]),
            link_labels=found.link_labels,
            links=np.column_stack(
                [ids[found.link_heads], found.link_ids, ids[found.link_dependents]]
            ),
            triple_tokens=np.column_stack([found.verbs, found.heads]),
            genders=np.array(genders, np.int32)[parses.analysis_ids],
            particles=np.where(found.particles == MISSING, MISSING, ids[found.particles]),
        )

    def save(self, path: Path) -> None:
        strings = pack_json([self.words, self.forms, self.relations, self.link_labels])
        arrays = {name: getattr(self, name).astype(np.int32) for name in _ARRAYS}
        save_arrays(path, {"strings": strings, **arrays}, compress=False)

    @classmethod
    def load(cls, path: Path) -> "Tokens":
        with open_npz(path) as arrays:
            words, forms, relations, link_labels = unpack_json(arrays["strings"])
            return cls(
                words=list(map(tuple, words)),
                forms=forms,
                relations=relations,
                link_labels=link_labels,
                **{name: arrays[name] for name in _ARRAYS},
            )


def extract_shard(parsed: Path, language: str, cache: Path, universal: bool = False) -> Path:
    key = fingerprint(parsed.stem, language, universal, code_key(Tokens))
    return cached(
        cache / "tokens" / f"{key}.npz",
        lambda path: Tokens.from_parses(Parses.load(parsed), language, universal).save(path),
    )
