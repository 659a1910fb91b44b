"""The clauses of typed sentences: each verb with its arguments in their deep roles."""

import re
import threading
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from verbfit.arrays import Bools
from verbfit.errors import QueryError
from verbfit.languages import Language, get_language
from verbfit.languages.grammar import Grammar
from verbfit.languages.parsing import GRAMMARS
from verbfit.languages.spelling import normalise
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.parses import Parses
from verbfit.relations import CORE_RELATIONS, SUBJECT
from verbfit.sentences import slips
from verbfit.sentences.clause import MAX_CHARACTERS, MAX_SENTENCES, Argument, Clause
from verbfit.sentences.installed import best_parser
from verbfit.syntax.arguments import UNSPOKEN, find_arguments
from verbfit.syntax.extraction import universal_tree
from verbfit.syntax.parser import Parser, get_parser
from verbfit.syntax.roles import reassign_roles
from verbfit.syntax.universal import read_clauses, settle_roles

# This many are parsed at a time, so that memory does not grow with the number of sentences.
_BATCH = 2_000
# A sentence of up to this many tokens is parsed again if its first parse leaves a noun out.
_SHORT = 12
_STOPS = (".", "!", "?")
_KINDS = ("noun", "name", "person")
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_WORD = re.compile(r"\w")
# spaCy adds new words to a pipeline's tables as it parses.
_PARSING = threading.Lock()


class _Token(NamedTuple):
    form: str
    start: int
    end: int


def find_clauses(sentence: str, language: str, parser: str | None = None) -> list[Clause]:
    """The clauses that have a full verb and an argument, the main clause first.

    "Die Bremse wurde vom Mechaniker geprüft." gives prüfen with subj Mechaniker and obj Bremse.
    """
    (found,) = find_clauses_of_many([sentence], language, parser)
    if isinstance(found, QueryError):
        raise found
    return found


def find_clauses_of_many(
    sentences: Sequence[str], language: str, parser: str | None = None
) -> list[list[Clause] | QueryError]:
    """For each sentence its clauses, or the error that says why it has none."""
    if len(sentences) > MAX_SENTENCES:
        raise QueryError(
            f"{len(sentences):,} sentences are more than the {MAX_SENTENCES:,} that are read at "
            "once. Split them into several tables."
        )
    name = parser or best_parser(language)
    readable = list(dict.fromkeys(text for text in sentences if not _refusal(text)))
    found: dict[str, list[Clause]] = {}
    for start in range(0, len(readable), _BATCH):
        batch = readable[start : start + _BATCH]
        with _PARSING:
            found.update(zip(batch, _read(batch, language, get_parser(name)), strict=True))
    return [found.get(text) or _refusal(text) or _no_clause(language) for text in sentences]


def _refusal(sentence: str) -> QueryError | None:
    if len(sentence) > MAX_CHARACTERS:
        return QueryError(
            f"The sentence has {len(sentence):,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Give one sentence at a time."
        )
    return None if _WORD.search(sentence) else QueryError("The sentence has no words. Type one.")


def _no_clause(language: str) -> QueryError:
    return QueryError(
        f"No clause was found. The sentence must be in {get_language(language).name} and have a "
        'full verb, not only "to be" or a modal, with a subject or object.'
    )


def _read(sentences: list[str], language: str, parser: Parser) -> list[list[Clause]]:
    split = [_tokenise(text, parser) for text in sentences]
    runs = [run for runs in split for run in runs]
    found = _parse(runs, [None] * len(runs), language, parser)

    rules = get_language(language)
    retries = [
        (i, stand_in)
        for i, run in enumerate(runs)
        if len(run) <= _SHORT and _is_doubtful(run, found[i], rules)
        for stand_in in slips.stand_in_verbs([token.form for token in run], rules)
    ]
    again = _parse([runs[i] for i, _ in retries], [swap for _, swap in retries], language, parser)
    for (i, _), clauses in zip(retries, again, strict=True):
        if _nouns_found(clauses) > _nouns_found(found[i]):
            found[i] = clauses
    each = iter(found)
    return [[clause for _ in runs for clause in next(each)] for runs in split]


def _is_doubtful(run: list[_Token], clauses: list[Clause], language: Language) -> bool:
    """Whether the first word, the last word or the noun of an article has no part in a clause."""
    found = {part.start for clause in clauses for part in clause.arguments}
    found |= {clause.start for clause in clauses}
    articles = {token.start for token in run if token.form.lower() in language.articles}
    ends = {run[0].start, run[max(len(run) - 2, 0)].start}
    return _nouns_found(clauses) < max(len(articles), 1) or not ends <= found | articles


def _nouns_found(clauses: list[Clause]) -> int:
    """The distinct arguments of the clauses that have a subject."""
    whole = (clause for clause in clauses if clause.arguments[0].relation == SUBJECT)
    return len({argument.start for clause in whole for argument in clause.arguments})


