"""A dashboard on a free port of loopback, and a light client for it."""

import contextlib
import itertools
import socket
import subprocess
import sys
import time
from typing import NamedTuple

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

TIMEOUT_SECONDS = 90


class Server(NamedTuple):
    address: str
    pid: int


def serving(*options):
    return launch([sys.executable, "-m", "verbfit_dashboard", "--no-browser", *options], "--port")


@contextlib.contextmanager
def launch(arguments, port_option):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [*map(str, arguments), f"{port_option}={port}"]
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


def visit(address, **options):
    """A busy server may take longer than the library's ten seconds to answer, or miss a ping."""
    patient = {"open_timeout": TIMEOUT_SECONDS, "ping_interval": None}
    stream = f"{address.replace('http', 'ws')}/_stcore/stream"
    return connect(stream, max_size=None, proxy=None, **patient, **options)


def ask(client, page, query):
    """The Markdown of a page, and its headline figures."""
    return " ".join(e.markdown.body or e.metric.body for e in elements(client, page, query))


def elements(client, page, query):
    """Run a page as a browser would. An error on it is an error here."""
    request = BackMsg()
    request.rerun_script.page_name, request.rerun_script.query_string = page, query
    client.send(request.SerializeToString())
    messages = (ForwardMsg.FromString(client.recv(TIMEOUT_SECONDS)) for _ in itertools.count())
    while not (message := next(messages)).HasField("script_finished"):
        element = message.delta.new_element
        assert element.WhichOneof("type") != "exception", (page, query)
        yield element
