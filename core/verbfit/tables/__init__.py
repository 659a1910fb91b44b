"""Users' tables, read as their spreadsheets save them and written so that those open them."""

from verbfit.corpora.decoding import ENCODINGS
from verbfit.tables.cells.file_bytes import MAX_BYTES
from verbfit.tables.dictionary import alternatives, read_dictionary
from verbfit.tables.export import to_csv, to_xlsx
from verbfit.tables.item_tables import (
    as_typed,
    name_columns,
    read_items,
    read_triples,
    template,
    why_unrated,
)
from verbfit.tables.layout import MAX_ROWS, Layout
from verbfit.tables.messages import notes_of
from verbfit.tables.pooling import pool_ratings
from verbfit.tables.rating_scale import rating_scale
from verbfit.tables.rows import read_rows
from verbfit.tables.shapes import Form, shape_of

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_ROWS",
    "Form",
    "Layout",
    "alternatives",
    "as_typed",
    "name_columns",
    "notes_of",
    "pool_ratings",
    "rating_scale",
    "read_dictionary",
    "read_items",
    "read_rows",
    "read_triples",
    "shape_of",
    "template",
    "to_csv",
    "to_xlsx",
    "why_unrated",
]
