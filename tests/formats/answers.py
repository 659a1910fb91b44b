"""Questions to the models beside this file.

With the release that built a model on the path, `python answers.py FORMAT` wrote its answers.json.
"""

import json
import sys
from pathlib import Path

import verbfit
from verbfit.probe import stored_verdicts

PRESETS = ("paper", "tuned")
TRIPLES = {
    "de": [("haben", "obj", "Name"), ("leben", "subj", "Menschen"), ("gab", "obj", "Tier")],
    "en": [("have", "obj", "name"), ("made", "subj", "people"), ("play", "in", "game")],
}


def model_folder(version):
    return Path(__file__).with_name(str(version)) / "model"


def results(folder, preset):
    return [
        verbfit.load(language, preset, folder).score(*triple)
        for language, triples in TRIPLES.items()
        for triple in triples
    ]


def scores(folder, preset):
    return [result.plausibility for result in results(folder, preset)]


def translations(folder, preset):
    model = verbfit.load("de", preset, folder)
    asked = [("Land", "noun", 3), ("gab", "verb", 3), ("year", "noun", 3, True)]
    return [{t.word: t.similarity for t in model.translate(*question)} for question in asked]


def judged_words(folder, preset):
    return len(stored_verdicts(verbfit.load("de", preset, folder)))


def noun_counts(folder):
    asked = [("en", "have", "general"), ("en", "have", "semcor"), ("de", "haben", "general")]
    return [
        verbfit.load_classes(language, folder).top(verb, "obj", "resnik", corpus).nouns
        for language, verb, corpus in asked
    ]


def paper_ratings(folder):
    return [result.expected_rating for result in results(folder, "paper")]


def senses(folder):
    """For each noun that has several senses, the first translation of each."""
    model = verbfit.load("de", path=folder)
    nouns = (model.vocabulary.lemmas[noun] for noun in model.space.noun_senses().nouns)
    return {noun: [s.translations[0].word for s in model.senses(noun)] for noun in nouns}


if __name__ == "__main__":
    version = int(sys.argv[1])
    folder = model_folder(version)
    answers = {
        question.__name__: {preset: question(folder, preset) for preset in PRESETS}
        for question in (scores, translations, judged_words)
    }
    for question in (noun_counts, paper_ratings, senses) if version > 1 else (noun_counts,):
        answers[question.__name__] = question(folder)
    folder.with_name("answers.json").write_text(json.dumps(answers, indent=1) + "\n")
