"""Which noun phrase of a clause is its subject, its object and its dative.

Every way of sharing out the roles gets a cost, and the cheapest wins. Case, agreement, word order
and valency set the costs, and the parser's own labels only break ties. A parser prefers what is
plausible, and would turn "Die Suppe isst die Frau" into a woman who eats soup.
"""

from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats
from verbfit.languages.grammar import Fit
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Indexes
from verbfit.sentences.known_words import KnownWords
from verbfit.syntax.arguments import antecedents

_SUBJECT, _OBJECT, _DATIVE, _NONE = range(4)
_LABELS = ("nsubj", "obj", "iobj", "dep")
# Possessors, fillers, predicates and adverbials, by the labels of UD and of the parsers.
_NO_ARGUMENTS = ("nmod:poss", "expl", "attr", "oprd", "xcomp", "pd", "npadvmod", "fixed")
_MOST_PHRASES = 5

# A broken rule of case, agreement or order is a fault, and has the sentence parsed again.
_FAULT = 1.0
_LEFT_OVER = 1.1  # a phrase gets no role
_NO_SUBJECT = 1.3
_MOVED = 0.25  # the parser gave the phrase to no verb
# What is only unusual costs less. These three grow with how unusual it is for the verb.
_NO_OBJECT = 0.6
_LONE_DATIVE = 0.5
_ODD_OBJECT = 0.4
_UNEXPECTED_SUBJECT = 0.5  # after an imperative, or a verb that follows "and"
_PERSON_UNMARKED = 0.35  # a person as object without the Spanish personal "a"
_LOOSE_NOUN_UNUSED = 0.3
_SUBJECT_LATE = 0.2
_RARE_SUBJECT = 0.15  # in Spanish, after a verb that opens the sentence, or without an article
_DATIVE_LATE = 0.1
_AGAINST_PARSER = 0.03
# Another sharing that costs less than this much more is as good a reading.
_CLOSE = 0.12
# Nouns for things are the subject in less than the first share of their uses, and those for people
# in more than the second.
_THING_TO_PERSON = 0.45, 0.62


class Roles(NamedTuple):
    # For each token, how much grammar it breaks.
    faults: Floats
    # For a verb whose roles are in doubt: the token of a noun concerned, and the reason.
    doubts: dict[int, tuple[int, str]]


class _Phrases(NamedTuple):
    """Masks of the noun phrases without a preposition that may fill a role."""

    # Those that must: they hang on a verb, or have an article of their own.
    firm: Bools
    # Those that may instead belong to the noun before them, as in "ein Glas Wasser".
    loose: Bools
    # Those of either kind that the parser did not give to a verb.
    strays: Bools


def assign_roles(clauses: ClauseMasks, fit: Fit, known: KnownWords) -> Roles:
    """Relabel the tree's noun phrases, and hang each stray one on the verb above it."""
    tree = clauses.tree
    verbs = tree.climb(~clauses.verbs & ~tree.has(tree.label("cop")))[tree.heads]
    phrases = _find_phrases(clauses, verbs, known)
    placed = (phrases.firm | phrases.loose) & clauses.verbs[verbs]
    faults = _FAULT * (phrases.firm & ~placed) + _MOVED * phrases.strays
    by_verb: dict[int, list[int]] = defaultdict(list)
    for token in np.flatnonzero(placed).tolist():
        by_verb[int(verbs[token])].append(token)

    costs = _Costs(clauses, fit, phrases, verbs, known)
    faults += _FAULT * (costs.needs_subject & ~np.isin(tree.tokens, [*by_verb]))
    doubts = {}
    for verb, tokens in by_verb.items():
        tokens = tokens[:_MOST_PHRASES]
        (cost, broken, roles), *others = costs.ranked(verb, tokens)
        faults[verb] += broken
        for token, role in zip(tokens, roles, strict=True):
            if role != _NONE or not phrases.loose[token]:
                tree.heads[token] = verb
                tree.label.set(token, _LABELS[role])
        if doubt := _doubt(tokens, roles, [r for c, _, r in others if c < cost + _CLOSE]):
            doubts[verb] = doubt
        for token, role in zip(tokens, roles, strict=True):
            if role != _NONE and costs.misfits[token][role]:
                doubts[verb] = token, "does not have the case, number or place of its role"
    clauses.object_gaps &= ~tree.has(tree.label("obj"))
    return Roles(faults, doubts)


