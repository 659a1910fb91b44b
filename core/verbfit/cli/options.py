"""Arguments that several subcommands share."""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from verbfit.cli.output import print_notes
from verbfit.errors import InputError
from verbfit.model import Model, load
from verbfit.scoring.scorer import MAX_K

Subparsers: TypeAlias = "argparse._SubParsersAction[Any]"
STANDARD_INPUT = "-"


def add_command(
    subparsers: Subparsers, name: str, summary: str, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    """A subcommand that takes the language first, and --preset, --model and --lexicon."""
    parser: argparse.ArgumentParser = subparsers.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )
    parser.add_argument("language", help="de, es, en, or a language of your own model")
    parser.add_argument("--preset", help="tuned or paper (default: the best that the model has)")
    parser.add_argument("--model", metavar="DIR", help="a model folder (default: the shipped one)")
    parser.add_argument(
        "--lexicon", metavar="FILE", help="your own translations: columns source and target"
    )
    parser.set_defaults(run=run)
    return parser


def add_scoring_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-k", type=int, metavar="N", help=f"English verbs, 1 to {MAX_K} (default: the preset's)"
    )
    parser.add_argument(
        "--no-mapping",
        dest="mapping",
        action="store_false",
        help="keep the argument position as it is (Eq. 5)",
    )


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print everything as JSON")


def add_csv_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--out", type=Path, help="the .csv or .xlsx to write (default: CSV on stdout)"
    )
    parser.add_argument("--excel", action="store_true", help="add the mark that Excel needs")
    parser.add_argument("--decimal-comma", action="store_true", help="write 0,5 and semicolons")


def check_destination(options: argparse.Namespace) -> None:
    """Refuse, before any work, an -o that cannot be written or is a file that the command reads."""
    if (out := options.out) is None:
        return
    if (ending := out.suffix.lower()) in (".xls", ".ods"):
        raise InputError(f"-o {out}: {ending} cannot be written. End the name in .xlsx or .csv.")
    for source in filter(None, (vars(options).get("file"), options.lexicon)):
        with suppress(OSError):
            read = os.fstat(sys.stdin.fileno()) if source == STANDARD_INPUT else Path(source).stat()
            if out.is_file() and os.path.samestat(read, out.stat()):
                raise InputError(f"-o {out} is an input, which would be lost. Give another name.")


def add_table_argument(parser: argparse.ArgumentParser, summary: str) -> None:
    columns = "verb, relation, noun; verb, relation, good, bad; verb, agent, patient; or sentence"
    parser.add_argument("file", help=f"{summary}, with {columns}. - is standard input")
    parser.add_argument(
        "--encoding", metavar="NAME", help="the file's, such as cp1252 (default: detected)"
    )


def add_side_option(parser: argparse.ArgumentParser) -> None:
    def condition_and_side(text: str) -> tuple[str, str]:
        if "=" not in text:
            raise argparse.ArgumentTypeError(f'"{text}" should be like low_plaus=implausible')
        condition, _, side = text.rpartition("=")
        return condition, side

    parser.add_argument(
        "--side",
        nargs="+",
        action="extend",
        default=[],
        type=condition_and_side,
        metavar="CONDITION=SIDE",
        help="plausible, implausible or either (default: by the ratings, or else the scores)",
    )


def load_model(options: argparse.Namespace) -> Model:
    model = load(options.language, options.preset, options.model, options.lexicon)
    if options.lexicon is not None:
        unused = f"No line of {options.lexicon} applies to {model.language}."
        print_notes(model.matched.notes if model.matched else [unused])
    return model


def table_source(argument: str) -> tuple[str | bytes, str]:
    """A file argument as the readers take it, and what messages call it."""
    from verbfit.tables import MAX_BYTES

    if argument == STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_BYTES + 1), "standard input"
    return argument, argument
