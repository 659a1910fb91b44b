"""Choosing each item's nouns. Every choice is an assignment over all items at once."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from verbfit.arrays import MISSING, Bools, Floats, Ints, top_columns
from verbfit.design.candidates import Candidates, Ratings
from verbfit.design.nouns import ABSTRACT, ANIMAL, PERSON
from verbfit.design.request import BANDS, BORDERLINE, IMPLAUSIBLE, PLAUSIBLE
from verbfit.errors import QueryError
from verbfit.relations import SUBJECT

# Costs are in points of the rating scale.
LUCK, UNFAMILIAR, VAGUE, RELATED = 0.6, 0.5, 0.8, 2.0
# The plausible nouns that are tried for each item.
SHORTLIST = 60
_FORBIDDEN = 1e6
_ATTEMPTS = 40


@dataclass(frozen=True)
class Choice:
    """By condition, each item's noun; and in a role reversal, its agent."""

    nouns: dict[str, Ints]
    agents: dict[str, Ints] | None = None


def three_way(found: Candidates, ratings: Ratings) -> Choice:
    """A plausible, a borderline and an implausible noun for each item, no noun twice."""
    costs, foils = _plausible_costs(found, ratings), (BORDERLINE, IMPLAUSIBLE)
    foil_costs = {condition: _foil_costs(found, ratings, condition) for condition in foils}
    shortlists = top_columns(-costs, SHORTLIST)[0]
    unmatched = np.full(costs.shape, np.inf)
    for item, nouns in enumerate(shortlists):
        distances = _matched_distances(found, nouns)
        # A plausible noun is worth less if its best foils are poor, and nothing without any.
        unmatched[item, nouns] = sum((foil_costs[c][item] + distances).min(axis=1) for c in foils)

    def choose_foils(plausible: Ints) -> Ints:
        distances = _matched_distances(found, plausible)
        distances[:, plausible] = np.inf
        return _assign(np.vstack([foil_costs[c] + distances for c in foils])).reshape(2, -1)

    def explain(item: int) -> str:
        tried = shortlists[item]
        return _failed_constraint(found, ratings, item, tried[np.isfinite(costs[item, tried])])

    plausible, chosen = _until_matched(found, costs + unmatched / 2, choose_foils, explain)
    return Choice({PLAUSIBLE: plausible, **dict(zip(foils, chosen, strict=True))})


def crossed(found: Candidates, ratings: Ratings) -> Choice:
    """Each item's plausible noun is another's implausible one, so both conditions hold the same."""
    if len({verb.word.id for verb in found.verbs}) < 2:
        raise QueryError("A crossed design needs two different verbs or more.")
    costs = _plausible_costs(found, ratings)
    as_foil = np.where(ratings.within(IMPLAUSIBLE), ratings.expected, np.inf)
    # First which item takes which one's noun, by the best noun for each two; then the nouns.
    takers = _assign(np.array([_cheapest(own, as_foil) for own in costs]))
    plausible = _assign(np.where(takers[:, None] == MISSING, np.inf, costs + as_foil[takers]))
    if (stuck := plausible == MISSING).any():
        raise QueryError(
            f"No item can be made for {found.verbs[stuck.argmax()].word.lemma}: its plausible "
            "nouns are not implausible for any verb that still needs one. Add a verb that takes "
            "other kinds of noun, or leave this one out."
        )
    return Choice({PLAUSIBLE: plausible, IMPLAUSIBLE: plausible[np.argsort(takers)]})


def reversal(found: Candidates, ratings: Ratings) -> Choice:
    """An agent and a patient that are plausible in this order, and implausible in the other."""
    if SUBJECT in ratings.relations:
        raise QueryError("A role reversal swaps the subject with another position. Name that one.")
    subjects, costs = found.rate(SUBJECT), _plausible_costs(found, ratings)
    as_agent, as_patient = (np.nan_to_num(r.expected, nan=7) for r in (subjects, ratings))
    patient_costs = costs + as_agent
    highest = BANDS[BORDERLINE][0]
    animate = np.isin(found.nouns.type, (PERSON, ANIMAL))
    agent_costs = _oddness(found) + as_patient / 2 - as_agent + 2 * ~animate
    agent_costs[~((as_agent >= BANDS[BORDERLINE][1]) & found.free)] = np.inf

    def choose_agents(patients: Ints) -> Ints:
        # The reversed event is implausible if either noun is out of place in it.
        patient_fails = as_agent[np.arange(len(patients)), patients, None] <= highest
        allowed = np.where(patient_fails | (as_patient <= highest), agent_costs, np.inf)
        allowed[:, patients] = np.inf
        return _assign(allowed - RELATED * found.relatedness(patients))[None]

    def explain(item: int) -> str:
        return "its likely subjects and objects fit in either order, so a reversal is plausible too"

    patients, (agents,) = _until_matched(found, patient_costs, choose_agents, explain)
    return Choice(
        {PLAUSIBLE: patients, IMPLAUSIBLE: agents}, {PLAUSIBLE: agents, IMPLAUSIBLE: patients}
    )


