"""Words that a parser hung in the wrong place, because the sentence says something odd."""

import numpy as np

from verbfit.arrays import MISSING
from verbfit.languages.en.separable import SEPARABLE_VERBS
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.sentences.known_words import KnownWords

# By `KnownWords.valency`. Between them lie "blow (out)" and "knock (on)".
_OFTEN_TRANSITIVE, _MOSTLY_TRANSITIVE = 0.4, 0.55
# By `KnownWords.subject_share`.
_PERSON = 0.55


def mend_attachments(clauses: ClauseMasks, known: KnownWords) -> None:
    _attach_phrases_to_verbs(clauses, known)
    _find_relative_pronouns(clauses, known)
    if known.grammar.phrasal_verbs:
        _find_particles(clauses, known)
    if known.language.object_marker:
        _find_marked_objects(clauses, known, known.language.object_marker)


def _attach_phrases_to_verbs(clauses: ClauseMasks, known: KnownWords) -> None:
    """In "cut the bread with a shoe", a parser gives the odd shoe to the bread."""
    tree, label = clauses.tree, clauses.tree.label
    phrases = label("nmod", "obl") & clauses.introduced_by(*known.rules.verbal_prepositions)
    phrases &= ~tree.under(clauses.verbs)
    hosts = tree.climb(phrases)
    late = label("nsubj", "obj") & (tree.tokens > clauses.finites[tree.heads])
    late &= ~tree.under(clauses.finites == MISSING)
    arguments = label("obj", "iobj", "obl", "obl:agent") | late
    phrases &= (arguments & tree.under(clauses.verbs))[hosts]
    # Likewise the agent, in "Gestern wurde die Brücke von Soldaten gesprengt".
    agents = clauses.introduced_by(*known.grammar.agent_prepositions)
    agentless = clauses.passive & ~tree.has(agents)
    agents &= label("nmod") & tree.under(late & tree.under(agentless))
    phrases, hosts = phrases | agents, np.where(agents, tree.heads, hosts)
    tree.heads[phrases] = tree.heads[hosts[phrases]]
    label.set(phrases, "obl")


def _find_particles(clauses: ClauseMasks, known: KnownWords) -> None:
    """ "put" needs an object, so in "put on her hat" the "on" is no preposition."""
    tree, label = clauses.tree, clauses.tree.label
    loose = tree.form(*known.language.function_words.loose_particles)
    # The parser takes the "away" of "ran away" for an adverb.
    for word in np.flatnonzero(label("advmod") & tree.under(clauses.verbs)).tolist():
        if known.is_phrasal_verb(tree.lemma[tree.heads[word]], tree.form[word]):
            label.set(word, "compound:prt")
    lacking = clauses.verbs & ~clauses.passive & ~clauses.object_gaps
    lacking &= ~tree.has(label("obj", "compound:prt", "ccomp", "xcomp"))
    words = label("case") & (loose | tree.form("on", "in", "over")) & tree.after(lacking)
    words &= ~tree.under(tree.lemma(*known.rules.time_nouns) & ~tree.has(loose))
    for word in np.flatnonzero(words & (tree.heads[tree.heads] == tree.tokens - 1)).tolist():
        noun, verb = tree.heads[word], word - 1
        takes_object, _ = known.valency(tree.lemma[verb])
        least = _OFTEN_TRANSITIVE if loose[word] else _MOSTLY_TRANSITIVE
        is_listed = f"{tree.lemma[verb]} {tree.form[word]}" in SEPARABLE_VERBS
        if is_listed or (takes_object > least and tree.form[word] != "over"):
            tree.heads[word], clauses.prepositions[noun] = verb, MISSING
            label.set(word, "compound:prt")
            label.set(noun, "obj")


def _find_marked_objects(clauses: ClauseMasks, known: KnownWords, marker: str) -> None:
    """In "El puñal hundió al jinete" the verb lacks an object, and "a" marks a person as one."""
    tree, label = clauses.tree, clauses.tree.label
    lacking = clauses.verbs & ~clauses.passive & ~clauses.reflexive
    lacking &= ~tree.lemma(*known.rules.verbs_with_marker)
    lacking &= ~tree.has(label("obj", "ccomp", "xcomp") & (clauses.prepositions == MISSING))
    lacking &= ~tree.has(label("nsubj") & (tree.tokens > tree.heads))
    for noun in np.flatnonzero(clauses.introduced_by(marker) & tree.under(lacking)).tolist():
        takes_object, _ = known.valency(tree.lemma[tree.heads[noun]])
        if takes_object > _OFTEN_TRANSITIVE and known.subject_share(tree.lemma[noun]) > _PERSON:
            clauses.prepositions[noun], clauses.personal_a[noun] = MISSING, True
            label.set(noun, "obj")


def _find_relative_pronouns(clauses: ClauseMasks, known: KnownWords) -> None:
    """In "the house that the man built", "that" stands for the house, whatever its tag."""
    tree, label = clauses.tree, clauses.tree.label
    words = tree.form(*known.rules.relative_words) & tree.after(tree.upos("NOUN"))
    words &= tree.under(clauses.verbs) & (tree.heads > tree.tokens)
    # As a conjunction it counts only where the parser has the clause describe that noun.
    describes = label("acl", "acl:relcl")[tree.heads] & (tree.heads[tree.heads] == tree.tokens - 1)
    words &= describes | (tree.upos("PRON") & label("ccomp", "advcl")[tree.heads])
    words &= ~tree.after(tree.lemma(*known.rules.nouns_with_clauses))
    for pronoun in np.flatnonzero(words & (clauses.prepositions == MISSING)).tolist():
        noun, verb = pronoun - 1, tree.heads[pronoun]
        if not tree.is_below(noun, verb):
            tree.heads[verb] = noun
            label.set(verb, "acl:relcl")
            clauses.nominals[pronoun] = clauses.relative_pronouns[pronoun] = True
