"""Spanish: the personal "a", clitics, the uses of "se", and passives."""

from verbfit.arrays import MISSING
from verbfit.languages.base import words
from verbfit.trees.clauses import Clauses, Grammar
from verbfit.trees.tree import Tree

# Verbs that govern "a" whatever the noun, and verbs that take it for the goal of their object.
VERBS_WITH_A = words(
    "acceder acudir aludir apelar arribar ascender asistir aspirar bajar caer ceder concurrir "
    "contribuir correr corresponder descender emigrar entrar equivaler escapar faltar huir ir "
    "jugar llegar marchar obedecer oler pasar pertenecer proceder recurrir regresar renunciar "
    "responder retornar salir sobrevivir subir sucumbir tender tornar venir viajar volar volver"
)
VERBS_WITH_GOAL = words(
    "acercar adaptar añadir aplicar arrojar conducir dirigir echar elevar incorporar lanzar "
    "llevar poner reducir someter traducir traer trasladar unir"
)
# Verbs whose only "a" phrase is a recipient or an experiencer.
DATIVE_VERBS = words(
    "agradar bastar comunicar conceder dar decir doler encantar entregar gustar importar "
    "ocurrir ofrecer otorgar parecer pedir preguntar"
)
# The parser often takes the "se" of these verbs for a passive.
PRONOMINAL_VERBS = words(
    "acercar apoderar atrever caracterizar casar convertir dedicar dirigir encargar encontrar "
    "enfrentar extender hallar ir levantar llamar mudar negar oponer quedar quejar referir "
    "retirar sentar sentir situar trasladar ubicar unir volver"
)
OBJECT_CONTROL = words("dejar impedir invitar obligar ordenar permitir prohibir ver")


def to_universal(tree: Tree) -> None:
    """The labels are UD's already, but without subtypes for passives."""
    tree.upos.set(tree.form("al", "del") & tree.label("case"), "ADP")


def refine(clauses: Clauses) -> None:
    tree, label = clauses.tree, clauses.tree.label
    clauses.participles &= ~tree.has(label("aux") & tree.lemma("haber")) | tree.has(
        label("aux", "aux:pass", "cop") & tree.lemma("ser", "estar")
    )
    clauses.subject_gaps = label("acl", "amod") & clauses.participles & ~tree.has(label("mark"))
    clauses.passive |= clauses.participles
    _read_se(clauses)
    _read_a_phrases(clauses)


def _read_se(clauses: Clauses) -> None:
    tree, label = clauses.tree, clauses.tree.label
    se = tree.form("se")
    clauses.nominals &= ~se
    people = tree.upos("PROPN") | tree.feature("PronType", "Prs")
    plain_objects = label("obj") & (clauses.prepositions == MISSING) & tree.upos("NOUN", "PROPN")
    not_passive = tree.lemma(*PRONOMINAL_VERBS) | tree.has(label("nsubj") & people)
    not_passive |= tree.has(label("nsubj")) & tree.has(plain_objects)
    pronominal = (label("expl:pass") & tree.under(not_passive)) | label("compound:prt")
    label.set(pronominal & tree.upos("PRON"), "expl:pv")
    clauses.passive &= ~tree.has(pronominal) | clauses.participles
    clauses.reflexive &= ~tree.has(se & label("expl"))
    clauses.reflexive |= tree.has(label("expl:pv")) | tree.feature("Reflex", "Yes")


def _read_a_phrases(clauses: Clauses) -> None:
    """The parser calls most "a" phrases objects, be they people, recipients or places."""
    tree, label = clauses.tree, clauses.tree.label
    bare = clauses.prepositions == MISSING
    datives = tree.form("le", "les") & label("obj", "iobj")
    label.set(datives, "iobj")
    phrases = clauses.introduced_by("a") & tree.under(clauses.verbs)
    candidates = phrases & label("obj", "iobj", "obl:arg")

    doubled = tree.has(datives) | (tree.feature("Case", "Dat") & ~tree.feature("Case", "Acc"))
    objects = label("obj") & bare & clauses.nominals & ~tree.feature("PronType", "Prs")
    transitive = tree.has(objects | label("ccomp")) | clauses.passive
    governed = tree.lemma(*VERBS_WITH_A) | clauses.reflexive
    governed |= tree.lemma(*VERBS_WITH_GOAL) & (transitive | tree.has(label("obj") & bare))
    candidates &= tree.under(doubled | ~governed)
    indirect = tree.under(doubled | transitive | tree.lemma(*DATIVE_VERBS)) | ~label("obj")

    label.set(candidates & indirect, "iobj")
    clauses.personal_a = candidates & ~indirect
    clauses.prepositions[candidates] = MISSING
    # A clitic that repeats a phrase is not a second argument.
    label.set(datives & tree.under(tree.has(candidates)), "dep")


GRAMMAR = Grammar(
    to_universal=to_universal,
    refine=refine,
    copulas=("ser", "estar"),
    agent_prepositions=("por",),
    object_control=OBJECT_CONTROL,
    no_subject_control=("hacer", "mandar", "oír", "significar", *OBJECT_CONTROL),
)
