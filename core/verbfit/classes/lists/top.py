"""The top classes of a verb's position, by any method and from any corpus."""

import os
from dataclasses import replace
from typing import cast

from verbfit.classes.basque import BASQUE, CASES, parse_case
from verbfit.classes.counts import selection
from verbfit.classes.counts.corpus_names import GENERAL, SEMCOR
from verbfit.classes.counts.sample import ANY_POSITION, Sample, pooled
from verbfit.classes.counts.selection import Selection
from verbfit.classes.counts.sense_weights import WeightedSample
from verbfit.classes.formulas.base import MAX_CLASSES
from verbfit.classes.formulas.cover import cover
from verbfit.classes.formulas.methods import (
    DEFAULT_METHOD,
    METHODS,
    Method,
    get_method,
    without_tags,
)
from verbfit.classes.formulas.resnik import Resnik
from verbfit.classes.lists import members
from verbfit.classes.lists.results import LOW_COUNT, NounClass, Profile, VerbSense, format_count
from verbfit.classes.lists.verbs import choose_sense, meant_relation, read_verb, verb_senses
from verbfit.classes.sources import language_name, sources_of
from verbfit.errors import QueryError
from verbfit.loading.bundle import Bundle, open_bundle
from verbfit.preferences.base import Preferences
from verbfit.reading.relations import parse_relation
from verbfit.relations import OBJECT, SUBJECT
from verbfit.vocabulary import ENGLISH

_OBJECTS_PER_SUBJECT = 0.25
_BROAD_SLOT = 0.1


class Classes:
    """Class-based preferences in one language. Safe to share between threads."""

    def __init__(self, bundle: Bundle, language: str) -> None:
        self.sources = sources_of(bundle)
        self.language = self.sources.language_code(language)

    @property
    def methods(self) -> list[Method]:
        return [m for m in METHODS.values() if m.unit != "sense" or self.language == ENGLISH]

    @property
    def object_position(self) -> str:
        return CASES["Abs"] if self.language == BASQUE else OBJECT

    def usual_position(self, found: Selection) -> str:
        """The position to show first: the object, unless the verb is mostly intransitive, whose
        objects are parser noise.
        """
        slots, positions = found.sample.slots, found.positions()
        tokens = {
            name: found.verbs[slots.verbs] * slots.tokens @ found.sample.in_relation(name)
            for name in (self.object_position, SUBJECT)
        }
        transitive = tokens[self.object_position] >= _OBJECTS_PER_SUBJECT * tokens[SUBJECT]
        order = [self.object_position] * bool(transitive) + [SUBJECT, *positions]
        return next((name for name in order if name in positions), self.object_position)

    def tells_senses_apart(self, method: str) -> bool:
        """Whether the method's list follows the verb's sense. `weighted` needs SemCor for that."""
        chosen = get_method(method)
        return chosen.unit != "word" or (chosen.weighs_senses and SEMCOR in self._corpora)

    @property
    def _corpora(self) -> list[str]:
        return self.sources.corpora(self.language)

    def corpora(self, method: str = DEFAULT_METHOD) -> list[str]:
        """The corpora that the method can use, its default first."""
        tagged = get_method(method).unit == "sense"
        return [name for name in self._corpora if name == SEMCOR or not tagged]

    def read_corpus(self, method: str, typed: str | None) -> str:
        usable = self.corpora(method)
        name = next(iter(usable), "") if typed is None else typed.strip().lower()
        if name in usable:
            return name
        if not usable or name in self.corpora():
            raise QueryError(
                f"{method} needs sense tags, which only the English corpus {SEMCOR} has. "
                f"Use that corpus, or the method {without_tags(get_method(method)).name}."
            )
        raise QueryError(
            f'There is no {language_name(self.language)} corpus "{typed}". Use {", ".join(usable)}.'
        )

    def senses(self, verb: str) -> list[VerbSense]:
        """The verb's senses in WordNet's order; none for a verb that only a corpus has."""
        return verb_senses(
            self.sources, self.language, read_verb(self.sources, self.language, verb)
        )

    def select(
        self,
        verb: str,
        method: str = DEFAULT_METHOD,
        corpus: str | None = None,
        sense: int | None = None,
    ) -> Selection:
        """The verb's arguments in all its positions, as the method counts them."""
        chosen = get_method(method)
        lemma = read_verb(self.sources, self.language, verb)
        sample = self._sample(chosen, self.read_corpus(method, corpus))
        return _select(sample, lemma, self._sense(lemma, chosen, sense), chosen, ANY_POSITION)

    def top(
        self,
        verb: str,
        relation: str,
        method: str = DEFAULT_METHOD,
        corpus: str | None = None,
        sense: int | None = None,
        count: int = 10,
    ) -> Profile:
        """The classes that a position of a verb prefers, such as beverage for the object of drink.

        Without a `sense`, c2c, s2c and s2semf take the first, and the other methods mix all.
        """
        if not isinstance(count, int) or not 1 <= count <= MAX_CLASSES:
            raise QueryError(f"Cannot list {count!r} classes. Ask for 1 to {MAX_CLASSES}.")
        chosen = get_method(method)
        corpus = self.read_corpus(method, corpus)
        lemma = read_verb(self.sources, self.language, verb)
        meant = self._sense(lemma, chosen, sense)
        sample = self._sample(chosen, corpus)
        found = _select(sample, lemma, meant, chosen, self._relation(sample, verb, lemma, relation))
        nouns = float(found.slots @ sample.noun_tokens)
        if meant and nouns and chosen.weighs_senses:
            synsets = [each.id for each in self.senses(lemma)]
            tagged = self.sources.sample(ENGLISH, SEMCOR)
            found = selection.in_one_sense(found, tagged, lemma, synsets, meant.number)
            nouns = float(found.counts.sum())
        notes = [] if lemma == verb.lower() else [f'Read "{verb}" as "{lemma}".']
        if not verb_senses(self.sources, self.language, lemma):
            notes.append(f'WordNet lacks the verb "{lemma}", so its senses cannot be told apart.')
        if sense is not None and meant is None:
            notes.append(f"{chosen.name} mixes all senses of the verb; c2c tells them apart.")
        if found.file_shares is not None:
            notes.append("Each noun is split among the verb's senses, by an estimate from SemCor.")
        classes = self._classes(found, chosen, corpus, count) if nouns else ()
        if chosen.weighs_senses and classes and classes[0].weight < _BROAD_SLOT:
            notes.append("No class holds a tenth of the nouns: this position takes many kinds.")
        return Profile(
            language=self.language,
            verb=lemma,
            relation=found.relation,
            method=chosen,
            corpus=corpus,
            sense=meant,
            classes=classes,
            nouns=nouns,
            pronouns=float(found.slots @ sample.slots.people),
            names=float(found.slots @ sample.slots.names),
            not_in_wordnet=float(found.heads.data @ ~sample.in_wordnet[found.heads.indices]),
            strength=self._strength(found, corpus) if nouns else None,
            notes=(*notes, *_evidence_notes(found, lemma, meant, corpus, nouns)),
            selection=found,
        )

    def _classes(
        self, found: Selection, method: Method, corpus: str, count: int
    ) -> tuple[NounClass, ...]:
        sample, membership = found.sample, None
        if isinstance(sample, WeightedSample):
            ranking, membership = cover(sample.wordnet.nouns, found.counts, sample.background)
        elif method.model is None:
            ranking = members.rank_pairs(found)
        else:
            model = self.sources.model(self.language, corpus, method.model)
            ranking = model.rank(found.counts, pooled(found.relation))
        best = ranking.classes[:count], ranking.weights[:count]
        classes = members.noun_classes(found, *best, method.lists_pairs, membership)
        if not isinstance(sample, WeightedSample):
            return classes
        guesses = sample.guesses(found.all_heads.indices, found.all_heads.data, found.senses)
        nouns = {sample.vocabulary.lemmas[i] for i in guesses.tolist()}
        return tuple(
            replace(c, guessed=len(c.members) == 1 and c.members[0].noun in nouns) for c in classes
        )

    def _sample(self, method: Method, corpus: str) -> Sample:
        read = self.sources.weighted_sample if method.weighs_senses else self.sources.sample
        return read(self.language, corpus)

    def _strength(self, found: Selection, corpus: str) -> float | None:
        """Resnik's own figure under every method, so with his even split among senses."""
        resnik = cast(Resnik, self.sources.model(self.language, corpus, Resnik))
        counts = found.heads @ resnik.sample.noun_senses
        return float(resnik.strength(counts, pooled(found.relation))[0]) if counts.nnz else None

    def _sense(self, lemma: str, method: Method, number: int | None) -> VerbSense | None:
        if number is None and method.unit == "word":
            return None
        sense = choose_sense(self.sources, self.language, lemma, 1 if number is None else number)
        return sense if self.tells_senses_apart(method.name) else None

    def _relation(self, sample: Sample, typed_verb: str, lemma: str, typed: str) -> str:
        if self.language == BASQUE:
            return parse_case(typed)
        verb = int(next(iter(sample.verb_ids(lemma)), len(sample.vocabulary)))
        # A class of verbs has rare positions that the verb itself lacks.
        known = [*sample.slots.known_relations(verb), *sample.slots.relations]
        relation = parse_relation(typed, self.language, list(dict.fromkeys(known)))
        relation = meant_relation(self.sources, self.language, typed_verb, relation)
        return sample.slots.stored_relation(verb, relation, self.language)


