"""Keeping text from acting as a formula in a spreadsheet, in a way that reading undoes."""

import re

# A spreadsheet set to another separator starts a new cell in the middle of ours.
_CELL_START = r"(^|[;,\t\r\n])"
_FORMULA = r"""(?=(?:['"]|[^\S\t\r\n])*[=+\-@])"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(_CELL_START + "'" + _FORMULA)

NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?")


def guard(text: str) -> str:
    return text if NUMBER.fullmatch(text) else _UNGUARDED.sub(r"\1'", text)


def unguard(text: str) -> str:
    return _GUARDED.sub(r"\1", text) if "'" in text else text
