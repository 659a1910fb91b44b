"""`verbfit evaluate`: how well the scores agree with a table of ratings."""

import argparse
from typing import Any

from verbfit.cli.options import (
    Subparsers,
    add_command,
    add_json_option,
    add_scoring_options,
    add_table_argument,
    load_model,
    table_source,
)
from verbfit.cli.output import number, one_line, print_json, print_notes, print_table
from verbfit.errors import InputError

_SHOWN_UNSCORED = 5
_SMALLEST_P = 0.001


def add_parser(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "evaluate", "correlate the scores with ratings", run)
    add_table_argument(parser, "CSV, TSV or xlsx with verb, relation, noun, rating")
    add_scoring_options(parser)
    add_json_option(parser)


def run(options: argparse.Namespace) -> None:
    from verbfit.evaluation import by_relation
    from verbfit.evaluation.correlation import why_undefined
    from verbfit.tables import notes_of, pool_ratings, read_items, why_unrated

    model = load_model(options)
    source, name = table_source(options.file)
    rows = read_items(source, name, encoding=options.encoding)
    if "rating" not in rows:
        raise InputError(f"{name}: {why_unrated(rows)} verbfit batch gives the scores alone.")
    scored = model.score_table(pool_ratings(rows), options.k, options.mapping)
    print_notes(notes_of(scored))
    if reason := why_undefined(scored):
        raise InputError(f"{name}: {reason}")
    unscored = scored["status"][scored["plausibility"].isna() & scored["rating"].notna()]
    report = {
        "language": model.language,
        "preset": model.preset,
        "k": model.scorer.check_k(options.k),
        "mapping": options.mapping,
        "rows": len(rows),
        "items": len(scored),
        "unrated": int(scored["rating"].isna().sum()),
        "correlations": by_relation(scored).to_dict("records"),
        "notes": notes_of(scored),
        "unscored": [{"line": line, "status": status} for line, status in unscored.items()],
    }
    (print_json if options.json else _print_report)(report)


def _print_report(report: dict[str, Any]) -> None:
    mapping = "with" if report["mapping"] else "without"
    print(f"Spearman's rho, preset {report['preset']}, k = {report['k']}, {mapping} mapping\n")
    print_table(
        ("relation", "rho", "95% interval", "p", "items", "coverage"),
        map(_cells, report["correlations"]),
    )
    if report["rows"] > report["items"]:
        print(f"\nPooled {report['rows']:,} rows into {report['items']:,} items by trimmed mean.")
    if report["unrated"]:
        print(f"\nItems left out for want of a rating: {report['unrated']:,}.")
    if unscored := report["unscored"]:
        print(f"\nItems without a score, which count at the median: {len(unscored):,}.")
        for row in unscored[:_SHOWN_UNSCORED]:
            print(one_line(f"  line {row['line']}: {row['status']}"))
        if len(unscored) > _SHOWN_UNSCORED:
            print("  verbfit batch gives the status of every row.")


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    return (
        row["relation"],
        number(row["rho"]),
        f"[{number(row['low'])}, {number(row['high'])}]",
        f"<{_SMALLEST_P}" if row["p"] < _SMALLEST_P else number(row["p"]),
        f"{row['items']:,}",
        number(row["coverage"], ".1%"),
    )
