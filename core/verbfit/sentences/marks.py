"""The marks that experimenters put into a sentence, which are no words of it.

Each mark is overwritten by as many spaces, so a word keeps its place in the text as typed.
"""

import html
import re

# Where a sentence frame leaves room for the word under study.
GAP = re.compile(r"(?<![^\W_])_{3,}(?![^\W_])")

_EMPHASIS = re.compile(
    r"<(b|strong|u|em|i|mark)\b[^<>]*>.*?</\1>"
    r"|<span\b[^<>]*bold[^<>]*>.*?</span>"
    r"|\[[^\[\]]*\]"
    # Not the stars of "Der*Jäger*schießt", which have a word on both sides.
    r"|(?<![\w*])(\*{1,3}|__)[^\s*_](?:[^*_]*[^\s*_])?\2(?![\w*])",
    re.IGNORECASE | re.DOTALL,
)
_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>=]*=[^<>]*)?\s*/?>")
_ENTITY = re.compile(r"&#?\w+;")
_MARK = re.compile(
    r"""[/\\|_*#%~^+•·\[\]{}<>"„“”«»‹›‚\u200b]"""
    r"|(?<!\w)['‘’]|(?<![sS])['‘’](?!\w)"
    r"|(?<!\S)[-–—]+|[-–—]+(?!\S)(?<!\w-)"
    # A question mark before a sentence calls it doubtful.
    r"|(?<![\w?!])\?+(?=\s*[\w¿¡])(?<!\w \?)"
)
# "12.", "(3a)", "b.", "Item 4:", and several of them in a row.
_ITEM_NUMBER = re.compile(
    r"(?:\s*(?:\(?\d[\d.]*[a-z]?(?:[.):]+|(?=\s))|\(?[a-zA-Z][.)](?=\s)|\w+ ?\d+[a-z]?:))+"
)
_LETTER = re.compile(r"[^\W\d_]")
# `normalise` drops it from a word, so it can pad "&auml;" once that is "ä".
_SOFT_HYPHEN = "\xad"


def without_marks(text: str) -> str:
    """ "1. Die Katze / frisst <b>Gras</b>." gives "   Die Katze   frisst    Gras    ." """
    # spaCy cannot store a lone surrogate, which is what a terminal makes of a stray byte.
    text = text.encode(errors="replace").decode()
    text = _ENTITY.sub(_character, _TAG.sub(_blank, text))
    text = _MARK.sub(_blank, text)
    number = _ITEM_NUMBER.match(text)
    return _blank(number) + text[number.end() :] if number else text


def marked_spans(text: str, plain: str) -> tuple[tuple[int, int], ...]:
    """Where *word*, [word] or bold stands. `plain` is the text `without_marks`."""
    spans = (match.span() for match in _EMPHASIS.finditer(text))
    return tuple(span for span in spans if _LETTER.search(plain, *span))


def with_target_marked(text: str, target: str) -> str:
    """The text with the target in brackets: in its gap, or else where it first stands."""
    if not (target := target.strip()):
        return text
    if GAP.search(text):
        return GAP.sub(lambda _: f"[{target}]", text, count=1)
    return re.sub(rf"(?<![\w\[*>]){re.escape(target)}\b", r"[\g<0>]", text, count=1, flags=re.I)


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _character(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    in_word = character.isalnum() or character in "'’"
    return character.ljust(len(entity[0]), _SOFT_HYPHEN if in_word else " ")
