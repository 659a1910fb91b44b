"""`python -m verbfit_precompute.evaluation`: write the results page, and perhaps measure first."""

import argparse
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

from verbfit.errors import ModelError, VerbfitError
from verbfit.loading.bundle import open_bundle
from verbfit.storage import part_names
from verbfit.storage.store import Store, shipped_folder
from verbfit_precompute.engine.build import Build
from verbfit_precompute.evaluation.document import results_page
from verbfit_precompute.evaluation.stage import KINDS, build_evaluation
from verbfit_precompute.plan import BuildPlan, read_recipe
from verbfit_precompute.stages.pack import pack


def measure_again(folder: Path, plan: BuildPlan, kinds: Collection[str]) -> None:
    """Replace these kinds of table in a finished model. The ablation needs a build, and stays."""
    store = Store.open(folder)
    old = tuple(part_names.figures(kind, "") for kind in kinds)
    parts = {name: part for name, part in store.parts.items() if not name.startswith(old)}
    manifest = {key: value for key, value in store.manifest.items() if key != "parts"}
    with tempfile.TemporaryDirectory() as cache:
        build = Build(Path(cache), manifest, parts)
        build_evaluation(build, plan, kinds)
        pack(build, folder)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Write a model's stored figures as Markdown.")
    parser.add_argument("--model", metavar="DIR", help="default: the shipped model")
    parser.add_argument("--out", type=Path, default="docs/results.md", help="default: %(default)s")
    add = parser.add_argument
    add("--recipe", type=Path, help="first measure the model again by this recipe, and store that")
    add("--data", type=Path, metavar="DIR", help="the folder that the recipe's paths start from")
    add("--only", nargs="+", choices=KINDS, default=KINDS, help="the tables to measure again")
    options = parser.parse_args(arguments)
    try:
        if options.recipe:
            folder = Path(options.model).expanduser() if options.model else shipped_folder()
            measure_again(folder, read_recipe(options.recipe, options.data), options.only)
        bundle = open_bundle(options.model)
        if not any(part.startswith(part_names.FIGURES) for part in bundle.store.parts):
            raise ModelError("This model has no figures. Add [evaluation] tables to its recipe.")
        options.out.write_bytes(results_page(bundle).encode())
    except (VerbfitError, OSError) as error:
        parser.exit(1, f"{error}\n")
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
