"""`verbfit classes`: the WordNet classes that a verb's position prefers."""

import argparse
from dataclasses import asdict, fields
from typing import TYPE_CHECKING, Any

from verbfit.cli.options import Subparsers, add_json_option
from verbfit.cli.output import one_line, print_json, print_table

if TYPE_CHECKING:
    from verbfit.classes import GoldComparison, Profile

_MEMBERS_SHOWN = 4


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "classes",
        help="list the WordNet classes that a verb prefers",
        description="List the ten WordNet classes that a verb's position prefers.",
        epilog="Example: verbfit classes en play obj --corpus sports",
    )
    parser.add_argument("language", help="en, de, es or eu")
    parser.add_argument("verb")
    parser.add_argument("relation", help="subj, obj, iobj or a preposition; in Basque, a case")
    parser.add_argument(
        "--method",
        default="weighted",
        help="weighted (the default), or a published one: resnik, clark-weir, w2c, c2c, s2c, "
        "w2semf or s2semf",
    )
    parser.add_argument(
        "--corpus",
        help="for English: general, semcor, sports or finance "
        "(default: general, and semcor for s2c and s2semf)",
    )
    parser.add_argument(
        "--sense", type=int, metavar="N", help="for c2c, s2c, s2semf and --beside (default: 1)"
    )
    parser.add_argument(
        "--beside", metavar="LANGUAGE", help="also list the classes of the linked verb there"
    )
    parser.add_argument(
        "--gold",
        metavar="CLASSES",
        help='judge the list against classes such as "contest, competition; time period"',
    )
    parser.add_argument("--model", metavar="DIR", help="a model folder (default: the shipped one)")
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from verbfit.classes import judge, load_classes, port, read_gold

    classes = load_classes(options.language, options.model)
    query = options.verb, options.relation, options.method, options.corpus, options.sense
    link = ""
    if options.beside is None:
        profiles = [classes.top(*query)]
    else:
        ported = port(classes, *query, language=options.beside)
        profiles, link = [ported.own, ported.other], ported.description
    gold = None if options.gold is None else read_gold(classes.sources, options.gold)
    judged = [(profile, judge(profile, gold) if gold else None) for profile in profiles]
    if options.json:
        first, *beside = (_as_json(*pair) for pair in judged)
        print_json(first | ({"link": link, "beside": beside[0]} if beside else {}))
        return
    _print_profile(*judged[0])
    for pair in judged[1:]:
        print(f"\n{one_line(link)}\n")
        _print_profile(*pair)


def _print_profile(profile: "Profile", judgement: "GoldComparison | None") -> None:
    from verbfit.classes.lists.results import format_count

    sense = f", sense {profile.sense.number}: {profile.sense.description}" if profile.sense else ""
    print(one_line(f"{profile.verb} {profile.relation}{sense}"))
    print(f"{profile.method.name} on the {profile.corpus} corpus. {profile.evidence}")
    for note in profile.notes:
        print(one_line(note))
    if profile.classes:
        marks = [[v] for v in judgement.verdicts] if judgement else [[]] * len(profile.classes)
        rows = (
            (
                listed.description,
                ", ".join(member.noun for member in listed.members[:_MEMBERS_SHOWN]),
                *mark,
                f"{listed.weight:.3f}",
                format_count(listed.count),
            )
            for listed, mark in zip(profile.classes, marks, strict=True)
        )
        words = ("class", "members", *(["gold"] if judgement else []))
        print()
        print_table((*words, profile.method.weight, "count"), rows, words=len(words))
    if judgement:
        print("\n" + ", ".join(f"{n} {a} of {b}" for n, (a, b) in judgement.fractions.items()))
        for gold, explanation in zip(judgement.gold, judgement.explanations, strict=True):
            verdict = "missing" if gold in judgement.not_found else "found"
            print(f"  {verdict}: {gold.description}. {explanation}")


def _as_json(profile: "Profile", judgement: "GoldComparison | None") -> dict[str, Any]:
    record = {field.name: getattr(profile, field.name) for field in fields(profile) if field.repr}
    record |= {
        "method": profile.method.name,
        "sense": profile.sense and _public(profile.sense),
        "classes": [_public(listed) for listed in profile.classes],
        "too_few": profile.too_few,
    }
    if judgement:
        record["gold"] = {
            **{name: {"count": a, "of": b} for name, (a, b) in judgement.fractions.items()},
            "verdicts": judgement.verdicts,
            "classes": [gold.key for gold in judgement.gold],
            "explanations": judgement.explanations,
            "not_found": [gold.key for gold in judgement.not_found],
        }
    return record


def _public(result: Any) -> dict[str, Any]:
    """An id is a row of the model's tables; the key is what WordNet calls it."""
    return {name: value for name, value in asdict(result).items() if name != "id"}
