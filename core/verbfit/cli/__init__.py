"""The `verbfit` command."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from verbfit.cli import batch, classes, design, evaluate, score, sketch, translate
from verbfit.cli.output import one_line
from verbfit.errors import VerbfitError

COMMANDS = (score, sketch, translate, batch, evaluate, design, classes)
# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {one_line(message)}. See {self.prog} --help.\n")


class _Version(argparse.Action):
    """Looks the version up only when asked, as that slows every start."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"verbfit {version('verbfit')}")
        parser.exit()


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="verbfit",
        description="How plausible is this noun in this position of this verb?",
        epilog="Example: verbfit score de schießen obj Hirsch",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.add_parser(subparsers)
    return parser


def run() -> int:
    """`main` as a process of its own. Collecting garbage among all that it has imported, during the
    work and again at exit, would take a tenth of a cold `verbfit score`.
    """
    gc.freeze()
    status = main()
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.FileIO) and raw.name == "<stdout>":
        # Under PYTHONUNBUFFERED, a write that only partly fits would pass for a success.
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(raw.fileno(), "w", False)))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        options = build_parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except VerbfitError as error:
        print(f"verbfit: {one_line(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        print(f"verbfit: {one_line(str(error))}", file=sys.stderr)
        return 1
    return 0
