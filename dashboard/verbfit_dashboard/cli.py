"""The `verbfit-dashboard` command."""

import argparse
import ipaddress
import socket
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from verbfit import (
    Bundle,
    InputError,
    Mask,
    VerbfitError,
    available_presets,
    load_from,
    open_bundle,
)
from verbfit_dashboard import examples, memory
from verbfit_dashboard.options import content_parser


def main(argv: Sequence[str] | None = None) -> None:
    options = parser().parse_args(argv)
    try:
        bundle = open_bundle(options.model)
        if options.corpus and not options.corpus.exists():
            raise InputError(f"The corpus {options.corpus} does not exist. Check the path.")
    except VerbfitError as error:
        sys.exit(f"verbfit-dashboard: {error}")

    memory.share_one_heap()
    # The model loads while the server starts and the browser fetches the page.
    threading.Thread(target=load_first_page, args=[bundle], daemon=True).start()
    from streamlit.web import cli

    cli.main(streamlit_arguments(options), prog_name="streamlit")


def load_first_page(bundle: Bundle) -> None:
    """Fill the caches of the opening example. The page reports whatever is wrong with the model."""
    with suppress(VerbfitError):
        Mask(bundle.languages)
        for language in bundle.languages[:1]:
            for preset in available_presets(bundle, language):
                model = load_from(bundle, language, preset.name)
                model.score(*examples.triples(model)[0])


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
    parser.add_argument("--port", type=port, help="default: the first free one from 8501")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    return parser


def port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65_535:
        raise argparse.ArgumentTypeError(f'"{text}" is not a number from 1 to 65535')
    return int(text)


def streamlit_arguments(options: argparse.Namespace) -> list[str]:
    """Only what the user asked for. Every other setting is in the file beside the script."""
    flags = []
    if options.port:
        flags.append(f"--server.port={options.port}")
    if options.no_browser:
        flags.append("--server.headless=true")
    if options.address:
        # Without a name to print, Streamlit asks an outside service for the public address.
        name = socket.gethostname() if options.address.is_unspecified else options.address
        flags += [
            f"--server.address={options.address}",
            f"--browser.serverAddress={name}",
            "--server.allowedHosts=*",
        ]
    content = {"model": options.model, "corpus": options.corpus, "encoding": options.encoding}
    passed_on = [f"--{name}={path}" for name, path in content.items() if path]
    return ["run", str(script()), *flags, "--", *passed_on]


def script() -> Path:
    """The wheel carries app.py and its settings inside this package; a checkout, beside it."""
    package = Path(__file__).parent
    packaged = package / "launch"
    return (packaged if packaged.is_dir() else package.parent) / "app.py"
