"""The scoring formulas transcribed as plain loops, to check and to time the fast paths against."""

import functools
import math
from collections import defaultdict

import numpy as np

from verbfit.arrays import row_entries
from verbfit.preferences.prototype import Settings
from verbfit.preferences.valency import SURE_OBLIQUE_SHARE, SURE_SHARES
from verbfit.spaces.association import ppmi
from verbfit.storage import part_names
from verbfit.storage.encoding import unpack_counts, unpack_vectors
from verbfit.transfer.formula import WITNESSES

SETTINGS = Settings()


def scorer(model):
    """A function of verb, relation and noun."""
    return _Paper(model).score if model.preset == "paper" else _Tuned(model).score


def heads_of(slots, slot):
    return dict(zip(*(column.tolist() for column in row_entries(slots.heads, slot)), strict=True))


def slots_of(slots, verb):
    return {slots.relation(slot): slot for slot in np.flatnonzero(slots.verbs == verb).tolist()}


class _Formulas:
    def __init__(self, model):
        self.model, self.source = model, model.slots
        self.english = model.bundle.language("en").slots()

    def ids(self, verb, noun):
        return self.model.read(verb, "verb").word.id, self.model.read(noun, "noun").word.id

    def translations(self, word, k):
        if word >= self.model.space.size():
            return []
        stored = self.model.space.stored.select(np.array([word]), k)
        pairs = zip(stored.ids[0].tolist(), stored.similarities[0].tolist(), strict=True)
        return [(other, similarity) for other, similarity in pairs if other >= 0]

    def seen(self, verb, relation):
        slot = slots_of(self.source, verb).get(relation)
        return {} if slot is None else heads_of(self.source, slot)


class _Paper(_Formulas):
    """Eq. 6. A source slot without translatable head words gives NaN here."""

    def __init__(self, model):
        super().__init__(model)
        self.weights = ppmi(unpack_counts("counts", model.bundle.store.read("en/syntax")))
        self.vectors = {}

    def vector(self, noun):
        if noun not in self.vectors:
            row = self.weights[[noun]].toarray()[0] if noun < self.weights.shape[0] else np.zeros(1)
            self.vectors[noun] = row / np.linalg.norm(row) if row.any() else None
        return self.vectors[noun]

    def eq1(self, slot, nouns):
        heads = {
            h: w for h, w in heads_of(self.english, slot).items() if self.vector(h) is not None
        }
        if not heads:
            return [math.nan] * len(nouns)
        vectors, weights = np.array([self.vector(h) for h in heads]), np.array([*heads.values()])
        known = [noun for noun in nouns if self.vector(noun) is not None]
        cosines = vectors @ np.array([self.vector(noun) for noun in known]).T if known else vectors
        scores = dict(zip(known, weights @ cosines / weights.sum(), strict=False))
        return [scores.get(noun, math.nan) for noun in nouns]

    def score(self, verb, relation, noun):
        verb, noun = self.ids(verb, noun)
        relation = self.model.reader.relation(verb, relation)
        heads = [t for head in self.seen(verb, relation) for t, _ in self.translations(head, 1)]
        scores = [math.nan]
        for english_verb, _ in self.translations(verb, 5) if heads else []:
            own = slots_of(self.english, english_verb).values()
            tokens = sum(self.english.tokens[slot] for slot in own)
            own = [
                s
                for s in own
                if self.english.tokens[s] >= 0.1 * tokens and heads_of(self.english, s)
            ]
            if own:
                mapped = max(own, key=lambda slot: np.nansum(self.eq1(slot, heads)))
                scores += self.eq1(mapped, [t for t, _ in self.translations(noun, 1)])
        return np.fmax.reduce(scores)


class _Prototypes:
    def __init__(self, bundle, language):
        arrays = bundle.store.read(part_names.tuned_preferences(language))
        words, rows = np.flatnonzero(arrays["known"]).tolist(), unpack_vectors(arrays["vectors"])
        self.vectors = dict(zip(words, rows[1:], strict=True))
        self.slots = bundle.tuned_side(language).slots()
        nouns = bundle.tuned_side(language).vocabulary().common_nouns(5_000).tolist()
        self.common = np.array([self.vectors[noun] for noun in nouns if noun in self.vectors])
        learnt = np.cumsum(arrays.get("learnt.gaps", [])).tolist()
        self.directions = dict(zip(learnt, arrays.get("learnt.directions", []), strict=True))
        if phrasal := bundle.language(language).phrasal_verbs():
            own = phrasal.arrays["learnt.slots"].tolist(), phrasal.arrays["learnt.directions"]
            self.directions.update(zip(*own, strict=True))
        self.animacy = arrays.get("animacy", np.full(len(arrays["known"]), 5)) / 10

    @functools.cache  # noqa: B019
    def counts(self, slot):
        opposite = {"subj": "obj", "obj": "subj"}.get(self.slots.relation(slot))
        other = slots_of(self.slots, self.slots.verbs[slot]).get(opposite)
        confused = {} if other is None else heads_of(self.slots, other)
        seen = heads_of(self.slots, slot).items()
        return {head: max(count - 0.2 * confused.get(head, 0), 0) for head, count in seen}

    def spread(self, direction):
        return math.sqrt(np.mean((self.common @ direction.astype(np.float32)) ** 2))

    def score(self, slot, noun):
        slots, counts = self.slots, self.counts(slot)
        weights = _shares({h: math.sqrt(n) for h, n in counts.items() if h in self.vectors})
        heads = [np.zeros_like(self.common[0]), *(self.vectors[head] for head in weights)]
        mean = np.array([0, *weights.values()]) @ heads
        direction = self.directions.get(slot, mean)
        fit = direction @ self.vectors[noun] / max(self.spread(direction), 1e-6)
        level = (mean @ mean - sum(w * w for w in weights.values())) / max(self.spread(mean), 1e-6)
        if slots.prepositional[slot] and (verb := self.vectors.get(slots.verbs[slot])) is not None:
            adjunct = SETTINGS.verb_weight / (1 + (slots.shares[slot] / 0.25) ** 2)
            fit += adjunct * (verb @ self.vectors[noun] / self.spread(verb) - fit)
            level += adjunct * (verb @ mean / self.spread(verb) - level)
        seen = SETTINGS.seen_bonus * math.log(1 + counts.get(noun, 0))
        return fit - SETTINGS.level_weight * level + seen

    def people(self, slot):
        slots = self.slots
        return (slots.people[slot] + slots.names[slot] / 2) / (slots.tokens[slot] + 2)


