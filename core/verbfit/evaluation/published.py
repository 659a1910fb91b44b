"""Tables 3 to 6 of Peirsman and Padó (2010). They were measured on other corpora and ratings."""

from typing import Any

import pandas as pd

CAVEAT = (
    "Published by Peirsman and Padó (2010) and measured on other data: other corpora, other "
    "dictionaries, and 90 rated triples a language. Not directly comparable with ours."
)
# Cells that our copy of the paper does not show legibly are left out.
GAPS = "A dash is a figure that the paper does not give, or that our copy does not show legibly."

_BY_K = ["Data", "Relation", "1-best", "2-best", "3-best", "4-best", "5-best"]
_TABLES: dict[int, tuple[list[str], Any]] = {
    3: (
        ["Data", "all", "subj", "obj", "pobj"],
        [
            ("German, HGC", ".33 (93%)", ".34 (90%)", ".51 (97%)", ".41 (93%)"),
            ("Spanish, AnCora", ".16 (88%)", ".44 (80%)", ".29 (83%)", "–"),
            ("Spanish, Encarta", ".11 (67%)", ".14 (100%)", "–", "–"),
        ],
    ),
    4: (
        ["Language", "Words", "all", "noun", "verb", "adj"],
        [
            ("German", "7,340", ".56", ".61", ".43", ".57"),
            ("Spanish", "4,143", ".58", ".62", ".41", ".67"),
        ],
    ),
    5: (
        _BY_K,
        [
            ("German", "all", ".35", ".37", ".37", ".38", ".40"),
            ("German", "subj", ".44", ".47", ".45", ".47", ".54"),
            ("German", "obj", ".39", ".39", ".52", ".54", ".55"),
            ("German", "pobj", ".58", ".61", ".61", ".61", ".62"),
            ("Spanish", "subj", ".58", ".64", ".64", ".58", ".58"),
        ],
    ),
    6: (
        _BY_K,
        [
            ("German", "all", ".41", ".44", ".44", ".46", ".48"),
            ("German", "subj", ".55", ".59", ".49", ".52", ".54"),
            ("German", "obj", ".52", ".52", ".66", ".66", ".68"),
            ("German", "pobj", ".61", ".68", ".70", ".69", ".70"),
            ("Spanish, AnCora", "all", ".47", ".41", ".36", ".33", ".37"),
            ("Spanish, AnCora", "subj", ".52", ".47", ".42", ".41", ".42"),
            ("Spanish, AnCora", "obj", ".52", ".64", ".54", ".42", ".42"),
            ("Spanish, AnCora", "pobj", ".32", ".18", ".13", ".13", ".24"),
            ("Spanish, Encarta", "subj", ".40", ".42", ".39", ".39", ".41"),
            ("Spanish, Encarta", "obj", ".21", ".02", ".06", ".13", ".20"),
        ],
    ),
}


def published_table(number: int) -> pd.DataFrame:
    columns, rows = _TABLES[number]
    return pd.DataFrame(rows, columns=columns)
