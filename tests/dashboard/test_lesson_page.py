"""The lesson, in Chromium, on the shipped model."""

from playwright.sync_api import expect


def test_the_lesson_runs_to_its_last_step(visitor):
    page = visitor.open("lesson", step=6)
    visitor.click("Next")
    expect(page.locator(".katex")).to_have_count(1)
    assert "with mapping (Eq. 6)" in visitor.chart_labels
    visitor.settle()
    visitor.click("Next")
    # The step before can stay on the screen for a moment.
    expect(page.get_by_test_id("stMain")).to_contain_text("ringed: seen there", timeout=30_000)
    assert "ringed: seen there" in visitor.text
