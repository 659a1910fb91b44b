"""Evaluate: the stored results, the paper's tables, and a user's own items."""

from verbfit.evaluation import Report
from verbfit_dashboard import models, widgets
from verbfit_dashboard.pages.evaluate import own, stored
from verbfit_dashboard.view import inputs


def render() -> None:
    widgets.heading("Evaluate", "How well do the scores agree with human ratings?")
    views = {"results": "Results", "tables": "The paper's Tables 3 to 6", "items": "Your items"}
    report = Report(models.bundle())
    if report.rows("ratings").empty and report.rows("translations").empty:
        views = {"items": views["items"]}
    view, container = inputs.tabs("view", views)
    with container:
        {"results": stored.results, "tables": stored.paper_tables, "items": own.render}[view]()