def _select(
    sample: Sample, lemma: str, sense: VerbSense | None, method: Method, relation: str
) -> Selection:
    if sense is None or method.unit == "word":
        weights = selection.of_word(sample, lemma)
    elif method.unit == "sense":
        weights = selection.of_sense(sample, sense.id)
    else:
        weights = selection.of_class(sample, sense.id, relation)
    return Selection(sample, weights, relation)


def _evidence_notes(
    found: Selection, lemma: str, sense: VerbSense | None, corpus: str, nouns: float
) -> list[str]:
    notes = []
    subject = f'"{lemma}"' if sense is None else f'sense {sense.number} of "{lemma}"'
    if not nouns:
        others = ", ".join(list(found.positions())[:6])
        hint = f"Its positions there: {others}." if others else "Try another corpus or method."
        notes.append(
            f"The {corpus} corpus has no noun known to WordNet as {found.relation} of {subject}. "
            + hint
        )
    elif nouns < LOW_COUNT:
        notes.append(
            f"Too few nouns to trust these classes: {format_count(nouns)}, under {LOW_COUNT}."
        )
    if sense and nouns and not found.has_sense(sense.id):
        notes.append(f"The corpus lacks {subject} here, so the nouns are those of related verbs.")
    return notes


def load_classes(language: str = ENGLISH, path: str | os.PathLike[str] | None = None) -> Classes:
    """Class-based preferences in "en", "de", "es" or "eu", from the shipped model or `path`."""
    return Classes(open_bundle(path), language)


def class_preferences(bundle: Bundle, language: str, method: str) -> Preferences:
    """A plausibility model over the language's own slots: "resnik", "clark-weir" or "w2c"."""
    chosen = get_method(method)
    if chosen.model is None or chosen.unit != "word":
        raise QueryError(f"{chosen.name} does not score nouns. Use resnik, clark-weir or w2c.")
    sources = sources_of(bundle)
    return sources.model(
        sources.language_code(bundle.language_code(language)), GENERAL, chosen.model
    )
