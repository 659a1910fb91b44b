"""Example lines for a word, from a corpus on the user's disk."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path

from verbfit.corpora.files import find_files
from verbfit.corpora.formats import read_text
from verbfit.corpora.streams import encoding_notes

MAX_CHARACTERS = 40_000_000
CONTEXT_CHARACTERS = 90
_SENTENCE_END = re.compile(r"[.!?…。]\s|[\n\u2029]")


@dataclass(frozen=True)
class Example:
    """`left + word + right` is a stretch of line `line` of `file`."""

    left: str
    word: str
    right: str
    file: str
    line: int


@dataclass(frozen=True)
class _Passage:
    file: str
    line: int
    text: str


class Concordance:
    """Holds the opening of every file, `characters` in all. Safe to share between threads."""

    def __init__(
        self,
        corpus: str | os.PathLike[str],
        encoding: str | None = None,
        characters: int = MAX_CHARACTERS,
    ) -> None:
        root = Path(corpus).expanduser()
        files = find_files(root)
        self.notes = encoding_notes(files, encoding)
        # False if the corpus goes on beyond what is searched.
        self.complete = True
        self.characters = 0
        by_file = []
        # The smallest files come first, so that the larger ones get the room that they leave.
        for done, path in enumerate(sorted(files, key=lambda file: file.stat().st_size)):
            name = path.name if path == root else path.relative_to(root).as_posix()
            room = (characters - self.characters) // (len(files) - done)
            by_file.append(list(self._opening(path, name, encoding, room)))
        self._passages = [passage for turn in zip_longest(*by_file) for passage in turn if passage]

    def examples(
        self,
        forms: Iterable[str],
        limit: int = 8,
        keep: Callable[[Example], object] | None = None,
        context: int = CONTEXT_CHARACTERS,
    ) -> list[Example]:
        """Sentences with one of the forms, cut to `context` characters on each side of it."""
        patterns = [_whole_words(group) for group in _by_opening(set(filter(None, forms)))]
        found: list[list[Example]] = []
        for passage in self._passages:
            if sum(map(bool, found)) >= limit:
                break
            hits = (hit for pattern in patterns for hit in _search(pattern, passage, context))
            found.append(list(islice(filter(keep, hits), limit)))
        # One from each passage before a second from any, for variety.
        return [example for turn in zip_longest(*found) for example in turn if example][:limit]

    def _opening(
        self, path: Path, name: str, encoding: str | None, room: int
    ) -> Iterator[_Passage]:
        for line, text in read_text(path, encoding):
            kept = text if len(text) <= room else text[:room].rpartition(" ")[0]
            room -= len(kept)
            self.characters += len(kept)
            yield _Passage(name, line, kept)
            if len(kept) < len(text):
                self.complete = False
                return


def _by_opening(forms: set[str]) -> list[set[str]]:
    """Forms that open alike are searched together: a literal opening makes a search fast."""
    groups: dict[str, set[str]] = {}
    for form in sorted(forms):
        groups.setdefault(form[:2], set()).add(form)
    return list(groups.values())


def _whole_words(forms: set[str]) -> re.Pattern[str]:
    first, last = min(forms), max(forms)
    shared = next(first[:end] for end in range(len(first), -1, -1) if last.startswith(first[:end]))
    endings = "|".join(re.escape(form[len(shared) :]) for form in sorted(forms))
    return re.compile(rf"{re.escape(shared)}(?<!\w.{{{len(shared)}}})(?:{endings})(?!\w)")


def _search(pattern: re.Pattern[str], passage: _Passage, context: int) -> Iterator[Example]:
    text, line, counted = passage.text, passage.line, 0
    for match in pattern.finditer(text):
        start, end = match.span()
        before, after = (
            text[max(start - context, 0) : start],
            text[end : end + context],
        )
        left = _SENTENCE_END.split(before)[-1]
        stop = _SENTENCE_END.search(after)
        right = after[: stop.end()].rstrip() if stop else after
        if len(left) == context:
            left = "… " + left.partition(" ")[2]
        if len(right) == context:
            right = right.rpartition(" ")[0] + " …"
        line, counted = line + text.count("\n", counted, start), start
        yield Example(left, match[0], right, passage.file, line)
