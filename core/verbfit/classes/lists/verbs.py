"""The verb and the sense that a user means."""

from collections.abc import Iterable
from contextlib import suppress

from verbfit.classes.lists.members import first_hypernym
from verbfit.classes.lists.results import VerbSense
from verbfit.classes.sources import Sources, language_name
from verbfit.classes.wordnet.inventory import lookup_form
from verbfit.classes.wordnet.taxonomy import synset_key
from verbfit.errors import QueryError, UnknownWordError
from verbfit.reading.reader import MAX_LENGTH, tidy
from verbfit.reading.relations import as_typed_with
from verbfit.vocabulary import ENGLISH


def read_verb(sources: Sources, language: str, typed: str) -> str:
    """The lemma that WordNet or a corpus has for what was typed."""
    word = lookup_form(tidy(typed[: MAX_LENGTH + 1]))
    if not word or len(typed) > MAX_LENGTH:
        raise QueryError(f"Give one verb, of at most {MAX_LENGTH} characters.")
    inventory = sources.wordnet(language).verb_inventory
    reading = None
    if language in sources.bundle.languages:
        with suppress(UnknownWordError):
            reading = sources.bundle.language(language).reader().read(typed, "verb", suggest=False)
    # A wordnet lists quejarse, but the corpus counts it under quejar.
    if inventory.senses(word) and not (reading and reading.reflexive):
        return word
    if reading:
        return lookup_form(reading.word.lemma)
    if any(len(sources.sample(language, c).verb_ids(word)) for c in sources.corpora(language)):
        return word
    raise not_in_wordnet(language, "verb", word, inventory.lemmas)


def meant_relation(sources: Sources, language: str, typed_verb: str, relation: str) -> str:
    """The position of the plain verb: obj of "warten auf" is pobj:auf of warten."""
    is_phrase = " " in tidy(typed_verb) and language in sources.bundle.languages
    if is_phrase and not sources.wordnet(language).verb_inventory.senses(tidy(typed_verb)):
        with suppress(UnknownWordError):
            reading = sources.bundle.reader(language).read(typed_verb, "verb", suggest=False)
            return as_typed_with(reading, relation).relation
    return relation


def verb_senses(sources: Sources, language: str, lemma: str) -> list[VerbSense]:
    wordnet = sources.wordnet(language)
    return [
        VerbSense(
            language=language,
            verb=lemma,
            number=number,
            key=synset_key(wordnet.verbs.offsets[synset], "verb"),
            synonyms=wordnet.verbs.words(synset),
            hypernym=first_hypernym(wordnet.verbs, synset),
            id=synset,
        )
        for number, synset in enumerate(wordnet.verb_inventory.senses(lemma), 1)
    ]


def choose_sense(sources: Sources, language: str, lemma: str, number: int) -> VerbSense:
    senses = verb_senses(sources, language, lemma)
    if not senses:
        raise QueryError(
            f'{wordnet_name(language)} lacks the verb "{lemma}", so it has no senses and no links. '
            "Use a method that needs none, such as weighted or resnik."
        )
    if not isinstance(number, int) or not 1 <= number <= len(senses):
        has = "only sense 1" if len(senses) == 1 else f"senses 1 to {len(senses)}"
        raise QueryError(
            f'{wordnet_name(language)} has no sense {number} of "{lemma}": it has {has}.'
        )
    return senses[number - 1]


def linked_senses(sources: Sources, synset: int, language: str, corpus: str) -> list[VerbSense]:
    """A language's verbs for a synset. First comes the one that the corpus uses most."""
    sample = sources.sample(language, corpus)
    lemmas = sources.wordnet(language).verb_inventory.words(synset)
    lemmas.sort(key=lambda lemma: -sample.vocabulary.frequencies[sample.verb_ids(lemma)].sum())
    return [s for lemma in lemmas for s in verb_senses(sources, language, lemma) if s.id == synset]


def wordnet_name(language: str) -> str:
    return "WordNet" if language == ENGLISH else f"The {language_name(language)} wordnet"


def not_in_wordnet(language: str, pos: str, word: str, lemmas: Iterable[str]) -> QueryError:
    from rapidfuzz import process
    from rapidfuzz.distance import DamerauLevenshtein

    near = process.extract(
        word, list(lemmas), scorer=DamerauLevenshtein.distance, score_cutoff=1, limit=3
    )
    hint = f"Did you mean {', '.join(m[0] for m in near)}?" if near else "Give its dictionary form."
    return QueryError(f'{wordnet_name(language)} lacks the {pos} "{word}". {hint}')
