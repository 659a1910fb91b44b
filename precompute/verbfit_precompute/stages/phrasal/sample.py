"""Picks the few sentences of a corpus that are worth parsing for phrasal verbs."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from verbfit.languages.base import words

# These are seldom prepositions, so an object may stand before them: "put the fire out".
MOVABLE = words("up down out off away back apart aside")
PARTICLES = MOVABLE | words("on in over around through together")
_LONGEST_OBJECT = 3
SENTENCES_PER_VERB = 800
# A longer sentence costs more to parse, and is parsed worse.
_LONGEST_SENTENCE = 40
_SENTENCE_END = re.compile(r"(?<=[.!?;])[\"'”’]?\s+")
_TOKEN = re.compile(r"[\w'-]+|[,:]")


def find_sentences(paragraphs: Iterable[str], forms: Mapping[str, str]) -> dict[str, list[str]]:
    """By phrasal verb, the sentences that may have it. `forms` takes "gave up" to "give up"."""
    found = defaultdict(list)
    for paragraph in paragraphs:
        for sentence in _SENTENCE_END.split(paragraph):
            tokens = _TOKEN.findall(sentence.lower())
            for place, token in enumerate(tokens if len(tokens) <= _LONGEST_SENTENCE else ()):
                if token in PARTICLES:
                    reach = 1 + _LONGEST_OBJECT * (token in MOVABLE)
                    for verb in reversed(tokens[max(0, place - reach) : place]):
                        if lemma := forms.get(f"{verb} {token}"):
                            found[lemma].append(sentence)
                            break
    return found


def sampled(sentences: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(sentences))
    return random.Random(0).sample(distinct, min(len(distinct), SENTENCES_PER_VERB))
