"""The nouns that a design may use, and what they are matched on."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import Bools, Floats, Ints, group_shares
from verbfit.classes.sources import sources_of
from verbfit.design.request import ANIMACY, NOTHING, DesignRequest
from verbfit.languages.base import words
from verbfit.languages.en.writer import WRITER as ENGLISH_WRITER
from verbfit.languages.inflections import noun_forms
from verbfit.languages.offensive import Mask
from verbfit.languages.writers import writer_of
from verbfit.memo import once
from verbfit.model import Model
from verbfit.vocabulary import ENGLISH, GENDERS

PERSON, ANIMAL, THING, ABSTRACT = range(4)
TYPES = ("person", "animal", "thing", "abstract")
# WordNet's semantic files, each with its type. Places, groups and shapes make vague foils.
KINDS = {
    "person": PERSON,
    "animal": ANIMAL,
    **dict.fromkeys(("artifact", "food", "plant", "substance", "body", "object"), THING),
    **dict.fromkeys(
        ("act", "cognition", "communication", "event", "feeling", "possession", "state"), ABSTRACT
    ),
}
# The WordNet classes, by offset, of which no stimulus should speak.
_SENSITIVE = {
    "sexual activity": 844254,
    "reproductive organ": 5513302,
    "erectile organ": 5523269,
    "cadaver": 5218119,
    "faith": 5946687,
    "religion": 8081668,
    "place of worship": 3953416,
    "religious residence": 4073948,
    "sanctuary": 4133648,
    "altar": 2699494,
    "communion table": 2699629,
    "church tower": 3029197,
    "minaret": 3767745,
    "crucifix": 3140292,
    "sacred text": 6429590,
    "grave": 3455033,
    "natural language": 6904171,
    "pathological state": 14051917,
    "psychological disorder": 14380140,
    "syndrome": 14304060,
    "disability": 14548343,
}
# English words whose WordNet senses do not show how they strike a participant.
_DISTRESSING = words("abortion abuse excrement genocide massacre murder rape suicide torture urine")
# Of the most frequent nouns, the most familiar concrete and abstract ones are kept.
CANDIDATES, CONCRETE_NOUNS, ABSTRACT_NOUNS = 12_000, 2_200, 1_000
# A noun is clear if this share of its translations' senses is of one type.
CLEAR = 0.6
# From this share of its senses on, a noun may be taken for a person or for something sensitive.
_DOUBTFUL = 0.15
SHORTEST = 3


@dataclass(frozen=True)
class Candidates:
    """Nouns by word id, a row each."""

    ids: Ints
    zipf: Floats
    length: Ints
    # Into GENDERS; 0 if unknown.
    gender: Ints
    # Whether it is known to take an indefinite article.
    countable: Bools
    ambiguous: Bools
    # The share of the noun's senses in each of KINDS, and in the sensitive classes.
    kinds: Floats
    sensitive: Floats
    # Into TYPES, and the share of the noun's senses that have it.
    type: Ints
    clarity: Floats
    # The Zipf value that the noun reaches in all genres alike, which a term of one genre does not.
    familiarity: Floats

    def __len__(self) -> int:
        return len(self.ids)

    def select(self, rows: Ints | Bools) -> "Candidates":
        return Candidates(*(column[rows] for column in vars(self).values()))

    def followed_by(self, other: "Candidates") -> "Candidates":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Candidates(*map(np.concatenate, pairs))

    def constraints(self, rows: Ints, others: Ints, request: DesignRequest) -> dict[str, Bools]:
        """By constraint: `rows` by `others`, true where the two match."""

        def within(values: Floats | Ints, tolerance: float) -> Bools:
            return np.asarray(np.abs(values[rows, None] - values[others]) <= tolerance)

        kind = self.type if request.match == ANIMACY else (self.type == ABSTRACT).astype(int)
        zipf, length = request.zipf_tolerance, request.length_tolerance
        found = {} if request.match == NOTHING else {f"the same {request.match}": within(kind, 0)}
        found[f"a frequency within {zipf:g} Zipf"] = within(self.zipf, zipf)
        found[f"a length within {length}"] = within(self.length, length)
        if request.match_gender and self.gender.any():
            found["the same gender"] = within(self.gender, 0)
        return found

    def matching(self, request: DesignRequest) -> str:
        """The constraints, in words."""
        return ", ".join(self.constraints(self.ids[:0], self.ids[:0], request))

    def distances(self, rows: Ints, others: Ints) -> Floats:
        """`rows` by `others`: about 1 for a pair that only just matches."""
        zipf = np.abs(self.zipf[rows, None] - self.zipf[others])
        length = np.abs(self.length[rows, None] - self.length[others])
        return np.asarray(
            zipf / 0.6 + length / 4 + (self.type[rows, None] != self.type[others]) / 2
        )


@once
def noun_pool(model: Model) -> Candidates:
    """Everyday people, and the familiar other nouns of one clear type."""
    vocabulary = model.vocabulary
    ids = vocabulary.common_nouns(CANDIDATES)
    ids = ids[ids < model.space.size()]
    if forms := noun_forms(model.language):
        ids = ids[[vocabulary.lemmas[word] in forms for word in ids.tolist()]]
    nouns = describe_nouns(model, ids)
    mask, lemmas = Mask([model.language]), [vocabulary.lemmas[i] for i in ids.tolist()]
    masked = mask.apply("\n".join(lemmas), model.language).split("\n")
    # Abbreviations, slips and slurs are no stimuli.
    usable = np.array([lemma.isalpha() and lemma[1:].islower() for lemma in masked], bool)
    usable &= (nouns.clarity >= CLEAR) & (nouns.length >= SHORTEST)
    usable &= np.maximum(nouns.sensitive, nouns.kinds[:, PERSON]) < _DOUBTFUL
    # "played the tennis" is no English.
    usable &= nouns.countable | (nouns.type != ABSTRACT) | (not forms)
    usable &= [word not in _DISTRESSING for word in _in_english(model, ids)]
    ranks = np.argsort(-nouns.familiarity, kind="stable")
    ranks = ranks[usable[ranks]]
    is_abstract = nouns.type[ranks] == ABSTRACT
    chosen = _are_everyday_people(model, ids)
    chosen[ranks[~is_abstract][:CONCRETE_NOUNS]] = True
    chosen[ranks[is_abstract][:ABSTRACT_NOUNS]] = True
    return nouns.select(chosen)


def describe_nouns(model: Model, ids: Ints) -> Candidates:
    vocabulary, genres = model.vocabulary, model.bundle.language(model.language).genres()
    lemmas, forms = [vocabulary.lemmas[i] for i in ids.tolist()], noun_forms(model.language)
    senses = model.space.noun_senses()
    kinds, sensitive = _sense_shares(model, ids)
    kinds[_are_everyday_people(model, ids)] = np.eye(len(KINDS))[PERSON]
    types = kinds @ np.eye(len(TYPES))[list(KINDS.values())]
    counts = genres.frequencies.take(ids, axis=1, mode="clip")
    return Candidates(
        ids=ids,
        zipf=vocabulary.zipf(ids),
        length=np.array([len(lemma) for lemma in lemmas], int),
        gender=_genders(model, ids),
        countable=np.array(
            [lemma in forms and forms[lemma].indefinite != "" for lemma in lemmas], bool
        ),
        ambiguous=np.isin(ids, senses.nouns if senses else []),
        kinds=kinds,
        sensitive=sensitive,
        type=types.argmax(axis=1),
        clarity=types.max(axis=1, initial=0),
        familiarity=np.log10((counts + 0.5) * 1e9 / genres.tokens[:, None].clip(1)).mean(axis=0),
    )


def _genders(model: Model, ids: Ints) -> Ints:
    """From the articles in the corpus. A language without that table has only its tagger's word."""
    if forms := noun_forms(model.language):
        found = (forms.get(model.vocabulary.lemmas[word]) for word in ids.tolist())
        return np.array([GENDERS.index(noun.gender) if noun else 0 for noun in found], int)
    tagged = model.bundle.language(model.language).genders()
    return np.zeros(len(ids), int) if tagged is None else tagged[ids].astype(int)


