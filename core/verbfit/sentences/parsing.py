"""One reading of each sentence: its clauses, the words left over, and its faults of grammar."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.languages.grammar import Grammar
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree
from verbfit.relations import CORE_RELATIONS
from verbfit.sentences import slips
from verbfit.sentences.clause import Argument, Clause, UnreadWord
from verbfit.sentences.known_words import KnownWords
from verbfit.sentences.role_costs import assign_roles
from verbfit.sentences.tokens import Tokens
from verbfit.syntax.arguments import UNSPOKEN, find_arguments
from verbfit.syntax.extraction import universal_tree
from verbfit.syntax.parser import Parser
from verbfit.syntax.universal import read_clauses, settle_roles

_KINDS = ("noun", "name", "person")
# Just over one fault, so that one fault never makes a verb of what is nearly always a noun.
_NOUN_AS_VERB = 1.15


@dataclass
class Parsed:
    faults: float
    clauses: list[Clause] = field(default_factory=list)
    unread: list[UnreadWord] = field(default_factory=list)


def parse(sentences: Sequence[Tokens], parser: Parser, known: KnownWords) -> list[Parsed]:
    if not sentences:
        return []
    grammar, tokens = known.grammar, [token for sentence in sentences for token in sentence]
    parses = parser.parse_tokens(
        [token.stand_in or grammar.parsed_as.get(token.form, token.form) for token in sentence]
        for sentence in sentences
    )
    parses = slips.retag(parses, tokens, known)
    tried = [i for i, token in enumerate(tokens) if token.stand_in]

    def mend(tree: Tree) -> None:
        for i in tried:
            tree.lemma.set(i, known.verb_of(tree.form[i]))
            tree.kind.set(i, "verb")
        slips.keep_whole_nouns(tree, tokens, known)
        grammar.mend_typed_tree(tree)

    tree, _ = universal_tree(parses, known.language.code, mend=mend)
    masks = read_clauses(tree, grammar, known.language)
    slips.attach_phrases_to_verbs(masks, grammar)
    slips.find_relative_pronouns(masks, grammar)
    if grammar.phrasal_verbs:
        slips.find_particles(masks, known)
    faults, doubts = assign_roles(masks, grammar.mend_typed_clauses(masks), known)
    settle_roles(masks, grammar)

    owners = np.repeat(np.arange(len(sentences)), [*map(len, sentences)])
    faults += _misparsed(masks, tokens, known)
    faults[tried] += [_NOUN_AS_VERB * known.noun_share(tokens[i].form) for i in tried]
    found = [Parsed(total) for total in np.bincount(owners, faults).tolist()]
    # "had to" and "the broken lamp" need no clause of their own, and lose nothing without one.
    read = tree.label("amod") & tree.upos("VERB") & ~tree.feature("VerbForm", "Fin")
    read |= (
        tree.lemma(*grammar.semi_auxiliaries)
        & tree.has(tree.label("xcomp"))
        & ~tree.has(tree.label("obj"))
    )
    for used, clause in [*_clauses(masks, masks.verbs & ~read, tokens, doubts, grammar)]:
        found[owners[used[0]]].clauses.append(clause)
        read[used] = True
    read |= tree.label("aux", "aux:pass")
    copulas = tree.lemma(*grammar.copulas) & tree.upos("AUX", "VERB")
    verbs = tree.upos("VERB") | tree.kind("verb") | masks.verbs
    nouns = tree.upos("NOUN", "PROPN") & ~tree.kind("punct")
    for token in np.flatnonzero((nouns | verbs | copulas) & ~read).tolist():
        kind = "copula" if copulas[token] else "verb" if verbs[token] else tree.kind[token]
        word = UnreadWord(tree.lemma[token], kind, tokens[token].start, tokens[token].end)
        found[owners[token]].unread.append(word)
        # "Dijo que…" and "Antes de salir" are sound without an argument.
        is_sound = masks.verbs[token] and (
            grammar.drops_subjects or masks.finites[token] == MISSING
        )
        found[owners[token]].faults += kind == "verb" and (
            not is_sound or bool(tokens[token].stand_in)
        )
    return found


def _misparsed(masks: ClauseMasks, tokens: Tokens, known: KnownWords) -> Bools:
    """Tokens that show that the shape of the tree is wrong."""
    tree, label = masks.tree, masks.tree.label
    verbal = tree.upos("VERB", "AUX")
    roots = tree.heads == tree.tokens
    no_verb = roots & ~verbal & ~tree.has(label("cop"))
    no_verb |= np.array([bool(token.stand_in) for token in tokens]) & ~verbal
    # In "ladró y el gato bebió", the noun between "y" and the verb has gone to another verb.
    joined = label("conj") & masks.verbs & tree.under(roots) & (masks.finites == tree.tokens)
    joined &= ~tree.has(label("nsubj")) & tree.after(tree.upos("NOUN", "PROPN"))
    # In "isst die Suppe und das Kind trinkt", "und" may join two clauses and not two nouns.
    finite = verbal & tree.feature("VerbForm", "Fin")
    earlier = np.maximum.accumulate(np.where(finite | tree.sentence_starts, tree.tokens, 0))
    joined |= finite & tree.after(label("conj") & tree.has(tree.upos("DET")) & finite[earlier])
    crossed = (
        label("nsubj", "obj", "iobj") & (tree.heads < tree.tokens) & tree.has(label("cc", "cd"))
    )
    lone_articles = tree.upos("DET") & tree.feature("PronType", "Art") & tree.under(verbal)
    # "Bebes vino" opens with a verb, and no one in the corpus has that name.
    for i in np.flatnonzero(tree.upos("PROPN") & tree.sentence_starts).tolist():
        is_verb = known.frequency(known.verb_of(tree.form[i]), "verb")
        no_verb[i] |= is_verb and not known.frequency(tokens[i].form, "noun")
    return no_verb | joined | crossed | lone_articles


def _clauses(
    masks: ClauseMasks,
    wanted: Bools,
    tokens: Tokens,
    doubts: dict[int, tuple[int, str]],
    grammar: Grammar,
) -> Iterator[tuple[list[int], Clause]]:
    """Each clause after the tokens of its verb and arguments. Those nearest a root come first."""
    tree = masks.tree
    verbs, heads, relation_ids, relations, markers = find_arguments(masks, grammar)
    kept = wanted[verbs] & (markers & UNSPOKEN == 0) & ~tree.kind("punct")[heads]
    arguments: dict[int, dict[Argument, int]] = defaultdict(dict)
    for verb, head, relation in np.column_stack([verbs, heads, relation_ids])[kept].tolist():
        kind = tree.kind[head] if tree.kind[head] in _KINDS else "pronoun"
        _, start, end, _ = tokens[head]
        arguments[verb][Argument(relations[relation], tree.lemma[head], kind, start, end)] = head
    negated, depths = _negated(masks, grammar), tree.depths()
    # A German particle is part of the lemma by now, or is none.
    particles = tree.child(tree.label("compound:prt") & grammar.phrasal_verbs)
    for verb in sorted(arguments, key=lambda verb: (depths[verb], verb)):
        lemma, reflexive = tree.lemma[verb], bool(masks.reflexive[verb])
        lemma += f" {tree.form[particles[verb]]}" * int(particles[verb] != MISSING)
        noun, doubt = doubts.get(verb, (verb, ""))
        clause = Clause(
            verb=lemma,
            infinitive=grammar.reflexive_infinitive.format(lemma) if reflexive else lemma,
            start=tokens[verb].start,
            end=tokens[verb].end,
            arguments=tuple(sorted(arguments[verb], key=_place)),
            reflexive=reflexive,
            passive=bool(masks.passive[verb]),
            negated=bool(negated[verb]),
            doubt=doubt and f'"{tokens[noun].form}" {doubt}.',
        )
        yield [verb, *arguments[verb].values()], clause


def _place(argument: Argument) -> int:
    return (*CORE_RELATIONS, argument.relation).index(argument.relation)


def _negated(masks: ClauseMasks, grammar: Grammar) -> Bools:
    """By a word on the verb, on its auxiliary or on an argument: "trinkt keinen Wein"."""
    tree = masks.tree
    negations = tree.form(*grammar.negations) & ~tree.label("intj", "discourse")
    return tree.has(
        negations | (tree.has(negations) & ~masks.verbs & ~tree.label("ccomp", "advcl"))
    )
