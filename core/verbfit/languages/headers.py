"""What people head a table's columns with, and how they tag parts of speech, in each language.

Each value lists its terms with commas between them. Case, accents and punctuation do not matter.
"""

ROLES = ("agent", "patient", "recipient", "instrument", "location", "time")

_ENGLISH = {
    "verb": "verb, verbs, predicate, pred, verb lemma",
    "relation": """relation, rel, grammatical relation, argument position, deprel, position,
        slot, function, role, argument""",
    "noun": "noun, nouns, head, head word, noun lemma, argument, arg, filler",
    "agent": "agent, subject, subj, nsubj, actor",
    "patient": "patient, theme, object, obj, dobj, direct object",
    "recipient": "recipient, iobj, indirect object",
    "instrument": "instrument, tool",
    "location": "location, place",
    "time": "time",
    "good": """good, good noun, noun good, plausible, plausible noun, noun plausible, typical,
        expected, congruent""",
    "bad": """bad, bad noun, noun bad, implausible, implausible noun, noun implausible, atypical,
        unexpected, incongruent, anomalous, foil""",
    "sentence": "sentence, sentences, stimulus, text",
    "good sentence": "good sentence, sentence good, plausible sentence, sentence plausible",
    "bad sentence": "bad sentence, sentence bad, implausible sentence, sentence implausible",
    "rating": """rating, ratings, mean rating, rating mean, judgment, judgement, human rating,
        human, gold, mean, score""",
    "mean": "m, mean, average, avg",
    "statistic": "sd, std, se, sem, n, min, max, median, md, mdn, var, ci, range, rt, z",
    "rater": """rater, rater id, judge, annotator, participant, participant id, student, respondent,
        response id, subject id, worker, worker id, prolific id, prolific pid, timestamp,
        submitdate, results reception time""",
    # Raters only where the cells are codes such as 12 or P07.
    "rater code": "subject, subj, case, id, code",
    "condition": "condition, conditions, cond, context",
    "item": "item, item id, item no, item number, sentence",
    "source": "source, source word, src, german, spanish, word, lemma",
    "target": "target, target word, tgt, english, en, translation",
    "English": "english, en, eng, anglais, inglese, engels, angielski, английский, ingilizce",
    "pos": "pos, part of speech, upos, word class, tag",
}
_GERMAN = {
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
    "good sentence": "guter satz, satz gut, plausibler satz, satz plausibel",
    "bad sentence": "schlechter satz, satz schlecht, unplausibler satz, satz unplausibel",
    "rating": "bewertung, urteil, wertung, mittelwert, plausibilität",
    "mean": "mw, mittel, mittelwert, durchschnitt",
    "statistic": "standardabweichung, stdabw, streuung, anzahl",
    "rater": """bewerter, versuchsperson, vp, vpn, vp nr, vp code, proband, probandin, teilnehmer,
        teilnehmerin, tn, person, zeitstempel""",
    "condition": "bedingung, kondition, kontext",
    "item": "item nr, satz",
    "source": "quelle, quellwort, ausgangswort, deutsch, de, spanisch, wort",
    "target": "ziel, zielwort, englisch, übersetzung",
    "English": "englisch",
    "pos": "wortart",
}
_SPANISH = {
    "verb": "verbo, verbos, predicado",
    "relation": "relación, relación gramatical, función, función sintáctica, posición, rol",
    "noun": "sustantivo, sustantivos, núcleo, argumento, nombre",
    "agent": "agente, sujeto",
    "patient": "paciente, objeto, objeto directo, complemento directo",
    "recipient": "receptor, destinatario, objeto indirecto, complemento indirecto",
    "instrument": "instrumento",
    "location": "lugar, ubicación",
    "time": "tiempo",
    "good": "bueno, buena, sustantivo bueno, sustantivo plausible, típico",
    "bad": "malo, mala, sustantivo malo, sustantivo implausible, atípico, anómalo",
    "sentence": "oración, oraciones, frase, frases, enunciado, estímulo",
    "good sentence": "oración buena, frase buena, oración plausible, frase plausible",
    "bad sentence": "oración mala, frase mala, oración implausible, frase implausible",
    "rating": "valoración, puntuación, calificación, juicio, media, plausibilidad",
    "mean": "media, promedio",
    "statistic": "dt, de, desviación típica, desviación estándar, mediana",
    "rater": "evaluador, participante, informante, estudiante, juez, marca temporal",
    "rater code": "sujeto",
    "condition": "condición, contexto",
    "item": "oración, frase",
    "source": "origen, fuente, español, es, alemán, palabra",
    "target": "destino, inglés, traducción",
    "English": "inglés",
    "pos": "categoría, categoría gramatical, clase de palabra",
}

# Dictionaries' abbreviations, genders among them, and the Penn and STTS tags.
_TAGS = {
    "noun": """noun, nouns, n, nn, nns, nomen, substantiv, subst, sustantivo, nombre, sust, s,
        m, f, nt, pl, mf, nm, nf, sm, sf, masc, fem, neut""",
    "verb": """verb, verbs, v, verbo, vt, vi, vr, vtr, vb, vbd, vbg, vbn, vbp, vbz,
        vv, vvinf, vvfin, vvpp, vvimp, vvizu""",
    # The model counts adverbs among the adjectives.
    "adj": """adj, a, adjective, adjectives, adjektiv, adjetivo, jj, jjr, jjs, adja, adjd,
        adv, adverb, adverbio, rb""",
}


def _listed(*texts: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(term.strip() for text in texts for term in text.split(",")))


POS_TERMS = {term: pos for pos, text in _TAGS.items() for term in _listed(text)}


def column_names(column: str) -> tuple[str, ...]:
    """The headers that stand for one of our columns, in every language."""
    return _listed(*(names[column] for names in (_ENGLISH, _GERMAN, _SPANISH) if column in names))
