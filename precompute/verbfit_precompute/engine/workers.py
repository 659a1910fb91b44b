"""Run one function over shards, on all cores or on a Dask cluster, with a progress bar."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from joblib import Parallel, delayed, parallel_config

from verbfit.errors import InputError
from verbfit_precompute.engine.progress import progress

Shard = TypeVar("Shard")
Output = TypeVar("Output")

CONNECT_SECONDS = 10


def map_shards(
    function: Callable[[Shard], Output], shards: Iterable[Shard], description: str
) -> Iterator[Output]:
    """Yield the outputs in the order of the shards, which are drawn only as workers come free."""
    parallel = Parallel(return_as="generator", batch_size=1, max_nbytes=None)
    outputs = parallel(delayed(function)(shard) for shard in shards)
    total = len(shards) if isinstance(shards, Sized) else None
    yield from progress(outputs, description, total)


def in_threads(function: Callable[[Shard], Output], shards: Iterable[Shard]) -> list[Output]:
    return list(map(function, shards))


def batches(shards: Sequence[Shard], size: int) -> list[Sequence[Shard]]:
    return [shards[start : start + size] for start in range(0, len(shards), size)]


@contextmanager
def use_workers(jobs: int, scheduler: str | None = None) -> Iterator[None]:
    """Within this, `map_shards` runs on `jobs` processes, or on the scheduler's workers."""
    with ExitStack() as stack:
        if scheduler:
            _connect(scheduler, stack)
        stack.enter_context(parallel_config("dask" if scheduler else "loky", n_jobs=jobs))
        yield


def _connect(scheduler: str, stack: ExitStack) -> None:
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError('--scheduler needs Dask. Run: pip install "verbfit[dask]"') from error
    try:
        client = stack.enter_context(Client(scheduler, timeout=CONNECT_SECONDS))  # type: ignore[no-untyped-call]
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler with workers answers at {scheduler}. Start one, and give the "
            "address that it prints, such as tcp://127.0.0.1:8786."
        ) from error
