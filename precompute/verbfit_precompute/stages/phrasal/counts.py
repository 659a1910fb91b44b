"""Parses a sample of the English corpus, and counts the arguments of its phrasal verbs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from verbfit.arrays import MISSING, Arrays
from verbfit.loading.language import LanguageParts
from verbfit.loading.phrasal import PhrasalVerbs
from verbfit.parse_arrays.parses import Parses
from verbfit.slots import Slots
from verbfit.vocabulary import ENGLISH, Vocabulary, Word
from verbfit_precompute.engine.workers import map_shards
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.plan import LanguagePlan
from verbfit_precompute.stages.annotate import annotate_shard
from verbfit_precompute.stages.counting.dependencies import (
    Dependencies,
    collect_dependencies,
    count_slots,
)
from verbfit_precompute.stages.phrasal.sample import MOVABLE, PARTICLES, find_sentences, sampled
from verbfit_precompute.text.corpus import read_paragraphs, store_shards

# A verb is looked at if so many sentences may have it, and kept if the parser confirms so many.
FEWEST_SENTENCES, FEWEST_USES = 20, 10
# If the parser confirms a smaller share of them, the "on" is a preposition, as in "call on".
SMALLEST_SHARE = 0.2


def count_phrasal_verbs(
    english: LanguageParts, listed: Iterable[str], plan: LanguagePlan, cache: Path
) -> Arrays:
    """`listed` are a dictionary's verbs, of any number of words."""
    paragraphs = (text for file in plan.files for text in read_paragraphs(file, plan.encoding))
    found = find_sentences(paragraphs, _forms(english, listed))
    samples = {v: sampled(found[v]) for v in sorted(found) if len(found[v]) >= FEWEST_SENTENCES}
    sentences = dict.fromkeys(sentence for sample in samples.values() for sentence in sample)
    parse = partial(annotate_shard, parser=plan.parser, cache=cache)
    texts = list(store_shards(sentences, "", cache))
    parsed = map_shards(parse, texts, "Pieces of text parsed", processes=True)
    shards = [phrasal_triples(Parses.load(path)) for path in parsed]
    uses: Counter[str] = Counter()
    for shard in shards:
        firsts = np.unique(shard.triple_tokens[:, 0], return_index=True)[1]
        uses.update(shard.words[verb][0] for verb in shard.triples[firsts, 0])
    vocabulary, words = english.vocabulary(), list[Word]()
    for verb, sample in samples.items():
        share = min(1, uses[verb] / len(sample))
        if uses[verb] >= FEWEST_USES and (share >= SMALLEST_SHARE or verb.split()[1] in MOVABLE):
            frequency = round(share * len(found[verb]))
            words.append(Word(len(vocabulary) + len(words), verb, "verb", ENGLISH, frequency))
    slots = _slots(shards, vocabulary.with_words(words), english.slots().relations)
    return PhrasalVerbs.pack(words, slots)


def phrasal_triples(parses: Parses) -> Tokens:
    """Only the triples of verbs with a particle, each with a verb such as "put out"."""
    # The parser takes the "away" of "threw away" for an adverb.
    movable = np.array([analysis.form in MOVABLE for analysis in parses.analyses])
    adverbs = np.array([label == "advmod" for label in parses.labels])[parses.label_ids]
    labels = list(dict.fromkeys([*parses.labels, "prt"]))
    ids = np.where(adverbs & movable[parses.analysis_ids], labels.index("prt"), parses.label_ids)
    tokens = Tokens.from_parses(replace(parses, labels=labels, label_ids=ids), ENGLISH)
    kept = tokens.particles != MISSING
    triples, words = tokens.triples[kept], tokens.words
    pairs = zip(triples[:, 0].tolist(), tokens.particles[kept].tolist(), strict=True)
    verbs = [(f"{words[verb][0]} {words[particle][0]}", "verb") for verb, particle in pairs]
    triples[:, 0] = len(words) + np.arange(len(verbs))
    places = tokens.triple_tokens[kept]
    return replace(tokens, words=[*words, *verbs], triples=triples, triple_tokens=places)


def _forms(english: LanguageParts, listed: Iterable[str]) -> dict[str, str]:
    """ "gave up" to "give up". A lemma goes before another verb's form: "lay down" is no lie."""
    vocabulary, forms = english.vocabulary(), {}
    for lemma in listed:
        verb, _, particle = lemma.partition(" ")
        if particle in PARTICLES and (word := vocabulary.find(verb, "verb")) != MISSING:
            forms[lemma] = lemma
            for form in english.reader().forms_of(vocabulary[word]):
                forms.setdefault(f"{form} {particle}", lemma)
    return forms


def _slots(shards: list[Tokens], vocabulary: Vocabulary, relations: list[str]) -> Slots:
    """In the positions that the other verbs have, and with their numbers for them."""
    found = collect_dependencies(shards, vocabulary)
    known = np.isin(found.labels, relations)[found.rows[:, 1]]
    slots = count_slots(Dependencies(found.labels, found.rows[known]), vocabulary)
    codes = np.array([relations.index(name) for name in slots.relations], np.int32)
    return replace(slots, relations=relations, relation_ids=codes[slots.relation_ids])
