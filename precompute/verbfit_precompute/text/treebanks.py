"""Treebanks in the CoNLL-U format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from verbfit.corpora.conllu import RANGE, UNSPECIFIED, Line, read_sentences
from verbfit.errors import InputError
from verbfit.parse_arrays.parses import Analysis, Parses

NUMBER = re.compile(r"[0-9]{1,9}")


class Contraction(NamedTuple):
    """One written token, such as "im", that stands for the words from `start` up to `end`."""

    start: int
    end: int
    form: str


@dataclass(frozen=True)
class Treebank(Parses):
    contractions: list[Contraction]


def read_conllu(path: Path, encoding: str | None = None) -> Treebank:
    """Read the basic trees of a plain or compressed file. In a sentence that is only tagged,
    every word is a root.
    """
    analyses: dict[Analysis, int] = {}
    labels: dict[str, int] = {}
    analysis_ids, label_ids, heads, bounds = [], [], [], [0]
    contractions: list[Contraction] = []
    for lines in read_sentences(path, encoding):
        start = bounds[-1]
        words = [line for line in lines if not RANGE.fullmatch(line.fields[0])]
        contractions += _contractions(lines, start, len(words))
        heads += [start + head for head in _heads(words)]
        for word in words:
            analysis_ids.append(analyses.setdefault(_analysis(word), len(analyses)))
            label_ids.append(labels.setdefault(word.fields[7], len(labels)))
        bounds.append(len(heads))
    if not heads:
        raise InputError(f"{path} holds no sentence. Give a treebank in the CoNLL-U format.")
    if not any(analysis.upos for analysis in analyses):
        raise InputError(f"{path} has no parts of speech (column UPOS). Give it as a corpus.")
    return Treebank(
        analyses=list(analyses),
        labels=list(labels),
        analysis_ids=np.array(analysis_ids, np.int32),
        label_ids=np.array(label_ids, np.int32),
        heads=np.array(heads, np.int32),
        bounds=np.array(bounds, np.int32),
        contractions=contractions,
    )


def _analysis(word: Line) -> Analysis:
    form, lemma, upos, tag, morph = word.fields[1:6]
    lemma = lemma.partition("|")[0] or lemma
    return Analysis(form, *("" if f == UNSPECIFIED else f for f in (lemma, upos, tag, morph)))


def _contractions(lines: list[Line], start: int, length: int) -> Iterator[Contraction]:
    for line in lines:
        if match := RANGE.fullmatch(line.fields[0]):
            first, last = map(int, match.groups())
            if not 1 <= first <= last <= length:
                raise line.error(
                    f'the range "{match[0]}" does not fit a sentence of {length} words. Correct it.'
                )
            yield Contraction(start + first - 1, start + last, line.fields[1])


def _heads(words: list[Line]) -> list[int]:
    """Each word's head, counted from 0; a root is its own head."""
    heads, is_parsed = [0], any(word.fields[6] != UNSPECIFIED for word in words)
    for position, word in enumerate(words, 1):
        number, head = word.fields[0], word.fields[6] if is_parsed else "0"
        if number != str(position):
            raise word.error(
                f'the word number is "{number}", but {position} was due. '
                "Number the words from 1, and put a blank line between sentences."
            )
        if not NUMBER.fullmatch(head) or int(head) > len(words):
            raise word.error(
                f'the head "{head}" is not a number from 0 to {len(words)}. '
                "Give every word of a sentence a head, or none."
            )
        heads.append(int(head))
    ancestors = heads
    for _ in range(len(words).bit_length()):
        ancestors = [ancestors[ancestor] for ancestor in ancestors]
    if cyclic := max(ancestors):
        raise words[cyclic - 1].error("this word is its own ancestor. Correct the head column.")
    return [(head or position) - 1 for position, head in enumerate(heads[1:], 1)]
