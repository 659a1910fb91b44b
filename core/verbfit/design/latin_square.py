"""Latin-square lists, each in an order of its own."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd

from verbfit.design.request import FILLER

# No condition comes more often than this in a row. Fillers may, where they far outnumber the items.
LONGEST_RUN = 2


def latin_steps(sizes: Sequence[int], conditions: int) -> list[int]:
    """Each item's step in the square, for units of these sizes.

    A quartet's two items share a step, so that a list has each of its nouns once. Those of a last
    quartet that no other balances do not, so that a list has each condition equally often.
    """
    balanced = len(sizes) - len(sizes) % conditions
    return [
        unit + item * (unit >= balanced) for unit, size in enumerate(sizes) for item in range(size)
    ]


def into_lists(
    items: pd.DataFrame, steps: Sequence[int], conditions: Sequence[str], seed: int
) -> pd.DataFrame:
    """Adds `list` and `trial`, and sorts by them. Item n has `steps[n - 1]`; fillers are in all."""
    lists = []
    for number in range(len(conditions)):
        shown = {
            i + 1: conditions[(step + number) % len(conditions)] for i, step in enumerate(steps)
        }
        own = items[items["condition"] == items["item"].map(shown).fillna(FILLER)]
        order = shuffled(own["condition"].tolist(), np.random.default_rng([seed, number]))
        lists.append(own.iloc[order].assign(list=number + 1, trial=np.arange(len(own)) + 1))
    return pd.concat(lists, ignore_index=True)


def shuffled(labels: Sequence[str], random: np.random.Generator) -> list[int]:
    """A random order of the rows in which no label runs long, or no longer than it must."""
    left, counts, order = random.permutation(len(labels)).tolist(), Counter(labels), []
    last, run = "", 0
    limits = {
        label: max(LONGEST_RUN, -(-n // (len(labels) - n + 1))) for label, n in counts.items()
    }

    def leaves_room(label: str) -> bool:
        """Whether the others can still break up every label's rows, if this one comes next."""
        begun = run * (label == last) + 1
        for other, count in counts.items():
            rest = count - (other == label)
            if rest + begun * (other == label) > limits[other] * (len(left) - rest):
                return False
        return begun <= limits[label]

    while left:
        allowed = set(filter(leaves_room, counts))
        row = next((row for row in left if labels[row] in allowed), left[0])
        last, run = labels[row], run * (labels[row] == last) + 1
        left.remove(row)
        counts[last] -= 1
        order.append(row)
    return order
