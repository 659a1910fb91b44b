"""Spanish: the personal "a", clitics, the uses of "se", and passives."""

from verbfit.arrays import MISSING, Bools
from verbfit.languages.es import valency
from verbfit.languages.grammar import Fit, Grammar
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree

# The clitics of the first and second person, with their person and number.
CLITICS = {"me": ("1", "Sing"), "te": ("2", "Sing"), "nos": ("1", "Plur"), "os": ("2", "Plur")}
# In "dar lugar a" and its like nobody gets anything.
NO_GIFTS = ("comienzo", "inicio", "lugar", "origen", "paso")


def to_universal(tree: Tree) -> None:
    """The labels are UD's already, but without subtypes for passives."""
    tree.upos.set(tree.form("al", "del") & tree.label("case"), "ADP")
    tree.lemma.set(tree.form("al"), "a")
    tree.lemma.set(tree.form("del"), "de")


def refine(clauses: ClauseMasks) -> None:
    tree, label = clauses.tree, clauses.tree.label
    clauses.participles &= ~tree.has(label("aux") & tree.lemma("haber")) | tree.has(
        label("aux", "aux:pass", "cop") & tree.lemma("ser", "estar")
    )
    clauses.subject_gaps = label("acl", "amod") & clauses.participles & ~tree.has(label("mark"))
    clauses.passive |= clauses.participles
    # "hablaba" and "hable" may be of any person.
    ambiguous = tree.form.ends("a", "e", "n") & ~tree.form("he") & ~tree.feature("Tense", "Past")
    clauses.personal_endings &= ~ambiguous[clauses.finites]
    clauses.nominals &= ~tree.form("se", "conmigo", "contigo", "consigo")
    pronominal = tree.lemma(*valency.PRONOMINAL_VERBS)
    for preposition, verbs in valency.PRONOMINAL_BEFORE.items():
        pronominal |= tree.lemma(*verbs) & tree.has(tree.has(tree.lemma(preposition)))
    _read_se(clauses, pronominal)
    _read_clitics(clauses, pronominal)
    _read_a_phrases(clauses)


def _read_se(clauses: ClauseMasks, pronominal: Bools) -> None:
    """Tell a reflexive or pronominal verb from a passive or impersonal "se"."""
    tree, label = clauses.tree, clauses.tree.label
    subjects = label("nsubj", "nsubj:pass")
    has_subject = tree.has(subjects)
    objects = label("obj") & (clauses.prepositions == MISSING) & tree.upos("NOUN", "PROPN")
    active = tree.has(subjects & tree.kind("name", "person")) | tree.has(label("compound:prt"))
    active |= has_subject & (tree.has(objects) | tree.lemma(*valency.INTRANSITIVES))

    se = tree.form("se")
    attached = clauses.verbs & tree.form.ends("se") & tree.feature("Reflex", "Yes")
    # "Se lo dio" has "se" for "le"; "se le dio" and "se dice que" are impersonal.
    gives = tree.lemma(*valency.RECIPIENT_VERBS) & ~pronominal
    other = gives & tree.has(tree.form("lo", "la", "los", "las", "le", "les") & tree.upos("PRON"))
    other |= ~has_subject & ~pronominal & tree.has(label("ccomp", "csubj"))
    # "El plan puede aplicarse" is passive as well.
    passive = tree.has(se & label("expl:pass")) | (attached & tree.has(label("aux")) & has_subject)
    unsure = passive | tree.has(se & label("expl"))
    clauses.reflexive = (tree.has(se) | attached) & ~other & (pronominal | active | ~unsure)
    label.set(se & tree.under(clauses.reflexive), "expl:pv")
    label.set(se & label("obj", "iobj", "obl:arg"), "dep")
    clauses.passive = ((clauses.passive | passive) & ~clauses.reflexive) | clauses.participles


def _read_clitics(clauses: ClauseMasks, pronominal: Bools) -> None:
    """ "me" is reflexive where the verb, or the one that governs its infinitive, says "I"."""
    tree, label = clauses.tree, clauses.tree.label
    governors = tree.climb(label("xcomp") & (clauses.finites == MISSING))
    # Such a verb has no other subject, although "me quejaba" is tagged as a third person.
    lone = pronominal & ~tree.has(label("nsubj")) & ~clauses.conjugated("Number", "Plur")
    lone &= ~tree.lemma(*valency.PERSON_OBJECT_VERBS)
    for clitic, (person, number) in CLITICS.items():
        agrees = clauses.conjugated("Person", person) & clauses.conjugated("Number", number)
        if clitic == "te":
            # The tagger's newspapers have taught it little of the second person.
            agrees |= tree.form.ends("as", "es", "ás", "ste")[clauses.finites] & (
                clauses.finites != MISSING
            )
        agrees = agrees[governors] | lone
        own = tree.form(clitic) & tree.under(agrees)
        clauses.nominals = (clauses.nominals | tree.form(clitic)) & ~own
        attached = tree.form.ends(f"r{clitic}", f"ndo{clitic}") & ~tree.feature("VerbForm", "Fin")
        clauses.reflexive |= tree.has(own) | (attached & agrees)


def _has_object(clauses: ClauseMasks) -> Bools:
    """Verbs with a direct object that has no "a"."""
    tree = clauses.tree
    objects = tree.label("obj") & (clauses.prepositions == MISSING) & clauses.nominals
    return tree.has(objects & ~tree.form("le", "les", *CLITICS))


