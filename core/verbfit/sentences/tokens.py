"""From a text without marks to sentences of tokens, spelt as the parsers' newspapers would."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from verbfit.languages.spelling import normalise
from verbfit.sentences.capitals import usual_case
from verbfit.sentences.known_words import KnownWords
from verbfit.syntax.parser import Parser

_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_STOPS = (".", "!", "?", ":", ";", "…", "...")
_OPENERS = "¿¡"


class Token(NamedTuple):
    form: str
    # The token is `text[start:end]`, which is empty for one that was added.
    start: int
    end: int
    # If the token is tried as the verb: a well-known verb that the parser gets in its place.
    stand_in: str = ""


Tokens = list[Token]


def split_sentences(text: str, parser: Parser, known: KnownWords) -> list[Tokens]:
    words = text.split()
    # "DER HUND BELLT", "der hund bellt" and "The Dog Barks" all hide which words have a capital.
    caseless = text.isupper() or text.islower() or (text.istitle() and len(words) > 2)
    lower = text.lower()
    sentences: list[Tokens] = [[]]
    spans = [*_spans(lower if caseless and len(lower) == len(text) else text, parser)]
    for (start, end), following in pairwise([*spans, (0, 0)]):
        form, last = normalise(text[start:end]) or text[start:end], sentences[-1]
        opens = caseless or form[0].isupper() or form in _OPENERS
        if last and last[-1].form in _STOPS and form not in _STOPS:
            sentences += [[]] * (opens or last[-1].form == ";")
        if caseless or (form.isupper() and len(form) > 2):
            before = sentences[-1][-1].form if sentences[-1] else ""
            form = usual_case(form, before, text[slice(*following)], known)
        sentences[-1].append(Token(form, start, end))
    return [as_sentence(tokens) for tokens in sentences if any(t.form[0].isalpha() for t in tokens)]


def as_sentence(tokens: Tokens) -> Tokens:
    """With the first capital and the final stop that parsers expect."""
    first = next(i for i, token in enumerate(tokens) if token.form[0].isalpha())
    form, end = tokens[first].form, tokens[-1].end
    tokens = [*tokens]
    tokens[first] = tokens[first]._replace(form=form[0].upper() + form[1:])
    if tokens[-1].form in (",", ":", ";"):
        tokens.pop()
    return tokens if tokens[-1].form in _STOPS else [*tokens, Token(".", end, end)]


def _spans(text: str, parser: Parser) -> Iterator[tuple[int, int]]:
    """spaCy's tokens, but a hyphenated word such as "hot-dog" stays whole."""
    joints = {i for match in _HYPHEN.finditer(text) for i in match.span()}
    start = 0
    for token in parser.nlp.make_doc(text):
        start, end = start if token.idx in joints else token.idx, token.idx + len(token)
        if not token.is_space and end not in joints:
            yield start, end
