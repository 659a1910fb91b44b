"""Timing calls and processes, and wording a comparison."""

import contextlib
import os
import statistics
import subprocess
import sys
import time

import numpy as np
import psutil


def processor_time():
    """Of this process and of those that it has waited for. Other load hardly changes it."""
    spent = os.times()
    return time.process_time() + spent.children_user + spent.children_system


def seconds(call, repeats=1, clock=processor_time):
    """The median of several calls."""
    times = []
    for _ in range(repeats):
        start = clock()
        call()
        times.append(clock() - start)
    return statistics.median(times)


def alternating(*measures, rounds=5):
    """The median of each measure. They take turns, so that other load falls on all alike."""
    return np.median([[measure() for measure in measures] for _ in range(rounds)], axis=0)


def python(*arguments):
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)


def megabytes(pid):
    """Resident memory of a process and its workers."""
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(pid)
        return sum(p.memory_info().rss for p in [process, *process.children(True)]) / 1e6
    return 0


def watched(*arguments):
    """Run Python, and return its seconds by the clock and its peak megabytes."""
    start, peak = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, *map(str, arguments)], **quiet) as process:
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid))
            time.sleep(0.1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return time.perf_counter() - start, peak


def duration(value):
    return f"{value:.3g} s" if value >= 1 else f"{1000 * value:.3g} ms"


def faster(work, ours, peer, theirs):
    return f"{work}: {duration(ours)}; {peer} {duration(theirs)}; {theirs / ours:.1f}x faster"


def overhead(work, ours, floor, theirs):
    return f"{work}: {duration(ours)}; {floor} {duration(theirs)}; {ours / theirs:.2f}x its time"
