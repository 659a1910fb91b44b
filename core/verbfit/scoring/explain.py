"""Scoring one triple, and putting each step into words: translations, positions and evidence."""

import dataclasses
from collections.abc import Iterator, Sequence

import numpy as np

from verbfit.arrays import Floats, Ints, top_columns
from verbfit.errors import QueryError
from verbfit.reading.reading import Reading
from verbfit.scoring import notes
from verbfit.scoring.edits import ScoredTriple, edited, with_similarities
from verbfit.scoring.input_reader import InputReader
from verbfit.scoring.percentiles import percentile, reference_nouns
from verbfit.scoring.results import (
    Edits,
    Evidence,
    Part,
    Position,
    Result,
    Score,
    Sense,
    Testimony,
    Translation,
    translations,
)
from verbfit.scoring.scale import rating_word
from verbfit.scoring.scorer import Scorer
from verbfit.scoring.sense_lists import several_senses
from verbfit.scoring.typed_senses import in_typed_senses, translate_readings, use_of
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours
from verbfit.transfer.base import RARE_POSITION, Nouns, Plan, Scores, ScoreTerms
from verbfit.transfer.corrections import given_first
from verbfit.vocabulary import Vocabulary

EVIDENCE_WORDS = 15


@dataclasses.dataclass(frozen=True)
class Explainer:
    scorer: Scorer
    reader: InputReader
    preset: str

    def explain(
        self,
        typed_verb: str,
        typed_relation: str,
        typed_noun: str,
        k: int | None,
        mapping: bool,
        edits: Edits,
        alongside: Sequence[str] = (),
    ) -> Result:
        """`alongside` are the other relations of an event. They may decide what the verb means:
        beside an "aus" phrase, bestehen is "consist".
        """
        verb, (relation, moved), noun = self.reader.triple(
            typed_verb, typed_relation, typed_noun, alongside
        )
        transfer, k = self.scorer.transfer, self.scorer.check_k(k)
        use = use_of(verb, *alongside)
        queries = self.scorer.queries(np.array([verb.word.id]), [relation], k, uses=[use])
        plan = transfer.plan(queries, mapping, exhaustive=True)
        nouns = transfer.translate_nouns(np.array([noun.word.id]))
        nouns = in_typed_senses(transfer, plan, np.zeros(1, np.intp), nouns, {0: noun.senses})
        item = edited(transfer, self.reader, ScoredTriple.score(transfer, plan, nouns), edits)
        scored, queries = item.scores, item.scores.plan.queries
        if np.isnan(plausibility := float(scored.plausibility[0])):
            raise QueryError(notes.why_unscored(self.scorer, scored.plan, 0, scored.nouns))
        own = self._score(plausibility, transfer.slot_scores(item.plan, reference_nouns(transfer)))
        other = self._with_mapping_switched(item, own)
        evidence, english = self._evidence(scored.terms), scored.terms[0]
        english_verbs = english.preferences.slots.verbs[english.slot]
        english_nouns = self._noun_translations(noun, scored.nouns)
        remarks, rating = notes.on_scores(self.scorer, scored, mapping), own.expected_rating
        doubt: str = self.scorer.doubts(scored)[0]
        said = [verb.description, noun.description, moved]
        said += [remark.text(0) for remark in remarks if remark.applies[0]]
        return Result(
            language=self.scorer.space.source.language,
            preset=self.preset,
            k=k,
            mapping=mapping,
            verb=verb,
            relation=relation,
            noun=noun,
            expected_rating=rating,
            rating_word=None if rating is None else rating_word(rating, doubt),
            unsure_because=doubt,
            thin_evidence=bool(self.scorer.thin(scored)[0] or verb.fallback or noun.fallback),
            seen={code: int(times[0]) for code, times in self.scorer.seen(scored).items()},
            plausibility=plausibility,
            witnesses=tuple(
                Testimony(name, float(adds[0]))
                for name, adds in scored.witnesses.items()
                if adds[0]
            ),
            expected_nouns=self._expected_nouns(scored),
            percentile=own.percentile,
            with_mapping=own if mapping else other,
            without_mapping=other if mapping else own,
            seen_heads=queries.heads.nnz,
            senses=self._senses(scored),
            noun_translations=self._weighted(english_nouns, english.noun, english.weight),
            verb_translations=self._weighted(queries.translations, english_verbs, english.weight),
            positions=tuple(self._all_positions(item.plan, scored)),
            parts=tuple(sorted(self._parts(scored.terms), key=lambda part: -part.weight)),
            evidence=tuple(evidence),
            other_evidence=plausibility - sum(word.contribution for word in evidence),
            notes=tuple(filter(None, said)),
            corrections=tuple(scored.corrected.get(0, ())),
        )

    def positions(self, plan: Plan) -> list[Position]:
        """The English positions in a plan for one source slot, without the very rare ones."""
        slots, lemmas = self.scorer.transfer.preferences.slots, self.scorer.space.target.lemmas
        scores, chosen = self.scorer.transfer.shown_positions(plan)
        listed = chosen | (slots.shares[plan.slot] >= RARE_POSITION)
        own = plan.slot[listed]
        verbs = slots.verbs[own].tolist()
        names = {verb: lemmas[verb] for verb in set(verbs)}
        relations = [slots.relations[i] for i in slots.relation_ids[own].tolist()]
        figures = scores[listed], slots.shares[own], slots.tokens[own]
        columns = (column.tolist() for column in (*figures, plan.eligible[listed], chosen[listed]))
        return list(map(Position, map(names.get, verbs), relations, *columns))

    def map_argument(self, typed_verb: str, typed: str, english_verb: str) -> list[Position]:
        verb = self.reader.word(typed_verb, "verb")
        relation = self.reader.relation(verb, typed)
        chosen = [self.reader.translation(english_verb, "verb").word.id]
        queries = self.scorer.queries(np.array([verb.word.id]), [relation], STORED_NEIGHBOURS)
        english = with_similarities(
            self.scorer.transfer, verb.word.id, chosen, queries.translations
        )
        plan = self.scorer.transfer.plan(
            dataclasses.replace(queries, translations=english), mapping=True
        )
        usable = [
            p for p in self.positions(plan) if p.chosen or (p.eligible and not np.isnan(p.score))
        ]
        if not usable:
            raise QueryError(
                f'The English verb "{english_verb}" has no position that fits {relation}.'
            )
        return sorted(usable, key=lambda p: (not p.chosen, -np.nan_to_num(p.score), -p.tokens))

    def _score(self, plausibility: float, others: Floats) -> Score:
        rank = percentile(plausibility, others)
        return Score(plausibility, self.scorer.rating(plausibility), rank)

    def _with_mapping_switched(self, item: ScoredTriple, own: Score) -> Score | None:
        """The item's score with mapping of positions switched off if it was on, and on if off.

        `own` is its present score. The result is None if the other way gives no score.
        """
        transfer = self.scorer.transfer
        plan = transfer.plan(item.plan.queries, not item.plan.mapping)
        if item.scores.plan is item.plan and np.array_equal(plan.weight, item.plan.weight):
            return own
        scores = transfer.slot_scores(plan, item.nouns.followed_by(reference_nouns(transfer)))
        return None if np.isnan(scores[0]) else self._score(float(scores[0]), scores[1:])

    def _expected_nouns(self, scored: Scores) -> tuple[str, ...]:
        nouns = self.scorer.transfer.expected_nouns(scored.english[0][0], EVIDENCE_WORDS)
        return tuple(self.scorer.space.target.lemmas[noun] for noun in nouns.tolist())

    def _senses(self, scored: Scores) -> tuple[Sense, ...]:
        noun, chosen = int(scored.nouns.source[0]), int(scored.nouns.sense[0])
        if chosen < 0:
            return ()
        senses = several_senses(self.scorer.space, noun)
        chances = scored.sense_chances.tolist()
        return tuple(
            dataclasses.replace(sense, weight=chance, chosen=row == chosen)
            for (row, sense), chance in zip(senses.items(), chances, strict=True)
        )

    def _noun_translations(self, noun: Reading, scored: Nouns) -> Neighbours:
        """The translations of the noun or of its chosen sense. One from the user comes first."""
        if scored.sense[0] >= 0:
            noun = dataclasses.replace(noun, senses=(int(scored.sense[0]),))
        own = translate_readings(self.scorer.space, [noun], STORED_NEIGHBOURS)
        return given_first(scored.english[0, :1][scored.given].tolist(), own, STORED_NEIGHBOURS)

    def _all_positions(self, plan: Plan, scored: Scores) -> list[Position]:
        """The English positions behind a score, with mapping scores even if mapping was off.

        `plan` was made for the query as typed. An edit or a lexicon may have replaced it with
        `scored.plan`, whose positions are then the ones listed.
        """
        transfer, queries = self.scorer.transfer, scored.plan.queries
        if scored.plan is not plan or not plan.mapping:
            mapped = transfer.plan(queries, True, exhaustive=True)
            plan = dataclasses.replace(scored.plan, fit=mapped.fit)
        return self.positions(plan)

    def _weighted(self, found: Neighbours, used: Ints, weights: Floats) -> tuple[Translation, ...]:
        """One word's translations, each with its share of the `weights` of the words `used`."""
        ids, total = found.ids[0], max(weights.sum(), 1e-300)
        shares = {word: float(weights[used == word].sum() / total) for word in ids.tolist()}
        return tuple(translations(self.scorer.space.target, ids, found.similarities[0], shares))

    def _parts(self, languages: Sequence[ScoreTerms]) -> Iterator[Part]:
        for terms in languages:
            slots, lemmas = terms.preferences.slots, self._vocabulary(terms.language).lemmas
            positions = slots.verbs[terms.slot], slots.relation_ids[terms.slot]
            columns = (
                column.tolist() for column in (*positions, terms.noun, terms.weight, terms.value)
            )
            for verb, relation, noun, weight, value in zip(*columns, strict=True):
                triple = lemmas[verb], slots.relations[relation], lemmas[noun]
                yield Part(terms.language, *triple, weight, value)

    def _evidence(self, languages: Sequence[ScoreTerms]) -> list[Evidence]:
        """The nouns seen in the consulted slots that add most to the score: wine, for Saft."""
        found = []
        for terms in (terms for terms in languages if len(terms.item)):
            support = terms.preferences.pooled_support(terms.slot, terms.noun, terms.corpus_weight)
            best = top_columns(support.contributions[None], EVIDENCE_WORDS)[0][0]
            words, heads = self._vocabulary(terms.language), support.heads[best]
            figures = support.counts, support.similarities, support.contributions
            columns = heads, words.frequencies[heads], *(column[best] for column in figures)
            for head, *fields in zip(*(column.tolist() for column in columns), strict=True):
                found.append(Evidence(words.lemmas[head], words.language, *fields))
        return sorted(found, key=lambda word: -word.contribution)[:EVIDENCE_WORDS]

    def _vocabulary(self, language: str) -> Vocabulary:
        space = self.scorer.space
        return space.target if language == space.target.language else space.source
