"""The running text of a corpus file, without its format's markup. Lines keep their numbers."""

import html
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from verbfit.corpora import conllu
from verbfit.corpora.streams import MAX_LINE_CHARACTERS, Block, opening, plain_name, read_blocks
from verbfit.errors import InputError

CONLLU, WIKIEXTRACTOR, JSON, LEIPZIG, PLAIN = "CoNLL-U", "WikiExtractor", "JSON", "Leipzig", "plain"
TAGGED, VERTICAL = "tagged", "vertical"
# It ends a paragraph without starting a line.
PARAGRAPH_END = "\u2029"
# A line of JSON is a whole article or more, and may spend six characters on a letter.
MAX_JSON_CHARACTERS = 50_000_000
_BLOCK_CHARACTERS = 500_000
_SUFFIXES = {".conllu": CONLLU, ".conllup": CONLLU, ".json": JSON, ".jsonl": JSON}
# A part of speech as taggers write it, perhaps with a lemma: trinkt_VVFIN, wine/NN, ._$.
_POS = r"(?:[A-Z][A-Z0-9$+*-]*|\$?[.,:;()`'\"$#]+|-[LR]RB-)"
_ATTACHED_POS = re.compile(rf"(?<=\S)[_/|]{_POS}(?:[_/|]\S+)?(?!\S)")
_OPENINGS = {
    CONLLU: re.compile(rf"\s*({conllu.PLUS_HEADER.pattern}|(#.*\n\s*)*1(-\d+)?(\t[^\t\n]*){{5}})"),
    WIKIEXTRACTOR: re.compile(r"\s*(<\?xml[^>]*>\s*)?<doc id="),
    JSON: re.compile(r'\s*(\[\s*)?\{\s*"'),
    LEIPZIG: re.compile(r"\s*\d+\t[^\t\n]*(\n|$)"),
    TAGGED: re.compile(rf"\s*(?:\S{{1,80}}?{_ATTACHED_POS.pattern}\s*){{3}}"),
    VERTICAL: re.compile(rf"\s*(?:<[^<>\n]*>\s*)*(?:[^\t\n]+\t{_POS}(?:\t[^\n]*)?(?:\n|$)){{3}}"),
}
_BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")
# These leave no gap, as in <a>Fisch</a>es. Any other tag parts two words.
_INLINE_TAG = re.compile(r"</?(a|b|i|u|doc|em|strong|span|small|sub|sup)( [^<>\n\u2029]*)?>")
_TAG = re.compile(r"<[/?]?[a-zA-Z][^<>\n\u2029]*>")
_PLACEHOLDER = re.compile(r"__[A-Z_]{3,30}__|formula_\d+|codice_\d+")


def format_of(path: Path, encoding: str | None = None) -> str:
    if named := _SUFFIXES.get(Path(plain_name(path)).suffix.lower()):
        return named
    text = opening(path, encoding)
    return next((name for name, start in _OPENINGS.items() if start.match(text)), PLAIN)


def is_annotated(path: Path, encoding: str | None = None) -> bool:
    """Whether it is CoNLL-U whose first sentence has parts of speech, not just tokens."""
    if format_of(path, encoding) != CONLLU:
        return False
    words, upos = next(conllu.read_sentences(path, encoding), []), conllu.COLUMNS.index("UPOS")
    return any(word.fields[upos] != conllu.UNSPECIFIED for word in words)


def read_text(path: Path, encoding: str | None = None) -> Iterator[Block]:
    """Blocks of running text in normal form C, a paragraph or sentence a line."""
    for line, text in _READERS[format_of(path, encoding)](path, encoding):
        yield Block(line, unicodedata.normalize("NFC", text))


def _without_markup(text: str) -> str:
    """WikiExtractor escapes the tags and entities that it leaves in: &lt;br&gt;, &amp;nbsp;."""
    for _ in range(2):
        text = html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", text)))
    return _PLACEHOLDER.sub("", text)


def _wikiextractor(path: Path, encoding: str | None) -> Iterator[Block]:
    return (Block(line, _without_markup(text)) for line, text in read_blocks(path, encoding))


