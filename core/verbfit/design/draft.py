"""A design in the making: its candidate nouns, and which of them are still free."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from verbfit.arrays import Bools, Floats, Ints
from verbfit.design.candidates import PERSON, describe_nouns, noun_pool
from verbfit.design.costs import Costs, oddness
from verbfit.design.item_specs import ItemSpec
from verbfit.design.rater import EventRatings, Rater
from verbfit.design.request import DesignRequest
from verbfit.languages import get_language
from verbfit.languages.base import fold
from verbfit.model import Model
from verbfit.relations import INDIRECT_OBJECT, OBJECT, SUBJECT

# What a remade item gains by each noun that it keeps; what each earlier use of a subject costs.
_KEPT, _REPEATED = 100.0, 2.0
# What it costs a noun to start with the verb's stem.
_ECHO = 10.0
# With this many datives for each object, a person after the Spanish "a" is read as a dative.
_MANY_DATIVES = 0.1


@dataclass
class DraftItem:
    """An item's nouns, each as its row in `Draft.nouns`."""

    spec: ItemSpec
    # By condition.
    targets: dict[str, int]
    # By condition, in a role reversal.
    agents: dict[str, int] = field(default_factory=dict)
    # By relation: the nouns that its sentences share.
    frame: dict[str, int] = field(default_factory=dict)
    # What its nouns were matched on, in words, if that is less than was asked for.
    looser_match: str = ""
    # A row for each condition, once the item has more than one noun in a sentence.
    events: EventRatings | None = None

    @property
    def nouns(self) -> list[int]:
        return [*self.targets.values(), *self.frame.values()]

    def arguments(self, condition: str) -> dict[str, int]:
        """By relation, the target first."""
        agent = {SUBJECT: self.agents[condition]} if self.agents else {}
        return {self.spec.relation: self.targets[condition], **agent, **self.frame}


class Draft:
    def __init__(self, model: Model, request: DesignRequest, specs: Sequence[ItemSpec]) -> None:
        self.model, self.request = model, request
        pool = noun_pool(model)
        given = np.array([spec.given.word.id for spec in specs if spec.given], int)
        self.nouns = pool.followed_by(describe_nouns(model, np.setdiff1d(given, pool.ids)))
        self.rater = Rater(model, self.nouns)
        # By word id, so that a word's luck does not depend on the rest of the request.
        luck = np.random.default_rng(request.seed).random(len(model.vocabulary))
        self._oddness = oddness(self.nouns, luck[self.nouns.ids])
        self._lemmas = np.array([fold(self.lemma(noun)) for noun in range(len(self.nouns))])
        self._costs: dict[tuple[str, str, bool], Costs] = {}
        self.rejected = np.zeros(len(self.nouns), bool)
        self._given = np.isin(self.nouns.ids, given)
        self._as_target, self._as_any = np.zeros((2, len(self.nouns)), int)
        # The nouns of the items that are being remade.
        self.kept: list[int] = []
        # The targets that have failed in the item at hand.
        self.avoided: list[int] = []

    def costs(self, spec: ItemSpec, relation: str | None = None) -> Costs:
        """Of the spec's own position, unless another is named."""
        key = spec.label, relation or spec.relation, relation is None
        if key not in self._costs:
            # "The reader read the book" and "drank the drink" say nothing.
            verb = fold(spec.verb.word.lemma)
            echoes = np.char.startswith(self._lemmas, verb[: max(3, len(verb) - 2)])
            slot = self.rater.slot(spec.verb, *key[1:])
            odd = self._oddness + _ECHO * echoes
            if key[1] == OBJECT and self._marks_datives(spec.verb.word.id):
                odd[self.nouns.type == PERSON] = np.inf
            self._costs[key] = Costs(slot, self.nouns, odd, self.request.sentences)
        return self._costs[key]

    def row(self, word: int) -> int | None:
        rows = np.flatnonzero(self.nouns.ids == word)
        return int(rows[0]) if len(rows) else None

    def lemma(self, noun: int) -> str:
        return self.model.vocabulary.lemmas[int(self.nouns.ids[noun])]

    def given(self, spec: ItemSpec) -> int | None:
        row = self.row(spec.given.word.id) if spec.given else None
        return None if row is None or self.rejected[row] else row

    def count(self, items: Iterable[DraftItem], times: int = 1) -> None:
        """Takes the items' nouns out of supply; with -1, gives them back."""
        for item in items:
            self._as_target[list(item.targets.values())] += times
            self._as_any[item.nouns] += times

    def target_prices(self) -> Floats:
        """What each noun adds to its cost as a target, which it may be in one item only."""
        prices = np.where(self._as_target > 0, np.inf, 0)
        return self._priced(np.where(self._lacks_article(), np.inf, prices))

    def shared_prices(self, as_target: bool = False) -> Floats:
        """There are few everyday people, so a subject may serve several items."""
        return self._priced(
            np.where(as_target & self._lacks_article(), np.inf, _REPEATED * self._as_any)
        )

    def typical_costs(self, spec: ItemSpec) -> Floats:
        if (given := self.given(spec)) is None:
            costs = self.costs(spec)
            return (costs.typical if spec.is_first else costs.further) + self.target_prices()
        return np.where(np.arange(len(self.nouns)) == given, 0, np.inf)

    def _marks_datives(self, verb: int) -> bool:
        """In "pagó al comprador" the buyer is read as a recipient, and not as the object."""
        slots = self.model.slots
        own, _ = slots.matches(np.array([verb]), [OBJECT])
        least = max(slots.marked[own].sum(), _MANY_DATIVES * slots.tokens[own].sum())
        has_marker = get_language(self.model.language).object_marker is not None
        return bool(has_marker and slots.count(verb, INDIRECT_OBJECT) > least)

    def _lacks_article(self) -> Bools:
        return np.asarray(self.request.indefinite & ~self.nouns.countable)

    def _priced(self, prices: Floats) -> Floats:
        prices[self.kept] -= _KEPT
        prices[self.avoided] = np.inf
        return np.where(self.rejected | self._given, np.inf, prices)


def cheapest(costs: Floats, count: int) -> Ints:
    """Up to `count` of the nouns that are allowed, the best first."""
    allowed = np.flatnonzero(np.isfinite(costs))
    return allowed[np.argsort(costs[allowed], kind="stable")[:count]]
