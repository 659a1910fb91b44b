"""The running text of a corpus file, without its format's markup. Lines keep their numbers."""

import html
import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path

from verbfit.errors import InputError
from verbfit.texts.streams import Block, read_blocks

CONLLU = "CoNLL-U"
PLAIN = "plain text"
_COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
_NOT_TEXT = re.compile(r"\.(pdf|docx?|odt|rtf|epub|xlsx?|html?|xml|zip|tar|tgz|7z|sql|jpe?g|png)$")
# A Leipzig corpus comes with these beside its sentences.
_LEIPZIG_TABLES = re.compile(r"-(co_[ns]|inv_(w|so)|sources|words|meta|import)\.(txt|sql)$")
_OPENINGS = {
    CONLLU: re.compile(r"\s*(#.*\n\s*)*1(-\d+)?(\t[^\t\n]*){5}"),
    "WikiExtractor": re.compile(r"\s*<doc id="),
    "JSON lines": re.compile(r'\s*\{\s*"'),
    "Leipzig": re.compile(r"\s*\d+\t[^\t\n]*(\n|$)"),
}


def find_files(path: Path, ignored: Iterable[Path] = ()) -> list[Path]:
    """The file, or the files in and below the folder, hidden ones apart, in a fixed order."""
    if not path.exists():
        raise InputError(f"The corpus {path} does not exist. Check the path.")
    files = [path]
    if path.is_dir():
        files, skipped = [], {folder.resolve() for folder in ignored}
        for folder, subfolders, names in os.walk(path):
            if Path(folder).resolve() in skipped:
                subfolders.clear()
                continue
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            files += [Path(folder, name) for name in sorted(names) if not _is_clutter(name)]
    if not files:
        raise InputError(f"The folder {path} holds no files. Give a folder of text.")
    for file in files:
        if suffix := _NOT_TEXT.search(plain_name(file).lower()):
            raise InputError(
                f"{file} is a {suffix[1]} file, which verbfit does not read. Unpack it or export "
                "its text, and move it out of the corpus."
            )
    return files


def plain_name(path: Path) -> str:
    """The file's name without the ending of its compression."""
    return path.stem if path.suffix.lower() in _COMPRESSED else path.name


def format_of(path: Path, encoding: str | None = None) -> str:
    with closing(read_blocks(path, encoding)) as blocks:
        return _format(path, next(blocks, Block(1, "")).text)


def read_text(path: Path, encoding: str | None = None) -> Iterator[Block]:
    """Blocks of running text in normal form C, a paragraph or sentence a line."""
    kind = None
    for block in read_blocks(path, encoding):
        kind = kind or _format(path, block.text)
        yield Block(block.line, unicodedata.normalize("NFC", _STRIPPERS[kind](block, path)))


def _is_clutter(name: str) -> bool:
    hidden = name.startswith(".") or name.lower() in ("thumbs.db", "desktop.ini")
    return hidden or _LEIPZIG_TABLES.search(name) is not None


def _format(path: Path, opening: str) -> str:
    if plain_name(path).lower().endswith(".conllu"):
        return CONLLU
    return next((name for name, start in _OPENINGS.items() if start.match(opening)), PLAIN)


def _wikiextractor(block: Block, path: Path) -> str:
    # It escapes the tags that it leaves in, such as links.
    return re.sub(r"</?[a-zA-Z][^<>\n]*>", "", html.unescape(block.text))


def _json_lines(block: Block, path: Path) -> str:
    texts = []
    for number, line in enumerate(block.text.split("\n"), block.line):
        try:
            text = json.loads(line)["text"] if line.strip() else ""
            # The paragraph separator ends a sentence without starting a line.
            texts.append(text.replace("\n", "\u2029").encode().decode())
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise InputError(
                f'{path}, line {number}: expected a JSON object with a "text", as '
                "WikiExtractor --json writes on every line."
            ) from error
    return "\n".join(texts)


def _conllu(block: Block, path: Path) -> str:
    """Each sentence as written, on the line of its first word."""
    lines = block.text.split("\n")
    sentences: list[list[str]] = [[] for _ in lines]
    start = covered = 0
    for at, line in enumerate(lines):
        word = re.match(r"([0-9]{1,9})(?:-([0-9]{1,9}))?\t([^\t]*)", line)
        if not line.strip() or line.startswith("#"):
            start, covered = at + 1, 0
        elif word and int(word[1]) > covered:
            covered = int(word[2] or word[1])
            sentences[start].append(word[3] + ("" if "SpaceAfter=No" in line else " "))
    return "\n".join("".join(words).rstrip() for words in sentences)


_STRIPPERS: dict[str, Callable[[Block, Path], str]] = {
    PLAIN: lambda block, path: block.text,
    CONLLU: _conllu,
    "WikiExtractor": _wikiextractor,
    "JSON lines": _json_lines,
    "Leipzig": lambda block, path: re.sub(r"(?m)^\d+\t", "", block.text),
}
