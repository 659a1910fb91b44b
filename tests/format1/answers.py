"""Questions to the model beside this file. Run under commit df2933c, it wrote answers.json."""

import json
from pathlib import Path

import verbfit
from verbfit.probe import stored_verdicts

MODEL = Path(__file__).parent / "model"
RECORDED = MODEL.with_name("answers.json")
TRIPLES = {
    "de": [("haben", "obj", "Name"), ("leben", "subj", "Menschen"), ("gab", "obj", "Tier")],
    "en": [("have", "obj", "name"), ("made", "subj", "people"), ("play", "in", "game")],
}


def scores(preset):
    return [
        verbfit.load(language, preset, MODEL).score(*triple).plausibility
        for language, triples in TRIPLES.items()
        for triple in triples
    ]


def translations(preset):
    model = verbfit.load("de", preset, MODEL)
    asked = [("Land", "noun", 3), ("gab", "verb", 3), ("year", "noun", 3, True)]
    return [{t.word: t.similarity for t in model.translate(*question)} for question in asked]


def judged_words(preset):
    return len(stored_verdicts(verbfit.load("de", preset, MODEL)))


def noun_counts():
    asked = [("en", "have", "general"), ("en", "have", "semcor"), ("de", "haben", "general")]
    return [
        verbfit.load_classes(language, MODEL).top(verb, "obj", "resnik", corpus).nouns
        for language, verb, corpus in asked
    ]


if __name__ == "__main__":
    answers = {
        question.__name__: {preset: question(preset) for preset in ("paper", "tuned")}
        for question in (scores, translations, judged_words)
    }
    RECORDED.write_text(json.dumps(answers | {"noun_counts": noun_counts()}, indent=1) + "\n")
