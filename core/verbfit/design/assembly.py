"""A design as tables: its items, and how well its conditions are matched."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from verbfit.design.candidates import TYPES
from verbfit.design.choosing import Unit, make_fillers, make_items, reject
from verbfit.design.draft import Draft, DraftItem
from verbfit.design.frames import write
from verbfit.design.item_specs import read_specs
from verbfit.design.latin_square import into_lists, latin_steps
from verbfit.design.request import (
    CROSSED,
    FILLER,
    HIGHEST_IMPOSSIBLE,
    LOWEST_POSSIBLE,
    REVERSAL,
    THREE_WAY,
    DesignRequest,
    has_sentences,
)
from verbfit.errors import ModelError, QueryError
from verbfit.model import Model
from verbfit.relations import SUBJECT
from verbfit.scoring.scale import NO_SCALE
from verbfit.vocabulary import GENDERS


@dataclass(frozen=True)
class Design:
    # A row for each item and condition; with lists, for each trial of each list.
    items: pd.DataFrame
    # A row for each condition: the mean and spread of what is matched, and of the rating.
    balance: pd.DataFrame
    # What was matched and how closely, how words were read, and what a rejection changed.
    notes: tuple[str, ...]
    # By verb as it was typed: why it has no item, or fewer than were asked for.
    skipped: Mapping[str, str]
    # Every noun that can be rejected, the subjects of sentences too.
    nouns: tuple[str, ...]

    @property
    def warnings(self) -> list[str]:
        """`skipped` in sentences, with the verbs of one reason together."""
        return _by_reason(self.skipped)

    def to_json(self) -> bytes:
        """An object for each row of `items`, as jsPsych takes its timeline variables."""
        return self.items.to_json(orient="records", force_ascii=False, indent=1).encode()


def design_items(model: Model, request: DesignRequest) -> Design:
    """The same request, seed included, always gives the same design."""
    if model.scorer.scale is None:
        raise ModelError(f"A design needs ratings from 1 to 7. {NO_SCALE}")
    if request.sentences and not has_sentences(model.language):
        raise QueryError("Sentences can be written in German, Spanish and English only.")
    specs, skipped = read_specs(model, request)
    draft = Draft(model, request, specs)
    tried = make_items(draft, specs) if specs else []
    units = [unit for unit in tried if unit.items]
    count = sum(len(unit.items) for unit in units)
    fillers = make_fillers(draft, specs, count) if units else []
    # Items are numbered before any rejection, so that they keep their numbers and their lists.
    numbered = _numbered([*units, *fillers])
    changes = [_on_rejection(draft, numbered, typed) for typed in request.rejected]
    skipped |= _problems(tried)
    if not any(unit.items for unit in units):
        raise QueryError(" ".join(["No item can be made.", *_by_reason(skipped)]))
    items = pd.DataFrame(_rows(draft, numbered, count))
    if request.layout == CROSSED:
        items.insert(1, "quartet", (items["item"] + 1) // 2 * (items["item"] <= count))
    balance = _balance(items)
    if request.has_lists:
        steps = latin_steps([len(unit.specs) for unit in units], len(request.conditions))
        items = into_lists(items, steps, request.conditions, request.seed)
    readings = (reading for spec in specs for reading in (spec.verb, spec.given) if reading)
    notes = (
        _on_matching(draft),
        *_on_lists(request, items, len(fillers)),
        *(reading.description for reading in readings),
        *_on_given(draft, units),
        *changes,
    )
    nouns = {n for unit in numbered.values() for item in unit.items for n in item.nouns}
    return Design(
        items.assign(verbfit_model=model.describe()),
        balance,
        tuple(dict.fromkeys(filter(None, notes))),
        skipped,
        tuple(sorted(map(draft.lemma, nouns))),
    )


def _numbered(units: Sequence[Unit]) -> dict[int, Unit]:
    """By the number of each unit's first item."""
    firsts = itertools.accumulate((len(unit.specs) for unit in units), initial=1)
    return dict(zip(firsts, units, strict=False))


def _rows(draft: Draft, numbered: Mapping[int, Unit], count: int) -> Iterator[dict[str, object]]:
    """The items after the first `count` are fillers."""
    for first, unit in numbered.items():
        for number, item in enumerate(unit.items, first):
            for condition, columns in _columns(draft, item).items():
                yield {
                    "item": number,
                    "condition": condition if number <= count else FILLER,
                } | columns


