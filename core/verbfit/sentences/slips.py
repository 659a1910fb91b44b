"""The slips that parsers make on short sentences that say something odd."""

import dataclasses
import re
from collections.abc import Iterator, Sequence

import numpy as np

from verbfit.arrays import MISSING
from verbfit.languages import Language
from verbfit.languages.grammar import Fit, Grammar
from verbfit.languages.parsing import GRAMMARS, get_lemmatiser
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.parses import Analysis, Parses

_NOUN_TAG = "NN"


def with_analyses(parses: Parses, changed: dict[int, Analysis]) -> Parses:
    """The same trees, with other analyses for some tokens."""
    ids = parses.analysis_ids.copy()
    ids[list(changed)] = len(parses.analyses) + np.arange(len(changed))
    analyses = [*parses.analyses, *changed.values()]
    return dataclasses.replace(parses, analyses=analyses, analysis_ids=ids)


def nouns_after_articles(parses: Parses, language: Language) -> Parses:
    """What has an article is a common noun: "the orderly", "the safe", "der Schneider"."""
    is_article = [a.upos == "DET" and a.form.lower() in language.articles for a in parses.analyses]
    articles = np.flatnonzero(np.array(is_article)[parses.analysis_ids])
    heads = parses.heads[articles]
    changed = {}
    for token in heads[(heads > articles) & (parses.heads[heads] != heads)].tolist():
        old = parses.analyses[parses.analysis_ids[token]]
        noun = old._replace(lemma=old.form, upos="NOUN", tag=_NOUN_TAG)
        # A capital shows a name, "the Beatles", unless every noun has one.
        lemma, _ = get_lemmatiser(language.code).correct(noun)
        is_name = old.upos == "PROPN" and lemma[0] != old.form[0]
        if old.upos in ("ADJ", "ADV", "PROPN", "VERB") and not is_name:
            changed[token] = noun
    return with_analyses(parses, changed)


def as_verb(form: str, stand_in: Analysis) -> Analysis:
    """The form with its stand-in's tags. Without a lemma, the word list gives one."""
    return stand_in._replace(form=form, lemma="")


def stand_in_verbs(forms: Sequence[str], language: Language) -> Iterator[tuple[int, str]]:
    """Each word that can be the verb, with a like form of a verb that no parser mistakes."""
    lemmatiser = get_lemmatiser(language.code)
    for i, form in enumerate(forms[1:], 1):
        if (
            forms[i - 1].lower() not in language.articles
            and form.islower()
            and lemmatiser.can_be_verb(form)
        ):
            shapes = GRAMMARS[language.code].stand_in_verbs
            yield i, next(verb for pattern, verb in shapes if re.search(pattern, form))


def attach_to_verbs(clauses: ClauseMasks, grammar: Grammar) -> None:
    """In "cut the bread with a shoe", a parser gives the odd shoe to the bread."""
    tree, label = clauses.tree, clauses.tree.label
    phrases = label("nmod", "obl") & clauses.introduced_by(*grammar.verbal_prepositions)
    phrases &= ~tree.under(clauses.verbs)
    hosts = tree.climb(phrases)
    phrases &= (label("obj", "iobj", "obl", "obl:agent") & tree.under(clauses.verbs))[hosts]
    tree.heads[phrases] = tree.heads[hosts[phrases]]
    label.set(phrases, "obl")


def subject_first(clauses: ClauseMasks, fit: Fit) -> Fit:
    """A noun that can be the subject is no object before a verb that lacks one.

    A parser would rather have "Das Spiel redete" without a subject than a game that talks.
    """
    tree = clauses.tree
    lacking = (clauses.finites != MISSING) & ~clauses.personal_endings
    lacking &= ~tree.has(tree.label("nsubj", "nsubj:pass", "csubj", "expl", "expl:pass"))
    first = tree.under(lacking & (tree.heads == tree.tokens)) & (tree.tokens < tree.heads)
    return fit._replace(object=fit.object & ~(first & fit.subject & tree.upos("NOUN", "PROPN")))