def _doubt(
    tokens: list[int], roles: tuple[int, ...], rivals: list[tuple[int, ...]]
) -> tuple[int, str] | None:
    for rival in rivals:
        for token, role, other in reversed([*zip(tokens, roles, rival, strict=True)]):
            if {role, other} == {_SUBJECT, _OBJECT}:
                return token, f"can also be the {'subject' if other == _SUBJECT else 'object'}"
    return None


def _find_phrases(clauses: ClauseMasks, verbs: Indexes, known: KnownWords) -> _Phrases:
    tree, label = clauses.tree, clauses.tree.label
    core = label("nsubj", "nsubj:pass", "obj", "iobj")
    nouns = tree.upos("NOUN", "PROPN")
    bare = clauses.nominals & (clauses.prepositions == MISSING) & ~tree.has(label("cop"))
    bare &= core | clauses.relative_pronouns | (nouns & ~tree.has(label("cm", "mark", "case")))
    bare &= core | ~tree.lemma(*known.rules.time_nouns)
    bare &= ~label(*_NO_ARGUMENTS)
    bare &= ~(label("conj") & tree.under(clauses.nominals | tree.upos("ADJ", "NUM")))
    copular = (tree.has(label("cop")) | tree.upos("AUX")) & ~clauses.verbs
    bare &= ~(label("nsubj") & tree.under(copular))

    on_verb = tree.under(clauses.verbs)
    articles = tree.upos("DET") & (tree.tokens < tree.heads)
    # A comma sets off an apposition: "Der Mann, ein Bäcker, lacht."
    commas = tree.form(",", "(")
    set_off = ~core & (tree.after(commas) | tree.has(articles & tree.after(commas)))
    firm = bare & ~set_off & (on_verb | core | tree.has(articles) | (tree.heads == tree.tokens))
    loose = bare & ~set_off & ~firm & tree.upos("NOUN") & (tree.heads < tree.tokens)
    # Before the main verb, a noun after a noun is part of the subject: "Eine Tasse Tee dampft."
    loose &= (clauses.finites[verbs] < tree.tokens) | tree.has(label("mark"))[verbs]
    return _Phrases(firm, loose, (firm | loose) & ~on_verb)


class _Costs:
    """What each role costs for each phrase, and what the roles cost together."""

    def __init__(
        self, clauses: ClauseMasks, fit: Fit, phrases: _Phrases, verbs: Indexes, known: KnownWords
    ) -> None:
        tree, label, grammar = clauses.tree, clauses.tree.label, known.grammar
        self.tree, self.known = tree, known
        finite = clauses.verbs & (clauses.finites != MISSING)
        # An imperative opens its sentence, and a verb after "and" can share the last subject.
        opens = tree.after(tree.upos("CCONJ") | tree.form(*known.rules.polite_words))
        opens |= tree.sentence_starts & ~tree.in_sentence_with(tree.form("?"))
        subjectless = finite & opens[clauses.finites]
        has_filler = tree.has(label("expl", "csubj"))
        self.needs_subject = finite & ~subjectless & ~label("conj") & ~has_filler
        self.needs_subject &= ~clauses.subject_gaps & (not grammar.drops_subjects)
        self.passive = clauses.passive
        self.wants_object = ~clauses.passive & ~clauses.reflexive & ~clauses.object_gaps
        self.wants_object &= ~tree.has(label("ccomp", "xcomp"))
        # Question words and relative pronouns come first whatever their role.
        asks = tree.form.matches(known.rules.question_words)
        self.fronted = clauses.relative_pronouns | asks | tree.has(asks & tree.upos("DET", "PRON"))

        parsed = np.select(
            [label("nsubj", "nsubj:pass"), label("obj"), label("iobj")], range(3), _NONE
        )
        subject = fit.subject & ~_disagrees(clauses, verbs, known)
        subject &= finite[verbs] | (parsed == _SUBJECT)
        early = (tree.tokens < verbs) & tree.upos("NOUN", "PROPN") & ~self.fronted
        direct = fit.object & ~(early & ~clauses.personal_a & (not known.rules.objects_first))
        # Not the water of "ein Glas Wasser".
        measured = tree.upos("NOUN") & tree.after(tree.upos("NOUN")) & ~tree.is_inflected()
        misfits = ~np.column_stack([subject, direct, fit.dative & ~measured, ~phrases.firm])
        costs = misfits * np.array([_FAULT, _FAULT, _FAULT, _LEFT_OVER])
        costs += _AGAINST_PARSER * (parsed[:, None] != np.arange(4))
        costs[:, _SUBJECT] += _late_subject_costs(clauses, verbs, subjectless, known)
        costs[:, _NONE] += _LOOSE_NOUN_UNUSED * phrases.loose
        if known.language.object_marker:
            costs[:, _OBJECT] += _PERSON_UNMARKED * _unmarked_people(clauses, known)
        self.misfits, self.costs = misfits.tolist(), costs.tolist()

    def ranked(self, verb: int, tokens: list[int]) -> list[tuple[float, float, tuple[int, ...]]]:
        """Each sharing of the roles with its cost and its faults, the cheapest first."""
        takes_object, takes_dative = self.known.valency(self.tree.lemma[verb])
        no_object = _NO_OBJECT * takes_object * bool(self.wants_object[verb])
        needs_subject, passive = bool(self.needs_subject[verb]), bool(self.passive[verb])
        first = int(self.fronted[tokens[0]])
        ranked = []
        for roles in _sharings(len(tokens)):
            pairs = [*zip(tokens, roles, strict=True)]
            # "Dem Kind wurde geholfen" is a passive with no subject at all.
            lacks = needs_subject and _SUBJECT not in roles and not (passive and _DATIVE in roles)
            broken = lacks + sum(self.misfits[token][role] for token, role in pairs)
            cost = _NO_SUBJECT * lacks + sum(self.costs[token][role] for token, role in pairs)
            if not passive and _OBJECT in roles:
                cost += _ODD_OBJECT * (1 - takes_object)
            elif not passive:
                cost += no_object + _LONE_DATIVE * (1 - takes_dative) * (_DATIVE in roles)
            order = [role for role in roles[first:] if role != _NONE]
            cost += _SUBJECT_LATE * (_SUBJECT in order[1:])
            cost += _DATIVE_LATE * (order[-2:] == [_OBJECT, _DATIVE])
            ranked.append((cost, _FAULT * broken, roles))
        return sorted(ranked)


