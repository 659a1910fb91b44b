"""Results as text for people and as JSON for programs."""

import argparse
import json
import math
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from verbfit.errors import InputError

if TYPE_CHECKING:
    import pandas as pd


def one_line(text: str) -> str:
    """A user's words cannot break the line or steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def number(value: float, spec: str = ".3f") -> str:
    return "-" if math.isnan(value) else format(value, spec)


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> None:
    """The first `words` columns align left, and the figures after them right."""
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.ljust(width) if at < words else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        print(one_line("  ".join(cells).rstrip()))


def print_notes(notes: Iterable[str]) -> None:
    """On standard error, which keeps them out of a CSV or JSON that is piped on."""
    for note in notes:
        print(one_line(note), file=sys.stderr)


def write_csv(table: "pd.DataFrame", options: argparse.Namespace) -> None:
    """As the options of `add_csv_options` say; a workbook if the file's name ends in .xlsx."""
    from verbfit.tables import to_csv, to_xlsx

    if options.out and options.out.suffix.lower() == ".xlsx":
        content = to_xlsx(table)
    else:
        content = to_csv(table, spreadsheet=options.excel, decimal_comma=options.decimal_comma)
    write_output(content, options.out)


def write_output(content: bytes, out: Path | None) -> None:
    """To standard output, or to a file that keeps its old content unless all is written."""
    if out is None:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
        return
    try:
        if out.exists() and not out.is_file():  # A device or a pipe cannot be replaced.
            out.write_bytes(content)
        else:
            _replace(out.resolve(), content)
    except OSError as error:
        raise InputError(
            f"{out} cannot be written: {error.strerror}. Check the path and the free space."
        ) from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".verbfit-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                path.open("ab").close()  # Replacing would get round a file's write protection.
                draft.chmod(path.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def print_json(value: object) -> None:
    print(json.dumps(_without_nan(value), ensure_ascii=False, allow_nan=False, indent=2))


def _without_nan(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_nan(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nan(member) for member in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
