"""Example lines for a word, from a corpus on the user's disk."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path

from verbfit.corpora.files import HIDDEN, find_files
from verbfit.corpora.formats import PLAIN, format_of, read_text
from verbfit.corpora.sentence_ends import WRAP, sentence_ends, unwrapped
from verbfit.corpora.streams import encoding_notes

MAX_CHARACTERS = 40_000_000
CONTEXT_CHARACTERS = 90
# Lines are counted up to so many, and come from at least so many passages if they can.
MOST_LINES, _VARIED_PASSAGES = 200, 8
_MOST_NAMED = 5
_WRAPPED = re.compile(rf" *{WRAP} *")


@dataclass(frozen=True)
class Example:
    """`left + word + right` is a stretch of `file`, whose word stands in line `line`."""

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
    """Searches a corpus in memory. Of a large one it reads the start of every file, `characters` in
    all. Safe to share between threads.
    """

    def __init__(
        self,
        corpus: str | os.PathLike[str],
        encoding: str | None = None,
        characters: int = MAX_CHARACTERS,
    ) -> None:
        root = Path(corpus).expanduser()
        left_out: dict[Path, str] = {}
        files = find_files(root, left_out=left_out)
        self.notes = [*encoding_notes(files, encoding), *_notes_on_skipped(left_out, root)]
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
        """Sentences with one of the forms, also in capitals, cut to `context` characters on each
        side of it.
        """
        written = {spelling for form in forms if form for spelling in (form, form.upper())}
        patterns = [_whole_words(group) for group in _by_opening(written)]
        found: list[list[Example]] = []
        for passage in self._passages:
            if sum(map(len, found)) >= limit and sum(map(bool, found)) >= min(
                limit, _VARIED_PASSAGES
            ):
                break
            hits = (hit for pattern in patterns for hit in _search(pattern, passage, context))
            found.append(list(islice(filter(keep, hits), limit)))
        # One from each passage before a second from any, for variety.
        return [example for turn in zip_longest(*found) for example in turn if example][:limit]

    def _opening(
        self, path: Path, name: str, encoding: str | None, room: int
    ) -> Iterator[_Passage]:
        is_plain = format_of(path, encoding) == PLAIN
        for line, text in read_text(path, encoding):
            kept = text if len(text) <= room else text[:room].rpartition(" ")[0]
            room -= len(kept)
            self.characters += len(kept)
            yield _Passage(name, line, unwrapped(kept) if is_plain else kept.replace(WRAP, " "))
            if len(kept) < len(text):
                self.complete = False
                return


def how_many(shown: int, found: int) -> str:
    """What to say under a list that is cut short. Search for one more than MOST_LINES."""
    total = f"more than {MOST_LINES}" if found > MOST_LINES else found
    return f"These are {shown} of {total} lines." if found > shown else ""


def _notes_on_skipped(left_out: dict[Path, str], root: Path) -> list[str]:
    skipped = [(path, why) for path, why in left_out.items() if why != HIDDEN]
    notes = [
        f"{os.path.relpath(path, root)} was not searched: it is {why}." for path, why in skipped
    ]
    more = len(notes) - _MOST_NAMED
    return notes[:_MOST_NAMED] + [f"Further files that were not searched: {more:,}."] * (more > 0)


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
        before, after = text[max(start - context, 0) : start], text[end : end + context]
        # The word itself shows whether a full stop before it ends a sentence.
        opens = max((stop.end() for stop in sentence_ends(before + match[0])), default=0)
        stop = next(sentence_ends(after), None)
        left, right = before[opens:], after[: stop.end()].rstrip() if stop else after
        if len(left) == context:
            left = "… " + left.partition(" ")[2]
        if len(right) == context:
            right = right.rpartition(" ")[0] + " …"
        line += text.count("\n", counted, start) + text.count(WRAP, counted, start)
        counted = start
        yield Example(
            _WRAPPED.sub(" ", left), match[0], _WRAPPED.sub(" ", right), passage.file, line
        )
