"""The verbs of a design: those that were typed, and others for the fillers."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.design.candidates import THING, Candidates
from verbfit.design.request import REVERSAL, DesignRequest
from verbfit.errors import QueryError
from verbfit.languages.inflections import noun_forms, verb_forms
from verbfit.languages.offensive import Mask
from verbfit.languages.writers import writer_of
from verbfit.model import Model
from verbfit.reading.reading import Reading, tidy
from verbfit.relations import (
    ANY_PREPOSITION,
    INDIRECT_OBJECT,
    OBJECT,
    SUBJECT,
    is_prepositional,
    prepositional,
)

# A verb has an object if it has this many for each subject; below that they are a parser's slips.
_HAS_OBJECT, _HAS_DATIVE = 0.15, 0.05
# With this many for each subject, a sentence without one sounds cut short.
_NEEDS_OBJECT, _NEEDS_DATIVE = 0.65, 0.45
_MOSTLY_REFLEXIVE = 0.65
# A filler's verb was seen with this many different things as objects.
_FILLER_OBJECTS = 8
# And this share of its subjects are pronouns or names.
_DONE_BY_PEOPLE = 0.3


class NoItemError(Exception):
    """Why a verb yields no item. The design names it, and goes on with the others."""

    def __init__(self, reason: str, nouns: Sequence[int] = ()) -> None:
        super().__init__(reason)
        # Targets without which another attempt may succeed.
        self.nouns = nouns


@dataclass(frozen=True)
class ItemSpec:
    """What one item is made from: a verb, the position that varies, and any given noun."""

    # As it was typed, for messages.
    name: str
    verb: Reading
    relation: str
    # The other positions that its sentence fills, the same in all conditions.
    frame: tuple[str, ...] = ()
    # The plausible noun that the user gave.
    given: Reading | None = None
    # Whether it is its verb's first item.
    is_first: bool = True

    @property
    def label(self) -> str:
        """The verb as the table has it, so that it is read back in the same use."""
        marked = self.verb.reflexive or self.verb.preposition
        return tidy(self.verb.typed) if marked else self.verb.word.lemma


def read_specs(model: Model, request: DesignRequest) -> tuple[list[ItemSpec], dict[str, str]]:
    """A spec for each item, and why any typed verb has none. A given noun serves the first."""
    specs: list[ItemSpec] = []
    skipped: dict[str, str] = {}
    for typed in request.verbs:
        try:
            spec = _read_spec(model, request, typed)
        except (NoItemError, QueryError) as error:
            skipped[typed] = str(error)
            continue
        if spec.given and any(e.given and e.given.word == spec.given.word for e in specs):
            skipped[typed] = f'"{spec.given.word.lemma}" is given twice. A design uses a noun once.'
        else:
            specs += [
                spec,
                *[dataclasses.replace(spec, given=None, is_first=False)] * (request.per_verb - 1),
            ]
    return specs, skipped


def filler_specs(
    model: Model, request: DesignRequest, nouns: Candidates, taken: Collection[int]
) -> Iterator[ItemSpec]:
    """Transitive verbs other than the `taken`, first those whose objects are things of one kind."""
    slots, things = model.slots, nouns.select(nouns.type == THING)
    own = np.flatnonzero(slots.relation_ids == slots.relation_codes([OBJECT])[0])
    heads = slots.heads[own]
    seen = heads[:, things.ids]
    focus = (seen @ things.kinds).max(axis=1) / (heads.sum(axis=1) + 10)
    focus += 0.1 * np.random.default_rng(request.seed).random(len(own))
    order = np.argsort(-focus, kind="stable")
    order = order[np.diff(seen.indptr)[order] >= _FILLER_OBJECTS]
    subjects = slots.opposites[own[order]]
    order = order[
        (slots.tokens[own[order]] >= _NEEDS_OBJECT * slots.tokens[subjects])
        & (slots.person_shares[subjects] >= _DONE_BY_PEOPLE)
    ]
    plain = DesignRequest(request.verbs, sentences=request.sentences)
    mask = Mask([model.language])
    for verb in slots.verbs[own[order]].tolist():
        lemma = model.vocabulary.lemmas[verb]
        if verb not in taken and mask.apply(lemma, model.language) == lemma:
            try:
                yield _read_spec(model, plain, lemma)
            except (NoItemError, QueryError):
                continue


def _read_spec(model: Model, request: DesignRequest, typed: str) -> ItemSpec:
    typed_verb, _, typed_noun = typed.partition("=")
    verb = model.read(typed_verb, "verb")
    given = model.read(typed_noun, "noun") if typed_noun.strip() else None
    for reading in (verb, given):
        if reading and reading.fallback:
            raise NoItemError(f"{reading.description} An item needs the word itself.")
    relation = model.reader.relation(verb, request.relation)
    verb = _with_pronoun(model, verb, relation)
    _check_position(model, verb, relation)
    if request.layout == REVERSAL and relation == SUBJECT:
        raise NoItemError("A role reversal swaps the subject with another position. Name that one.")
    spec = ItemSpec(typed, verb, relation, given=given)
    if not request.sentences:
        return spec
    _check_forms(model, request, spec)
    varied = (relation, SUBJECT) if request.layout == REVERSAL else (relation,)
    frame = tuple(each for each in _frame(model, spec) if each not in varied)
    return dataclasses.replace(spec, frame=frame)


def _frame(model: Model, spec: ItemSpec) -> Iterator[str]:
    """The positions without which the verb's sentence is incomplete, the subject first."""
    verb, writer = spec.verb, writer_of(model.language)
    yield SUBJECT
    if _per_subject(model, verb, OBJECT) >= _NEEDS_OBJECT and not verb.reflexive:
        yield OBJECT
    if spec.relation == SUBJECT and _per_subject(model, verb, INDIRECT_OBJECT) >= _NEEDS_DATIVE:
        yield INDIRECT_OBJECT
    place = writer and writer.placing_verbs.get(verb.word.lemma)
    if place and not is_prepositional(spec.relation):
        yield prepositional(place)


