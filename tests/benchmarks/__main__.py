"""`python -m tests.benchmarks DATA [NAME...]`: verbfit beside its peers, in one run."""

import argparse
import os
import platform
import tempfile
from functools import partial
from pathlib import Path

from . import building, events, own_language, queries, sentences, serving, studies, triples

BENCHMARKS = {
    "lexicon": building.lexicon,
    "counts": building.counts,
    "parsing": building.parsing,
    "teacher": triples.beside_teacher,
    "events": events.speed,
    "agreement": events.agreement,
    "sentences": sentences.accuracy,
    "neighbours": queries.neighbours,
    "score": queries.explained_score,
    "scoring": queries.scoring,
    "command": queries.cold_start,
    "features": queries.features,
    "tables": studies.tables,
    "tools": studies.tools,
    "uploads": studies.uploads,
    "start": serving.first_result,
    "pages": serving.interactions,
    "class": serving.classroom,
    "scale": building.scale,
    "unknown": own_language.quality,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpora/")
    parser.add_argument("names", nargs="*", help=f"default: all of {', '.join(BENCHMARKS)}")
    parser.add_argument(
        "--earlier", type=Path, metavar="DIR", help="a checkout of another commit, to run in score"
    )
    options = parser.parse_args()
    benchmarks = BENCHMARKS | {"score": partial(queries.explained_score, earlier=options.earlier)}
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {', '.join(unknown)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in options.names or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            for line in benchmarks[name](options.data, Path(scratch)):
                print(f"{name:<11}{line}", flush=True)


if __name__ == "__main__":
    main()
