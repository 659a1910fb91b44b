"""`verbfit translate`: a word's nearest neighbours in the other language."""

import argparse
from dataclasses import asdict

from verbfit.cli.options import Subparsers, add_command, add_json_option, load_model
from verbfit.cli.output import number, print_json, print_notes, print_table
from verbfit.errors import QueryError
from verbfit.vocabulary import PARTS_OF_SPEECH


def add_parser(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "translate", "list a word's nearest English words", run)
    parser.add_argument("word")
    parser.add_argument("--pos", choices=PARTS_OF_SPEECH, default="noun", help="default: noun")
    parser.add_argument("-k", type=int, default=10, metavar="N", help="how many (default: 10)")
    parser.add_argument("--reverse", action="store_true", help="the word is English")
    add_json_option(parser)


def run(options: argparse.Namespace) -> None:
    model = load_model(options)
    reading = model.read(options.word, options.pos, reverse=options.reverse)
    translations = model.translate(options.word, options.pos, options.k, options.reverse)
    if not translations:
        raise QueryError(f'"{reading.word.lemma}" has no neighbour: its contexts are too few.')
    print_notes(filter(None, [reading.description]))
    if options.json:
        print_json([asdict(translation) for translation in translations])
        return
    print_table(
        ("word", "similarity", "frequency"),
        ((t.word, number(t.similarity), f"{t.frequency:,}") for t in translations),
    )
