"""The figures that a build measured, kept in the model as small tables."""

import pandas as pd

from verbfit.loading.bundle import Bundle
from verbfit.memo import once
from verbfit.storage import part_names
from verbfit.storage.encoding import unpack_json


def stored_table(bundle: Bundle, *steps: str) -> pd.DataFrame:
    """The part `part_names.figures(*steps)`, or all parts below it joined; empty if missing."""
    return _joined(bundle, part_names.figures(*steps)).copy()


@once
def _joined(bundle: Bundle, name: str) -> pd.DataFrame:
    parts = sorted(part for part in bundle.store.parts if f"{part}/".startswith(f"{name}/"))
    tables = [pd.DataFrame(unpack_json(bundle.store.read(part)["table"])) for part in parts]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()
