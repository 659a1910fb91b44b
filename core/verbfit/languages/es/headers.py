"""What a table's columns, conditions and parts of speech are called in Spanish."""

COLUMNS = {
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
    "critical word": "palabra crítica, palabra objetivo, palabra diana, diana",
    "good sentence": "oración buena, frase buena, oración plausible, frase plausible",
    "bad sentence": "oración mala, frase mala, oración implausible, frase implausible",
    "rating": "valoración, puntuación, calificación, juicio, media, plausibilidad",
    "plausibility": "plausibilidad",
    "mean": "media, promedio",
    "statistic": "dt, de, desviación típica, desviación estándar, mediana",
    "rater": "evaluador, participante, informante, estudiante, juez, marca temporal",
    "rater code": "sujeto",
    "condition": "condición, contexto",
    "item": "oración, frase",
    "bookkeeping": "número, lista",
    "source": "origen, fuente, español, es, alemán, palabra",
    "target": "destino, inglés, traducción",
    "alternative": "alternativa, alternativas, sinónimo, sinónimos, también",
    "English": "inglés",
    "pos": "categoría, categoría gramatical, clase de palabra",
}
ROLE_RELATIONS = {"recipient": "iobj", "instrument": "con", "location": "en", "time": "durante"}
CONDITIONS = {
    "plausible": """bueno, buena, típico, típica, esperado, esperada, congruente,
        verosímil""",
    "implausible": "malo, mala, no plausible, anómalo, anómala, inverosímil, imposible",
    "either": "intermedio, intermedia, dudoso, neutro, relleno",
}
PARTS_OF_SPEECH = {
    "noun": "sustantivo, nombre, sust, s, mf, nm, nf, sm, sf",
    "verb": "verbo, vtr",
    "adj": "adjetivo, adverbio",
}
