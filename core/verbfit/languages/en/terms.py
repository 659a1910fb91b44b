"""What relations are called in English."""

from verbfit.languages.base import Terms

TERMS = Terms(
    relations={
        "subj": "subj, nsubj, ncsubj, sbj, s, subject, nom, nominative",
        "obj": "obj, dobj, o, do, object, direct object, acc, accusative",
        "iobj": "iobj, io, indirect object, dat, dative",
        "pobj": "pobj, obl, obl arg, pp, prep, preposition, prepositional object, oblique",
    },
    cases="nom, nominative, acc, accusative, dat, dative, gen, genitive",
)
