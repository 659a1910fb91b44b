"""A visitor's table under one setting. Each result is computed when a view first needs it."""

import functools
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from verbfit import Model, evaluation, tables
from verbfit_dashboard.pages.evaluate.source import ItemSource, read


@dataclass(frozen=True)
class Study:
    model: Model
    source: ItemSource
    k: int
    mapping: bool
    # The sides that she has set, as pairs of a condition and its side.
    sides: tuple[tuple[str, str], ...] = ()

    @cached_property
    def rows(self) -> pd.DataFrame:
        """Each of the visitor's rows, with its score."""
        if not self.sides:
            return self.model.score_table(read(self.source), self.k, self.mapping)
        unset = study_of(self.model, self.source, self.k, self.mapping)
        return evaluation.with_sides(unset.rows, dict(self.sides))

    @cached_property
    def scored(self) -> pd.DataFrame:
        """The same, or a row for each item if the rows are raters."""
        return evaluation.with_sides(tables.pool_ratings(self.rows), dict(self.sides))

    @cached_property
    def holds_triples(self) -> bool:
        return tables.shape_of(read(self.source)).form is tables.Form.TRIPLES

    @cached_property
    def why_no_rho(self) -> str | None:
        if "rating" not in self.scored:
            return tables.why_unrated(self.scored)
        if evaluation.is_paired(self.scored):
            return "a pair has two scores."
        return evaluation.why_undefined(self.scored)

    @cached_property
    def rated(self) -> pd.DataFrame:
        return self.scored[self.scored["rating"].notna()]

    def sample(self, most: int) -> pd.DataFrame:
        return self.rated.sample(most, random_state=0) if len(self.rated) > most else self.rated

    @cached_property
    def correlations(self) -> pd.DataFrame:
        return evaluation.by_relation(self.scored)

    @cached_property
    def rho_without_lexicon(self) -> float:
        uncorrected = study_of(self.model.with_lexicon(None), self.source, self.k, self.mapping)
        return float(uncorrected.correlations["rho"].iloc[0])

    @cached_property
    def conditions(self) -> pd.DataFrame:
        return evaluation.by_condition(self.scored)

    @cached_property
    def pairs(self) -> pd.DataFrame:
        paired = evaluation.is_paired(self.scored)
        return evaluation.pairs_by_group(self.scored) if paired else pd.DataFrame()

    @cached_property
    def predictors(self) -> list[str]:
        """Her columns of numbers that have one value for each item."""
        own = [label for label in read(self.source) if label in self.scored]
        return evaluation.numeric_columns(self.scored[own])


study_of = functools.lru_cache(maxsize=6)(Study)
