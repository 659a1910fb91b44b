"""The options that `verbfit-dashboard` and `streamlit run dashboard/app.py --` both take."""

import argparse
from pathlib import Path


def content_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument(
        "--model",
        type=Path,
        metavar="DIR",
        help="a model made by verbfit-build (default: the shipped German and Spanish)",
    )
    parser.add_argument(
        "--corpus",
        type=Path,
        metavar="DIR",
        help="the source language's text, or a folder with a subfolder for each language code; "
        "a word, a triple or a sketch entry then shows its lines",
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="of the corpus, if it is not Unicode (default: guessed)"
    )
    return parser


def content_options() -> argparse.Namespace:
    """Those of the running server."""
    return content_parser().parse_known_args()[0]
