"""Measuring a model against ratings and dictionaries, and writing the results page."""

from verbfit_precompute.evaluation.stage import build_evaluation

__all__ = ["build_evaluation"]
