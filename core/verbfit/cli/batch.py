"""`verbfit batch`: a table of items in, the same table with scores out."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

from verbfit.cli.options import (
    Subparsers,
    add_command,
    add_csv_options,
    add_scoring_options,
    add_side_option,
    add_table_argument,
    check_destination,
    load_model,
    table_source,
)
from verbfit.cli.output import print_notes, write_csv
from verbfit.scoring.batch import READ_DIFFERENTLY

if TYPE_CHECKING:
    import pandas as pd


def add_parser(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "batch", "add scores to a table of items", run)
    add_table_argument(parser, "CSV, TSV or xlsx")
    add_side_option(parser)
    add_scoring_options(parser)
    add_csv_options(parser)


def run(options: argparse.Namespace) -> None:
    from verbfit.evaluation import with_sides
    from verbfit.tables import notes_of, read_items

    check_destination(options)
    model = load_model(options)
    items = read_items(*table_source(options.file), False, options.encoding, model.language)
    scored = with_sides(model.score_table(items, options.k, options.mapping), dict(options.side))
    write_csv(scored, options)
    print_notes(notes_of(scored))
    print_notes(_summary(scored))


def _summary(scored: "pd.DataFrame") -> Iterator[str]:
    from verbfit.evaluation import by_condition, has_score, is_paired, pairs_by_group

    rows = len(scored)
    if unscored := (~has_score(scored)).sum():
        yield f"{unscored:,} of {rows:,} rows have no score; see status."
    if doubtful := scored["status"].str.startswith(READ_DIFFERENTLY).sum():
        yield f"{doubtful:,} of {rows:,} rows were not read as typed; see status."
    if is_paired(scored):
        accuracy = pairs_by_group(scored)["accuracy"][0]
        yield f"Accuracy: the good one scores higher in {accuracy:.1%} of {rows:,} pairs."
    conditions = by_condition(scored)
    if len(conditions) and (wrong := conditions["wrong_side"].sum()):
        yield f"{wrong:,} of {rows:,} rows do not fit their condition; see wrong_side."
