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


def test_typed_text_stays_text_and_a_near_spelling_or_a_twin_is_one_click_away(visitor):
    typed = "**x** <b>y</b> ![z](/z.png)"
    visitor.open(noun=typed)
    assert typed in visitor.text
    visitor.type("Noun", "Hirsck")
    assert "Did you mean Hirsch" in visitor.text
    visitor.click("Hirsch")
    assert visitor.value("Noun") == "Hirsch"
    visitor.type("Verb", "jagen")
    visitor.type("Noun", "Bar")
    visitor.click("Read it as Bär")
    assert visitor.value("Noun") == "Bär"


def test_the_home_page_fetches_plotly_before_it_has_a_chart(visitor):
    with visitor.page.expect_response("**/PlotlyChart.*.js") as fetched:
        page = visitor.open(noun="Xqzwyk")
    assert fetched.value.ok
    assert page.get_by_test_id("stPlotlyChart").count() == 0


def test_one_verdict_leads_on_a_scale_and_steps_gives_weights_witnesses_and_expected_nouns(visitor):
    page = visitor.open(verb="trinken", noun="Brot")
    result = verbfit.load("de").score("trinken", "obj", "Brot")
    card = page.locator(".st-key-result")
    figure = verbfit.rating_figure(result.expected_rating)
    assert card.get_by_role("meter").get_attribute("aria-valuenow") == figure
    assert card.inner_text().count(" of 7") == 1
    assert "percentile" not in card.inner_text()
    assert "For comparison, the 2010 baseline" in visitor.text
    heaviest = max(verb.weight for verb in result.verb_translations)
    assert f"{heaviest:.0%}" in visitor.chart_labels
    for witness in result.witnesses:
        if abs(witness.contribution) > 0.01:
            assert witness.name in visitor.chart_labels
            assert f"{witness.contribution:+.2f}" in visitor.chart_labels
    assert f"= {result.plausibility:.2f}" in visitor.chart_labels
    assert ", ".join(result.expected_nouns[:5]) in visitor.text