def _cheapest(costs: Floats, further: Floats) -> Floats:
    """For each row of `further`, the least sum of the two costs over the nouns."""
    usable = np.isfinite(costs)
    return np.asarray((costs[usable] + further[:, usable]).min(axis=1))


def _until_matched(
    found: Candidates,
    costs: Floats,
    complete: Callable[[Ints], Ints],
    explain: Callable[[int], str],
) -> tuple[Ints, Ints]:
    """Assign the plausible nouns, then the rest. An item left incomplete takes its next noun."""
    costs = costs.copy()
    for _ in range(_ATTEMPTS):
        plausible = _assign(costs)
        if (stuck := plausible == MISSING).any():
            break
        rest = complete(plausible)
        if not (stuck := (rest == MISSING).any(axis=0)).any():
            return plausible, rest
        # A noun that the user gave stays while the others can still move.
        movable = stuck & (found.given == MISSING)
        if not movable.any():
            break
        costs[movable, plausible[movable]] = np.inf
    item = int(stuck.argmax())
    raise QueryError(f"No item can be made for {found.verbs[item].word.lemma}: {explain(item)}.")


def _assign(costs: Floats) -> Ints:
    """Each row's column at the least total cost, no column twice; MISSING if none is allowed."""
    allowed = np.flatnonzero(np.isfinite(costs).any(axis=0))
    rows, columns = linear_sum_assignment(np.minimum(costs[:, allowed], _FORBIDDEN))
    chosen, possible = np.full(len(costs), MISSING), np.isfinite(costs[rows, allowed[columns]])
    chosen[rows[possible]] = allowed[columns[possible]]
    return chosen


def _plausible_costs(found: Candidates, ratings: Ratings) -> Floats:
    usable = ratings.within(PLAUSIBLE) & found.free
    for item in np.flatnonzero(~usable.any(axis=1) & (found.given == MISSING))[:1].tolist():
        verb, relation = found.verbs[item].word.lemma, ratings.relations[item]
        raise QueryError(
            f"No item can be made for {verb}: no familiar noun reaches a rating of "
            f"{BANDS[PLAUSIBLE][0]:g} as its {relation}. Check the relation, or give a noun: "
            f"{verb}=NOUN."
        )
    costs = np.where(usable, _oddness(found) - 1.5 * ratings.expected, np.inf)
    fixed = np.flatnonzero(found.given != MISSING)
    costs[fixed] = np.inf
    costs[fixed, found.given[fixed]] = 0
    return costs


def _foil_costs(found: Candidates, ratings: Ratings, condition: str) -> Floats:
    aim = BANDS[condition][0] if condition == IMPLAUSIBLE else np.mean(BANDS[condition])
    costs = _oddness(found) + np.abs(ratings.expected - aim)
    return np.where(ratings.within(condition) & found.free, costs, np.inf)


def _oddness(found: Candidates) -> Floats:
    """What speaks against a noun as a stimulus, whatever the verb: few know it, or it is vague."""
    nouns = found.nouns
    vagueness = (nouns.type == ABSTRACT) + (1 - nouns.clarity)
    unfamiliar = (nouns.zipf - nouns.familiarity) + (4 - nouns.familiarity).clip(0)
    return np.asarray(LUCK * found.luck + UNFAMILIAR * unfamiliar + VAGUE * vagueness)


def _matched_distances(found: Candidates, nouns: Ints) -> Floats:
    matched = np.all(list(found.nouns.constraints(nouns, found.request).values()), axis=0)
    return np.where(matched, found.nouns.distances(nouns), np.inf)


def _failed_constraint(found: Candidates, ratings: Ratings, item: int, nouns: Ints) -> str:
    """The first constraint that leaves none of the item's plausible nouns a foil."""
    constraints = found.nouns.constraints(nouns, found.request)
    own = found.lemma(nouns[0]) if len(nouns) == 1 else "any of its plausible nouns"
    for condition in (IMPLAUSIBLE, BORDERLINE):
        left: Bools = ratings.within(condition)[item] & found.free
        low, high = BANDS[condition]
        if not left.any():
            return f"no familiar noun has a rating from {low:g} to {high:g} with it ({condition})"
        met: list[str] = []
        for name, matches in constraints.items():
            if not (left := left & matches).any():
                others = f" as well as {' and '.join(met)}" if met else ""
                return (
                    f"no {condition} noun has {name}{others}, beside {own}. Loosen that constraint"
                )
            met.append(name)
    return "its matched nouns are all taken. Widen the tolerances, or ask for fewer items"
