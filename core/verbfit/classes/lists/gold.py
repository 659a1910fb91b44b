"""A list of classes judged against a linguist's gold classes: correct, acceptable and missing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import row_entries
from verbfit.classes.counts.sample import Wordnet
from verbfit.classes.lists.members import first_hypernym, noun_classes
from verbfit.classes.lists.results import Profile, describe, format_count
from verbfit.classes.lists.verbs import not_in_wordnet
from verbfit.classes.sources import Sources
from verbfit.classes.wordnet.inventory import lookup_form
from verbfit.classes.wordnet.taxonomy import Taxonomy, synset_key
from verbfit.errors import QueryError
from verbfit.vocabulary import ENGLISH

ACCEPTABLE_LINKS = 2
MAX_GOLD = 50
MAX_LINE = 200
CORRECT, ACCEPTABLE = "correct", "acceptable"
_ANY_DOMAIN = "factotum"


@dataclass(frozen=True)
class GoldClass:
    key: str
    description: str
    id: int
    is_pair: bool


@dataclass(frozen=True)
class GoldComparison:
    # "correct", "acceptable" or "" for each listed class.
    verdicts: tuple[str, ...]
    gold: tuple[GoldClass, ...]
    # The gold classes for which no listed class is correct or acceptable.
    not_found: tuple[GoldClass, ...]
    # For each gold class, how many nouns it holds and how it relates to the list, in a sentence.
    explanations: tuple[str, ...]

    @property
    def fractions(self) -> dict[str, tuple[int, int]]:
        """The paper's three figures, each as so many out of so many."""
        return {
            **{v: (self.verdicts.count(v), len(self.verdicts)) for v in (CORRECT, ACCEPTABLE)},
            "missing": (len(self.not_found), len(self.gold)),
        }


def read_gold(sources: Sources, lines: str | Sequence[str]) -> tuple[GoldClass, ...]:
    """One class a line: "contest, competition", "period#2", "07456188-n" or "sport-event"."""
    lines = re.split(r"[;\r\n]", lines) if isinstance(lines, str) else lines
    entries = [entry for line in lines if (entry := line.strip(" \t\u00a0\ufeff\"'"))]
    if not 1 <= len(entries) <= MAX_GOLD:
        raise QueryError(f"There are {len(entries):,} gold classes. Give 1 to {MAX_GOLD}.")
    if max(map(len, entries)) > MAX_LINE:
        raise QueryError(f"A gold class has over {MAX_LINE} characters. Give one class a line.")
    return tuple(dict.fromkeys(_read_class(sources.wordnet(ENGLISH), entry) for entry in entries))


def judge(profile: Profile, gold: Sequence[GoldClass]) -> GoldComparison:
    """Which listed classes are gold classes or near one, and which gold classes are missing.

    Where the method lists pairs such as sport-event, a gold synset stands for the pairs that it
    belongs to.
    """
    taxonomy = profile.selection.sample.wordnet.nouns
    if not profile.method.lists_pairs and (pairs := [g.key for g in gold if g.is_pair]):
        raise QueryError(
            f'The gold class "{pairs[0]}" is a domain and semantic file, but {profile.method.name} '
            "lists synsets. Name a synset, or use w2semf or s2semf."
        )
    compare = _compare_pair if profile.method.lists_pairs else _compare_synset
    table = [[compare(taxonomy, listed.id, g) for g in gold] for listed in profile.classes]
    verdicts = (next((v for v in (CORRECT, ACCEPTABLE) if v in row), "") for row in table)
    not_found = (g for at, g in enumerate(gold) if not any(row[at] for row in table))
    explanations = (_explain(profile, g, [row[at] for row in table]) for at, g in enumerate(gold))
    return GoldComparison(tuple(verdicts), tuple(gold), tuple(not_found), tuple(explanations))


def classes_of(profile: Profile, noun: str) -> list[bool]:
    """For each listed class, whether it contains a sense of a noun of the profile's language.

    A method that weighs senses has chosen one for each noun of the slot, and only that counts.
    """
    found, wordnet = profile.selection, profile.selection.sample.wordnet
    senses = wordnet.noun_inventory.senses(noun)
    if profile.method.weighs_senses:
        lemmas, typed = found.sample.vocabulary.lemmas, lookup_form(noun)
        rows = [at for at, i in enumerate(found.heads.indices) if lookup_form(lemmas[i]) == typed]
        senses = found.senses[np.array(rows, np.intp)].indices.tolist() or senses
    if not senses:
        known = wordnet.noun_inventory.lemmas
        raise not_in_wordnet(profile.language, "noun", noun[:MAX_LINE], known)
    links = wordnet.nouns.pairs if profile.method.lists_pairs else wordnet.nouns.ancestors
    return [listed.id in links[senses].indices for listed in profile.classes]


