"""The `verbfit-dashboard` command."""

import argparse
import ipaddress
import re
import socket
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from verbfit_dashboard import memory
from verbfit_dashboard.options import content_parser

# No domain ends in a number, so these patterns match only addresses such as 192.168.0.17.
_ANY_IP_NUMBER = [f"*.{last}" for last in range(256)]


def main(argv: Sequence[str] | None = None) -> None:
    options = parser().parse_args(argv)
    if fault := first_fault(options):
        sys.exit(f"verbfit-dashboard: {fault}")
    if options.address or options.host_name:
        print(f"Answering as {', '.join(host_names(options))}. Add other names with --host-name.")
    memory.share_one_heap()
    from streamlit.web import cli

    threading.Thread(target=prepare_first_page, args=[options.model], daemon=True).start()
    cli.main(streamlit_arguments(options), prog_name="streamlit")


def first_fault(options: argparse.Namespace) -> str | None:
    """What is wrong with --model or --corpus, if anything."""
    if options.model:
        from verbfit import VerbfitError, open_bundle

        try:
            open_bundle(options.model)
        except VerbfitError as error:
            return str(error)
    if options.corpus and not options.corpus.exists():
        return f"The corpus {options.corpus} does not exist. Check the path."
    return None


def prepare_first_page(model: Path | None) -> None:
    """Load the model once a browser has connected, while that is busy loading its scripts."""
    from streamlit import runtime

    while not runtime.exists() or runtime.get_instance().state is runtime.RuntimeState.INITIAL:
        time.sleep(0.02)
    # The server's thread would wait 5 ms for this one many times for each file that it sends.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(usual / 20)
    try:
        from verbfit_dashboard.opening import fill_caches

        fill_caches(model)
    finally:
        sys.setswitchinterval(usual)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="verbfit-dashboard",
        description="Explore cross-lingual selectional preferences in a browser.",
        parents=[content_parser()],
    )
    parser.add_argument(
        "--address",
        type=ipaddress.ip_address,
        metavar="IP",
        help="serve a class: listen on this address of the machine, or on all with 0.0.0.0. There "
        "is no login (default: this machine only)",
    )
    parser.add_argument(
        "--host-name",
        type=host_name,
        action="append",
        default=[],
        metavar="NAME",
        help="a name that visitors type to reach this server, such as verbfit.example.org; may be "
        "given more than once. Under a name that the server does not know, the page stays blank",
    )
    parser.add_argument("--port", type=port, help="default: the first free one from 8501")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    return parser


def port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65_535:
        raise argparse.ArgumentTypeError(f'"{text}" is not a number from 1 to 65535')
    return int(text)


def host_name(text: str) -> str:
    """ "example.org", also from "https://example.org:8443/verbfit"."""
    name = urlsplit(text if "//" in text else f"//{text}").hostname or ""
    if not re.fullmatch(r"[\w.:-]+", name):
        raise argparse.ArgumentTypeError(f'"{text}" is no host name, such as verbfit.example.org')
    return name.encode("idna").decode()


def host_names(options: argparse.Namespace) -> list[str]:
    """The names under which the server answers, the one to show first.

    Refusing all others keeps a web page from reaching it by pointing its own domain here.
    """
    names = [*options.host_name]
    if options.address and options.address.is_unspecified:
        machine = socket.gethostname()
        short = machine.partition(".")[0]
        names += [machine, short, f"{short}.local"]
    elif options.address:
        names.append(str(options.address))
    return list(dict.fromkeys([*names, "localhost", "127.0.0.1"]))


def streamlit_arguments(options: argparse.Namespace) -> list[str]:
    """Only what the user asked for. Every other setting is in the file beside the script."""
    flags = []
    if options.port:
        flags.append(f"--server.port={options.port}")
    if options.no_browser:
        flags.append("--server.headless=true")
    names = host_names(options)
    if options.address:
        # Without a name to print, Streamlit asks an outside service for the public address.
        flags += [f"--server.address={options.address}", f"--browser.serverAddress={names[0]}"]
        names += _ANY_IP_NUMBER if options.address.is_unspecified else []
    if options.address or options.host_name:
        flags += [f"--server.allowedHosts={name}" for name in names]
    content = {"model": options.model, "corpus": options.corpus, "encoding": options.encoding}
    passed_on = [f"--{name}={path}" for name, path in content.items() if path]
    return ["run", str(script()), *flags, "--", *passed_on]


def script() -> Path:
    """The wheel carries app.py and its settings inside this package; a checkout, beside it."""
    package = Path(__file__).parent
    packaged = package / "launch"
    return (packaged if packaged.is_dir() else package.parent) / "app.py"
