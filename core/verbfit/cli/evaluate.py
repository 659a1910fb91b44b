"""`verbfit evaluate`: how well the scores agree with ratings, pairs or conditions."""

import argparse
from typing import TYPE_CHECKING, Any

from verbfit.cli.options import (
    Subparsers,
    add_command,
    add_json_option,
    add_scoring_options,
    add_side_option,
    add_table_argument,
    load_model,
    table_source,
)
from verbfit.cli.output import number, one_line, print_json, print_notes, print_table
from verbfit.errors import InputError
from verbfit.scoring.batch import SCORED
from verbfit.scoring.scale import MIDDLE, NO_SCALE, rating_figure

if TYPE_CHECKING:
    import pandas as pd

_MOST_LISTED = 5
_SMALLEST_P = 0.001
_Row = dict[str, Any]


def add_parser(subparsers: Subparsers) -> None:
    summary = "compare the scores with ratings, pairs or conditions"
    parser = add_command(subparsers, "evaluate", summary, run)
    add_table_argument(parser, "CSV, TSV or xlsx, perhaps with rating and condition")
    parser.add_argument(
        "--compare",
        nargs="+",
        action="extend",
        default=[],
        metavar="COLUMN",
        help="your own predictors of the ratings, such as surprisal or cloze",
    )
    add_side_option(parser)
    add_scoring_options(parser)
    add_json_option(parser)


def run(options: argparse.Namespace) -> None:
    from verbfit.evaluation import by_relation, compare_predictors, with_sides
    from verbfit.tables import notes_of, pool_ratings, read_items

    model = load_model(options)
    source, name = table_source(options.file)
    rows = read_items(source, name, encoding=options.encoding, language=model.language)
    items = pool_ratings(rows)
    scored = model.score_table(items, options.k, options.mapping)
    scored = with_sides(scored, dict(options.side))
    print_notes(notes_of(scored))
    report = {
        "version": scored["verbfit_version"].iloc[0],
        "model": model.describe(options.k, options.mapping),
        "language": model.language,
        "preset": model.preset,
        "k": model.scorer.check_k(options.k),
        "mapping": options.mapping,
        "rows": len(rows),
        "items": len(scored),
        "notes": notes_of(scored),
        **_findings(scored, name),
    }
    if model.lexicon and report["correlations"]:
        uncorrected = model.with_lexicon(None).score_table(items, options.k, options.mapping)
        report["without_lexicon"] = by_relation(uncorrected).to_dict("records")
    if options.compare:
        report["predictors"] = compare_predictors(scored, options.compare).to_dict("records")
    (print_json if options.json else _print_report)(report)


def _findings(scored: "pd.DataFrame", name: str) -> _Row:
    from verbfit import evaluation, tables

    paired, conditions = evaluation.is_paired(scored), evaluation.by_condition(scored)
    rated = "rating" in scored and not paired
    reason = evaluation.why_undefined(scored) if rated else tables.why_unrated(scored)
    has_score = evaluation.has_score(scored)
    if reason and not (paired or len(conditions)):
        raise InputError(
            f"{name}: {reason}" + " verbfit batch gives the scores alone." * (not rated)
        )
    if not has_score.any():
        first = f"Line {scored.index[0]}: {scored['status'].iloc[0]}"
        raise InputError(f"{name}: no item has a score. Is the language right? {first}")
    if reason and rated:
        print_notes([f"No correlation: {reason}"])
    counted = scored["rating"].notna() if not reason else True
    found: _Row = {
        "unrated": int(scored["rating"].isna().sum()) if rated else 0,
        "correlations": [] if reason else evaluation.by_relation(scored).to_dict("records"),
        "unscored": _by_line(scored.loc[~has_score & counted, ["status"]]),
        "to_check": _by_line(scored.loc[has_score & scored["status"].ne(SCORED), ["status"]]),
    }
    if not reason:
        found["worst_misses"] = _by_line(_misses(scored))
        found["costly_words"] = evaluation.costly_words(scored).to_dict("records")
    if paired:
        found["pairs"] = evaluation.pairs_by_group(scored).to_dict("records")
    if len(conditions):
        found |= {
            "measure": evaluation.score_column(scored),
            "conditions": conditions.to_dict("records"),
            "wrong_side": _by_line(evaluation.flagged_items(scored)),
        }
    return found


def _misses(scored: "pd.DataFrame") -> "pd.DataFrame":
    from verbfit.evaluation import item_texts, worst_misses

    misses = worst_misses(scored)[["rating", "expected_rating", "off_by"]]
    return misses.assign(item=item_texts(scored).loc[misses.index])


def _by_line(rows: "pd.DataFrame") -> list[Any]:
    return [{"line": line, **row} for line, row in rows.to_dict("index").items()]