def _explain(profile: Profile, gold: GoldClass, verdicts: list[str]) -> str:
    """`verdicts` compares each listed class with this gold class."""
    (held,) = noun_classes(profile.selection, np.array([gold.id]), np.zeros(1), gold.is_pair)
    holds = f"Holds {format_count(held.count)} of the {format_count(profile.nouns)} nouns."
    if CORRECT in verdicts:
        return f"{holds} It is class {verdicts.index(CORRECT) + 1}."
    if not held.count:
        holds = "None of the nouns belongs to it."
        if ACCEPTABLE not in verdicts:
            return holds
    if not profile.method.lists_pairs:
        above = profile.selection.sample.wordnet.nouns.above(gold.id)
        for rank, listed in enumerate(profile.classes, 1):
            if held.count and listed.id in above:
                return f"{holds} The list has the broader class {rank}, {listed.words[0]}, instead."
    if ACCEPTABLE in verdicts:
        return f"{holds} Class {verdicts.index(ACCEPTABLE) + 1} is close to it."
    return f"{holds} The listed classes have more weight."


def _compare_synset(taxonomy: Taxonomy, listed: int, gold: GoldClass) -> str:
    if listed == gold.id:
        return CORRECT
    ways = (listed, gold.id), (gold.id, listed)
    return ACCEPTABLE if any(taxonomy.within(*way, ACCEPTABLE_LINKS) for way in ways) else ""


def _compare_pair(taxonomy: Taxonomy, listed: int, gold: GoldClass) -> str:
    """The same file under the catch-all domain is acceptable, as factotum-act is in Figure 2."""
    wanted = [gold.id] if gold.is_pair else row_entries(taxonomy.pairs, gold.id)[0].tolist()
    if listed in wanted:
        return CORRECT
    general = {f"{_ANY_DOMAIN}-{taxonomy.pair_names[i].rpartition('-')[2]}" for i in wanted}
    return ACCEPTABLE if taxonomy.pair_names[listed] in general else ""


def _read_class(wordnet: Wordnet, entry: str) -> GoldClass:
    taxonomy = wordnet.nouns
    for pair, name in enumerate(taxonomy.pair_names):
        if name.lower() == entry.lower():
            return GoldClass(name, name, pair, is_pair=True)
    if offset := re.fullmatch(r"([0-9]{8})(-n)?", entry):
        synset = taxonomy.find(int(offset[1]))
        if synset is None:
            raise QueryError(
                f"WordNet 3.0 has no noun synset {entry}. Other versions number their synsets "
                "differently: give its words instead."
            )
    else:
        synset = _read_words(wordnet, entry)
    description = describe(taxonomy.words(synset), first_hypernym(taxonomy, synset))
    return GoldClass(synset_key(taxonomy.offsets[synset], "noun"), description, synset, False)


def _read_words(wordnet: Wordnet, entry: str) -> int:
    """The first sense that all the words share. A hypernym in brackets narrows the choice."""
    if numbered := re.fullmatch(r"(.+?)(?:#n#|#|\.n\.)([0-9]{1,3})", entry):
        senses = _senses(wordnet, numbered[1])
        if not 1 <= int(numbered[2]) <= len(senses):
            raise QueryError(f'WordNet has no sense "{entry}": the noun has {len(senses)}.')
        return senses[int(numbered[2]) - 1]
    synonyms, _, hypernym = entry.removesuffix(")").partition("(")
    first, *others = [_senses(wordnet, w) for w in synonyms.split(",") if w.strip()] or [[]]
    shared = [sense for sense in first if all(sense in senses for senses in others)]
    if hypernym:
        above = set(_senses(wordnet, hypernym))
        shared = [sense for sense in shared if above & set(wordnet.nouns.hypernyms(sense))]
    if not shared:
        raise QueryError(f'WordNet has no synset "{entry}". Give one class a line.')
    return shared[0]


def _senses(wordnet: Wordnet, noun: str) -> list[int]:
    if senses := wordnet.noun_inventory.senses(noun):
        return senses
    raise not_in_wordnet(ENGLISH, "noun", lookup_form(noun), wordnet.noun_inventory.lemmas)
