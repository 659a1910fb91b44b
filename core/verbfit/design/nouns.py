"""The nouns that a design may use, and what they are matched on."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import Bools, Floats, Ints, group_shares
from verbfit.classes.sources import sources_of
from verbfit.design.request import ANIMACY, DesignRequest
from verbfit.languages.offensive import Mask
from verbfit.memo import once
from verbfit.model import Model
from verbfit.vocabulary import ENGLISH

PERSON, ANIMAL, THING, ABSTRACT = range(4)
TYPES = ("person", "animal", "thing", "abstract")
# WordNet's semantic files. Places, groups, shapes and the like make vague foils, and are left out.
_FILES = {
    PERSON: ("person",),
    ANIMAL: ("animal",),
    THING: ("artifact", "food", "plant", "substance", "body", "object"),
    ABSTRACT: ("act", "cognition", "communication", "event", "feeling", "possession", "state"),
}
CANDIDATES, POOL = 9_000, 3_000
# A noun is clear if this share of its translations' senses is of one type.
CLEAR = 0.6
SHORTEST = 3


@dataclass(frozen=True)
class NounTable:
    """Nouns by word id, a row each."""

    ids: Ints
    zipf: Floats
    length: Ints
    # Into GENDERS; 0 if unknown.
    gender: Ints
    # Into TYPES, and the share of the noun's senses that have it.
    type: Ints
    clarity: Floats
    # The Zipf value that the noun reaches in all genres alike, which a term of one genre does not.
    familiarity: Floats

    def __len__(self) -> int:
        return len(self.ids)

    def select(self, rows: Ints | Bools) -> "NounTable":
        return NounTable(*(column[rows] for column in vars(self).values()))

    def followed_by(self, other: "NounTable") -> "NounTable":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return NounTable(*map(np.concatenate, pairs))

    def constraints(self, rows: Ints, request: DesignRequest) -> dict[str, Bools]:
        """By constraint: `rows` by all nouns, true where the two match."""
        kind = self.type if request.match == ANIMACY else self.type == ABSTRACT
        zipf, length = request.zipf_tolerance, request.length_tolerance
        found = {
            f"the same {request.match}": kind[rows, None] == kind,
            f"a frequency within {zipf:g} Zipf": np.abs(self.zipf[rows, None] - self.zipf) <= zipf,
            f"a length within {length}": np.abs(self.length[rows, None] - self.length) <= length,
        }
        if request.match_gender and self.gender.any():
            found["the same gender"] = self.gender[rows, None] == self.gender
        return found

    def distances(self, rows: Ints) -> Floats:
        """`rows` by all nouns: about 1 for a pair that only just matches."""
        zipf = np.abs(self.zipf[rows, None] - self.zipf)
        length = np.abs(self.length[rows, None] - self.length)
        return np.asarray(zipf / 0.6 + length / 4 + (self.type[rows, None] != self.type) / 2)


@once
def noun_pool(model: Model) -> NounTable:
    """Familiar nouns of one sense and one clear type, and of known gender if any noun has one."""
    vocabulary = model.vocabulary
    ids = vocabulary.common_nouns(CANDIDATES)
    nouns = describe_nouns(model, ids[ids < model.space.size()])
    mask, lemmas = Mask([model.language]), [vocabulary.lemmas[i] for i in nouns.ids.tolist()]
    masked = mask.apply("\n".join(lemmas), model.language).split("\n")
    # Abbreviations, slips and slurs are no stimuli.
    usable = np.array([lemma.isalpha() and lemma[1:].islower() for lemma in masked])
    usable &= (nouns.clarity >= CLEAR) & (nouns.length >= SHORTEST)
    usable &= (nouns.gender > 0) | ~nouns.gender.any()
    if senses := model.space.noun_senses():
        usable &= ~np.isin(nouns.ids, senses.nouns)
    nouns = nouns.select(usable)
    return nouns.select(np.sort(np.argsort(-nouns.familiarity, kind="stable")[:POOL]))


def describe_nouns(model: Model, ids: Ints) -> NounTable:
    vocabulary, parts = model.vocabulary, model.bundle.language(model.language)
    genders, genres, types = parts.genders(), parts.genres(), _type_shares(model, ids)
    counts = genres.frequencies.take(ids, axis=1, mode="clip")
    return NounTable(
        ids=ids,
        zipf=vocabulary.zipf(ids),
        length=np.array([len(vocabulary.lemmas[i]) for i in ids.tolist()], int),
        gender=np.zeros(len(ids), int) if genders is None else genders[ids],
        type=types.argmax(axis=1),
        clarity=types.max(axis=1, initial=0),
        familiarity=np.log10((counts + 0.5) * 1e9 / genres.tokens[:, None].clip(1)).mean(axis=0),
    )


def _type_shares(model: Model, ids: Ints) -> Floats:
    """Nouns by types, from the WordNet senses of their English translations."""
    sources, nouns = sources_of(model.bundle), model.transfer.translate_nouns(ids)
    taxonomy, lemmas = sources.taxonomy("noun"), model.space.target.lemmas
    rows, ranks = np.nonzero(nouns.weights)
    english = [lemmas[word] for word in nouns.english[rows, ranks].tolist()]
    senses, owners = sources.wordnet(ENGLISH).noun_inventory.all_senses(english)
    # WordNet lists a word's most frequent sense first.
    weights = group_shares(
        owners, (1.0 + np.arange(len(owners)) - owners.searchsorted(owners)) ** -2
    )
    weights = weights * nouns.weights[rows, ranks][owners]
    shares = sparse.csr_array((weights, (rows[owners], senses)), (len(ids), len(taxonomy)))
    files = [name.rpartition("-")[2] for name in taxonomy.pair_names]
    pair_types = np.array([[file in own for own in _FILES.values()] for file in files], float)
    return np.asarray(shares @ ((taxonomy.pairs @ pair_types) > 0))
