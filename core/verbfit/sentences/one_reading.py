"""One reading of each sentence: its clauses, the words left over, and its faults of grammar."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree
from verbfit.relations import CORE_RELATIONS
from verbfit.sentences.attachments import mend_attachments
from verbfit.sentences.clause import Argument, Clause, UnreadWord
from verbfit.sentences.known_words import KnownWords
from verbfit.sentences.retagging import mend_lemmas, retag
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
    faults: float = 0.0
    clauses: list[Clause] = field(default_factory=list)
    unread: list[UnreadWord] = field(default_factory=list)


def parse(sentences: Sequence[Tokens], parser: Parser, known: KnownWords) -> list[Parsed]:
    if not sentences:
        return []
    tokens = [token for sentence in sentences for token in sentence]
    owners = np.repeat(np.arange(len(sentences)), [*map(len, sentences)])
    masks = _mended_parses(sentences, parser, known)
    faults, doubts = assign_roles(masks, known.rules.mend_clauses(masks), known)
    settle_roles(masks, known.grammar)

    found = [Parsed() for _ in sentences]
    read = _need_no_clause(masks, known)
    for used, clause in [*_clauses(masks, masks.verbs & ~read, tokens, doubts, known)]:
        found[owners[used[0]]].clauses.append(clause)
        read[used] = True
    for token, word in _unread(masks, read, tokens, known):
        found[owners[token]].unread.append(word)
        # "Dijo que…" and "Antes de salir" are sound without an argument. Other verbs are not.
        optional = known.grammar.drops_subjects or masks.finites[token] == MISSING
        is_sound = masks.verbs[token] and optional and not tokens[token].stand_in
        faults[token] += word.kind == "verb" and not is_sound

    faults += _misparsed(masks, tokens, known)
    faults += [_NOUN_AS_VERB * known.noun_share(t.form) if t.stand_in else 0 for t in tokens]
    for parsed, total in zip(found, np.bincount(owners, faults).tolist(), strict=True):
        parsed.faults = total
    return found


def _mended_parses(sentences: Sequence[Tokens], parser: Parser, known: KnownWords) -> ClauseMasks:
    tokens, parsed_as = [token for own in sentences for token in own], known.rules.parsed_as
    parses = parser.parse_tokens(
        [token.stand_in or parsed_as.get(token.form, token.form) for token in sentence]
        for sentence in sentences
    )

    def mend(tree: Tree) -> None:
        mend_lemmas(tree, tokens, known)
        known.rules.mend_tree(tree)

    tree, _ = universal_tree(retag(parses, tokens, known), known.language.code, mend=mend)
    masks = read_clauses(tree, known.grammar, known.language)
    mend_attachments(masks, known)
    return masks


def _need_no_clause(masks: ClauseMasks, known: KnownWords) -> Bools:
    """Verbs that act as an adjective or an auxiliary: "the broken lamp", "had to go"."""
    tree, label = masks.tree, masks.tree.label
    adjectives = label("amod") & tree.upos("VERB") & ~tree.feature("VerbForm", "Fin")
    before_infinitive = tree.has(label("xcomp")) & ~tree.has(label("obj"))
    return adjectives | (tree.lemma(*known.rules.semi_auxiliaries) & before_infinitive)


def _unread(
    masks: ClauseMasks, read: Bools, tokens: Tokens, known: KnownWords
) -> Iterator[tuple[int, UnreadWord]]:
    tree = masks.tree
    copulas = tree.lemma(*known.grammar.copulas) & tree.upos("AUX", "VERB")
    verbs = tree.upos("VERB") | tree.kind("verb") | masks.verbs
    nouns = tree.upos("NOUN", "PROPN") & ~tree.kind("punct")
    left = (nouns | verbs | copulas) & ~read & ~tree.label("aux", "aux:pass")
    for token in np.flatnonzero(left).tolist():
        kind = "copula" if copulas[token] else "verb" if verbs[token] else tree.kind[token]
        yield token, UnreadWord(tree.lemma[token], kind, tokens[token].start, tokens[token].end)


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
    joined |= (
        label("nsubj", "obj", "iobj") & tree.has(label("cc", "cd")) & (tree.heads < tree.tokens)
    )
    lone_articles = tree.upos("DET") & tree.feature("PronType", "Art") & tree.under(verbal)
    # "Bebes vino" opens with a verb, and no one in the corpus has that name.
    for i in np.flatnonzero(tree.upos("PROPN") & tree.sentence_starts).tolist():
        is_verb = known.frequency(known.verb_of(tree.form[i]), "verb")
        no_verb[i] |= is_verb and not known.frequency(tokens[i].form, "noun")
    return np.asarray(no_verb | joined | lone_articles)


def _clauses(
    masks: ClauseMasks,
    wanted: Bools,
    tokens: Tokens,
    doubts: dict[int, tuple[int, str]],
    known: KnownWords,
) -> Iterator[tuple[list[int], Clause]]:
    """Each clause after the tokens of its verb and arguments. Those nearest a root come first."""
    tree = masks.tree
    verbs, heads, relation_ids, relations, markers = find_arguments(masks, known.grammar)
    kept = wanted[verbs] & (markers & UNSPOKEN == 0) & ~tree.kind("punct")[heads]
    arguments: dict[int, dict[Argument, int]] = defaultdict(dict)
    for verb, head, relation in np.column_stack([verbs, heads, relation_ids])[kept].tolist():
        kind = tree.kind[head] if tree.kind[head] in _KINDS else "pronoun"
        _, start, end, _ = tokens[head]
        arguments[verb][Argument(relations[relation], tree.lemma[head], kind, start, end)] = head
    negated, depths = _negated(masks, known), tree.depths()
    # A German particle is part of the lemma by now, or is none.
    particles = tree.child(tree.label("compound:prt") & known.grammar.phrasal_verbs)
    for verb in sorted(arguments, key=lambda verb: (depths[verb], verb)):
        lemma, reflexive = tree.lemma[verb], bool(masks.reflexive[verb])
        lemma += f" {tree.form[particles[verb]]}" * int(particles[verb] != MISSING)
        noun, doubt = doubts.get(verb, (verb, ""))
        clause = Clause(
            verb=lemma,
            infinitive=known.rules.reflexive_infinitive.format(lemma) if reflexive else lemma,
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


def _negated(masks: ClauseMasks, known: KnownWords) -> Bools:
    """By a word on the verb, on its auxiliary or on an argument: "trinkt keinen Wein"."""
    tree = masks.tree
    negations = tree.form(*known.rules.negations) & ~tree.label("intj", "discourse")
    return tree.has(
        negations | (tree.has(negations) & ~masks.verbs & ~tree.label("ccomp", "advcl"))
    )
