"""The tuned score: a weighted sum of what some witnesses say of a triple. See docs/tuned.md.

The sum is the log of the odds that the triple is plausible, so 0 is the middle of the scale. To
add a witness, write a function from a Case to a figure for each item, list it in WITNESSES, and
fit the weights again with `python -m verbfit_precompute.evaluation.weights`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Bools, Floats
from verbfit.relations import OBJECT
from verbfit.transfer.case import Case, Triples

# A noun less likely than this to name a person counts against a slot that people fill.
THING = 0.3
# An object that would fit better as the verb's subject loses this many times the difference. A
# subject that would fit better as the object loses less, since a door both opens and is opened.
MISPLACED_OBJECT, MISPLACED_SUBJECT = 2, 0.5
# If pronouns and names fill more than this share of a slot, any person is possible in it: "der
# Senator isst" need not have been seen.
OPEN_TO_ANYONE = 0.12
# OPEN_TO_ANYONE applies only below this valency doubt, so no person is a good object of sterben.
DOUBTFUL_POSITION = 0.5
# A triple seen this often is never implausible, and the valency doubt on its slot is halved.
WELL_ATTESTED = 8
BENEFIT_OF_THE_DOUBT = "benefit of the doubt"


@dataclass(frozen=True)
class Witness:
    name: str
    says: Callable[[Case], Floats]
    weight: float
    # The weight without a source slot, as in English; None if it is the same. With a slot that is
    # partly trusted, the weight lies between the two.
    alone: float | None = None

    def weight_in(self, case: Case) -> Floats:
        alone = self.weight if self.alone is None else self.alone
        return np.asarray(alone + case.trust * (self.weight - alone))


def source_slot(case: Case) -> Floats:
    """How like the nouns seen in the source slot the noun is: Saft, and the objects of trinken."""
    return case.trust * case.source.mean(case.source_fits)


def having_been_seen(case: Case) -> Floats:
    """0 for a triple that the corpus lacks, 0.5 if it was seen once, and then slowly up to 1."""
    return case.sightings / (case.sightings + 1)


def english_corpus(case: Case) -> Floats:
    """How like the nouns seen in the English slots the noun is: juice, and the objects of drink."""
    return case.english.mean(case.corpus_fits)


def english_language_model(case: Case) -> Floats:
    """The language model expects juice after "You can drink a".

    It also expects tractor after "plough a", so a noun loses if the other role suits it better.
    """
    slots = case.english.model.slots
    is_object = slots.relation_ids[case.english.slot] == slots.relation_codes([OBJECT])
    rates = np.where(is_object, MISPLACED_OBJECT, MISPLACED_SUBJECT)
    misplaced = (case.opposite_fits - case.teacher_fits).clip(0)
    return case.english.mean(case.teacher_fits - rates * misplaced)


def animacy(case: Case) -> Floats:
    """Above 0 for a person and below 0 for a thing, in a slot that people fill.

    It grows with the slot's share of pronouns and names, which is high for the subject of sagen.
    """
    english, source = (_people(own) * (_person(own) - THING) for own in (case.english, case.source))
    return case.both(english, source)


def valency(case: Case) -> Floats:
    """How doubtful it is that the verb takes this position: high for an object of sterben."""
    return case.valency_doubt


def rare_sense(case: Case) -> Floats:
    """How much less likely the chosen sense is than the noun's likeliest one, as a log ratio.

    Without this penalty, a noun with several senses would find one that fits almost any slot.
    """
    return case.sense_rarity


def preposition(case: Case) -> Floats:
    """A prepositional slot is vague, so a noun that is merely on the verb's topic seems to fit."""
    return case.english.mean(case.english.model.slots.prepositional[case.english.slot])


def starting_point(case: Case) -> Floats:
    return np.ones(len(case.trust))


SOURCE_SLOT = Witness("source slot", source_slot, 0.58)
ENGLISH_CORPUS = Witness("English corpus", english_corpus, 0.30, alone=0.60)
LANGUAGE_MODEL = Witness("English language model", english_language_model, 0.31, alone=0.55)
VALENCY = Witness("valency", valency, -1.76)
WITNESSES = (
    SOURCE_SLOT,
    Witness("having been seen", having_been_seen, 2.08),
    ENGLISH_CORPUS,
    LANGUAGE_MODEL,
    Witness("animacy", animacy, 8.14),
    VALENCY,
    Witness("rare sense", rare_sense, -0.85),
    Witness("preposition", preposition, -1.44),
    Witness("starting point", starting_point, 0.22),
)


def testimony(witness: Witness, case: Case) -> Floats:
    """A witness's figure, with evidence for the noun shrunk if the verb may lack the position.

    The nouns that a parser mistook for objects of sterben must not make other objects plausible.
    """
    said = witness.says(case)
    if witness.weight < 0:
        return said
    return np.asarray(said + said.clip(0) * np.expm1(-case.valency_doubt))


def contributions(case: Case, witnesses: Sequence[Witness]) -> dict[str, Floats]:
    """By name. They add up to the plausibility."""
    found = {
        witness.name: witness.weight_in(case) * testimony(witness, case) for witness in witnesses
    }
    # Adding this turns a score s into log(1 + e^s). That is above 0, hardly changes a high score,
    # and keeps the order of scores.
    lifted = np.logaddexp(0, -sum(found.values()))
    return found | {BENEFIT_OF_THE_DOUBT: lifted * never_implausible(case)}


def never_implausible(case: Case) -> Bools:
    """Whether the triple was seen often, or has a person in a slot that people fill."""
    english, source = case.english, case.source
    person = case.both(_person(english), _person(source)) > 0.5
    anyone = person & (case.both(_people(english), _people(source)) > OPEN_TO_ANYONE)
    attested = case.sightings >= WELL_ATTESTED
    return np.asarray(attested | (anyone & (case.valency_doubt < DOUBTFUL_POSITION)))


def _people(triples: Triples) -> Floats:
    return triples.model.slots.person_shares[triples.slot]


def _person(triples: Triples) -> Floats:
    return triples.model.animacy[triples.noun]
