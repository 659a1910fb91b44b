"""Scoring one triple while keeping every step."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from verbfit.arrays import MISSING, Floats, Ints
from verbfit.errors import QueryError
from verbfit.reading.reader import Reading
from verbfit.relations import parse_relation
from verbfit.scoring import notes
from verbfit.scoring.results import Edits, Evidence, Part, Position, Result, Score, Translation
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours
from verbfit.transfer.base import Nouns, Plan, Queries, Term, best_in_group
from verbfit.vocabulary import Vocabulary

if TYPE_CHECKING:
    from verbfit.model import Model

COMMON_NOUNS = 1_000
EVIDENCE_WORDS = 15


def explain(
    model: "Model", verb: Reading, noun: Reading, typed: str, k: int, mapping: bool, edits: Edits
) -> Result:
    transfer = model.transfer
    relation = model.read_relation(verb.word.id, typed)
    queries = _edited_queries(model, verb.word.id, relation, k, edits)
    nouns, runners_up = _edited_nouns(model, noun.word.id, edits)
    plans = {on: transfer.plan(queries, on, exhaustive=True) for on in (True, False)}
    scores = {True: _score(model, plans[True], nouns)}
    unmoved = np.array_equal(plans[True].weight, plans[False].weight)
    scores[False] = scores[True] if unmoved else _score(model, plans[False], nouns)
    plan, score = plans[mapping], scores[mapping]
    if score is None:
        raise QueryError(notes.why_unscored(model, plan, 0, nouns))
    terms = transfer.terms(plan, nouns)
    evidence = _evidence(model, terms)
    english = [term for term in terms if term.language == model.space.target.language]
    total = sum(term.weight for term in english)
    verb_weights: dict[int, float] = {}
    noun_weights: dict[int, float] = {}
    for term in english:
        english_verb = int(term.preferences.slots.verbs[term.slot])
        verb_weights[english_verb] = verb_weights.get(english_verb, 0) + term.weight / total
        noun_weights[term.noun] = noun_weights.get(term.noun, 0) + term.weight / total
    return Result(
        language=model.language,
        preset=model.preset,
        k=k,
        mapping=mapping,
        verb=verb,
        relation=relation,
        noun=noun,
        plausibility=score.plausibility,
        percentile=score.percentile,
        with_mapping=scores[True],
        without_mapping=scores[False],
        seen_heads=queries.heads.nnz,
        noun_translations=tuple(_first_row(model, runners_up, noun_weights)),
        verb_translations=tuple(_first_row(model, queries.translations, verb_weights)),
        positions=tuple(positions(model, dataclasses.replace(plan, fit=plans[True].fit))),
        parts=tuple(_part(model, term) for term in terms),
        evidence=tuple(evidence),
        other_evidence=score.plausibility - sum(word.contribution for word in evidence),
        notes=tuple(notes.about(model, verb, noun, parse_relation(typed), plan, mapping, terms)),
    )


def translations(
    vocabulary: Vocabulary,
    ids: Ints,
    similarities: Floats,
    weights: Mapping[int, float] | None = None,
) -> list[Translation]:
    words = [(vocabulary[i], s) for i, s in zip(ids, similarities.tolist(), strict=True) if i >= 0]
    return [
        Translation(w.lemma, similarity, w.pos, w.frequency, w.id, (weights or {}).get(w.id, 0.0))
        for w, similarity in words
    ]


def positions(model: "Model", plan: Plan) -> list[Position]:
    slots, lemmas = model.transfer.preferences.slots, model.space.target.lemmas
    chosen = best_in_group(plan.rank, plan.weight, plan.weight > 0)
    if model.transfer.uses_all_chosen:
        chosen = plan.weight > 0
    columns = (
        [lemmas[verb] for verb in slots.verbs[plan.slot].tolist()],
        [slots.relations[i] for i in slots.relation_ids[plan.slot].tolist()],
        plan.fit.tolist(),
        slots.shares[plan.slot].tolist(),
        slots.tokens[plan.slot].tolist(),
        plan.eligible.tolist(),
        chosen.tolist(),
    )
    return [Position(*fields) for fields in zip(*columns, strict=True)]


def map_argument(model: "Model", verb: Reading, typed: str, english_verb: str) -> list[Position]:
    relation = model.read_relation(verb.word.id, typed)
    english = _with_similarities(model, verb.word.id, [_english_id(model, english_verb, "verb")])
    queries = model.queries(np.array([verb.word.id]), [relation], 1)
    plan = model.transfer.plan(dataclasses.replace(queries, translations=english), mapping=True)
    usable = [
        p for p in positions(model, plan) if p.chosen or (p.eligible and not np.isnan(p.score))
    ]
    if not usable:
        raise QueryError(f'The English verb "{english_verb}" has no position that fits {relation}.')
    return sorted(usable, key=lambda p: (not p.chosen, -np.nan_to_num(p.score), -p.tokens))


def percentile(value: float, reference: Floats) -> float:
    """The share of the reference scores below the value, in percent; ties count half."""
    scored = reference[~np.isnan(reference)]
    # The same noun's score differs in its last digits between a large and a small product.
    tied = np.isclose(scored, value, rtol=1e-5, atol=1e-7)
    return float(100 * (((scored < value) & ~tied).sum() + tied.sum() / 2) / max(len(scored), 1))


def _score(model: "Model", plan: Plan, nouns: Nouns) -> Score | None:
    common = model.transfer.common_nouns(COMMON_NOUNS)
    scores = model.transfer.slot_scores(plan, nouns.followed_by(common))
    if np.isnan(scores[0]):
        return None
    return Score(float(scores[0]), percentile(scores[0], scores[1:]))


def _edited_queries(model: "Model", verb: int, relation: str, k: int, edits: Edits) -> Queries:
    queries = model.queries(np.array([verb]), [relation], k)
    if edits.drop_verbs or edits.add_verbs:
        dropped = {MISSING, *(_english_id(model, word, "verb") for word in edits.drop_verbs)}
        ranked = queries.translations.ids[0].tolist()
        kept = [word for word in ranked if word not in dropped]
        added = [_english_id(model, word, "verb") for word in edits.add_verbs]
        if not kept + added:
            raise QueryError("Every English verb was dropped. Keep one, or add another.")
        english = _with_similarities(model, verb, list(dict.fromkeys(kept + added)))
        queries = dataclasses.replace(queries, translations=english)
    if edits.position:
        queries = dataclasses.replace(queries, forced=parse_relation(edits.position))
    return queries


def _edited_nouns(model: "Model", noun: int, edits: Edits) -> tuple[Nouns, Neighbours]:
    """The translations in use, and those to show."""
    ids = np.array([noun])
    nouns = model.transfer.translate_nouns(ids)
    shown = model.space.neighbours(ids, STORED_NEIGHBOURS)
    if edits.noun:
        english = _english_id(model, edits.noun, "noun")
        first = np.arange(nouns.english.shape[1])[None] == 0
        nouns = Nouns(ids, np.where(first, english, MISSING), first.astype(np.float32))
        others = [word for word in shown.ids[0].tolist() if word not in (english, MISSING)]
        shown = _with_similarities(model, noun, [english, *others])
    return nouns, shown


def _english_id(model: "Model", typed: str, pos: str) -> int:
    return model.read(typed, pos, reverse=True).word.id


def _with_similarities(model: "Model", word: int, english: list[int]) -> Neighbours:
    """Chosen English words as a row of neighbours; the model's own keep their similarity."""
    own = model.space.neighbours(np.array([word]), STORED_NEIGHBOURS)
    known = dict(zip(own.ids[0].tolist(), own.similarities[0].tolist(), strict=True))
    if new := [other for other in english if other not in known]:
        similarities = model.space.similarities(np.array([word]), np.array(new))[0]
        known.update(zip(new, similarities.tolist(), strict=True))
    return Neighbours(np.array([english]), np.array([[known[i] for i in english]], np.float32))


