"""A tagger's parts of speech and lemmas, checked against the words that the corpus knows."""

import dataclasses

import numpy as np

from verbfit.languages.lemmas import first
from verbfit.parse_arrays.parses import Analysis, Parses
from verbfit.parse_arrays.tree import Tree
from verbfit.sentences.known_words import KnownWords
from verbfit.sentences.tokens import Tokens

_NOUN_TAG = "NN"
# The tags that a noun or a verb gets by mistake.
_CONTENT = ("ADJ", "ADV", "PROPN", "VERB", "X")
# The parsers' labels for subjects and objects.
_ARGUMENT_LABELS = ("nsubj", "nsubjpass", "obj", "dobj", "pobj")
# A word is not what the tagger says if it is this many times as frequent as something else.
_LIKELIER = 5
# The tagger's lemma stands if the corpus has it this often as a verb.
_COMMON_VERB = 100


def retag(parses: Parses, tokens: Tokens, known: KnownWords) -> Parses:
    """The same trees, with the typed words back in place and their tags checked."""
    analyses = [parses.analyses[i] for i in parses.analysis_ids.tolist()]
    articles = np.flatnonzero(
        [a.upos == "DET" and a.form.lower() in known.language.articles for a in analyses]
    )
    heads = parses.heads[articles]
    is_noun = np.isin(parses.labels, _ARGUMENT_LABELS)[parses.label_ids]
    is_noun &= [analysis.upos == "ADJ" for analysis in analyses]
    is_noun[heads[(heads > articles) & (parses.heads[heads] != heads)]] = True
    opens = {*parses.bounds.tolist()}
    numbers: dict[Analysis, int] = {}
    ids = []
    for i, (token, analysis) in enumerate(zip(tokens, analyses, strict=True)):
        if analysis.form != token.form:
            analysis = analysis._replace(form=token.form)
        before = None if i in opens else analyses[i - 1]
        may_be_wrong = analysis.upos in _CONTENT and not token.stand_in
        if may_be_wrong and (is_noun[i] or _looks_like_noun(analysis, before, known)):
            analysis = _as_noun(analysis, before, known)
        elif analysis.upos == "VERB" or analysis.tag.startswith("VV"):
            analysis = _with_known_verb(analysis._replace(upos="VERB"), known)
        ids.append(numbers.setdefault(analysis, len(numbers)))
    return dataclasses.replace(parses, analyses=[*numbers], analysis_ids=np.array(ids, np.int32))


def _looks_like_noun(analysis: Analysis, before: Analysis | None, known: KnownWords) -> bool:
    """German "Schrauben" tagged as a verb, "Dogs" as a name, or "ratones" as an adjective."""
    form, capital_nouns = analysis.form, known.language.capital_nouns
    if analysis.upos == "PROPN":
        lemma = known.noun_of(form)
        # Not the Koch of "Herr Koch".
        follows_noun = before and before.upos in ("NOUN", "PROPN") and lemma == form
        return form.islower() or (known.is_common_noun(form) and not follows_noun)
    if capital_nouns:
        is_adjective = analysis.tag == "ADJA" and not known.is_common_noun(form)
        return bool(before) and form[0].isupper() and not is_adjective
    if analysis.upos != "ADJ":
        return False
    adjective, _ = known.lemmatiser.correct(analysis)
    return known.frequency(known.noun_of(form), "noun") > _LIKELIER * known.frequency(
        adjective, "adj"
    )


def _as_noun(analysis: Analysis, before: Analysis | None, known: KnownWords) -> Analysis:
    """What has an article is a common noun: "the orderly", "the safe", "der Schneider"."""
    form, language = analysis.form, known.language
    # A capital shows a name, "the Beatles", unless every noun or the first word has one.
    is_name = (
        analysis.upos == "PROPN" and form[0].isupper() and before and not language.capital_nouns
    )
    if is_name or language.is_function_word(form.lower()):
        return analysis
    morph = "" if analysis.upos == "VERB" else analysis.morph
    return Analysis(form, known.noun_of(form), "NOUN", _NOUN_TAG, morph)


def _with_known_verb(analysis: Analysis, known: KnownWords) -> Analysis:
    """Taggers invent lemmas for forms that newspapers lack, such as "gebraten" or "bit"."""
    lemma, kind = known.lemmatiser.correct(analysis)
    seen = known.frequency(lemma, "verb") if kind == "verb" else 0
    if seen >= _COMMON_VERB:
        return analysis
    form = analysis.form.lower()
    # The word list lacks "bestrich", but has "strich".
    starts = ["", *sorted(filter(form.startswith, known.language.verb_prefixes))]
    verb = first(
        start + verb for start in starts if (verb := known.verb_of(form.removeprefix(start)))
    )
    is_likelier = known.frequency(verb, "verb") > 2 * seen
    return analysis._replace(lemma=verb) if is_likelier else analysis


def mend_lemmas(tree: Tree, tokens: Tokens, known: KnownWords) -> None:
    for i, token in enumerate(tokens):
        if token.stand_in:
            tree.lemma.set(i, known.verb_of(token.form.lower()))
            tree.kind.set(i, "verb")
    # Taggers take "Hecke" for the plural of Heck, though it is a common word itself.
    for i in np.flatnonzero(tree.kind("noun") & tree.is_inflected()).tolist():
        form = tokens[i].form
        own, other = (known.frequency(lemma, "noun") for lemma in (form, tree.lemma[i]))
        if 2 * own > other:
            tree.lemma.set(i, form)
