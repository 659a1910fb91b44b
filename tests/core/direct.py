"""The scoring formulas transcribed as plain loops, to check and to time the fast paths against."""

import math

import numpy as np

from verbfit.arrays import row_entries
from verbfit.spaces.association import ppmi
from verbfit.storage import part_names
from verbfit.storage.encoding import unpack_counts, unpack_vectors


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
        stored = self.model.space.stored
        pairs = zip(stored.ids[word, :k].tolist(), stored.similarities[word].tolist(), strict=False)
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
        self.steps, self.scales = unpack_counts("steps", arrays), arrays["scales"].astype(float)
        self.slots = bundle.language(language).slots()

    def weights(self, slot):
        heads, steps = row_entries(self.steps, slot)
        return dict(zip(heads.tolist(), steps * self.scales[slot], strict=True))

    def score(self, slot, noun):
        opposite = {"subj": "obj", "obj": "subj"}.get(self.slots.relation(slot))
        other = slots_of(self.slots, self.slots.verbs[slot]).get(opposite)
        count = heads_of(self.slots, slot).get(noun, 0)
        count -= 0 if other is None else 0.2 * heads_of(self.slots, other).get(noun, 0)
        weights = self.weights(slot)
        cosines = np.array([self.vectors[head] for head in weights]) @ self.vectors[noun]
        return cosines @ [*weights.values()] + math.log(1 + max(count, 0))

    def direction(self, weighted_words):
        total = sum(w * self.vectors[word] for word, w in weighted_words if word in self.vectors)
        return total / np.linalg.norm(total) if np.any(total) else 0


def _trust(nouns):
    return nouns / (nouns + 5)


def _shares(weights, negligible=0.0):
    kept = {k: w for k, w in weights.items() if w > 0 and w >= negligible * max(weights.values())}
    return {key: weight / sum(kept.values()) for key, weight in kept.items()}


class _Tuned(_Formulas):
    """The formulas of docs/tuned.md."""

    def __init__(self, model):
        super().__init__(model)
        self.target, self.own = (_Prototypes(model.bundle, code) for code in ("en", model.language))

    def positions(self, verb, relation, english_verb, source_centre):
        prior, own = self.model.transfer.prior, slots_of(self.source, verb)
        lifts = prior.lifts[prior.relations.index(relation) if relation in prior.relations else -1]
        claims = {name: self.source.shares[slot] for name, slot in own.items()}
        odds = {}
        for name, slot in slots_of(self.english, english_verb).items():
            if heads_of(self.english, slot) and self.target.weights(slot):
                share, rival = self.english.shares[slot], name in ("subj", "obj", "iobj")
                free = max(share - claims.get(name, 0) * (rival and name != relation), 0.1 * share)
                room = min(free, claims.get(relation, 0) + 0.01)
                odds[slot] = float(lifts[self.english.relation_ids[slot]]) * room
        odds = _shares(odds, 0.03)
        for slot in odds:
            nouns = [(h, w) for h, w in self.target.weights(slot).items() if h != english_verb]
            odds[slot] *= math.exp(np.sum(source_centre * self.target.direction(nouns)) / 0.1)
        return _shares(odds)

    def score(self, verb, relation, noun):
        verb, noun = self.ids(verb, noun)
        relation = self.model.reader.relation(verb, relation)
        seen = self.seen(verb, relation)
        heads = [(t, math.sqrt(n)) for h, n in seen.items() for t, _ in self.translations(h, 1)]
        centre = self.target.direction(heads) * _trust(len(seen))
        slots = {
            slot: math.exp(similarity / 0.06) * chance * _trust(len(heads_of(self.english, slot)))
            for english_verb, similarity in self.translations(verb, 10)
            for slot, chance in self.positions(verb, relation, english_verb, centre).items()
        }
        nouns = {
            other: math.exp(similarity / 0.07)
            for other, similarity in self.translations(noun, 5)
            if other in self.target.vectors
        }
        through_english = sum(
            slot_weight * noun_weight * self.target.score(slot, other)
            for slot, slot_weight in _shares(slots, 0.03).items()
            for other, noun_weight in _shares(nouns, 0.03).items()
        )
        own = slots_of(self.source, verb).get(relation)
        if not seen or noun not in self.own.vectors or not self.own.weights(own):
            return through_english
        share = 0.45 * _trust(len(seen))
        return (1 - share) * through_english + share * self.own.score(own, noun)