def _read_a_phrases(clauses: ClauseMasks) -> None:
    """Parsers and treebanks give people, recipients and places with "a" the same labels."""
    tree, label = clauses.tree, clauses.tree.label
    datives = tree.form("le", "les") & label("obj", "iobj")
    label.set(datives, "iobj")
    has_object = _has_object(clauses)
    doubled = tree.has(datives) | (tree.form.ends("le", "les") & tree.feature("Case", "Dat"))
    governed = tree.lemma(*valency.VERBS_WITH_A, *valency.INTRANSITIVES) | clauses.reflexive
    transitive = has_object | clauses.passive | governed
    takes_person = tree.lemma(*valency.PERSON_OBJECT_VERBS) & ~transitive
    takes_dative = tree.lemma(*valency.RECIPIENT_VERBS, *valency.EXPERIENCER_VERBS) & ~governed
    takes_dative &= ~tree.has(tree.lemma(*NO_GIFTS))

    phrases = clauses.introduced_by("a") & tree.under(clauses.verbs)
    phrases &= ~tree.lemma(*valency.ADVERBIAL_NOUNS)
    people = tree.kind("name", "person")
    core = phrases & label("obj", "iobj", "obl:arg")
    obliques = phrases & label("obl") & ~tree.under(tree.has(core))
    likely = core | (obliques & people)
    indirect = (core | obliques) & tree.under(takes_dative)
    indirect |= likely & tree.under(doubled) & (people | ~tree.under(governed))
    gives = (has_object | tree.has(label("ccomp"))) & ~governed
    gives &= ~tree.lemma(*valency.VERBS_WITH_GOAL) & ~tree.has(tree.lemma(*NO_GIFTS))
    indirect |= core & (label("iobj") | people) & tree.under(gives)
    indirect &= ~tree.under(takes_person)
    direct = ((core & ~tree.under(transitive)) | (likely & tree.under(takes_person))) & ~indirect

    label.set(indirect, "iobj")
    label.set(direct, "obj")
    clauses.personal_a = direct
    clauses.prepositions[direct | indirect] = MISSING
    # A clitic that repeats a phrase is not a second argument.
    clitics = tree.form("le", "les", *CLITICS) & label("obj", "iobj")
    label.set(clitics & tree.under(tree.has(direct | indirect)), "dep")


def mend_objects(clauses: ClauseMasks) -> None:
    """Times are no objects ("cada día"), and the verb tells which object a clitic is."""
    tree, label = clauses.tree, clauses.tree.label
    objects = label("obj") & (clauses.prepositions == MISSING) & ~clauses.personal_a
    times = objects & tree.lemma(*valency.TIME_NOUNS)
    quantified = tree.has(tree.upos("NUM") | tree.lemma("cada", "mucho", "poco", "todo", "este"))
    adverbial = quantified | tree.lemma("instante", "rato", "vez")
    adverbial &= ~tree.under(tree.lemma(*valency.TIME_TAKING_VERBS))
    adverbial |= tree.under(tree.has(objects & ~times & tree.upos("NOUN", "PROPN")))
    label.set(times & adverbial, "obl")

    # "me" shows no case, so the verb and its other arguments decide.
    clitics = tree.form(*CLITICS, "le", "les") & label("obj", "iobj")
    has_object = _has_object(clauses)
    dative = has_object | tree.lemma(*valency.INTRANSITIVES, *valency.RECIPIENT_VERBS)
    label.set(clitics & tree.under(dative), "iobj")
    label.set(clitics & tree.under(tree.lemma(*valency.PERSON_OBJECT_VERBS) & ~has_object), "obj")


def repair(clauses: ClauseMasks) -> Fit:
    tree, label = clauses.tree, clauses.tree.label
    mend_objects(clauses)
    clitics = tree.form(*CLITICS, "le", "les") & label("obj", "iobj")
    accusatives = tree.form("lo", "la", "los", "las") & tree.feature("PronType", "Prs")
    marked = clauses.personal_a | (label("iobj") & tree.has(tree.form("a", "al", "á")))
    subject = ~clitics & ~accusatives & ~marked
    # "Compré el libro" has its subject in the ending.
    speaks = clauses.personal_endings & clauses.conjugated("Number", "Sing")
    subject &= ~(tree.under(speaks) & tree.upos("NOUN"))
    has_subject = tree.has(label("nsubj", "nsubj:pass"))
    direct = ~tree.form("yo", "tú") & ~tree.under(clauses.passive & has_subject)
    # In "un niño llamado Larry", the name is neither subject nor object.
    predicates = label("obj") & tree.under(clauses.subject_gaps)
    subject, direct = subject & ~predicates, direct & ~predicates
    return Fit(subject, direct, clitics | marked)


GRAMMAR = Grammar(
    parser_family="es_core_news",
    to_universal=to_universal,
    refine=refine,
    repair=repair,
    simple_positions=True,
    intransitives=valency.INTRANSITIVES,
    dative_verbs=valency.EXPERIENCER_VERBS,
    copulas=("ser", "estar"),
    agent_prepositions=("por",),
    object_control=valency.OBJECT_CONTROL,
    no_subject_control=("hacer", "mandar", "oír", "significar", *valency.OBJECT_CONTROL),
)
