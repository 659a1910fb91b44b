"""What relations and table columns are called in Spanish."""

from verbfit.languages.base import Terms

TERMS = Terms(
    relations={
        "subj": "sujeto, suj, nominativo",
        "obj": "objeto, objeto directo, complemento directo, cd, od, acusativo",
        "iobj": "objeto indirecto, complemento indirecto, ci, oi, dativo",
        "pobj": """preposición, objeto preposicional, complemento preposicional,
            complemento de régimen, creg, suplemento""",
    },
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