def _shares(weights):
    return {key: weight / sum(weights.values()) for key, weight in weights.items() if weight > 0}


class _Tuned(_Formulas):
    """The formulas of docs/tuned.md, for the slots and nouns that the model chose."""

    def __init__(self, model):
        super().__init__(model)
        codes = ("en", model.language)
        self.prototypes = {code: _Prototypes(model.bundle, code) for code in codes}

    def doubt(self, verb, relation):
        tokens = {name: self.source.tokens[s] for name, s in slots_of(self.source, verb).items()}
        sure = SURE_SHARES.get(relation, SURE_OBLIQUE_SHARE) * sum(tokens.values())
        return max(0, math.log((sure + 2) / (tokens.get(relation, 0) + 2)))

    def teacher(self, slot, noun):
        own = self.model.bundle.teacher()
        left, right = (
            own.slots.packed[own.slots.ids == slot],
            own.nouns.packed[own.nouns.ids == noun],
        )
        return (own.units * left * right).sum() if len(left) and len(right) else None

    def figures(self, part):
        """What the witnesses read off one triple."""
        own = self.prototypes[part.language]
        words = self.model.bundle.tuned_side(part.language).vocabulary()
        slot = slots_of(own.slots, words.find(part.verb, "verb"))[part.relation]
        noun, heads = words.find(part.noun, "noun"), len(heads_of(own.slots, slot))
        teacher = self.teacher(slot, noun) or 0
        role, rate = {"obj": ("subj", 2), "subj": ("obj", 0.5)}.get(part.relation, ("", 0))
        opposite = slots_of(own.slots, own.slots.verbs[slot]).get(role, -1)
        if (rival := self.teacher(opposite, noun)) is not None:
            teacher -= rate * max(rival - teacher, 0)
        return {
            "fit": own.score(slot, noun),
            "teacher": teacher,
            "trust": heads / (heads + 5),
            "people": own.people(slot),
            "person": own.animacy[noun],
            "animacy": own.people(slot) * (own.animacy[noun] - 0.3),
            "preposition": part.relation.startswith("pobj"),
            "seen": own.counts(slot).get(noun, 0),
        }

    def score(self, verb, relation, noun):
        result, means, seen = self.model.score(verb, relation, noun), defaultdict(float), 0
        for english in (True, False):
            parts = {p: p.weight for p in result.parts if (p.language == "en") == english}
            for part, share in _shares(parts).items():
                for name, figure in (figures := self.figures(part)).items():
                    means[english, name] += share * figure
                    means[name] += part.weight * figure
                seen += figures["seen"] * (not english and part.noun == result.noun.word.lemma)
        rarity, trust = 0, means[False, "trust"]
        if result.senses:
            senses = self.model.space.noun_senses()
            priors = senses.priors[senses.nouns == result.noun.word.id].tolist()
            rarity = math.log(max(priors) / priors[[s.chosen for s in result.senses].index(True)])
        total, doubt = 0, self.doubt(result.verb.word.id, result.relation)
        doubt /= 1 + seen / 8
        said = {
            "source slot": trust * means[False, "fit"],
            "having been seen": seen / (seen + 1),
            "English corpus": means[True, "fit"],
            "English language model": means[True, "teacher"],
            "animacy": means["animacy"],
            "valency": doubt,
            "rare sense": rarity,
            "preposition": means[True, "preposition"],
            "starting point": 1,
        }
        for witness in WITNESSES:
            alone = witness.weight if witness.alone is None else witness.alone
            favours = witness.weight > 0 and said[witness.name] > 0
            weight = trust * witness.weight + (1 - trust) * alone
            total += weight * said[witness.name] * math.exp(-doubt * favours)
        anyone = means["person"] > 0.5 and means["people"] > 0.12
        return math.log1p(math.exp(total)) if seen >= 8 or (anyone and doubt < 0.5) else total
