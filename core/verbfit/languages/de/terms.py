"""What relations and table columns are called in German."""

from verbfit.languages.base import Terms

TERMS = Terms(
    relations={
        "subj": "subjekt, nominativ, sb",
        "obj": "objekt, direktes objekt, akkusativ, akkusativobjekt, akk, akk obj, oa",
        "iobj": "indirektes objekt, dativ, dativobjekt, dat obj, da",
        "pobj": "präposition, präpositionalobjekt, präpositionales objekt, präp, op",
    },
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
