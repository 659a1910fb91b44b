"""Where the sentences of running text end: not after "Dr." or "3.", nor where a line is wrapped."""

import re
from collections.abc import Iterator

from verbfit.corpora.formats import PARAGRAPH_END

# It stands for a line break inside a sentence, so that lines can still be counted.
WRAP = "\v"
_END = re.compile(
    rf"[.!?…。]+[\"'”“»«)]*(?:[ \t\xa0{WRAP}]+|(?=[\n{PARAGRAPH_END}]))|[\n{PARAGRAPH_END}]"
)
# An initial, an ordinal, a word without a vowel (Dr, bzw, Mrs), or one of the commonest others.
_ABBREVIATION = re.compile(
    r"(?<![\w'’])(?:[^\W\d]|\d\d?|[b-df-hj-np-tv-xz]{2,4}|prof|ca|etc|usw|evtl|mio|abs|inkl|sog|"
    r"tel|fa|abb|kap|sra|srta|dra|uds?|avda|pág|núm|aprox|ej|gen|rev|capt|col|inc|co|approx|"
    r"jan|feb|apr|aug|sept?|o[ck]t|nov|de[cz])$",
    re.IGNORECASE,
)
_LONGEST_ABBREVIATION = 8
_ENDS_LINE = re.compile(r"[.!?…。:]\W*$")
_HYPHENATED = re.compile(rf"(?<=\w)-{WRAP} *(?!(?:und|oder|and|or)\b)([a-zà-ÿ]\S*) ?")
# Editors and printers wrap within these widths. A line is full from this share of the width.
_NARROWEST, _WIDEST, _FULL = 30, 160, 0.6
# The longest lines of wrapped text exceed the upper quartile by no more than this factor.
_RAGGED = 1.2


def sentence_ends(text: str) -> Iterator[re.Match[str]]:
    """Each closing mark with the spaces after it, and each line break that is no `WRAP`."""
    has_capitals = not text.islower()
    for end in _END.finditer(text):
        before = text[max(end.start() - _LONGEST_ABBREVIATION, 0) : end.start()]
        goes_on = has_capitals and text[end.end() : end.end() + 1].islower()
        if end[0].strip() != "." or not (goes_on or _ABBREVIATION.search(before)):
            yield end


def unwrapped(text: str) -> str:
    """With `WRAP` after each full line, if the text was wrapped at a fixed width.

    A word that was hyphenated there is joined. Text with a sentence or a paragraph on each line
    comes back as it is.
    """
    lines = text.replace(WRAP, " ").split("\n")
    lengths = sorted(filter(None, map(len, lines))) or [0]
    width = lengths[len(lengths) * 95 // 100]
    full = [line for line in lines if len(line) >= _FULL * width]
    has_margin = _NARROWEST <= width <= min(_WIDEST, _RAGGED * lengths[len(lengths) * 3 // 4])
    has_stops = 10 * sum(map(text.count, ".!?。")) >= len(full)
    if not (has_margin and has_stops) or 3 * sum(map(_runs_on, full)) < len(full):
        return "\n".join(lines)
    ended = (line + (WRAP if len(line) >= _FULL * width else "\n") for line in lines)
    return _HYPHENATED.sub(rf"\1{WRAP}", "".join(ended)[:-1])


def _runs_on(line: str) -> bool:
    return not _ENDS_LINE.search(line[-5:])
