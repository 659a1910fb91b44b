"""Making all items, and remaking only those that hold a rejected noun."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from verbfit.design import layouts
from verbfit.design.draft import Draft, DraftItem
from verbfit.design.frames import fill_frame
from verbfit.design.item_specs import ItemSpec, NoItemError, filler_specs
from verbfit.design.pairing import pair_up
from verbfit.design.request import CROSSED, POSSIBLE_CONDITIONS, THREE_WAY

_ATTEMPTS = 4


@dataclass(eq=False)
class Unit:
    """What is made and remade as one: an item, a filler, or the two items of a quartet."""

    specs: Sequence[ItemSpec]
    choose: Callable[[], list[DraftItem]]
    # Empty if none can be made, and then `problem` says why.
    items: list[DraftItem] = field(default_factory=list)
    problem: str = ""

    def make(self, draft: Draft) -> None:
        """An item that is made again keeps what nouns it can."""
        draft.count(self.items, -1)
        draft.kept, self.items = [noun for item in self.items for noun in item.nouns], []
        for _ in range(_ATTEMPTS):
            try:
                for item in self.choose():
                    fill_frame(draft, item)
                    draft.count([item])
                    self.items.append(item)
                break
            except NoItemError as error:
                draft.count(self.items, -1)
                self.items, self.problem = [], str(error)
                if not error.nouns:
                    break
                draft.avoided += error.nouns
        draft.kept, draft.avoided = [], []


def make_items(draft: Draft, specs: Sequence[ItemSpec]) -> list[Unit]:
    """In the specs' order. First items choose first, and of those the ones with few nouns."""
    if draft.request.layout == CROSSED:
        units = _quartets(draft, specs)
    else:
        layout = layouts.three_way if draft.request.layout == THREE_WAY else layouts.reversal
        units = [Unit([spec], partial(layout, draft, spec)) for spec in specs]

    def urgency(unit: Unit) -> tuple[bool, int]:
        choices = (int(np.isfinite(draft.typical_costs(spec)).sum()) for spec in unit.specs)
        return not any(spec.is_first for spec in unit.specs), min(choices)

    for unit in sorted(units, key=urgency):
        unit.make(draft)
    return units


def make_fillers(draft: Draft, specs: Sequence[ItemSpec], items: int) -> list[Unit]:
    """They bring each list as near as they can to half plausible and half implausible."""
    request, wanted = draft.request, draft.request.fillers
    possible = items * np.isin(request.conditions, POSSIBLE_CONDITIONS).mean()
    plausible = round((items + wanted) / 2 - possible)
    others = filler_specs(draft.model, request, draft.nouns, {e.verb.word.id for e in specs})
    units: list[Unit] = []
    while len(units) < wanted and (spec := next(others, None)):
        unit = Unit([spec], partial(layouts.filler, draft, spec, len(units) < plausible))
        unit.make(draft)
        units += [unit] if unit.items else []
    return units


def reject(draft: Draft, units: Sequence[Unit], noun: int) -> list[Unit]:
    """The units that held the noun, made again without it. All others stay as they are."""
    draft.rejected[noun] = True
    holding = [unit for unit in units if any(noun in item.nouns for item in unit.items)]
    for unit in holding:
        unit.make(draft)
    return holding


def _quartets(draft: Draft, specs: Sequence[ItemSpec]) -> list[Unit]:
    pairs = pair_up(draft, specs)
    paired = [[specs[first], specs[second]] for first, second in pairs]
    alone = np.setdiff1d(np.arange(len(specs)), pairs).tolist()
    return [
        *(Unit(pair, partial(layouts.quartet, draft, *pair)) for pair in paired),
        *(Unit([specs[i]], partial(layouts.unpaired, draft, specs[i])) for i in alone),
    ]
