"""Run one function over shards on all cores, with a progress bar."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from joblib import Parallel, delayed
from tqdm import tqdm

Shard = TypeVar("Shard")
Output = TypeVar("Output")


def map_shards(
    function: Callable[[Shard], Output], shards: Sequence[Shard], description: str
) -> Iterator[Output]:
    """Yield the outputs in the order of the shards."""
    outputs = Parallel(return_as="generator")(delayed(function)(shard) for shard in shards)
    yield from tqdm(outputs, desc=description, total=len(shards), unit="shard")
