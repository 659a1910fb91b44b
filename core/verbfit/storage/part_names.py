"""The name of every part of a model: `vocabulary("de")` is "de/vocabulary"."""

from collections.abc import Callable

Namer = Callable[..., str]

# By language.
vocabulary: Namer = "{}/vocabulary".format
forms: Namer = "{}/forms".format
genders: Namer = "{}/genders".format
genres: Namer = "{}/genres".format
contexts: Namer = "{}/contexts".format
slots: Namer = "{}/slots".format
# Only for a language that was not parsed.
triple_sources: Namer = "{}/triple-sources".format
syntax: Namer = "{}/syntax".format
paper_rounds: Namer = "{}/paper/rounds".format
paper_translations: Namer = "{}/paper/translations".format
tuned_vectors: Namer = "{}/tuned/vectors".format
tuned_translations: Namer = "{}/tuned/translations".format
noun_senses: Namer = "{}/tuned/senses".format
verb_uses: Namer = "{}/tuned/uses".format
phrasal_translations: Namer = "{}/tuned/phrasal-translations".format
tuned_preferences: Namer = "{}/tuned/preferences".format
tuned_positions: Namer = "{}/tuned/positions".format

TEACHER = "en/tuned/teacher"
PHRASAL_VERBS = "en/tuned/phrasal-verbs"

# By language and preset.
scale: Namer = "{}/{}/scale".format
hubs: Namer = "{}/{}/hubs".format
verdicts: Namer = "{}/{}/verdicts".format
word_map: Namer = "{}/{}/map".format

# By part of speech; by language and part of speech.
taxonomy: Namer = "classes/{}s".format
sense_inventory: Namer = "classes/{}-{}s".format

FIGURES = "evaluation/"
NONCOMMERCIAL = "noncommercial/"
# These feed later stages of a build and stay out of the model.
WORK = "work/"

# By language, during a build.
windows: Namer = (WORK + "{}/windows").format
dependencies: Namer = (WORK + "{}/dependencies").format
views: Namer = (WORK + "{}/views").format
use_counts: Namer = (WORK + "{}/uses").format
tuned_space: Namer = (WORK + "{}/tuned-space").format
lemma_table: Namer = (WORK + "{}/lemmas").format
vector_notes: Namer = (WORK + "{}/vector-notes").format
guessed_slots: Namer = (WORK + "{}/guessed-slots").format
kinds: Namer = (WORK + "{}/kinds").format
PHRASAL_COUNTS = WORK + "en/phrasal-counts"


def figures(*steps: str) -> str:
    """A table of measured figures: `figures("rounds", "de")` is "evaluation/rounds/de"."""
    return FIGURES + "/".join(steps)


def class_triples(language: str, corpus: str) -> str:
    """The Basque treebank's licence is non-commercial, so its counts are kept apart."""
    return f"{NONCOMMERCIAL if language == 'eu' else 'classes/'}{language}-triples-{corpus}"


def language_of(name: str) -> str:
    """The folder of a part, which for a language's own parts is its code."""
    return name.partition("/")[0]
