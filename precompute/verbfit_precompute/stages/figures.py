"""Measured figures as a part of the model, which `verbfit.evaluation.stored_table` reads."""

import pandas as pd

from verbfit.arrays import Arrays
from verbfit.storage.encoding import pack_json


def pack_table(table: pd.DataFrame) -> Arrays:
    """Four digits of each figure: more would only record rounding noise."""
    columns = {
        str(label): [float(f"{v:.4g}") if isinstance(v, float) else v for v in column.tolist()]
        for label, column in table.items()
    }
    return {"table": pack_json(columns)}
