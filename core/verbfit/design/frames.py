"""An item's sentences: the nouns that they share, and their wording."""

import numpy as np

from verbfit.arrays import Bools, Ints
from verbfit.design.candidates import ANIMAL, PERSON
from verbfit.design.draft import Draft, DraftItem, cheapest
from verbfit.design.item_specs import NoItemError
from verbfit.design.layouts import subject_costs
from verbfit.design.rater import EventRatings
from verbfit.design.request import PLAUSIBLE, POSSIBLE_CONDITIONS, TYPICAL, UNTYPICAL
from verbfit.languages.inflections import noun_forms, verb_forms
from verbfit.languages.writers import writer_of
from verbfit.languages.writing import NounPhrase
from verbfit.relations import OBJECT, SUBJECT
from verbfit.scoring.scale import MIDDLE

_TRIED = 6
# What a cosine of 1 with the target takes off a noun's cost.
_RELATEDNESS = {TYPICAL: 8.0, PLAUSIBLE: 8.0, UNTYPICAL: -5.0}
# A verb that marks this share of its objects as persons marks an animal so too: mató al león.
_MARKS_ANIMALS = 0.3


def fill_frame(draft: Draft, item: DraftItem) -> None:
    """For each position, a noun that suits the plausible target and moves no condition across 4."""
    targets = np.array(list(item.targets.values()))
    for relation in item.spec.frame:
        nouns = _likely_nouns(draft, item, relation)
        problem = f"No {relation} was found that suits its sentences."
        if not len(nouns):
            raise NoItemError(problem)
        holds, events = _keep_their_side(draft, item, relation, nouns)
        if not (suitable := holds.all(axis=1)).any():
            raise NoItemError(problem, [targets[holds.sum(axis=0).argmin()]])
        best = suitable.argmax()
        item.frame[relation] = int(nouns[best])
        item.events = events.select(best * len(targets) + np.arange(len(targets)))


def _likely_nouns(draft: Draft, item: DraftItem, relation: str) -> Ints:
    spec = item.spec
    costs = (
        subject_costs(draft, spec) if relation == SUBJECT else draft.costs(spec, relation).typical
    )
    costs = costs + draft.shared_prices()
    costs[item.nouns] = np.inf
    nouns = np.flatnonzero(np.isfinite(costs))
    for condition, target in item.targets.items():
        # Two people are related by being alike, which makes neither the other's likely partner.
        if draft.nouns.type[target] != PERSON:
            related = draft.rater.relatedness(np.array([target]), nouns)[0]
            costs[nouns] -= _RELATEDNESS.get(condition, 0) * related
    return cheapest(costs, _TRIED)


def _keep_their_side(
    draft: Draft, item: DraftItem, relation: str, nouns: Ints
) -> tuple[Bools, EventRatings]:
    """Nouns by conditions: whether the whole event is surely on the condition's side of 4,
    and the untypical one less typical with this subject too. Also the events, noun after noun.
    """
    arguments = [item.arguments(condition) for condition in item.targets]
    rows = np.array([[*each.values(), noun] for noun in nouns.tolist() for each in arguments])
    events = draft.rater.events(item.spec.verb, [*arguments[0], relation], rows)
    possible = np.tile(np.isin(list(item.targets), POSSIBLE_CONDITIONS), len(nouns))
    holds = events.sure & ((events.ratings >= MIDDLE) == possible)
    if UNTYPICAL in item.targets and relation == SUBJECT and draft.given(item.spec) is None:
        typical, untypical = events.typicality.reshape(len(nouns), -1).T[:2]
        holds[1 :: len(arguments)] &= untypical < typical
    # The paper's model averages the arguments, so there a good subject lifts any anomaly.
    holds |= ~possible & (draft.model.transfer.relatedness is None)
    # A noun that the user gave is her choice, whatever the model makes of it.
    holds |= rows[:, 0] == draft.given(item.spec)
    return np.asarray(holds.reshape(len(nouns), -1)), events


def write(draft: Draft, item: DraftItem, condition: str) -> tuple[str, str]:
    """The sentence, and its target as it stands there."""
    language, spec, slots = draft.model.language, item.spec, draft.model.slots
    writer, forms = writer_of(language), noun_forms(language)
    assert writer
    own, _ = slots.matches(np.array([spec.verb.word.id]), [OBJECT])
    marks_animals = slots.marked[own].sum() > _MARKS_ANIMALS * slots.tokens[own].sum()
    personal = (PERSON, ANIMAL) if marks_animals else (PERSON,)
    arguments = [
        NounPhrase(
            relation,
            forms[draft.lemma(noun)],
            indefinite=draft.request.indefinite and relation == spec.relation,
            personal=draft.nouns.type[noun] in personal,
        )
        for relation, noun in item.arguments(condition).items()
    ]
    verb = verb_forms(language)[spec.verb.word.lemma]
    return writer.sentence(verb, arguments, spec.verb.reflexive), writer.noun_form(arguments[0])