def _leipzig(path: Path, encoding: str | None) -> Iterator[Block]:
    blocks = read_blocks(path, encoding)
    return (Block(line, re.sub(r"(?m)^\d+\t", "", text)) for line, text in blocks)


def _tagged(path: Path, encoding: str | None) -> Iterator[Block]:
    return (Block(line, _ATTACHED_POS.sub("", text)) for line, text in read_blocks(path, encoding))


def _vertical(path: Path, encoding: str | None) -> Iterator[Block]:
    return _gather(_vertical_sentences(path, encoding))


def _vertical_sentences(path: Path, encoding: str | None) -> Iterator[Block]:
    """A word a line with its tag after a tab, as TreeTagger and the Corpus Workbench have it."""
    words: list[str] = []
    start = 0
    for first, block in read_blocks(path, encoding):
        for line, text in enumerate(block.split("\n"), first):
            word, is_token, _ = text.partition("\t")
            if is_token:
                start = start if words else line
                words.append(word)
            if words and (word in ("", "</s>", ".", "!", "?")):
                yield Block(start, " ".join(words))
                words = []
    if words:
        yield Block(start, " ".join(words))


def _conllu(path: Path, encoding: str | None) -> Iterator[Block]:
    sentences = conllu.read_sentences(path, encoding)
    return _gather(Block(lines[0].number, conllu.as_written(lines)) for lines in sentences)


def _json(path: Path, encoding: str | None) -> Iterator[Block]:
    return _gather(_json_texts(path, encoding))


def _json_texts(path: Path, encoding: str | None) -> Iterator[Block]:
    """Each object's "text", whether the objects stand on lines of their own or in an array."""
    decoder, line, rest = json.JSONDecoder(), 1, ""
    advice = 'expected a JSON object with a "text", as WikiExtractor --json writes.'
    for block in read_blocks(path, encoding, MAX_JSON_CHARACTERS):
        rest, done = f"{rest}{block.text}\n", 0
        while (gap := _BETWEEN_VALUES.match(rest, done)) and gap.end() < len(rest):
            line, done = line + gap[0].count("\n"), gap.end()
            try:
                value, end = decoder.raw_decode(rest, done)
                text = (value if isinstance(value, str) else value["text"]).encode().decode()
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
                if getattr(error, "pos", 0) == len(rest) < done + MAX_JSON_CHARACTERS:
                    break  # The value goes on in the next block.
                raise InputError(f"{path}, line {line}: {advice}") from error
            paragraphs = _without_markup(text).split("\n")
            if max(map(len, paragraphs)) > MAX_LINE_CHARACTERS:
                raise InputError(
                    f"{path}, line {line}: a paragraph is longer than {MAX_LINE_CHARACTERS:,} "
                    "characters. Put line breaks into its text."
                )
            yield Block(line, PARAGRAPH_END.join(paragraphs))
            line, done = line + rest.count("\n", done, end), end
        rest = rest[done:]
    if not _BETWEEN_VALUES.fullmatch(rest):
        raise InputError(f"{path}, line {line}: the file ends inside a JSON value. Copy it again.")


def _gather(texts: Iterable[Block]) -> Iterator[Block]:
    """Short texts as blocks, in which each stays on its own line."""
    pieces: list[str] = []
    first = last = size = 0
    for line, text in texts:
        if pieces:
            pieces.append("\n" * (line - last) or PARAGRAPH_END)
        else:
            first = line
        pieces.append(text)
        last, size = line, size + len(text)
        if size >= _BLOCK_CHARACTERS:
            yield Block(first, "".join(pieces))
            pieces, size = [], 0
    if pieces:
        yield Block(first, "".join(pieces))


_READERS: dict[str, Callable[[Path, str | None], Iterator[Block]]] = {
    PLAIN: read_blocks,
    CONLLU: _conllu,
    WIKIEXTRACTOR: _wikiextractor,
    JSON: _json,
    LEIPZIG: _leipzig,
    TAGGED: _tagged,
    VERTICAL: _vertical,
}
