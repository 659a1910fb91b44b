"""Work on all cores: a function over shards, here or on a Dask cluster; and stages side by side."""

import gc
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from operator import call
from typing import TypeVar

import numpy as np
from joblib import Parallel, cpu_count, delayed, parallel_config
from joblib.externals.loky import ProcessPoolExecutor
from threadpoolctl import threadpool_limits

from verbfit.arrays import Floats, blocks
from verbfit.errors import InputError
from verbfit_precompute.engine.progress import progress

Shard = TypeVar("Shard")
Output = TypeVar("Output")

CONNECT_SECONDS = 10
# So that the process of a build that was killed does not wait for ever.
_IDLE_SECONDS = 60
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
# Between two array operations a thread needs the interpreter for a moment. By default it would wait
# 5 ms for one that runs plain Python.
_SWITCH_SECONDS = 0.0002


@dataclass
class _Workers:
    jobs: int = 1
    on_cluster: bool = False
    # It starts when it is first given work.
    process: Executor | None = None


# Not joblib's own configuration, which each thread has for itself.
_workers = _Workers()


def map_shards(
    function: Callable[[Shard], Output],
    shards: Iterable[Shard],
    description: str,
    processes: bool = False,
) -> Iterator[Output]:
    """Yield the outputs in the order of the shards, which are drawn only as workers come free.

    Threads do for array operations. A function that runs mostly in Python needs `processes`.
    """
    local = "loky" if processes else "threading"
    jobs, backend = (-1, "dask") if _workers.on_cluster else (_workers.jobs, local)
    with parallel_config(backend, n_jobs=jobs):
        parallel = Parallel(return_as="generator", batch_size=1, max_nbytes=None)
    outputs = parallel(delayed(function)(shard) for shard in shards)
    total = len(shards) if isinstance(shards, Sized) else None
    yield from progress(outputs, description, total)


def in_threads(function: Callable[[Shard], Output], items: Iterable[Shard]) -> list[Output]:
    listed = list(items)
    if (threads := min(len(listed), _workers.jobs)) <= 1:
        return list(map(function, listed))
    # joblib polls for results, which costs more than a short job, and the threads of
    # concurrent.futures would outlast Ctrl-C.
    with ThreadPool(threads) as pool:
        return pool.map(function, listed, chunksize=1)


def by_rows(function: Callable[[slice], Floats], rows: int, size: int) -> Floats:
    """A table that `function` makes in blocks of `size` rows."""
    first = function(slice(size))
    table = np.empty((rows, *first.shape[1:]), first.dtype)
    table[:size] = first
    in_threads(lambda block: np.copyto(table[block], function(block)), blocks(rows, size)[1:])
    return table


def side_by_side(*stages: Callable[[], object]) -> None:
    """They start in this order, as cores come free.

    On a cluster they take turns: one must not fill an object's caches while another pickles it.
    """
    for together in batches(stages, 1 if _workers.on_cluster else len(stages)):
        in_threads(call, together)


def in_background(job: Callable[[], Output]) -> Callable[[], Output]:
    """Start the job if there are cores to spare. The returned function gives its output."""
    if _workers.jobs == 1:
        return job
    pool = ThreadPool(1)
    started = pool.apply_async(job)
    pool.close()
    return started.get


def in_own_process(function: Callable[..., Output], *arguments: object) -> "Future[Output]":
    """For compiled code that holds the interpreter, and whose crash must not end the build."""
    assert _workers.process, "only within use_workers"
    return _workers.process.submit(function, *arguments)


def batches(shards: Sequence[Shard], size: int) -> list[Sequence[Shard]]:
    return [shards[start : start + size] for start in range(0, len(shards), size)]


@contextmanager
def use_workers(jobs: int, scheduler: str | None = None) -> Iterator[None]:
    """Within this, work is spread over `jobs` cores, and shards over the scheduler's workers."""
    with ExitStack() as stack:
        if scheduler:
            _connect(scheduler, stack)
        # Our own threads fill the cores, also between the products that BLAS could share out.
        stack.enter_context(threadpool_limits(1, "blas"))
        stack.callback(sys.setswitchinterval, sys.getswitchinterval())
        stack.callback(vars(_workers).update, vars(_workers).copy())
        sys.setswitchinterval(_SWITCH_SECONDS)
        _workers.process = process = ProcessPoolExecutor(
            1, timeout=_IDLE_SECONDS, initializer=gc.disable, env=_ONE_THREAD
        )
        stack.callback(process.shutdown, kill_workers=True)
        _workers.jobs, _workers.on_cluster = jobs if jobs > 0 else cpu_count(), bool(scheduler)
        yield


def _connect(scheduler: str, stack: ExitStack) -> None:
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError('--scheduler needs Dask. Run: pip install ".[dask]"') from error
    try:
        client = stack.enter_context(Client(scheduler, timeout=CONNECT_SECONDS))  # type: ignore[no-untyped-call]
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler with workers answers at {scheduler}. Start one, and give the "
            "address that it prints, such as tcp://127.0.0.1:8786."
        ) from error
