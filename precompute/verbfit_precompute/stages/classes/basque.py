"""Triples from a Basque treebank, where a noun's position is the case of its phrase."""

import re
from collections.abc import Iterator

from verbfit.classes.basque import CASES
from verbfit.parse_arrays.parses import Analysis, Parses
from verbfit.relations import prepositional
from verbfit_precompute.stages.classes.triples import TaggedWord, Triple

# The labels of Universal Dependencies 1 and 2.
_ARGUMENTS = ("nsubj", "dobj", "obj", "iobj", "nmod", "obl")
_PHRASE = ("amod", "det", "nummod", "name", "flat", "compound", "conj", "appos")
# The partitive is the form that the absolutive takes under negation.
_CASES = CASES | {"Par": CASES["Abs"]}
_CASE_BY_LABEL = {"dobj": CASES["Abs"], "obj": CASES["Abs"], "iobj": CASES["Dat"]}
# The treebank gives the article "bat" no case feature, so its form has to tell.
_ARTICLE = {
    "bat": "Abs",
    "batek": "Erg",
    "bati": "Dat",
    "batean": "Ine",
    "batera": "All",
    "batetik": "Abl",
    "batez": "Ins",
    "batekin": "Com",
}
_PERSONAL_PRONOUNS = ("ni", "hi", "gu", "zu", "zuek", "neu", "geu", "zeu", "eurak", "beraiek")
_KINDS = {"NOUN": "noun", "PROPN": "name", "PRON": "pronoun"}


def basque_triples(treebank: Parses) -> Iterator[Triple]:
    tokens = [treebank.analyses[i] for i in treebank.analysis_ids.tolist()]
    labels = [treebank.labels[i].partition(":")[0] for i in treebank.label_ids.tolist()]
    heads = treebank.heads.tolist()
    dependents: list[list[int]] = [[] for _ in tokens]
    for token, head in enumerate(heads):
        dependents[head].append(token)

    def phrase(noun: int) -> list[int]:
        inside = (d for d in dependents[noun] if d > noun and labels[d] in _PHRASE)
        return [noun, *(token for dependent in inside for token in phrase(dependent))]

    def position(noun: int) -> str | None:
        for dependent in dependents[noun]:
            if labels[dependent] == "case" and tokens[dependent].lemma.isalpha():
                return prepositional(tokens[dependent].lemma.lower())
        # The case ending stands on the last word of the phrase: "partida garrantzitsu batean".
        cases = filter(None, (_case(tokens[token]) for token in sorted(phrase(noun))))
        return _CASES.get(next(cases, "")) or _CASE_BY_LABEL.get(labels[noun])

    for noun, verb in enumerate(heads):
        is_argument = labels[noun] in _ARGUMENTS and tokens[verb].upos == "VERB"
        if is_argument and (relation := position(noun)):
            conjuncts = [d for d in dependents[noun] if labels[d] == "conj"]
            for head in (tokens[i] for i in (noun, *conjuncts) if tokens[i].upos in _KINDS):
                kind = "person" if head.lemma in _PERSONAL_PRONOUNS else _KINDS[head.upos]
                yield TaggedWord(tokens[verb].lemma, "verb"), relation, TaggedWord(head.lemma, kind)


def _case(token: Analysis) -> str | None:
    if feature := re.search(r"\bCase=(\w+)", token.morph):
        return feature[1]
    return _ARTICLE.get(token.form.lower()) if token.lemma == "bat" else None
