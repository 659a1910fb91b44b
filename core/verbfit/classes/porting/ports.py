"""A verb sense's own classes beside those of its linked verb in another language."""

from dataclasses import dataclass, replace

from verbfit.classes.formulas.methods import DEFAULT_METHOD, get_method, without_tags
from verbfit.classes.lists.results import Profile, VerbSense
from verbfit.classes.lists.top import Classes
from verbfit.classes.lists.verbs import choose_sense, linked_senses, wordnet_name
from verbfit.classes.porting import correspondence
from verbfit.classes.porting.correspondence import Correspondence, LinkedVerbs
from verbfit.classes.sources import language_name
from verbfit.errors import QueryError
from verbfit.vocabulary import ENGLISH

# A further position is named if it takes this share of the nouns.
_NOTABLE = 0.15


@dataclass(frozen=True)
class Port:
    own: Profile
    other: Profile
    # The other language's verb and sense that share the synset.
    link: VerbSense
    positions: Correspondence
    all_verbs: LinkedVerbs
    # How the other verb's position was chosen, in a sentence; empty if the user chose it.
    reason: str

    @property
    def description(self) -> str:
        link = self.link
        mixed = " and ".join(f'"{p.verb}"' for p in (self.own, self.other) if p.sense is None)
        senses = f" The classes of {mixed} are those of all senses." if mixed else ""
        return (
            f"Linked through the synset {link.description} to sense {link.number} of "
            f'{language_name(link.language)} "{link.verb}".{senses} {self.reason}'
        ).strip()


def port(
    classes: Classes,
    verb: str,
    relation: str,
    method: str = DEFAULT_METHOD,
    corpus: str | None = None,
    sense: int | None = None,
    *,
    language: str = ENGLISH,
    other_relation: str | None = None,
) -> Port:
    """The classes of a verb's position, beside those of the verb in `language` that shares its
    sense: the objects of play beside the absolutives of jokatu.

    `corpus` is for the English verb. Only English has sense tags, so any other language uses w2c
    and w2semf in place of s2c and s2semf.
    """
    sources, others = classes.sources, Classes(classes.sources.bundle, language)
    if others.language == classes.language:
        raise QueryError(
            f"Both languages are {language_name(others.language)}. Name another language."
        )
    number = 1 if sense is None else sense
    own = classes.top(verb, relation, *language_settings(classes, method, corpus, number))
    meant = choose_sense(sources, classes.language, own.verb, number)
    _, other_corpus, _ = language_settings(others, method, corpus, number)
    links = linked_senses(sources, meant.id, others.language, other_corpus)
    if not links:
        numbers = ", ".join(map(str, linked_numbers(classes, verb, others.language)))
        hint = (
            f"These senses have one: {numbers}." if numbers else "Nor has it for any other sense."
        )
        raise QueryError(
            f'{wordnet_name(others.language)} has no verb for sense {number} of "{own.verb}": '
            f"{meant.description}. {hint}"
        )
    link = links[0]
    settings = language_settings(others, method, corpus, link.number)
    selection = others.select(link.verb, *settings)
    ours, theirs = (
        replace(found, sample=sources.weighted_sample(code, name))
        for found, code, name in (
            (own.selection, classes.language, own.corpus),
            (selection, others.language, other_corpus),
        )
    )
    positions = correspondence.of_verbs(ours, theirs)
    all_verbs = correspondence.of_languages(ours.sample, theirs.sample)
    reason = ""
    if other_relation is None:
        other_relation, reason = _choose_position(own.relation, positions, all_verbs, others)
    other = others.top(link.verb, other_relation, *settings)
    return Port(own, other, link, positions, all_verbs, reason)


def linked_numbers(classes: Classes, verb: str, language: str) -> list[int]:
    """The numbers of the verb's senses for which the other language's wordnet has a verb."""
    theirs = classes.sources.wordnet(language).verb_inventory
    return [sense.number for sense in classes.senses(verb) if theirs.words(sense.id)]


def language_settings(
    classes: Classes, method: str, corpus: str | None, sense: int | None
) -> tuple[str, str, int | None]:
    """The method, corpus and sense that one language of a port uses."""
    chosen = get_method(method)
    if classes.language != ENGLISH:
        chosen, corpus = without_tags(chosen), None
    return (
        chosen.name,
        classes.read_corpus(chosen.name, corpus),
        sense if classes.tells_senses_apart(chosen.name) else None,
    )


def _choose_position(
    relation: str, positions: Correspondence, all_verbs: LinkedVerbs, others: Classes
) -> tuple[str, str]:
    """The other verb's position, and the reason for it."""
    if ranked := positions.ranked(relation):
        (best, share), *rest = ranked
        further = "".join(f", {name} {part:.0%}" for name, part in rest if part >= _NOTABLE)
        reason = f"Its {best} takes an estimated {share:.0%} of these nouns{further}."
        if positions.too_few[positions.source.index(relation), positions.target.index(best)]:
            reason += " The two verbs have few nouns, so this rests mostly on other verbs."
        return best, reason
    thin = "The two verbs have too few nouns to match their positions"
    if usual := all_verbs.best(relation):
        return usual, f"{thin}; over all linked verbs, {usual} takes the most."
    return others.object_position, f"{thin}, so {others.object_position} is shown."
