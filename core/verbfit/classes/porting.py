"""A verb sense's own classes beside those of its linked verb in another language."""

from dataclasses import dataclass

from verbfit.classes import correspondence
from verbfit.classes.correspondence import Correspondence
from verbfit.classes.explorer import Classes
from verbfit.classes.methods import DEFAULT_METHOD, get_method, without_tags
from verbfit.classes.results import Profile, Sense
from verbfit.classes.selection import Selection
from verbfit.classes.sources import language_name
from verbfit.classes.verbs import choose_sense, linked_senses, wordnet_name
from verbfit.errors import QueryError
from verbfit.vocabulary import ENGLISH


@dataclass(frozen=True)
class Port:
    own: Profile
    other: Profile
    # The other language's verb and sense that share the synset.
    link: Sense
    positions: Correspondence
    # How the other verb's position was chosen, in a sentence; empty if the user chose it.
    reason: str

    @property
    def description(self) -> str:
        link = self.link
        return (
            f"Linked through the synset {link.description} to sense {link.number} of "
            f'{language_name(link.language)} "{link.verb}". {self.reason}'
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
    """`corpus` is the English side's. Only English has sense tags, so s2c and s2semf meet w2c and
    w2semf in any other language.
    """
    sources, others = classes.sources, Classes(classes.sources.bundle, language)
    if others.language == classes.language:
        raise QueryError(f"Both sides are {language_name(others.language)}. Name another language.")
    number = 1 if sense is None else sense
    own = classes.top(verb, relation, *side_settings(classes, method, corpus, number))
    meant = choose_sense(sources, classes.language, own.verb, number)
    _, other_corpus, _ = side_settings(others, method, corpus, number)
    links = linked_senses(sources, meant.id, others.language, other_corpus)
    if not links:
        raise QueryError(
            f'{wordnet_name(others.language)} has no verb for sense {number} of "{own.verb}": '
            f"{meant.description}. Try another sense."
        )
    link = links[0]
    settings = side_settings(others, method, corpus, link.number)
    selection = others.select(link.verb, *settings)
    positions = correspondence.of_verbs(own.selection, selection)
    reason = ""
    if other_relation is None:
        other_relation, reason = _choose_position(own, selection, positions, others.object_position)
    return Port(own, others.top(link.verb, other_relation, *settings), link, positions, reason)


def side_settings(
    classes: Classes, method: str, corpus: str | None, sense: int
) -> tuple[str, str, int | None]:
    """The method, corpus and sense that one language of a port uses."""
    chosen = get_method(method)
    if classes.language != ENGLISH:
        chosen, corpus = without_tags(chosen), None
    return (
        chosen.name,
        classes.read_corpus(chosen.name, corpus),
        None if chosen.unit == "word" else sense,
    )


def _choose_position(
    own: Profile, other: Selection, positions: Correspondence, fallback: str
) -> tuple[str, str]:
    if best := positions.best(own.relation):
        return best, f"Of that verb's positions, {best} has the most similar nouns."
    thin = "The two verbs have too few nouns to match their positions"
    overall = correspondence.of_languages(own.selection.sample, other.sample)
    if best := overall.best(own.relation):
        return best, f"{thin}; over all verbs, {best} is the most similar."
    return fallback, f"{thin}, so {fallback} is shown."
