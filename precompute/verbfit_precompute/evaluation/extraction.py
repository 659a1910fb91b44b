"""How well triples from automatic parses match those from a treebank's gold trees."""

from collections.abc import Callable
from itertools import compress, pairwise

import numpy as np
import pandas as pd

from verbfit.parse_arrays.parses import Parses
from verbfit.parse_arrays.tree import Indexes, Tree
from verbfit.relations import ANY_PREPOSITION, CORE_RELATIONS, is_prepositional
from verbfit.syntax.extraction import UNSPOKEN, Extraction, extract
from verbfit.syntax.parser import get_parser
from verbfit_precompute.text.treebanks import Treebank

Triple = tuple[int, str, int]


def measure(gold: Treebank, language: str, parser_name: str) -> pd.DataFrame:
    """Parse the treebank's text and `compare` its triples with those of the gold trees."""
    parser = get_parser(parser_name)
    sentences, positions = surface_tokens(gold, parser.is_one_token)
    parses = parser.parse_tokens(sentences)
    return compare_parses(gold, parses, positions, language)


def compare_parses(gold: Parses, parses: Parses, positions: Indexes, language: str) -> pd.DataFrame:
    """Gold word i is token `positions[i]` of `parses`. Any word of a name stands for the name,
    since UD heads it by its first word and spaCy by its last.
    """
    tree = Tree(gold)
    name_heads = tree.climb(tree.label.where(lambda label: label.startswith(("flat", "name"))))
    names = np.arange(len(parses))
    names[positions] = positions[name_heads]
    return compare(
        triples(extract(gold, language, universal=True), positions),
        triples(extract(parses, language), names),
    )


def surface_tokens(
    gold: Treebank, is_one_token: Callable[[str], bool]
) -> tuple[list[list[str]], Indexes]:
    """The sentences as a parser meets them ("im", not "in dem"), and each word's token there."""
    forms = [gold.analyses[i].form for i in gold.analysis_ids]
    written = np.ones(len(gold), bool)
    for start, end, form in gold.contractions:
        if is_one_token(form):
            forms[start] = form
            written[start + 1 : end] = False
    sentences = [
        [forms[i] for i in range(start, end) if written[i]] for start, end in pairwise(gold.bounds)
    ]
    return sentences, written.cumsum() - 1


def triples(extraction: Extraction, positions: Indexes) -> set[Triple]:
    """Those whose head is a word of the text."""
    rows = zip(
        positions[extraction.verbs].tolist(),
        [extraction.relations[i] for i in extraction.relation_ids],
        positions[extraction.heads].tolist(),
        strict=True,
    )
    return set(compress(rows, extraction.markers & UNSPOKEN == 0))


def compare(gold: set[Triple], found: set[Triple]) -> pd.DataFrame:
    """A row for "all" and for each relation. Verb, head word and preposition must all match."""
    counts = pd.DataFrame(
        0,
        index=pd.Index(["all", *CORE_RELATIONS, ANY_PREPOSITION], name="relation"),
        columns=["gold", "found", "correct"],
    )
    for column, rows in zip(counts.columns, (gold, found, gold & found), strict=True):
        kinds = [ANY_PREPOSITION if is_prepositional(name) else name for _, name, _ in rows]
        counts[column] = [len(kinds), *(kinds.count(kind) for kind in counts.index[1:])]
    return counts.assign(
        precision=counts["correct"] / counts["found"],
        recall=counts["correct"] / counts["gold"],
        f1=2 * counts["correct"] / (counts["gold"] + counts["found"]),
    ).reset_index()
