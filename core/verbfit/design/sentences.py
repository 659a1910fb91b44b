"""An item's sentences: the nouns that they share, and their wording."""

import numpy as np

from verbfit.design.draft import Draft, Item, cheapest
from verbfit.design.layouts import subject_costs
from verbfit.design.nouns import ANIMAL, PERSON
from verbfit.design.request import POSSIBLE_CONDITIONS, UNTYPICAL
from verbfit.design.verbs import NoItemError
from verbfit.languages.inflections import noun_forms, verb_forms
from verbfit.languages.writers import writer_of
from verbfit.languages.writing import Argument
from verbfit.relations import OBJECT, SUBJECT
from verbfit.scoring.scale import MIDDLE

_TRIED = 6
# What a cosine of 1 with the plausible target is worth, in points of the rating scale.
_RELATEDNESS = 8.0
# A verb that marks this share of its objects as persons marks an animal so too: mató al león.
_MARKS_ANIMALS = 0.3


def fill_frame(draft: Draft, item: Item) -> None:
    """For each position, a noun that suits the plausible target and moves no condition across 4."""
    entry, item.frame = item.entry, {}
    conditions = list(item.targets)
    possible = np.isin(conditions, POSSIBLE_CONDITIONS)
    for relation in entry.frame:
        costs = (
            subject_costs(draft, entry)
            if relation == SUBJECT
            else draft.costs(entry, relation).typical
        )
        costs = costs + draft.shared_prices()
        costs[item.nouns] = np.inf
        nouns = np.flatnonzero(np.isfinite(costs))
        weights = [{UNTYPICAL: -0.4}.get(c, float(c in POSSIBLE_CONDITIONS)) for c in conditions]
        targets = np.array(list(item.targets.values()))
        costs[nouns] -= _RELATEDNESS * (weights @ draft.rater.relatedness(targets, nouns))
        tried = cheapest(costs, _TRIED).tolist()
        relations = [*item.arguments(conditions[0]), relation]
        rows = [[*item.arguments(c).values(), noun] for noun in tried for c in conditions]
        if tried:
            events = draft.rater.events(entry.verb, relations, np.array(rows))
            ratings, sure = (each.reshape(len(tried), -1) for each in (events.ratings, events.sure))
            holds = sure & ((ratings >= MIDDLE) == possible)
            # A noun that the user gave is her choice, whatever the model makes of it.
            holds |= targets == draft.given(entry)
            tried = np.array(tried)[holds.all(axis=1)].tolist()
        if not tried:
            raise NoItemError(f"No {relation} was found that suits its sentences.")
        item.frame[relation] = tried[0]


def write(draft: Draft, item: Item, condition: str) -> tuple[str, str]:
    """The sentence, and its target as it stands there."""
    language, entry, slots = draft.model.language, item.entry, draft.model.slots
    writer, forms = writer_of(language), noun_forms(language)
    assert writer
    own, _ = slots.matches(np.array([entry.verb.word.id]), [OBJECT])
    marks_animals = slots.marked[own].sum() > _MARKS_ANIMALS * slots.tokens[own].sum()
    personal = (PERSON, ANIMAL) if marks_animals else (PERSON,)
    arguments = [
        Argument(
            relation,
            forms[draft.lemma(noun)],
            indefinite=draft.request.indefinite and relation == entry.relation,
            personal=draft.nouns.type[noun] in personal,
        )
        for relation, noun in item.arguments(condition).items()
    ]
    verb = verb_forms(language)[entry.verb.word.lemma]
    return writer.sentence(verb, arguments, entry.verb.reflexive), writer.noun_form(arguments[0])
