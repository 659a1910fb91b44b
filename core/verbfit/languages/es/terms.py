"""What relations are called in Spanish."""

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
)
