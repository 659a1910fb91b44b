"""`python -m verbfit_precompute.evaluation`: write the results page from a model's figures."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from verbfit.errors import ModelError, VerbfitError
from verbfit.loading.bundle import open_bundle
from verbfit.storage import part_names
from verbfit_precompute.evaluation.document import results_page


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Write a model's stored figures as Markdown.")
    parser.add_argument("--model", metavar="DIR", help="default: the shipped model")
    parser.add_argument("--out", type=Path, default="docs/results.md", help="default: %(default)s")
    options = parser.parse_args(arguments)
    try:
        bundle = open_bundle(options.model)
        if not any(part.startswith(part_names.FIGURES) for part in bundle.store.parts):
            raise ModelError("This model has no figures. Add [evaluation] tables to its recipe.")
        options.out.write_bytes(results_page(bundle).encode())
    except (VerbfitError, OSError) as error:
        parser.exit(1, f"{error}\n")
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
