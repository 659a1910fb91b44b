"""`verbfit design`: verbs in; matched items, sentences and lists out."""

import argparse

from verbfit.cli.options import (
    Subparsers,
    add_command,
    add_csv_options,
    check_destination,
    load_model,
)
from verbfit.cli.output import print_notes, write_csv, write_output


def add_parser(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "design", "make matched items for an experiment", run)
    add = parser.add_argument
    add("verbs", nargs="+", metavar="verb", help="a verb, or one with its noun: trinken=Wein")
    add("--relation", default="obj", help="the position of the nouns (default: obj)")
    add("--layout", default="three-way", help="three-way (default), crossed or reversal")
    add("--related", action="store_true", help="add a related anomaly to each three-way item")
    add("--sentences", action="store_true", help="write each item as a sentence, in lists")
    add("--indefinite", action="store_true", help='give the target "a" rather than "the"')
    add("--lists", action="store_true", help="Latin-square lists, even without sentences")
    add("--fillers", type=int, default=0, metavar="N", help="fillers in each list (default: 0)")
    add("--per-verb", type=int, default=1, metavar="N", help="items for each verb (default: 1)")
    add("--zipf", type=float, default=0.3, metavar="D", help="frequency tolerance (default: 0.3)")
    add("--length", type=int, default=1, metavar="N", help="tolerance in letters (default: 1)")
    add("--match", default="concreteness", help="concreteness (default), animacy or nothing")
    add("--any-gender", action="store_true", help="do not match gender")
    add("--reject", nargs="+", default=[], metavar="NOUN", help="nouns not to use")
    add("--seed", type=int, default=0, metavar="N", help="another seed, another list")
    add("--json", action="store_true", help="write JSON for jsPsych, as -o NAME.json does")
    add_csv_options(parser)


def run(options: argparse.Namespace) -> None:
    from verbfit.design import DesignRequest, design_items, read_verbs

    check_destination(options)
    request = DesignRequest(
        verbs=read_verbs(",".join(options.verbs)),
        relation=options.relation,
        layout=options.layout,
        per_verb=options.per_verb,
        zipf_tolerance=options.zipf,
        length_tolerance=options.length,
        match_gender=not options.any_gender,
        match=options.match,
        rejected=read_verbs(",".join(options.reject)),
        seed=options.seed,
        related=options.related,
        sentences=options.sentences,
        indefinite=options.indefinite,
        lists=options.lists,
        fillers=options.fillers,
    )
    design = design_items(load_model(options), request)
    if options.json or (options.out and options.out.suffix.lower() == ".json"):
        write_output(design.to_json(), options.out)
    else:
        write_csv(design.items, options)
    balance = design.balance.to_string(index=False).splitlines()
    print_notes([*design.notes, *balance, *design.warnings])
