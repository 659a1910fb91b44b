"""What a table's columns, conditions and parts of speech are called in English."""

COLUMNS = {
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
    "critical word": "target, target word, target noun, critical word, critical noun, cw",
    "good sentence": "good sentence, sentence good, plausible sentence, sentence plausible",
    "bad sentence": "bad sentence, sentence bad, implausible sentence, sentence implausible",
    "rating": """rating, ratings, mean rating, rating mean, judgment, judgement, human rating,
        human, gold, mean, score""",
    "plausibility": "plausibility, plaus",
    "mean": "m, mean, average, avg",
    "statistic": "sd, std, se, sem, n, min, max, median, md, mdn, var, ci, range, rt, z",
    "rater": """rater, rater id, judge, annotator, participant, participant id, student, respondent,
        response id, subject id, worker, worker id, prolific id, prolific pid, timestamp,
        submitdate, results reception time""",
    # Raters only where the cells are codes such as 12 or P07.
    "rater code": "subject, subj, case, id, code",
    "condition": "condition, conditions, cond, context",
    "item": "item, item id, item no, item number, sentence",
    "bookkeeping": "no, nr, number, list, trial, trial index, order, block, quartet, raters",
    "source": "source, source word, src, german, spanish, word, lemma",
    "target": "target, target word, tgt, english, en, translation",
    "alternative": """alternative, alternatives, alt, alternative translation, synonym, synonyms,
        also, variant, variants, other, other translations, second translation""",
    "English": "english, en, eng, anglais, inglese, engels, angielski, английский, ingilizce",
    "english_relation": "english relation, english position, target relation, target position",
    "language": "language, lang",
    "pos": "pos, part of speech, upos, word class, tag",
}
ROLE_RELATIONS = {"recipient": "to", "instrument": "with", "location": "in", "time": "during"}
# A condition's whole name. An untypical or unexpected item may well be possible, so is not here.
CONDITIONS = {
    "plausible": "plausible, plaus, good, typical, expected, congruent, predictable, sensible",
    "implausible": """implausible, implaus, unplausible, not plausible, bad, anomalous, anomaly,
        impossible, foil""",
    "either": "either, borderline, medium, intermediate, neutral, filler, fillers, practice",
}
PARTS_OF_SPEECH = {
    "noun": "noun, nouns, n, nn, nns, pl",
    "verb": "verb, verbs, v, vt, vi, vb, vbd, vbg, vbn, vbp, vbz",
    "adj": "adj, a, adjective, adjectives, jj, jjr, jjs, adv, adverb, rb",
}
