"""The Triple page, in Chromium, on the shipped model."""

import re

import verbfit

PLAUSIBILITY = r"Plausibility (-?\d+\.\d+)"


def test_triple_scores_what_is_typed_and_the_address_reproduces_it(visitor):
    visitor.open()
    visitor.type("Verb", "trank")
    visitor.type("Noun", "den Wein")
    presets = (verbfit.load("de", preset) for preset in ("tuned", "paper"))
    answers = [f"{model.score('trinken', 'obj', 'Wein').plausibility:.3f}" for model in presets]
    assert re.findall(PLAUSIBILITY, visitor.text) == answers
    assert 'Read "trank" as "trinken"' in visitor.text
    assert "wine" in visitor.chart_labels
    visitor.open(**visitor.address)
    assert re.findall(PLAUSIBILITY, visitor.text) == answers


def test_typed_text_stays_text_and_a_typo_gets_near_spellings(visitor):
    typed = "**x** <b>y</b> ![z](/z.png)"
    visitor.open(noun=typed)
    assert typed in visitor.text
    visitor.type("Noun", "Hirsck")
    assert "Did you mean Hirsch" in visitor.text


def test_the_home_page_fetches_plotly_before_it_has_a_chart(visitor):
    with visitor.page.expect_response("**/PlotlyChart.*.js") as fetched:
        page = visitor.open(noun="Xqzwyk")
    assert fetched.value.ok
    assert page.get_by_test_id("stPlotlyChart").count() == 0
