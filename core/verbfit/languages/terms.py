"""What people call relations and table columns in each language, in lower case.

Each value lists its terms with commas between them.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Terms:
    relations: dict[str, str]
    prepositions: str
    cases: str
    columns: dict[str, str]
    parts_of_speech: dict[str, str]


_ENGLISH = Terms(
    relations={
        "subj": "subj, nsubj, ncsubj, sbj, s, subject, nom, nominative",
        "obj": "obj, dobj, o, do, object, direct object, acc, accusative",
        "iobj": "iobj, io, indirect object, dat, dative",
        "pobj": "pobj, obl, obl arg, pp, prep, preposition, prepositional object, oblique",
    },
    prepositions="""aboard, about, above, across, after, against, along, alongside, amid, among,
        around, as, at, before, behind, below, beneath, beside, between, beyond, by, despite, down,
        during, except, for, from, in, inside, into, like, near, of, off, on, onto, out, outside,
        over, past, since, through, throughout, till, to, toward, towards, under, underneath,
        until, up, upon, via, with, within, without""",
    cases="nom, nominative, acc, accusative, dat, dative, gen, genitive",
    columns={
        "verb": "verb, verbs, predicate, pred, verb lemma",
        "relation": """relation, rel, grammatical relation, argument position, deprel, position,
            slot, function, role, argument""",
        "noun": "noun, nouns, head, head word, noun lemma, argument, arg, filler",
        "rating": """rating, ratings, mean rating, judgment, judgement, human rating, human, gold,
            mean, score""",
        "rater": "rater, judge, annotator, participant, student",
        "source": "source, source word, src, german, spanish, word, lemma",
        "target": "target, target word, tgt, english, en, translation",
        "pos": "pos, part of speech, upos, word class, tag",
    },
    parts_of_speech={"noun": "noun, n, nn", "verb": "verb, v", "adj": "adj, a, adjective"},
)

_GERMAN = Terms(
    relations={
        "subj": "subjekt, nominativ, sb",
        "obj": "objekt, direktes objekt, akkusativ, akkusativobjekt, akk, akk obj, oa",
        "iobj": "indirektes objekt, dativ, dativobjekt, dat obj, da",
        "pobj": "präposition, präpositionalobjekt, präpositionales objekt, präp, op",
    },
    prepositions="""ab, am, an, ans, auf, aufs, aus, außer, außerhalb, bei, beim, bis, durch,
        durchs, entlang, für, fürs, gegen, gegenüber, hinter, im, in, innerhalb, ins, mit, nach,
        neben, ohne, seit, statt, trotz, über, übers, um, ums, unter, vom, von, vor, während,
        wegen, wider, zu, zum, zur, zwischen, als""",
    cases="nominativ, akkusativ, akk, dativ, genitiv",
    columns={
        "verb": "verb, verben, verbum, prädikat",
        "relation": """relation, grammatische relation, argumentposition, funktion, satzglied,
            kasus, rolle, beziehung""",
        "noun": "nomen, substantiv, substantive, kopf, kopfwort",
        "rating": "bewertung, urteil, wertung, mittelwert, plausibilität",
        "rater": "bewerter, versuchsperson, vp, proband, teilnehmer, person",
        "source": "quelle, quellwort, ausgangswort, deutsch, de, spanisch, wort",
        "target": "ziel, zielwort, englisch, übersetzung",
        "pos": "wortart",
    },
    parts_of_speech={"noun": "nomen, substantiv, subst", "adj": "adjektiv"},
)

_SPANISH = Terms(
    relations={
        "subj": "sujeto, suj, nominativo",
        "obj": "objeto, objeto directo, complemento directo, cd, od, acusativo",
        "iobj": "objeto indirecto, complemento indirecto, ci, oi, dativo",
        "pobj": """preposición, objeto preposicional, complemento preposicional,
            complemento de régimen, creg, suplemento""",
    },
    prepositions="""a, al, ante, bajo, con, contra, de, del, desde, durante, en, entre, hacia,
        hasta, mediante, para, por, según, sin, sobre, tras""",
    cases="acusativo, dativo",
    columns={
        "verb": "verbo, verbos, predicado",
        "relation": "relación, relación gramatical, función, función sintáctica, posición, rol",
        "noun": "sustantivo, sustantivos, núcleo, argumento, nombre",
        "rating": "valoración, puntuación, calificación, juicio, media, plausibilidad",
        "rater": "evaluador, participante, informante, estudiante, juez",
        "source": "origen, fuente, español, es, alemán, palabra",
        "target": "destino, inglés, traducción",
        "pos": "categoría, categoría gramatical, clase de palabra",
    },
    parts_of_speech={"noun": "sustantivo, nombre, sust", "verb": "verbo", "adj": "adjetivo"},
)

_ALL = (_ENGLISH, _GERMAN, _SPANISH)


def _listed(*texts: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(term.strip() for text in texts for term in text.split(",")))


def _meanings(*groups: dict[str, str]) -> dict[str, str]:
    return {term: key for group in groups for key, text in group.items() for term in _listed(text)}


RELATION_TERMS = _meanings(*(terms.relations for terms in _ALL))
POS_TERMS = _meanings(*(terms.parts_of_speech for terms in _ALL))
PREPOSITIONS = frozenset(_listed(*(terms.prepositions for terms in _ALL)))
CASES = frozenset(_listed(*(terms.cases for terms in _ALL)))


def column_names(column: str) -> tuple[str, ...]:
    """The headers that stand for one of our columns, in every language."""
    return _listed(*(terms.columns[column] for terms in _ALL))
