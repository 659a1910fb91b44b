"""The Word sketch page, in Chromium."""

from playwright.sync_api import expect

import verbfit
from verbfit import whatif


def test_a_sketch_opens_an_entry_and_compares_two_verbs(visitor):
    page = visitor.open()
    visitor.menu("Word sketch")
    first = whatif.sketch_verb(verbfit.load("de"), "essen")[0]
    assert f"of essen · {first.share:.0%}" in visitor.text
    assert f"of {first.english_verb}" in visitor.text
    visitor.click_first_row()
    expect(page.get_by_role("link", name="Open in Triple")).to_be_visible()
    assert visitor.address["entry"] == first.attested[0].word.lemma
    visitor.type("Against", "fressen")
    assert "More with fressen" in visitor.text
    visitor.back()
    assert "Only predicted" in visitor.text


def test_on_a_phone_a_clicked_words_result_comes_into_view(visitor):
    visitor.page.set_viewport_size({"width": 390, "height": 500})
    page = visitor.open("sketch")
    predicted = page.get_by_test_id("stDataFrame").nth(1)
    predicted.evaluate("table => table.scrollIntoView({block: 'center'})")
    visitor.click_first_row(table=1)
    expect(page.get_by_role("link", name="Open in Triple")).to_be_in_viewport()