def _late_subject_costs(
    clauses: ClauseMasks, verbs: Indexes, subjectless: Bools, known: KnownWords
) -> Floats:
    """For each phrase, the cost of being a subject after its verb."""
    tree = clauses.tree
    costs = _UNEXPECTED_SUBJECT * subjectless[verbs]
    if known.grammar.drops_subjects:
        costs[(subjectless & ~tree.label("conj"))[verbs]] = _RARE_SUBJECT
        costs += _RARE_SUBJECT * (tree.upos("NOUN") & ~tree.has(tree.upos("DET", "NUM")))
    return np.asarray(costs * (tree.tokens > verbs))


def _unmarked_people(clauses: ClauseMasks, known: KnownWords) -> Floats:
    """From 0 to 1, how far a noun would need the personal "a" as object: "Leyó el niño"."""
    tree = clauses.tree
    definite = tree.has(tree.feature("Definite", "Def") | tree.feature("Poss", "Yes"))
    nouns, shares = np.flatnonzero(definite & ~clauses.personal_a), np.zeros(len(tree.tokens))
    shares[nouns] = [known.subject_share(tree.lemma[noun]) for noun in nouns.tolist()]
    return np.asarray(np.interp(shares, _THING_TO_PERSON, (0, 1)))


@cache
def _sharings(phrases: int) -> list[tuple[int, ...]]:
    """The ways to give each phrase a role or none, with no role given twice."""
    every = product(range(4), repeat=phrases)
    return [roles for roles in every if all(roles.count(role) < 2 for role in range(3))]


def _disagrees(clauses: ClauseMasks, verbs: Indexes, known: KnownWords) -> Bools:
    """Nouns whose person or number is not their verb's. Endings tell it better than taggers."""
    tree = clauses.tree
    if not known.rules.plural_verb:
        return np.zeros_like(clauses.verbs)
    finites = clauses.finites[verbs]
    plural_verb = tree.form.matches(known.rules.plural_verb)[finites]
    # The noun's form must bear the tagger out: "Lehrer" may be a plural, but not "Fähre".
    inflected = tree.is_inflected()
    conjuncts = tree.label("conj") & clauses.nominals
    singular = tree.feature("Number", "Sing") & ~inflected & ~tree.has(conjuncts)
    plural = tree.feature("Number", "Plur") & (inflected | tree.form.ends("er", "en", "el", "s"))
    plural |= tree.has(conjuncts & tree.has(tree.upos("DET")))
    nouns = antecedents(clauses)
    differs = np.where(plural_verb, singular[nouns], plural[nouns])
    differs |= tree.form.matches(known.rules.personal_verb)[finites]
    return np.asarray(differs & tree.upos("NOUN", "PROPN")[nouns] & (finites != MISSING))
