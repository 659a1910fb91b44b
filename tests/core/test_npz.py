import ast
import gc
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from verbfit.storage.npz import open_npz, read_npz


def opened(path):
    with open_npz(path) as arrays:
        return arrays["ids"]


@pytest.mark.parametrize("read", [opened, lambda path: read_npz(path.read_bytes())["ids"]])
def test_threads_can_read_arrays_while_the_garbage_collector_switches_between_them(read, tmp_path):
    np.savez(tmp_path / "a.npz", ids=np.arange(3))

    def at_depth(depth):
        # The fault in ast shows only between threads whose stacks differ in height.
        return at_depth(depth - 1) if depth else read(tmp_path / "a.npz").tolist()

    def switch(phase, info):
        if sys._getframe(1).f_code is ast.parse.__code__:
            time.sleep(0.002)

    thresholds = gc.get_threshold()
    gc.callbacks.append(switch)
    gc.set_threshold(1, 10_000, 10_000)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = list(pool.map(at_depth, range(20)))
    finally:
        gc.set_threshold(*thresholds)
        gc.callbacks.remove(switch)
    assert found == [[0, 1, 2]] * 20
