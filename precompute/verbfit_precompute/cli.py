"""The `verbfit-build` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from joblib import parallel_config
from platformdirs import user_cache_path

from verbfit.errors import VerbfitError
from verbfit_precompute.pack import check_destination, pack
from verbfit_precompute.pipeline import run_recipe
from verbfit_precompute.recipe import read_recipe


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="verbfit-build", description="Build a verbfit model.")
    parser.add_argument("recipe", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="the model folder to write")
    parser.add_argument("--data", type=Path, help="the folder that the recipe's paths start from")
    parser.add_argument(
        "--cache",
        type=Path,
        default=os.environ.get("VERBFIT_CACHE") or user_cache_path("verbfit"),
        help="where finished stages are kept (default: $VERBFIT_CACHE, or %(default)s)",
    )
    parser.add_argument("--jobs", type=int, default=-1, help="worker processes (default: all cores)")
    options = parser.parse_args(arguments)
    try:
        check_destination(options.out)
        with parallel_config(n_jobs=options.jobs):
            pack(run_recipe(read_recipe(options.recipe, options.data), options.cache), options.out)
    except VerbfitError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Wrote the model to {options.out}")
    return 0
