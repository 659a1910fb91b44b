"""`verbfit sketch`: a verb's nouns, a noun's verbs, or the difference between two verbs."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, TypeAlias

from verbfit.cli.corpus import Pair, add_corpus_options, find_lines, print_lines
from verbfit.cli.options import Subparsers, add_command, add_json_option, load_model
from verbfit.cli.output import print_json, print_notes, print_table
from verbfit.errors import QueryError
from verbfit.model import Model
from verbfit.reading.reading import Reading
from verbfit.scoring.scale import rating_figure
from verbfit.vocabulary import ENGLISH

if TYPE_CHECKING:
    from verbfit.whatif import Entry, NounSketch, SlotDifference, SlotSketch

Positions: TypeAlias = "Sequence[SlotSketch | NounSketch | SlotDifference]"
_LINES_OF_AN_ENTRY = 3
_OTHER_POSITIONS = 8


def add_parser(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "sketch", "list a verb's nouns or a noun's verbs", run)
    parser.add_argument("word", help="a verb or a noun")
    parser.add_argument("--against", metavar="VERB", help="show how a second verb differs")
    parser.add_argument("--pos", choices=("verb", "noun"), help="default: the likelier")
    parser.add_argument("--relation", help="one position, such as obj or mit (default: the main)")
    parser.add_argument("--count", type=int, default=8, metavar="N", help="a list's length (8)")
    add_corpus_options(parser)
    add_json_option(parser)


def run(options: argparse.Namespace) -> None:
    from verbfit import whatif

    model, comparing = load_model(options), options.against is not None
    if comparing and options.pos == "noun":
        raise QueryError("--against compares two verbs. Leave out --pos noun.")
    readings = [whatif.read_headword(model, options.word, "verb" if comparing else options.pos)]
    word, settings = readings[0].word, {"count": options.count, "relation": options.relation}
    positions: Positions
    if comparing:
        readings.append(model.read(options.against, "verb"))
        positions = whatif.sketch_difference(model, options.word, options.against, **settings)
    elif word.pos == "verb":
        positions = whatif.sketch_verb(model, options.word, **settings)
    else:
        positions = whatif.sketch_noun(model, options.word, **settings)
    words, notes = [r.word for r in readings], whatif.sketch_notes(model, *readings)
    lines = {}
    if options.corpus is not None:
        lines = find_lines(options, model, _pairs(readings, positions), _LINES_OF_AN_ENTRY)
    shares = whatif.position_shares(model, word)
    if options.json:
        print_json(
            {
                "language": model.language,
                "preset": model.preset,
                "word": asdict(readings[0]),
                "against": asdict(readings[1]) if comparing else None,
                "shares": shares,
                "positions": [asdict(position) for position in positions],
                "lines": [
                    {"verb": verb, "noun": noun, **asdict(line)}
                    for (verb, noun), found in lines.items()
                    for line in found
                ],
                "notes": notes,
            }
        )
        return
    print_notes(notes)
    print(" against ".join(f"{w.lemma} ({w.pos}, {w.frequency:,} in the corpus)" for w in words))
    for position in positions:
        if isinstance(position, whatif.SlotDifference):
            _print_difference(model, position, *(w.lemma for w in words))
            continue
        print(f"\n{position.relation}{_share(position.share, position.tokens)}")
        _print_entries(model, position.attested, position.predicted)
        if isinstance(position, whatif.SlotSketch) and model.language != ENGLISH:
            _print_english(position)
    shown = {position.relation for position in positions}
    others = [f"{r} {share:.1%}" for r, share in shares.items() if r not in shown]
    if others and not comparing:
        print(f"\nThe next positions (see --relation): {', '.join(others[:_OTHER_POSITIONS])}")
    if options.corpus is not None:
        print_lines(lines, _LINES_OF_AN_ENTRY)
        print(f"\nEach pair shows up to {_LINES_OF_AN_ENTRY} lines. verbfit score counts them all.")


def _pairs(words: Sequence[Reading], positions: Positions) -> Iterator[Pair]:
    """The verb and the noun of every entry."""
    from verbfit.whatif import SlotDifference

    for position in positions:
        if isinstance(position, SlotDifference):
            listed = [pair[0] for pair in position.first + position.both + position.second]
        else:
            listed = [*position.attested, *position.predicted]
        for word in words:
            yield from (
                (word, e.word) if word.word.pos == "verb" else (e.word, word) for e in listed
            )


def _print_entries(model: Model, attested: "Sequence[Entry]", predicted: "Sequence[Entry]") -> None:
    score = _score_name(model)
    if attested:
        rows = ((f"  {e.word.lemma}", *_counts(e), _score(e)) for e in attested)
        print_table(("Attested", "count", "logDice", score), rows)
    if predicted:
        print_table(
            ("Only predicted", score), ((f"  {e.word.lemma}", _score(e)) for e in predicted)
        )
    if not attested and not predicted:
        print("Nothing is attested or predicted.")


def _print_english(slot: "SlotSketch") -> None:
    if not slot.english_verb:
        print("No English position fits.")
        return
    title = f"English {slot.english_verb} {slot.english_relation}{_share(slot.english_share)}"
    rows = ((f"  {e.word.lemma}", *_counts(e)) for e in slot.english_attested)
    print_table((title, "count", "logDice"), rows)


def _print_difference(model: Model, slot: "SlotDifference", first: str, second: str) -> None:
    shares = (
        verb + _share(share) for verb, share in zip((first, second), slot.shares, strict=True)
    )
    print(f"\n{slot.relation} of {' and '.join(shares)}")
    columns: tuple[str, ...] = (first, "logDice", second, "logDice")
    if not slot.counted:
        columns = tuple(f"{verb} {_score_name(model)}" for verb in (first, second))
    lead = "" if slot.counted else "Only predicted: "
    groups = {f"More with {first}": slot.first, "With both": slot.both}
    for title, pairs in (groups | {f"More with {second}": slot.second}).items():
        rows = [
            (
                f"  {a.word.lemma}",
                *(_counts(a) + _counts(b) if slot.counted else map(_score, (a, b))),
            )
            for a, b in pairs
        ]
        if rows:
            print_table((lead + title, *columns), rows)


def _share(share: float | None, tokens: int | None = None) -> str:
    if share is None:
        return ""
    return f" ({share:.0%})" if tokens is None else f" ({share:.0%}, seen {tokens:,} times)"


def _counts(entry: "Entry") -> tuple[str, str]:
    return f"{entry.count:,}", "-" if entry.log_dice is None else f"{entry.log_dice:.1f}"


def _score_name(model: Model) -> str:
    return "rating" if model.scorer.scale else "raw score"


def _score(entry: "Entry") -> str:
    if entry.expected_rating is not None:
        return rating_figure(entry.expected_rating)
    return "-" if entry.plausibility is None else f"{entry.plausibility:.3f}"
