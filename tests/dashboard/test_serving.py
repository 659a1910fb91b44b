"""Who can reach the server, and under which names."""

import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus

from verbfit_dashboard.cli import parser, streamlit_arguments

from .server import serving, visit


def flags(*typed):
    return streamlit_arguments(parser().parse_args(typed))


def test_only_an_explicit_address_opens_the_server_to_others():
    assert "server.address" not in " ".join(flags("--host-name", "verbfit.example"))
    assert "--server.address=192.0.2.1" in flags("--address", "192.0.2.1")


def test_a_server_for_a_class_answers_to_the_machines_name_and_any_ip_number():
    hosts = {flag.partition("allowedHosts=")[2] for flag in flags("--address", "0.0.0.0")}
    assert {socket.gethostname(), "*.17"} <= hosts
    assert "*" not in hosts


def test_the_server_answers_under_the_given_name_and_no_other():
    options = "--address", "127.0.0.1", "--host-name", "https://Verbfit.example/class"
    with serving(*options) as server:

        def ask_for(name):
            with (
                socket.create_connection(("127.0.0.1", urlsplit(server.address).port)) as line,
                visit(f"http://{name}", sock=line),
            ):
                pass

        ask_for("verbfit.example")
        ask_for("localhost")
        with pytest.raises(InvalidStatus, match="403"):
            ask_for("other.example")


@pytest.mark.parametrize("module", ["frame", "opening"])
def test_no_thread_can_draw_a_chart_before_pandas_is_whole(module):
    script = f"import sys, verbfit_dashboard.{module}; sys.modules['pandas'].Series"
    subprocess.run([sys.executable, "-c", script], check=True)