def _are_everyday_people(model: Model, ids: Ints) -> Bools:
    """A list is safer than WordNet, where a Jew or a cripple is a person like any other.

    A language without a list goes by its nouns' first English translations.
    """
    if writer := writer_of(model.language):
        return np.array([model.vocabulary.lemmas[i] in writer.people for i in ids.tolist()], bool)
    return np.array([word in ENGLISH_WRITER.people for word in _in_english(model, ids)], bool)


def _in_english(model: Model, ids: Ints) -> list[str]:
    nouns = model.transfer.translate_nouns(ids)
    first = nouns.english[np.arange(len(ids)), nouns.weights.argmax(axis=1)]
    return [model.space.target.lemmas[word] for word in first.tolist()]


def _sense_shares(model: Model, ids: Ints) -> tuple[Floats, Floats]:
    """Nouns by KINDS, and their sensitive share, from the senses of their English translations."""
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
    files = np.array([name.rpartition("-")[2] for name in taxonomy.pair_names])
    in_kind = taxonomy.pairs @ (files[:, None] == np.array(list(KINDS))).astype(float)
    in_sensitive = taxonomy.ancestors @ np.isin(taxonomy.offsets, list(_SENSITIVE.values()))
    return np.asarray(shares @ (in_kind > 0)), np.asarray(shares @ (in_sensitive > 0))