def _with_pronoun(model: Model, verb: Reading, relation: str) -> Reading:
    """ "freuen" with "auf" is "sich freuen", since the corpus hardly has it otherwise."""
    slots, writer = model.slots, writer_of(model.language)
    own, _ = slots.matches(np.array([verb.word.id]), [relation])
    is_reflexive = slots.reflexive[own].sum() > _MOSTLY_REFLEXIVE * (slots.tokens[own].sum() + 2)
    if verb.reflexive or not is_reflexive or not writer or not writer.reflexive_lemma:
        return verb
    typed = f"{writer.reflexive_lemma.format(verb.word.lemma)} {verb.preposition or ''}"
    return dataclasses.replace(verb, typed=typed, reflexive=True)


def _check_position(model: Model, verb: Reading, relation: str) -> None:
    least = {OBJECT: _HAS_OBJECT, INDIRECT_OBJECT: _HAS_DATIVE}.get(relation, 0)
    slots, word = model.slots, verb.word.id
    if slots.count(word, SUBJECT) and _per_subject(model, verb, relation) < least:
        others = [each for each in slots.known_relations(word) if each not in (SUBJECT, relation)]
        usual = max(others, key=lambda other: slots.count(word, other), default=SUBJECT)
        if _per_subject(model, verb, usual) < _HAS_OBJECT:
            usual = SUBJECT
        raise NoItemError(f"The corpus hardly has it with an {relation}. Try the position {usual}.")


def _check_forms(model: Model, request: DesignRequest, spec: ItemSpec) -> None:
    writer, form = writer_of(model.language), verb_forms(model.language).get(spec.verb.word.lemma)
    assert writer
    if spec.relation == ANY_PREPOSITION:
        raise QueryError("A sentence needs a particular preposition, such as pobj:in.")
    if form is None:
        raise NoItemError("The corpus leaves its form in doubt, so no sentence can be written.")
    if obstacle := writer.obstacle(form, spec.relation, spec.verb.reflexive):
        raise NoItemError(f"No sentence can be written: {obstacle}.")
    if spec.given:
        lemma = spec.given.word.lemma
        noun = noun_forms(model.language).get(lemma)
        if noun is None or (request.indefinite and not noun.indefinite):
            raise NoItemError(f'The corpus leaves the article of "{lemma}" in doubt.')


def _per_subject(model: Model, verb: Reading, relation: str) -> float:
    count = model.slots.count
    return count(verb.word.id, relation) / (count(verb.word.id, SUBJECT) + 1)
