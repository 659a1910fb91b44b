"""What relations are called in German."""

from verbfit.languages.base import Terms

TERMS = Terms(
    relations={
        "subj": "subjekt, nominativ, sb",
        "obj": "objekt, direktes objekt, akkusativ, akkusativobjekt, akk, akk obj, oa",
        "iobj": "indirektes objekt, dativ, dativobjekt, dat obj, da",
        "pobj": "präposition, präpositionalobjekt, präpositionales objekt, präp, op",
    },
    cases="nominativ, akkusativ, akk, dativ, genitiv",
)
