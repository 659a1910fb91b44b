"""A dashboard on a free port of loopback."""

import contextlib
import socket
import subprocess
import sys
import time
from typing import NamedTuple

TIMEOUT_SECONDS = 90


class Server(NamedTuple):
    address: str
    pid: int


def serving(*options):
    return launch(["verbfit_dashboard", "--no-browser", *options], "--port")


@contextlib.contextmanager
def launch(module_and_arguments, port_option):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *map(str, module_and_arguments), f"{port_option}={port}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + TIMEOUT_SECONDS
            while not _listening(port):
                assert process.poll() is None, "the dashboard did not start"
                assert time.monotonic() < deadline, "the dashboard did not answer"
                time.sleep(0.02)
            yield Server(f"http://127.0.0.1:{port}", process.pid)
        finally:
            process.kill()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
