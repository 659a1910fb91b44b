"""`verbfit score`: one triple, with every step."""

import argparse
from dataclasses import asdict

from verbfit.cli.corpus import add_corpus_options, find_lines, print_lines
from verbfit.cli.options import (
    Subparsers,
    add_command,
    add_json_option,
    add_scoring_options,
    load_model,
)
from verbfit.cli.output import number, one_line, print_json, print_table
from verbfit.languages import get_language
from verbfit.scoring.results import Result
from verbfit.scoring.scale import NO_SCALE, UNSURE, rating_figure
from verbfit.vocabulary import ENGLISH

_SHOWN = 5
_LINES = 8


def add_parser(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "score", "score one triple and show the steps", run)
    parser.add_argument("verb")
    parser.add_argument("relation", help="subj, obj, iobj, pobj, or a preposition such as an")
    parser.add_argument("noun")
    add_scoring_options(parser)
    add_corpus_options(parser)
    add_json_option(parser)


def run(options: argparse.Namespace) -> None:
    triple = options.verb, options.relation, options.noun
    model = load_model(options)
    result = model.score(*triple, k=options.k, mapping=options.mapping)
    lines = {}
    if options.corpus is not None:
        from verbfit.explore import MOST_LINES, how_many

        lines = find_lines(options, model, [(result.verb, result.noun)], MOST_LINES + 1)
    found = [asdict(line) for own in lines.values() for line in own]
    if options.json:
        print_json(asdict(result) | ({"lines": found} if lines else {}))
        return
    _print_answer(result)
    if result.language != ENGLISH:
        _print_translations(result)
    if len(result.witnesses) > 1:
        print()
        rows = ((w.name, number(w.contribution, "+.2f")) for w in result.witnesses)
        print_table(("Witness", "adds"), rows, words=1)
    if result.expected_nouns:
        print(f"The English language model expects: {', '.join(result.expected_nouns[:_LINES])}.")
    print()
    print_table(
        ("Seen head word", "language", "times", "similarity", "adds"),
        (
            (
                e.word,
                e.language,
                f"{e.count:,}",
                number(e.similarity),
                number(e.contribution, ".4f"),
            )
            for e in result.evidence[:_SHOWN]
        ),
        words=2,
    )
    if lines:
        print_lines(lines, _LINES)
        if count := how_many(_LINES, len(found)):
            print(f"{count} --json gives all that were found.")


def _print_answer(result: Result) -> None:
    verb, noun = result.verb.word, result.noun.word
    headline = f"no rating from 1 to 7. {NO_SCALE}"
    if result.expected_rating is not None:
        headline = f"{rating_figure(result.expected_rating)} of 7, {result.rating_word}"
        headline += " (thin evidence)" * result.thin_evidence
    print(f"{verb.lemma} {result.relation} {noun.lemma}: {headline}")
    if result.rating_word == UNSURE and result.unsure_because not in result.notes:
        print(one_line(result.unsure_because))
    seen = (f"{times:,} in {get_language(code).name}" for code, times in result.seen.items())
    print(f"Times this triple was seen: {', '.join(seen)}.")
    print(
        f"Raw plausibility {result.plausibility:.4f}, higher than {result.percentile:.0f}% of "
        "common nouns in this position."
    )
    setting = f"Preset {result.preset}, k = {result.k}"
    if result.language != ENGLISH:
        other = result.without_mapping if result.mapping else result.with_mapping
        own, opposite = ("with", "without") if result.mapping else ("without", "with")
        value = f"{other.plausibility:.4f}" if other else "no score"
        setting += f", {own} argument mapping ({opposite}: {value})"
    print(f"{setting}.")
    print(f"Corpus frequency: {verb.lemma} {verb.frequency:,}, {noun.lemma} {noun.frequency:,}.")
    for note in result.notes:
        print(one_line(note))


def _print_translations(result: Result) -> None:
    positions: dict[str, list[str]] = {}
    for position in result.positions:
        if position.chosen:
            positions.setdefault(position.verb, []).append(position.relation)
    for kind, translations in (
        ("verb", result.verb_translations),
        ("noun", result.noun_translations[:_SHOWN]),
    ):
        print()
        print_table(
            (f"English {kind}", "position" if kind == "verb" else "", "similarity", "weight"),
            (
                (
                    english.word,
                    ", ".join(positions.get(english.word, "-")) if kind == "verb" else "",
                    number(english.similarity),
                    f"{english.weight:.0%}",
                )
                for english in translations
            ),
            words=2,
        )