def _tokenise(text: str, parser: Parser) -> list[list[_Token]]:
    """The tokens of each sentence of the text, with the capital and stop that parsers expect."""
    # spaCy cannot store a lone surrogate, which is what a terminal makes of a stray byte.
    text = text.encode(errors="replace").decode()
    shouted = text.isupper() and len(text.lower()) == len(text)
    text = text.lower() if shouted else text
    hyphenated = {i for match in _HYPHEN.finditer(text) for i in match.span()}
    runs: list[list[_Token]] = [[]]
    for token in parser.nlp.make_doc(text):
        start, end = token.idx, token.idx + len(token)
        if start in hyphenated and runs[-1]:
            start = runs[-1].pop().start
        elif runs[-1] and runs[-1][-1].form in _STOPS and text[start].isupper():
            runs.append([])
        if not token.is_space:
            form = normalise(text[start:end]) or text[start:end]
            runs[-1].append(_Token(form if runs[-1] else form[0].upper() + form[1:], start, end))
    if _WORD.match(runs[-1][-1].form):
        runs[-1].append(_Token(".", len(text), len(text)))
    return runs


def _parse(
    runs: list[list[_Token]], swaps: Sequence[tuple[int, str] | None], language: str, parser: Parser
) -> list[list[Clause]]:
    """Each run's clauses. A swap is the place of a word and the verb that is parsed instead."""
    if not runs:
        return []
    tokens = [token for run in runs for token in run]
    starts = np.cumsum([0, *map(len, runs)]).tolist()
    stand_ins = {
        start + swap[0]: swap[1] for start, swap in zip(starts, swaps, strict=False) if swap
    }
    forms = [stand_ins.get(i, token.form) for i, token in enumerate(tokens)]
    parses = parser.parse_tokens(forms[start:end] for start, end in pairwise(starts))
    restored = {
        i: slips.as_verb(tokens[i].form, parses.analyses[parses.analysis_ids[i]]) for i in stand_ins
    }
    parses = slips.with_analyses(parses, restored)
    found: list[list[Clause]] = [[] for _ in runs]
    for verb, clause in _clauses(parses, tokens, language):
        found[bisect(starts, verb) - 1].append(clause)
    return found


def _clauses(parses: Parses, tokens: list[_Token], language: str) -> Iterator[tuple[int, Clause]]:
    """Each clause with its verb token. Those nearest to a root come first."""
    grammar, rules = GRAMMARS[language], get_language(language)
    tree, _ = universal_tree(slips.nouns_after_articles(parses, rules), language)
    clauses = read_clauses(tree, grammar, rules)
    slips.attach_to_verbs(clauses, grammar)
    grammar.mend_typed(clauses)
    if grammar.repair:
        fit = slips.subject_first(clauses, grammar.repair(clauses))
        reassign_roles(clauses, grammar, fit, keep_odd_objects=True)
    settle_roles(clauses, grammar)
    verbs, heads, relation_ids, relations, markers = find_arguments(clauses, grammar)
    kept = tree.kind("verb")[verbs] & (markers & UNSPOKEN == 0) & ~tree.kind("punct")[heads]
    arguments = defaultdict(list)
    for verb, head, relation in np.column_stack([verbs, heads, relation_ids])[kept].tolist():
        kind = tree.kind[head] if tree.kind[head] in _KINDS else "pronoun"
        _, start, end = tokens[head]
        arguments[verb].append(Argument(relations[relation], tree.lemma[head], kind, start, end))
    negated, depths = _negated(clauses, grammar), tree.depths()
    for verb in sorted(arguments, key=lambda verb: (depths[verb], verb)):
        lemma, reflexive = tree.lemma[verb], bool(clauses.reflexive[verb])
        clause = Clause(
            verb=lemma,
            infinitive=grammar.reflexive_infinitive.format(lemma) if reflexive else lemma,
            start=tokens[verb].start,
            end=tokens[verb].end,
            arguments=tuple(sorted(dict.fromkeys(arguments[verb]), key=_place)),
            reflexive=reflexive,
            passive=bool(clauses.passive[verb]),
            negated=bool(negated[verb]),
        )
        yield verb, clause


def _place(argument: Argument) -> int:
    return (*CORE_RELATIONS, argument.relation).index(argument.relation)


def _negated(clauses: ClauseMasks, grammar: Grammar) -> Bools:
    """By a word on the verb, on its auxiliary or on an argument: "trinkt keinen Wein"."""
    tree = clauses.tree
    negations = tree.form(*grammar.negations) & ~tree.label("intj", "discourse")
    return tree.has(
        negations | (tree.has(negations) & ~clauses.verbs & ~tree.label("ccomp", "advcl"))
    )
