"""What a table's columns, conditions and parts of speech are called in German."""

COLUMNS = {
    "verb": "verb, verben, verbum, prädikat",
    "relation": """relation, grammatische relation, argumentposition, funktion, satzglied,
        kasus, rolle, beziehung""",
    "noun": "nomen, substantiv, substantive, kopf, kopfwort",
    "agent": "agens, subjekt",
    "patient": "patiens, objekt, akkusativobjekt, direktes objekt",
    "recipient": "rezipient, empfänger, dativobjekt, indirektes objekt",
    "instrument": "werkzeug",
    "location": "ort, lokation",
    "time": "zeit",
    "good": "gut, gutes nomen, nomen gut, plausibel, plausibles nomen, passend, typisch",
    "bad": """schlecht, schlechtes nomen, nomen schlecht, unplausibel, implausibel,
        unplausibles nomen, unpassend, untypisch""",
    "sentence": "satz, sätze",
    "critical word": "zielwort, kritisches wort, targetwort",
    "good sentence": "guter satz, satz gut, plausibler satz, satz plausibel",
    "bad sentence": "schlechter satz, satz schlecht, unplausibler satz, satz unplausibel",
    "rating": "bewertung, urteil, wertung, mittelwert, plausibilität",
    "plausibility": "plausibilität",
    "mean": "mw, mittel, mittelwert, durchschnitt",
    "statistic": "standardabweichung, stdabw, streuung, anzahl",
    "rater": """bewerter, versuchsperson, vp, vpn, vp nr, vp code, proband, probandin, teilnehmer,
        teilnehmerin, tn, person, zeitstempel""",
    "condition": "bedingung, kondition, kontext",
    "item": "item nr, satz",
    "bookkeeping": "nummer, liste",
    "source": "quelle, quellwort, ausgangswort, deutsch, de, spanisch, wort",
    "target": "ziel, zielwort, englisch, übersetzung",
    "alternative": "alternativen, synonyme, variante, auch, weitere, weitere übersetzungen",
    "English": "englisch",
    "pos": "wortart",
}
ROLE_RELATIONS = {"recipient": "iobj", "instrument": "mit", "location": "in", "time": "während"}
CONDITIONS = {
    "plausible": "plausibel, gut, typisch, passend, erwartet, kongruent",
    "implausible": "unplausibel, implausibel, nicht plausibel, schlecht, anomal, unmöglich",
    "either": "mittel, grenzfall, füller, übung",
}
PARTS_OF_SPEECH = {
    "noun": "nomen, substantiv, subst, m, f, nt, masc, fem, neut",
    "verb": "vr, vv, vvinf, vvfin, vvpp, vvimp, vvizu",
    "adj": "adjektiv, adja, adjd",
}
