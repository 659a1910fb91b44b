"""`verbfit batch`: a table of triples in, the same table with scores out."""

import argparse
import sys
from pathlib import Path

from verbfit.cli.options import (
    Subparsers,
    add_command,
    add_scoring_options,
    load_model,
    table_source,
)
from verbfit.errors import InputError

_WORKBOOKS = (".xlsx", ".xls", ".ods")


def add_parser(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "batch", "add plausibility and status to a table", run)
    parser.add_argument("file", help="CSV, TSV or xlsx with verb, relation, noun; - for stdin")
    parser.add_argument("-o", "--out", type=Path, help="the CSV to write (default: stdout)")
    add_scoring_options(parser)
    parser.add_argument("--excel", action="store_true", help="add the mark that Excel needs")
    parser.add_argument("--decimal-comma", action="store_true", help="write 0,5 and semicolons")


def run(options: argparse.Namespace) -> None:
    from verbfit.tables import read_items, to_csv

    model = load_model(options)
    items = read_items(*table_source(options.file), check_ratings=False)
    if options.out:
        _check_destination(options.out, Path(options.file))
    scored = model.score_table(items, options.k, options.mapping)
    content = to_csv(scored, spreadsheet=options.excel, decimal_comma=options.decimal_comma)
    if options.out:
        _write(options.out, content)
    else:
        sys.stdout.buffer.write(content)
    if unscored := scored["plausibility"].isna().sum():
        print(f"{unscored:,} of {len(scored):,} rows have no score; see status.", file=sys.stderr)


def _check_destination(out: Path, source: Path) -> None:
    if out.exists() and source.exists() and out.samefile(source):
        raise InputError(f"-o {out} is the input file, which would be lost. Give another name.")
    if out.suffix.lower() in _WORKBOOKS:
        raise InputError(f"-o {out} names a workbook, but the output is CSV. End the name in .csv.")


def _write(out: Path, content: bytes) -> None:
    try:
        out.write_bytes(content)
    except OSError as error:
        raise InputError(f"{out} cannot be written: {error.strerror}. Check the path.") from error