def _first_row(model: "Model", found: Neighbours, weights: dict[int, float]) -> list[Translation]:
    return translations(model.space.target, found.ids[0], found.similarities[0], weights)


def _part(model: "Model", term: Term) -> Part:
    slots, lemmas = term.preferences.slots, model.bundle.language(term.language).vocabulary().lemmas
    verb, relation = lemmas[slots.verbs[term.slot]], slots.relation(term.slot)
    return Part(term.language, verb, relation, lemmas[term.noun], term.weight, term.plausibility)


def _evidence(model: "Model", terms: Sequence[Term]) -> list[Evidence]:
    """The head words that account for most of the score, over all of its terms."""
    found = []
    for language in dict.fromkeys(term.language for term in terms):
        own = [term for term in terms if term.language == language]
        slots, nouns, weights = map(
            np.array, zip(*((t.slot, t.noun, t.weight) for t in own), strict=True)
        )
        support = own[0].preferences.pooled_support(slots, nouns, weights)
        vocabulary = model.bundle.language(language).vocabulary()
        for i in np.argsort(-support.contributions, kind="stable")[:EVIDENCE_WORDS]:
            word = vocabulary[support.heads[i]]
            figures = float(support.similarities[i]), float(support.contributions[i])
            found.append(
                Evidence(word.lemma, language, word.frequency, int(support.counts[i]), *figures)
            )
    return sorted(found, key=lambda word: -word.contribution)[:EVIDENCE_WORDS]
