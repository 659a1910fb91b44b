"""A hierarchy that is small enough to check by hand.

entity ─┬─ food ───┬─ bread                     consume ─┬─ eat
        │          └─ chicken (meat)                     └─ drink
        └─ animal ─┬─ chicken (bird)            see
                   └─ dog
"""

from verbfit.classes.counts import selection
from verbfit.classes.counts.sample import Sample, Wordnet
from verbfit.classes.counts.selection import Selection
from verbfit.slots import Slots
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.stages.classes.hierarchy import (
    SynsetEntry,
    make_inventory,
    make_taxonomy,
)
from verbfit_precompute.stages.classes.triples import TaggedWord, count_triples

ENTITY, FOOD, ANIMAL, BREAD, MEAT, BIRD, DOG = range(7)
CONSUME, EAT, DRINK, SEE = range(4)
WORDNET = Wordnet(
    make_taxonomy(
        [
            SynsetEntry(ENTITY, ["entity"], [], "Tops"),
            SynsetEntry(FOOD, ["food"], [ENTITY], "food"),
            SynsetEntry(ANIMAL, ["animal"], [ENTITY], "animal"),
            SynsetEntry(BREAD, ["bread"], [FOOD], "food", ["gastronomy"]),
            SynsetEntry(MEAT, ["chicken"], [FOOD], "food", ["gastronomy"]),
            SynsetEntry(BIRD, ["chicken"], [ANIMAL], "animal", ["farming", "zoology"]),
            SynsetEntry(DOG, ["dog"], [ANIMAL], "animal", ["zoology"]),
        ]
    ),
    make_taxonomy(
        [
            SynsetEntry(CONSUME, ["consume"]),
            SynsetEntry(EAT, ["eat", "devour"], [CONSUME]),
            SynsetEntry(DRINK, ["drink"], [CONSUME]),
            SynsetEntry(SEE, ["see"]),
        ]
    ),
    make_inventory({"bread": [BREAD], "chicken": [MEAT, BIRD], "dog": [DOG]}),
    make_inventory({"eat": [EAT], "devour": [EAT], "drink": [DRINK], "see": [SEE]}),
)


def corpus(*rows, wordnet=WORDNET):
    """Rows of verb, noun, count and perhaps a relation. A tagged word is (lemma, synset)."""

    def word(given, kind):
        return (
            TaggedWord(given, kind)
            if isinstance(given, str)
            else TaggedWord(given[0], kind, given[1])
        )

    triples = [
        (word(verb, "verb"), relation[0] if relation else "obj", word(noun, "noun"))
        for verb, noun, count, *relation in rows
        for _ in range(count)
    ]
    arrays = count_triples(triples, "en")
    words = {name.removeprefix("words."): a for name, a in arrays.items() if "words." in name}
    vocabulary = Vocabulary.from_arrays("en", words)
    return Sample(wordnet, vocabulary, Slots.from_arrays(arrays), arrays.get("tags"))


def objects(sample, verb):
    return Selection(sample, selection.of_word(sample, verb), "obj")
