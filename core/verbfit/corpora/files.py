"""Which files make up a corpus, and why the others are left out."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from verbfit.corpora.formats import WIKIEXTRACTOR, format_of
from verbfit.corpora.streams import plain_name
from verbfit.errors import InputError

HIDDEN = "hidden"
_NOT_TEXT = re.compile(r"\.(pdf|docx?|odt|rtf|epub|xlsx?|html?|xml|zip|tar|tgz|7z|sql|jpe?g|png)$")
_LEIPZIG_TABLE = re.compile(
    r"(?P<corpus>.+)-(co_[ns]|inv_(w|so)|sim_w_co|sources|words(_\w+)?|sentences_\w+|meta|import)"
    r"\.(txt|sql)"
)
# As in deu_news_2020_10K.
_LEIPZIG_NAME = re.compile(r"[a-z]{3}[-_].*_\d+[KM]")


def find_files(
    path: Path, ignored: Iterable[Path] = (), left_out: dict[Path, str] | None = None
) -> list[Path]:
    """The file, or the text files in and below the folder, in a fixed order. Links are followed.

    Whatever is left out, the `ignored` folders apart, is entered in `left_out` with the reason.
    """
    if not path.exists():
        raise InputError(f"The corpus {path} does not exist. Check the path.")
    reasons: dict[Path, str] = {}
    if path.is_dir():
        files = list(_walk(path, {folder.resolve() for folder in ignored}, set(), reasons))
        if not files:
            example = "".join(f" ({file.name} is {why})" for file, why in [*reasons.items()][:1])
            raise InputError(f"The folder {path} holds no text{example}. Give a folder of text.")
    elif _is_leipzig_table(path):
        # A shell's * names these along with the sentences.
        files, reasons[path] = [], "a table of a Leipzig corpus"
    elif reason := _why_unreadable(path):
        raise InputError(f"{path} is {reason}.")
    else:
        files = [path]
    if left_out is not None:
        left_out |= reasons
    return files


def _walk(
    folder: Path, ignored: set[Path], seen: set[Path], reasons: dict[Path, str]
) -> Iterator[Path]:
    seen.add(folder.resolve())
    for path in sorted(folder.iterdir(), key=lambda path: (path.is_dir(), path.name)):
        if not path.exists():
            reasons[path] = "a broken link"
        elif path.resolve() in ignored:
            continue
        elif path.resolve() in seen:
            reasons[path] = "read already under another name"
        elif path.name.startswith(".") or path.name.lower() in ("thumbs.db", "desktop.ini"):
            reasons[path] = HIDDEN
        elif path.is_dir():
            yield from _walk(path, ignored, seen, reasons)
        elif _is_leipzig_table(path):
            reasons[path] = "a table of a Leipzig corpus"
        elif reason := _why_unreadable(path):
            reasons[path] = reason
        else:
            seen.add(path.resolve())
            yield path


def _is_leipzig_table(path: Path) -> bool:
    """Whether it is one of the tables that come with a Leipzig corpus, such as X-sources.txt.

    The ending alone does not tell, as primary-sources.txt may well be text.
    """
    if not (table := _LEIPZIG_TABLE.fullmatch(plain_name(path))):
        return False
    sentences = f"{table['corpus']}-sentences.txt"
    is_beside_sentences = sentences in map(plain_name, path.parent.iterdir())
    return is_beside_sentences or _LEIPZIG_NAME.fullmatch(table["corpus"]) is not None


def _why_unreadable(path: Path) -> str:
    if not path.is_file():
        return "a pipe or a device, which cannot be read twice. Save its text to a file"
    if not (suffix := _NOT_TEXT.search(plain_name(path).lower())):
        return ""
    if suffix[1] != "xml":
        return f"a {suffix[1]} file, which verbfit does not read. Unpack it or export its text"
    # The opening tag is ASCII in any encoding that could be named.
    if format_of(path, "latin-1") == WIKIEXTRACTOR:
        return ""
    return "XML. Export its text or, if it is a Wikipedia dump, run WikiExtractor on it"
