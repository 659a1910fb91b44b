"""What relations and table columns are called in English."""

from verbfit.languages.base import Terms

TERMS = Terms(
    relations={
        "subj": "subj, nsubj, ncsubj, sbj, s, subject, nom, nominative",
        "obj": "obj, dobj, o, do, object, direct object, acc, accusative",
        "iobj": "iobj, io, indirect object, dat, dative",
        "pobj": "pobj, obl, obl arg, pp, prep, preposition, prepositional object, oblique",
    },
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
