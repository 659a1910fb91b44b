"""The Bootstrap page, in Chromium, on the shipped model."""

from playwright.sync_api import expect


def test_bootstrap_searches_its_dimensions(visitor):
    visitor.open("bootstrap")
    assert "Accuracy goes from" in visitor.text
    visitor.page.get_by_role("tab", name="Dimensions").click()
    visitor.settle()
    visitor.type("Find a word", "Kirche")
    expect(visitor.page.locator("td", has_text="church").first).to_be_attached()