def _columns(draft: Draft, item: DraftItem) -> dict[str, dict[str, object]]:
    """By condition. A reversal is rated as an event, and any other item as its triple."""
    spec, nouns, slot = item.spec, draft.nouns, draft.costs(item.spec).slot
    ratings = typicality = slot.ratings[list(item.targets.values())]
    if item.events:
        ratings, typicality = (
            item.events.ratings if item.agents else ratings,
            item.events.typicality,
        )
    found = {}
    for at, (condition, noun) in enumerate(item.targets.items()):
        columns: dict[str, object] = {}
        if draft.request.layout == REVERSAL:
            agent = item.arguments(condition).get(SUBJECT)
            columns["agent"] = "" if agent is None else draft.lemma(agent)
        columns |= {"verb": spec.label, "relation": spec.relation, "noun": draft.lemma(noun)}
        if draft.request.sentences:
            columns["sentence"], columns["target"] = write(draft, item, condition)
        found[condition] = columns | {
            "expected_rating": round(float(ratings[at]), 2),
            **({"typicality": round(float(typicality[at]), 2)} if draft.request.sentences else {}),
            "seen": int(slot.seen[noun]),
            "zipf": round(float(nouns.zipf[noun]), 2),
            "length": int(nouns.length[noun]),
            "gender": GENDERS[nouns.gender[noun]],
            "type": TYPES[nouns.type[noun]],
        }
    return found


def _balance(items: pd.DataFrame) -> pd.DataFrame:
    conditions = items.groupby("condition", sort=False)
    measures = itertools.product(("expected_rating", "zipf", "length"), ("mean", "std"))
    table = conditions.agg(**{"_".join(measure): measure for measure in measures}).round(2)
    counts = [pd.crosstab(items["condition"], items[name]) for name in ("gender", "type")]
    shown = [count.drop(columns="", errors="ignore") for count in counts]
    return pd.concat([conditions.size().rename("items"), table, *shown], axis=1).reset_index()


def _problems(units: Sequence[Unit]) -> dict[str, str]:
    asked = Counter(spec.name for unit in units for spec in unit.specs)
    made = Counter(item.spec.name for unit in units for item in unit.items)
    problems = {e.name: unit.problem for unit in units if not unit.items for e in unit.specs}
    return {
        name: f"It has only {made[name]} of {asked[name]} items. {why}" if made[name] else why
        for name, why in problems.items()
    }


def _by_reason(skipped: Mapping[str, str]) -> list[str]:
    verbs = defaultdict(list)
    for verb, reason in skipped.items():
        verbs[reason].append(verb)
    return [f"Skipped {', '.join(names)}: {reason}" for reason, names in verbs.items()]


def _on_rejection(draft: Draft, numbered: Mapping[int, Unit], typed: str) -> str:
    """Rejects the noun, and says which items changed."""
    try:
        reading = draft.model.read(typed, "noun")
    except QueryError as error:
        return f"Nothing was rejected: {error}"
    # Rejecting the unknown Schreibtischkuchen must not reject Kuchen, which stands in for it.
    noun = None if reading.fallback else draft.row(reading.word.id)
    changed = [] if noun is None else reject(draft, list(numbered.values()), noun)
    numbers = [
        str(first + at)
        for first, unit in numbered.items()
        if unit in changed
        for at in range(len(unit.specs))
    ]
    said = f"item{'s' * (len(numbers) > 1)} {', '.join(numbers)}" if numbers else "no item"
    return f"Rejecting {typed} changed {said}."


def _on_matching(draft: Draft) -> str:
    bands = (
        f"Possible items are rated {LOWEST_POSSIBLE:g} or more, and impossible ones "
        f"{HIGHEST_IMPOSSIBLE:g} or less."
    )
    if draft.request.layout != THREE_WAY:
        return f"Both conditions hold the same nouns. {bands}"
    matched = draft.nouns.matching(draft.request)
    return f"Beside its item's typical noun, each other has {matched}. {bands}"


def _on_lists(request: DesignRequest, items: pd.DataFrame, fillers: int) -> Iterator[str]:
    if not request.has_lists:
        return
    if fillers < request.fillers:
        yield f"Only {fillers} fillers could be made."
    own, conditions = items[items["condition"] != FILLER], len(request.conditions)
    if pd.crosstab(own["list"], own["condition"]).stack().nunique() > 1:
        yield (
            f"With {own['item'].nunique()} items, a list cannot have each condition equally often: "
            f"that takes a multiple of {conditions}."
        )
    if request.layout == CROSSED and own.duplicated(["list", "noun"]).any():
        yield "With an odd number of quartets, each list has one noun of the last quartet twice."


def _on_given(draft: Draft, units: Sequence[Unit]) -> Iterator[str]:
    for item in (item for unit in units for item in unit.items):
        spec, costs, noun = item.spec, draft.costs(item.spec), draft.given(item.spec)
        if item.looser_match:
            yield f"For {spec.name} the match is looser: only {item.looser_match}."
        if noun is not None and not costs.possible[noun]:
            doubt = f"expects only {costs.slot.ratings[noun]:.1f} for"
            yield (
                f"The model {doubt if costs.slot.sure[noun] else 'is unsure of'} {spec.label} "
                f"with {draft.lemma(noun)}, which you gave as plausible."
            )
