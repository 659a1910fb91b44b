"""The wordnets and corpora of one model. Each loads when it is first needed."""

import numpy as np

from verbfit.classes.basque import BASQUE
from verbfit.classes.counts.corpus_names import GENERAL, SEMCOR, TREEBANK, WORDS
from verbfit.classes.counts.sample import Sample, Wordnet
from verbfit.classes.counts.sense_weights import (
    WeightedSample,
    by_english_use,
    by_synset_use,
    by_translations,
    main_senses,
)
from verbfit.classes.formulas.base import ClassModel
from verbfit.classes.wordnet.inventory import SenseInventory
from verbfit.classes.wordnet.taxonomy import Taxonomy
from verbfit.errors import ModelError, QueryError
from verbfit.languages import get_language
from verbfit.loading.bundle import Bundle
from verbfit.memo import once
from verbfit.slots import Slots
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH, Vocabulary

_TRANSLATIONS = 5


def language_name(code: str) -> str:
    return "Basque" if code == BASQUE else get_language(code).name


def wordnet_languages(bundle: Bundle) -> list[str]:
    """The languages that have links to WordNet and a corpus, English first."""
    has_basque = part_names.class_triples(BASQUE, TREEBANK) in bundle.store
    codes = dict.fromkeys([ENGLISH, *bundle.languages, *[BASQUE] * has_basque])
    return [code for code in codes if part_names.sense_inventory(code, "noun") in bundle.store]


class Sources:
    """A model's wordnets, corpora and class models. Safe to share between threads."""

    def __init__(self, bundle: Bundle) -> None:
        if part_names.taxonomy("noun") not in bundle.store:
            raise ModelError(
                "This model was built without WordNet, so it has no classes. Use the shipped "
                "model, or add the [classes] table of assets/recipe.toml to your recipe."
            )
        self.bundle = bundle
        self.store = bundle.store

    @property
    def languages(self) -> list[str]:
        """Looked up each time, since a build adds languages after the wordnets."""
        return wordnet_languages(self.bundle)

    def language_code(self, typed: str) -> str:
        for code in self.languages:
            if typed.strip().lower() in (code, language_name(code).lower()):
                return code
        raise QueryError(
            f'This model has no wordnet for the language "{typed}". '
            f"Use {', '.join(self.languages)}."
        )

    def corpora(self, language: str) -> list[str]:
        prefix = part_names.class_triples(language, "")
        own = [name.removeprefix(prefix) for name in self.store.parts if name.startswith(prefix)]
        own.sort(key=lambda name: (name != SEMCOR, name))
        return [GENERAL, *own] if language in self.bundle.languages else own

    @once
    def taxonomy(self, pos: str) -> Taxonomy:
        return Taxonomy.from_arrays(self.store.read(part_names.taxonomy(pos)))

    @once
    def wordnet(self, language: str) -> Wordnet:
        inventories = (
            self.store.read(part_names.sense_inventory(language, pos)) for pos in ("noun", "verb")
        )
        nouns, verbs = map(SenseInventory.from_arrays, inventories)
        return Wordnet(self.taxonomy("noun"), self.taxonomy("verb"), nouns, verbs)

    @once
    def sample(self, language: str, corpus: str) -> Sample:
        if corpus == GENERAL:
            side = self.bundle.language(language)
            return Sample(self.wordnet(language), side.vocabulary(), side.slots())
        arrays = self.store.read(part_names.class_triples(language, corpus))
        words = {n.removeprefix(WORDS): a for n, a in arrays.items() if WORDS in n}
        vocabulary, slots = Vocabulary.from_arrays(language, words), Slots.from_arrays(arrays)
        return Sample(self.wordnet(language), vocabulary, slots, arrays.get("tags"))

    @once
    def weighted_sample(self, language: str, corpus: str) -> WeightedSample:
        """The corpus with its nouns' senses weighted, where `sample` splits them evenly."""
        sample = self.sample(language, corpus)
        has_tags = SEMCOR in self.corpora(ENGLISH)
        semcor = self.sample(ENGLISH, SEMCOR) if has_tags else None
        weigh = by_english_use if language == ENGLISH else by_synset_use
        weights = weigh(sample, semcor)
        if language in self.bundle.source_languages:
            tuned = part_names.tuned_translations(language) in self.store
            space = (self.bundle.dense_space if tuned else self.bundle.count_space)(language)
            found = space.neighbours(np.arange(space.size()), _TRANSLATIONS)
            english = self.weighted_sample(ENGLISH, GENERAL).noun_senses
            weights = by_translations(sample, weights, found, english)
        topical = corpus != GENERAL and GENERAL in self.corpora(language)
        return WeightedSample(
            sample.wordnet,
            sample.vocabulary,
            sample.slots,
            sample.tags,
            weights=main_senses(weights),
            general=self.weighted_sample(language, GENERAL) if topical else None,
        )

    @once
    def model(self, language: str, corpus: str, model: type[ClassModel]) -> ClassModel:
        return model(self.sample(language, corpus))


@once
def sources_of(bundle: Bundle) -> Sources:
    return Sources(bundle)
