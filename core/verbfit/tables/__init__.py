"""Users' tables, read as their spreadsheets save them and written so that those open them."""

from verbfit.tables.dictionary import read_dictionary
from verbfit.tables.export import to_csv
from verbfit.tables.files import MAX_BYTES
from verbfit.tables.items import name_columns, read_items, read_pasted_items, template
from verbfit.tables.layout import MAX_ROWS, Layout
from verbfit.tables.ratings import pool_ratings
from verbfit.tables.rows import read_rows

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "Layout",
    "name_columns",
    "pool_ratings",
    "read_dictionary",
    "read_items",
    "read_pasted_items",
    "read_rows",
    "template",
    "to_csv",
]
