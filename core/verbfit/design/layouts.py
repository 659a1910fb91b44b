"""Choosing the target nouns of one item, or of the two items of a quartet."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from verbfit.arrays import Bools, Floats, Ints
from verbfit.design.candidates import ABSTRACT, ANIMAL, PERSON, TYPES
from verbfit.design.draft import Draft, DraftItem, cheapest
from verbfit.design.item_specs import ItemSpec, NoItemError
from verbfit.design.request import (
    HIGHEST_IMPOSSIBLE,
    IMPLAUSIBLE,
    LOWEST_POSSIBLE,
    PLAUSIBLE,
    RELATED,
    TYPICAL,
    UNTYPICAL,
    DesignRequest,
)
from verbfit.languages.inflections import noun_forms
from verbfit.languages.writers import writer_of
from verbfit.relations import SUBJECT

# The typical nouns that are tried for an item, and the pairs of nouns for a reversal.
SHORTLIST, _PAIRS = 25, 20
# An untypical noun was seen once at most, or this share as often as the typical one; and its
# fit is this much lower.
_RARER, _LOWER = 0.15, 0.4
# Cosines with the typical noun. An untypical one is not alike, as wheat is to corn.
_UNRELATED_BELOW, _RELATED_FROM, _ALIKE = 0.2, 0.3, 0.7
# What a cosine of 1 takes off a cost.
_RELATEDNESS = 8.0


def three_way(draft: Draft, spec: ItemSpec) -> list[DraftItem]:
    """A noun that the user gave cannot give way to another, so there the matching does."""
    is_given = draft.given(spec) is not None
    *stricter, loosest = _loosened(draft.request) if is_given else [draft.request]
    for request in stricter:
        with suppress(NoItemError):
            return [_matched_item(draft, spec, request)]
    return [_matched_item(draft, spec, loosest)]


def _loosened(request: DesignRequest) -> Iterator[DesignRequest]:
    for times, same_gender in ((1, True), (2, True), (2, False), (3, False)):
        yield replace(
            request,
            zipf_tolerance=times * request.zipf_tolerance,
            length_tolerance=times * request.length_tolerance,
            match_gender=same_gender and request.match_gender,
        )


def _matched_item(draft: Draft, spec: ItemSpec, request: DesignRequest) -> DraftItem:
    """The typical noun whose matched nouns in the other conditions are best too."""
    totals = draft.typical_costs(spec)
    typical = _shortlist(spec, totals)
    totals, chosen = totals[typical], {TYPICAL: typical}
    for condition in draft.request.conditions[1:]:
        others, costs = _foil_costs(draft, spec, condition, typical)
        alive = np.isfinite(totals)
        allowed = np.isfinite(costs) & alive[:, None] & (others != typical[:, None])
        allowed = _matched(draft, condition, typical, others, allowed, request)
        costs = np.where(allowed, costs + draft.nouns.distances(typical, others) / 2, np.inf)
        totals, chosen[condition] = totals + costs.min(axis=1), others[costs.argmin(axis=1)]
    best = totals.argmin()
    looser = "" if request == draft.request else draft.nouns.matching(request)
    return DraftItem(
        spec, {name: int(nouns[best]) for name, nouns in chosen.items()}, looser_match=looser
    )


def quartet(draft: Draft, first: ItemSpec, second: ItemSpec) -> list[DraftItem]:
    """Two nouns, each plausible with one of the verbs and implausible with the other."""
    costs = [_crossing_costs(draft, first, second), _crossing_costs(draft, second, first)]
    one, other = (cheapest(each, SHORTLIST) for each in costs)
    if not (len(one) and len(other)):
        raise NoItemError(f"No free nouns tell {first.label} and {second.label} apart.")
    # Both conditions hold both nouns, so a match is welcome but not needed.
    mismatch = draft.nouns.distances(one, other) / 2
    mismatch += draft.nouns.gender[one, None] != draft.nouns.gender[other]
    totals = costs[0][one, None] + costs[1][other] + mismatch
    i, j = np.unravel_index(totals.argmin(), totals.shape)
    return [
        DraftItem(first, {PLAUSIBLE: int(one[i]), IMPLAUSIBLE: int(other[j])}),
        DraftItem(second, {PLAUSIBLE: int(other[j]), IMPLAUSIBLE: int(one[i])}),
    ]


def unpaired(draft: Draft, spec: ItemSpec) -> list[DraftItem]:
    """Says why a verb of a crossed design is in no quartet."""
    _shortlist(spec, draft.typical_costs(spec))
    raise NoItemError(
        "A quartet needs two different verbs, and none is left to cross it with. Add one that "
        "takes other kinds of noun."
    )


def _crossing_costs(draft: Draft, own: ItemSpec, other: ItemSpec) -> Floats:
    """Of each noun as the plausible one of a verb, and the implausible one of another."""
    return draft.typical_costs(own) + draft.costs(other).impossible


def reversal(draft: Draft, spec: ItemSpec) -> list[DraftItem]:
    """An agent and a patient that are plausible in this order, and implausible in the other."""
    writer, lemma = writer_of(draft.model.language), spec.verb.word.lemma
    if writer and lemma in writer.symmetric_verbs:
        raise NoItemError("It is symmetric: its two people can swap roles.")
    as_subject, as_patient = draft.costs(spec, SUBJECT), draft.costs(spec)
    patient_costs = draft.typical_costs(spec) + 4 * np.nan_to_num(as_subject.slot.fits, nan=7)
    patient_costs += 3 * np.isin(draft.nouns.type, (PERSON, ANIMAL))
    agent_costs = (
        subject_costs(draft, spec)
        + draft.shared_prices(as_target=True)
        + np.nan_to_num(as_patient.slot.fits, nan=7) / 2
    )
    agent_costs[np.isinf(as_patient.oddness)] = np.inf
    patients, agents = _shortlist(spec, patient_costs), cheapest(agent_costs, 4 * SHORTLIST)
    costs = patient_costs[patients, None] + agent_costs[agents]
    costs -= _RELATEDNESS * draft.rater.relatedness(patients, agents)
    marked = _show_role(draft, spec, patients)[:, None] | _show_role(draft, spec, agents)
    costs[~marked | (patients[:, None] == agents)] = np.inf
    i, j = np.unravel_index(cheapest(costs.ravel(), _PAIRS), costs.shape)
    pairs = np.column_stack([agents[j], patients[i]])
    if len(pairs):
        events = draft.rater.events(
            spec.verb, [SUBJECT, spec.relation], np.vstack([pairs, pairs[:, ::-1]])
        )
        forward, backward = np.where(events.sure, events.ratings, np.nan).reshape(2, -1)
        for at in np.flatnonzero((forward >= LOWEST_POSSIBLE) & (backward <= HIGHEST_IMPOSSIBLE)):
            agent, patient = pairs[at].tolist()
            targets = {PLAUSIBLE: patient, IMPLAUSIBLE: agent}
            agent_of = {PLAUSIBLE: agent, IMPLAUSIBLE: patient}
            own = events.select(np.array([at, at + len(pairs)]))
            return [DraftItem(spec, targets, agent_of, events=own)]
    raise NoItemError("None of its likely pairs of nouns is surely implausible in reverse.")


def filler(draft: Draft, spec: ItemSpec, plausible: bool) -> list[DraftItem]:
    costs = draft.typical_costs(spec)
    _shortlist(spec, costs)
    if not plausible:
        costs = draft.costs(spec).impossible + draft.target_prices()
        # Or participants could tell an implausible filler by its abstract noun.
        costs[draft.nouns.type == ABSTRACT] = np.inf
    noun = int(_shortlist(spec, costs)[0])
    return [DraftItem(spec, {PLAUSIBLE if plausible else IMPLAUSIBLE: noun})]


def subject_costs(draft: Draft, spec: ItemSpec) -> Floats:
    """A person, or an animal where the corpus mostly has one (fressen); failing those, a thing."""
    costs, types = draft.costs(spec, SUBJECT), draft.nouns.type
    seen = np.bincount(types, costs.slot.seen * costs.possible, len(TYPES))
    allowed = costs.possible & (types == PERSON)
    if seen[ANIMAL] > 4 * seen[PERSON] + 2 or not allowed.any():
        allowed = costs.possible & (types == seen.argmax()) & (costs.slot.seen > 0)
    return np.where(allowed, costs.oddness / 2 - 2 * costs.slot.fits - costs.usualness / 2, np.inf)


def _foil_costs(draft: Draft, spec: ItemSpec, condition: str, typical: Ints) -> tuple[Ints, Floats]:
    """The nouns that may stand in the condition, and their cost beside each typical one."""
    suits, kinds = draft.costs(spec), draft.nouns.kinds
    own = (suits.untypical if condition == UNTYPICAL else suits.impossible) + draft.target_prices()
    others = np.flatnonzero(np.isfinite(own))
    related = draft.rater.relatedness(typical, others)
    if condition == UNTYPICAL:
        seen, fits = suits.slot.seen, suits.slot.fits
        allowed = seen[others] <= np.maximum(1, _RARER * seen[typical, None])
        if draft.given(spec) is None:
            allowed &= fits[others] <= fits[typical, None] - _LOWER
        if draft.given(spec) is None and spec.is_first:
            allowed &= (related < _ALIKE) & (suits.slot.worst[others] >= 0)
        # One sighting may be a parser's slip, but not if the noun is like some typical one.
        examples = cheapest(suits.typical, SHORTLIST)
        likeness = np.where(
            examples[:, None] == others, 0, draft.rater.relatedness(examples, others)
        )
        costs = related.clip(_RELATED_FROM) - likeness.max(axis=0, initial=0).clip(max=_ALIKE)
        costs = _RELATEDNESS * costs - 2 * kinds[typical] @ kinds[others].T
    elif condition == RELATED:
        allowed, costs = related >= _RELATED_FROM, -2 * _RELATEDNESS * related
    else:
        allowed, costs = related < _UNRELATED_BELOW, related
    return others, np.where(allowed, own[others] + costs, np.inf)


def _matched(
    draft: Draft,
    condition: str,
    typical: Ints,
    others: Ints,
    allowed: Bools,
    request: DesignRequest,
) -> Bools:
    """Narrows `allowed` down by each constraint, and names the first that leaves nothing."""
    if not allowed.any():
        raise NoItemError(f"The model is sure of no free noun as {condition}.")
    met: list[str] = []
    for name, matches in draft.nouns.constraints(typical, others, request).items():
        if not (allowed := allowed & matches).any():
            own = draft.lemma(typical[0]) if len(typical) == 1 else "any of its typical nouns"
            also = f" as well as {' and '.join(met)}" if met else ""
            raise NoItemError(
                f"No {condition} noun has {name}{also}, beside {own}. Loosen that constraint."
            )
        met.append(name)
    return allowed


def _shortlist(spec: ItemSpec, costs: Floats) -> Ints:
    if not len(nouns := cheapest(costs, SHORTLIST)):
        raise NoItemError(
            f"No free, familiar noun is surely plausible as its {spec.relation}. Check the "
            f"position, or give a noun: {spec.label}=NOUN."
        )
    return nouns


def _show_role(draft: Draft, spec: ItemSpec, nouns: Ints) -> Bools:
    """In "Die Jacke trägt die Frau" no case says who wears whom."""
    writer, forms = writer_of(draft.model.language), noun_forms(draft.model.language)
    found = (forms.get(draft.lemma(noun)) for noun in nouns.tolist())
    return np.array(
        [not writer or bool(f and writer.shows_role(f, spec.relation)) for f in found], bool
    )