def _print_report(report: _Row) -> None:
    print(f"verbfit {report['version']}, model {report['model']}")
    for key, title in (
        ("correlations", "Spearman's rho"),
        ("without_lexicon", "Without your lexicon"),
    ):
        if report.get(key):
            print(f"\n{title}\n")
            print_table(
                ("relation", "rho", "95% interval", "p", "items", "coverage"),
                map(_correlation_cells, report[key]),
            )
    if "predictors" in report:
        _print_predictors(report["predictors"])
    if "pairs" in report:
        print("\nAccuracy: how often the good one scores higher\n")
        print_table(
            ("pairs", "accuracy", "95% interval", "items", "coverage"),
            map(_accuracy_cells, report["pairs"]),
        )
    if "conditions" in report:
        _print_conditions(report)
    misses = [
        (
            r["line"],
            f"{r['item']} (yours {r['rating']:.3g}, ours {rating_figure(r['expected_rating'])})",
        )
        for r in report.get("worst_misses", ())
    ]
    _print_lines("Worst misses", misses[:_MOST_LISTED], counted=False)
    if report.get("costly_words"):
        _print_costly_words(report["costly_words"][:_MOST_LISTED])
    if report["unrated"] and report["correlations"]:
        print(f"\nItems left out of rho for want of a rating: {report['unrated']:,}.")
    cost = ", which count at the median" if report["correlations"] else ""
    cost = ", which count as wrong" if "pairs" in report else cost
    _print_lines(
        f"Items without a score{cost}", [(r["line"], r["status"]) for r in report["unscored"]]
    )
    _print_lines("Items to check", [(r["line"], r["status"]) for r in report["to_check"]])


def _print_predictors(rows: list[_Row]) -> None:
    print("\nYour predictors\n")
    print_table(
        (
            "predictor",
            "its rho",
            "ours",
            "difference",
            "95% interval",
            "ours adds",
            "95% interval",
            "p",
            "items",
        ),
        (
            (
                *(row["predictor"], number(row["rho"]), number(row["verbfit_rho"])),
                *(number(row["difference"]), _interval(row, "difference_")),
                *(number(row["partial"]), _interval(row, "partial_"), _p(row["partial_p"])),
                f"{row['items']:,}",
            )
            for row in rows
        ),
    )
    print("\nThe difference is our rho less the size of the predictor's, whichever its sign.")
    print("What ours adds is its rho once the predictor is partialled out.")


def _print_costly_words(rows: list[_Row]) -> None:
    print("\nWords whose correction would matter most, if their translation is wrong\n")
    print_table(
        ("word", "translated as", "items", "rho could gain"),
        ((r["word"], r["translations"], f"{r['items']:,}", number(r["gain"])) for r in rows),
        words=2,
    )


def _print_conditions(report: _Row) -> None:
    figures = ("mean", "sd", "q1", "median", "q3")
    print(f"\n{report['measure'].replace('_', ' ').capitalize()} by condition\n")
    print_table(
        ("condition", "should be", "by", "items", "scored", *figures, "wrong side"),
        (
            (
                *(
                    row["condition"],
                    row["side"],
                    row["side_from"],
                    f"{row['items']:,}",
                    f"{row['scored']:,}",
                ),
                *(number(row[figure], ".2f") for figure in figures),
                f"{row['wrong_side']:,}" if report["measure"] == "expected_rating" else "-",
            )
            for row in report["conditions"]
        ),
        words=3,
    )
    print("\nTo set a side, add --side CONDITION=plausible, implausible or either.")
    if report["measure"] != "expected_rating":
        print(f"\nNo item can be flagged. {NO_SCALE}")
    flagged = [
        (
            row["line"],
            f"{row['item']} ({row['condition']}, {rating_figure(row['expected_rating'])})",
        )
        for row in report["wrong_side"]
    ]
    _print_lines(f"Items on the wrong side of {MIDDLE}", flagged)


def _print_lines(title: str, lines: list[tuple[int, str]], *, counted: bool = True) -> None:
    if lines:
        print(f"\n{title}: {len(lines):,}." if counted else f"\n{title}")
    for line, text in lines[:_MOST_LISTED]:
        print(one_line(f"  line {line}: {text}"))
    if len(lines) > _MOST_LISTED:
        print("  verbfit batch, or --json, gives them all.")


def _correlation_cells(row: _Row) -> tuple[str, ...]:
    return row["relation"], number(row["rho"]), _interval(row), _p(row["p"]), *_counts(row)


def _p(p: float) -> str:
    return f"<{_SMALLEST_P}" if p < _SMALLEST_P else number(p)


def _accuracy_cells(row: _Row) -> tuple[str, ...]:
    return row["group"], number(row["accuracy"]), _interval(row), *_counts(row)


def _interval(row: _Row, prefix: str = "") -> str:
    return f"[{number(row[prefix + 'low'])}, {number(row[prefix + 'high'])}]"


def _counts(row: _Row) -> tuple[str, str]:
    return f"{row['items']:,}", number(row["coverage"], ".1%")
