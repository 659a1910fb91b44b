"""`--corpus`: the user's own lines that hold a verb and a noun."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from verbfit.cli.output import one_line, print_notes
from verbfit.model import Model
from verbfit.reading.reading import Reading
from verbfit.vocabulary import Word

if TYPE_CHECKING:
    from verbfit.explore import PairLine

# A verb and a noun.
Pair = tuple[Word | Reading, Word | Reading]


def add_corpus_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--corpus",
        type=Path,
        metavar="DIR",
        help="show the lines of this file or folder that hold both the verb and the noun",
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="of the corpus, if it is not Unicode (default: guessed)"
    )


def find_lines(
    options: argparse.Namespace, model: Model, pairs: Iterable[Pair], limit: int
) -> "dict[tuple[str, str], list[PairLine]]":
    """By verb and noun. As in the dashboard, a subfolder named for the language is its text."""
    from verbfit.explore import Concordance, pair_lines, sought_word

    own = options.corpus / model.language
    concordance = Concordance(own if own.is_dir() else options.corpus, options.encoding)
    print_notes(concordance.notes)
    if not concordance.complete:
        searched = f"{concordance.characters:,} characters"
        print_notes([f"Only the opening of each file was searched, {searched} in all."])
    return {
        (sought_word(verb), sought_word(noun)): pair_lines(concordance, model, verb, noun, limit)
        for verb, noun in dict.fromkeys(pairs)
    }


def print_lines(found: "dict[tuple[str, str], list[PairLine]]", shown: int) -> None:
    for (verb, noun), lines in found.items():
        if lines:
            print("\n" + one_line(f"Your lines with {verb} and {noun}"))
        for line in lines[:shown]:
            print(one_line(f"  {line.file}:{line.line}: {line.text}"))
    if not any(found.values()):
        print("\nNo line that was searched holds both words.")
