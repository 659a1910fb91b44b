"""Reading typed sentences: each is parsed, and parsed in other ways if that breaks the grammar."""

import threading
from collections.abc import Sequence
from itertools import islice

from verbfit.errors import QueryError
from verbfit.sentences.clause import MAX_CHARACTERS, MAX_SENTENCES, NoClauseError, ReadSentence
from verbfit.sentences.known_words import KnownWords
from verbfit.sentences.marks import GAP, marked_spans, without_marks
from verbfit.sentences.one_reading import Parsed, parse
from verbfit.sentences.other_readings import other_readings
from verbfit.sentences.tokens import Tokens, split_sentences
from verbfit.syntax.parser import Parser, get_parser

# This many are parsed at a time, so that memory does not grow with the number of sentences.
_BATCH = 2_000
# The other readings of one sentence may have this many tokens together.
_RETRIED_TOKENS = 100
# Of two sound readings, the one that leaves fewer words unread is better.
_UNREAD = 0.2
# spaCy adds new words to a pipeline's tables as it parses.
_PARSING = threading.Lock()


def read_sentences(
    texts: Sequence[str], known: KnownWords, parser: str
) -> list[ReadSentence | QueryError]:
    """For each text its clauses, or the error that says why it has none.

    "Die Bremse wurde vom Mechaniker geprüft." gives prüfen with subj Mechaniker and obj Bremse.
    """
    if len(texts) > MAX_SENTENCES:
        raise QueryError(
            f"{len(texts):,} sentences are more than the {MAX_SENTENCES:,} that are read at "
            "once. Split them into several tables."
        )
    found: dict[str, ReadSentence | QueryError] = {}
    readable = []
    for text in dict.fromkeys(texts):
        if refusal := _refusal(text):
            found[text] = refusal
        else:
            readable.append(text)
    for start in range(0, len(readable), _BATCH):
        batch = readable[start : start + _BATCH]
        with _PARSING:
            read = _read(batch, get_parser(parser), known)
        found |= {r.text: r if r.clauses else _no_clause(r, known.language.name) for r in read}
    return [found[text] for text in texts]


def _refusal(text: str) -> QueryError | None:
    if len(text) > MAX_CHARACTERS:
        return QueryError(
            f"The sentence has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Give one sentence at a time."
        )
    if not any(map(str.isalpha, text)):
        return QueryError("The sentence has no words. Type one.")
    if GAP.search(text):
        return QueryError('The sentence has a gap. Fill it, or give its word in a column "target".')
    return None


def _read(texts: list[str], parser: Parser, known: KnownWords) -> list[ReadSentence]:
    plain = [without_marks(text) for text in texts]
    split = [split_sentences(text, parser, known) for text in plain]
    best = iter(_best_readings([tokens for own in split for tokens in own], parser, known))
    read = []
    for text, cleaned, sentences in zip(texts, plain, split, strict=True):
        parts = [part for reading in islice(best, len(sentences)) for part in reading]
        clauses = tuple(clause for part in parts for clause in part.clauses)
        unread = tuple(word for part in parts for word in part.unread)
        read.append(ReadSentence(text, clauses, unread, marked_spans(text, cleaned)))
    return read


def _best_readings(
    sentences: list[Tokens], parser: Parser, known: KnownWords
) -> list[list[Parsed]]:
    """The reading with the fewest faults, and of equals the earliest."""
    best = [[parsed] for parsed in parse(sentences, parser, known)]
    retries = [
        (i, reading)
        for i, tokens in enumerate(sentences)
        if best[i][0].faults
        for reading in islice(other_readings(tokens, known), _RETRIED_TOKENS // len(tokens))
    ]
    again = iter(parse([tokens for _, reading in retries for tokens in reading], parser, known))
    for i, reading in retries:
        best[i] = min(best[i], [*islice(again, len(reading))], key=_faults)
    return best


def _faults(reading: list[Parsed]) -> float:
    return sum(part.faults + _UNREAD * len(part.unread) for part in reading)


def _no_clause(sentence: ReadSentence, language: str) -> NoClauseError:
    first = {word.kind: word for word in reversed(sentence.unread)}
    if word := first.get("verb") or first.get("copula"):
        typed = sentence.text[word.start : word.end]
        cause = (
            f'"{typed}" has no subject or object'
            if word.kind == "verb"
            else f'"{typed}" reads as a form of "to be", and a score needs a full verb'
        )
    else:
        cause = f"it has no word that reads as a verb of {language}"
    nouns = tuple(word.lemma for word in sentence.unread if word.kind == "noun")
    verb = first["verb"].lemma if "verb" in first else ""
    return NoClauseError(f"No clause was found: {cause}.", verb, nouns)
